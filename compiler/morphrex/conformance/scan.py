"""A pattern's matches in corpora, with what each tells, and their frequencies."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from morphrex.conformance.corpora import CorpusSource
from morphrex.conformance.referee import Referee, corpus_matches
from morphrex.conformance.results import CheckResult, CorpusMatch
from morphrex.conformance.text_sets import answered_batches, file_sets
from morphrex.engines.engine import DEFAULT_TIMEOUT, Engine, Query, Span
from morphrex.engines.pool import Pool
from morphrex.engines.registry import engines_named
from morphrex.errors import Diagnostic, InputError
from morphrex.runtime.matcher import Match

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern


def scan(
    patterns: Sequence[Pattern],
    corpora: Iterable[CorpusSource],
    on_match: Callable[[CorpusMatch], object],
    *,
    engine: Engine | str = "tables",
    timeout: float = DEFAULT_TIMEOUT,
) -> CheckResult:
    """Hands over the matches of one engine, in the order of the text. The result tells whether it saw everything."""
    chosen = engines_named([engine])
    if len(chosen) > 1:
        raise InputError(Diagnostic("scan runs one engine", mend="name one; `morphrex check` compares several"))
    queries = [Query.of(pattern) for pattern in patterns]
    sets = file_sets(corpora, [pattern.spec.language for pattern in patterns])
    with Pool(chosen, queries, timeout) as pool:
        referee = Referee(pool, queries)
        for batch, answers in answered_batches(pool, sets):
            referee.judge(batch, answers)
            for match in corpus_matches(batch, answers, queries):
                on_match(match)
        return referee.result()


class Details:
    """Adds the rule and the terms to any engine's match, since a regex gives only a span."""

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._patterns = {pattern.spec.id: pattern for pattern in patterns}
        # Matches come record by record, so each pattern need only remember its last.
        self._in_record = functools.lru_cache(maxsize=len(patterns))(self._find)

    def of(self, match: CorpusMatch) -> Match | None:
        """None when the engine found a span that the tables do not."""
        record = match.record
        return self._in_record(match.pattern, record.text, record.blanked is not None).get((match.start, match.end))

    def _find(self, pattern: str, text: str, is_markdown: bool) -> dict[Span, Match]:
        return {(each.start, each.end): each for each in self._patterns[pattern].find(text, markdown=is_markdown)}


class Frequency(NamedTuple):
    """How often one lemma or term matched. `value` is None for the matches that have no lemma, or no term."""

    pattern: str
    value: str | None
    times: int


class Frequencies:
    """Counts matches by `rule`, or their terms by `term` or `lemma`."""

    def __init__(self, patterns: Sequence[Pattern], field: str) -> None:
        self.field, self._details = field, Details(patterns)
        self._counts = {pattern.spec.id: Counter[str | None]() for pattern in patterns}

    def add(self, match: CorpusMatch) -> None:
        told = self._details.of(match)
        values: Sequence[str | None] = self._values(told) if told else []
        self._counts[match.pattern].update(values or [None])

    def _values(self, match: Match) -> list[str]:
        if self.field == "rule":
            return [match.rule]
        return [value for term in match.terms if (value := term.term if self.field == "term" else term.lemma)]

    def __iter__(self) -> Iterator[Frequency]:
        """By pattern, the commonest first."""
        for pattern, counts in self._counts.items():
            ranked = sorted(counts.items(), key=lambda counted: (-counted[1], counted[0] or ""))
            yield from (Frequency(pattern, value, times) for value, times in ranked)
