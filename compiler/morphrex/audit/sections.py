"""The audit's three questions, each asked of one term."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from morphrex.audit.analysis import Analysis
from morphrex.audit.findings import Homograph, MissedWord, UnconfirmedForm
from morphrex.audit.terms import AuditedTerm
from morphrex.audit.vocabulary import WordUsage


def unconfirmed_forms(term: AuditedTerm, sample: Iterable[tuple[WordUsage, str]]) -> Iterator[UnconfirmedForm]:
    """A usage's lemma is "" where any will do."""
    for usage, lemma in sample:
        wanted = _wanted_lemmas(term, usage)
        if not (lemma in wanted if lemma else wanted):
            yield UnconfirmedForm(term.name, usage.phrase, lemma, _described(usage.analyses))


def sample_of_open_stems(term: AuditedTerm, usages: Iterable[WordUsage]) -> list[tuple[WordUsage, str]]:
    """Random stems would tell nothing, so the sample of `<any>` is the corpus words of its class that it accepts."""
    known = (usage for usage in usages if usage.count and any(term.readings(each, "") for each in usage.analyses))
    return [(usage, "") for usage in known if not usage.head and _is_accepted(term, usage)]


def missed_words(term: AuditedTerm, usages: Iterable[WordUsage]) -> Iterator[MissedWord]:
    missed = (usage for usage in usages if usage.count > usage.matched and _wanted_lemmas(term, usage))
    for word, same in _by_word(usage for usage in missed if term.lacks(usage.phrase) and term.lacks(usage.written)):
        wanted = (each for usage in same for each in usage.analyses if term.wanted_lemmas(each, usage.head))
        count = sum(usage.count - usage.matched for usage in same)
        yield MissedWord(term.name, word, count, _described(wanted), same[0].first)


def homographs(term: AuditedTerm, usages: Iterable[WordUsage]) -> Iterator[Homograph]:
    for word, same in _by_word(usages):
        rivals = [(usage, others) for usage in same if (others := _other_words(term, usage))]
        if rivals := [(usage, others) for usage, others in rivals if _is_accepted(term, usage)]:
            yield Homograph(
                term=term.name,
                word=word,
                count=sum(usage.count for usage, _ in rivals),
                matched=sum(usage.matched for usage, _ in rivals),
                readings=_described(each for _, others in rivals for each in others),
                is_also_wanted=any(_wanted_lemmas(term, usage) for usage in same),
                line=term.except_line(word),
                first=rivals[0][0].first,
            )


def _other_words(term: AuditedTerm, usage: WordUsage) -> list[Analysis]:
    """A far-fetched reading counts only where there is no better one."""
    others = [each for each in usage.analyses if not term.readings(each, usage.head)]
    likely = [each for each in others if not each.is_far_fetched]
    return likely or (others if len(others) == len(usage.analyses) else [])


def _is_accepted(term: AuditedTerm, usage: WordUsage) -> bool:
    return term.accepts(usage.phrase) or (usage.written != usage.phrase and term.accepts(usage.written))


def _wanted_lemmas(term: AuditedTerm, usage: WordUsage) -> set[str]:
    return {lemma for each in usage.analyses for lemma in term.wanted_lemmas(each, usage.head)}


def _by_word(usages: Iterable[WordUsage]) -> Iterable[tuple[str, list[WordUsage]]]:
    grouped = defaultdict(list)
    for usage in usages:
        grouped[usage.phrase].append(usage)
    return grouped.items()


def _described(analyses: Iterable[Analysis]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.description for each in analyses))
