"""Whether the word at some place is a form of a term and, if it is not, what comes nearest."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from morphrex.errors import Position
from morphrex.morphology.word_set import SpellingStyle
from morphrex.pattern.term_forms import Member, flags_of, inflector_of
from morphrex.pattern.term_nodes import literal_words
from morphrex.pattern.tree import ClauseEnd, Gap, PhraseTree, Space, Words, leaves, sequence
from morphrex.spec.features import EVERY_READING, FeatureFilter, Features
from morphrex.spec.pack import LENIENT, OPEN_STEM
from morphrex.spec.pattern import MatchLine
from morphrex.spec.terms import Term
from morphrex.workbench.explain.analyser import FormFinder, FoundForm, StemIndex
from morphrex.workbench.explain.feature_faults import feature_faults
from morphrex.workbench.explain.lemmas import Lemmatiser
from morphrex.workbench.explain.results import FormAnalysis, Reason, ReasonKind
from morphrex.workbench.forms.phrases import terms_reached
from morphrex.workbench.forms.vocabulary import members_of

_SHORTEST_TELLING_STEM = 3


class TokenFit(NamedTuple):
    """One way in which a token takes text. `evidence` says how strongly that points to this token, from 0 to 10."""

    end: int
    evidence: float
    analyses: tuple[FormAnalysis, ...] = ()
    reason: Reason | None = None


class TermJudge:
    def __init__(self, tree: PhraseTree, analyser: FormFinder) -> None:
        self.tree, self.spec, self.analyser, self.text = tree, tree.spec, analyser, analyser.text
        self.lemmatiser = Lemmatiser(tree)
        reached = terms_reached([line.phrase for line in tree.spec.match], tree.spec)
        self._inflected = [term for term in reached if not term.phrases]
        self._index = functools.cache(lambda name: StemIndex(tree.term_forms[name].members, tree.script))
        self._words = {leaf for line in tree.lines for leaf in leaves(line.body) if isinstance(leaf, Words)}
        self.fits_or_nearest = functools.cache(self._fits_or_nearest)
        self._excepted = functools.cache(self._index_of_excepted)

    def as_used(self, term: Term, line: MatchLine, mentioned: Features) -> Term:
        """The term as the line narrows it, where these features are written at it and at the terms round it."""
        uses = (narrowing for name, narrowing in self.tree.term_uses[line.phrase] if name == term.name)
        fitting = (narrowing for narrowing in uses if narrowing.mentioned() <= mentioned)
        narrowing = max(fitting, key=lambda each: len(each.mentioned()), default=EVERY_READING)
        return term if narrowing == EVERY_READING else _narrowed(term, narrowing, line.phrase.position)

    def _fits_or_nearest(self, term: Term, at: int) -> list[TokenFit]:
        return self._fits(term, at) or list(filter(None, [self._near_fit(term, at)]))

    def _fits(self, term: Term, at: int) -> list[TokenFit]:
        """Longest first. The reference matcher says where a form ends, and the readings describe it."""
        ends = {end for words in self._words if words.term == term.name for end in self.analyser.ends(words, at)}
        by_end: dict[int, list[FoundForm]] = {}
        for found in self._with_features(term, at) if ends else ():
            if found.end in ends:
                for end in self._ends_with_particle(found):
                    by_end.setdefault(end, []).append(found)
        analysed = ((end, self.lemmatiser.best(by_end[end])) for end in sorted(by_end, reverse=True))
        return [
            TokenFit(end, _evidence(analyses[0], not self._is_open(term)) + 1, analyses) for end, analyses in analysed
        ]

    def analyses(self, words: Words, start: int, end: int, particle_at: int | None) -> tuple[FormAnalysis, ...]:
        """Of a form that these words of a line took."""

        def is_taken(found: FoundForm) -> bool:
            if found.end != end or (words.role and not words.role.narrowing.accepts(found.reading.features)):
                return False
            if particle_at is None or not found.reading.particle:
                return particle_at is None and not found.reading.particle
            return bool(self.analyser.ends(literal(found.reading.particle), particle_at))

        return self.lemmatiser.best(filter(is_taken, self._with_features(self.spec.terms[words.term], start)))

    def _near_fit(self, term: Term, at: int) -> TokenFit | None:
        """For a place where nothing fits."""
        kinds = (self._taken_out, self._nearly_a_form, self._wrong_features, self._unlisted, self._wrong_ending)
        fits = itertools.chain.from_iterable(find(term, at) for find in kinds)
        return max(fits, key=lambda fit: (fit.evidence, fit.end), default=None)

    def _own(self, term: Term) -> StemIndex:
        return self._index(term.name)

    def _is_open(self, term: Term) -> bool:
        return self.tree.term_forms[term.name].is_open

    def _with_features(self, term: Term, at: int) -> list[FoundForm]:
        readings = self.analyser.readings(self._own(term), at)
        return [found for found in readings if term.features.accepts(found.reading.features)]

    def _has_case(self, term: Term, found: FoundForm, at: int) -> bool:
        stem = found.reading.morphemes[0].text
        return (
            not term.exact_case
            or found.member.is_open
            or bool(self.analyser.spelled_ends(stem, at, SpellingStyle.EXACT_CASE))
        )

    def _rejected_ends(self, term: Term, at: int) -> list[int]:
        return self.analyser.form_ends(self.tree.term_forms[term.name].rejected, at)

    def _ends_with_particle(self, found: FoundForm) -> list[int]:
        if not found.reading.particle:
            return [found.end]
        rule = found.member.word_class.apart
        before = Gap(rule.gap) if rule and rule.gap else Space(crosses_line=True)
        after = [ClauseEnd()] if rule and rule.ends_clause else []
        return self.analyser.ends(sequence(before, literal(found.reading.particle), *after), found.end)

    def _fit(
        self, readings: list[FoundForm], at: int, evidence: float, kind: ReasonKind, why: str, where: Position
    ) -> TokenFit:
        end = max(found.end for found in readings)
        analyses = self.lemmatiser.best(found for found in readings if found.end == end)
        return TokenFit(end, evidence, analyses, Reason(kind, at, end, f"'{self.text.text[at:end]}' {why}", where))

    def _taken_out(self, term: Term, at: int) -> Iterator[TokenFit]:
        rejected = [found for found in self._with_features(term, at) if found.end in self._rejected_ends(term, at)]
        for key, words in (("except", term.excepted), ("except_forms", term.excepted_forms)):
            for word in words if rejected else ():
                if same := [found for found in rejected if found.end in self.analyser.ends(literal(word.text), at)]:
                    yield self._fit(
                        same, at, 10, ReasonKind.EXCEPT, f"is under `{key}` of <{term.name}>", word.position
                    )
        for word in term.excepted:
            readings = self.analyser.readings(self._excepted(term, word.text), at)
            passing = [found for found in readings if term.features.accepts(found.reading.features)]
            if readings:
                evidence = 10 if passing else 1 if self._is_open(term) else 5
                why = f"is a form of {word.text}, which is under `except` of <{term.name}>"
                yield self._fit(passing or readings, at, evidence, ReasonKind.EXCEPT, why, word.position)
        if of_terms := [found for found in self._with_features(term, at) if self._is_of_excepted(term, found, at)]:
            names = " or ".join(word.text for word in term.excepted_terms)
            why = f"is a form of {names}, which is under `except` of <{term.name}>"
            yield self._fit(of_terms, at, 10, ReasonKind.EXCEPT, why, term.excepted_terms[0].position)
        elif rejected:
            word_class = rejected[0].member.word_class
            why = f"only looks like a form of some {word_class.name}: the pack has it under `not_words`"
            yield self._fit(rejected, at, 7, ReasonKind.EXCEPT, why, word_class.position)._replace(analyses=())

    def _is_of_excepted(self, term: Term, found: FoundForm, at: int) -> bool:
        particle = found.reading.particle
        for inner in self.tree.term_forms[term.name].excepted if self._ends_with_particle(found) else ():
            apart = [lemma.forms for lemma in inner.apart_lemmas if lemma.particle == particle]
            if any(found.end in self.analyser.form_ends(forms, at) for forms in (inner.accepted, *apart)):
                return True
        return False

    def _nearly_a_form(self, term: Term, at: int) -> Iterator[TokenFit]:
        """It has the features, but not the capitals or the particle."""
        for found in self._with_features(term, at):
            if found.end in self._rejected_ends(term, at):
                continue
            if not self._has_case(term, found, at):
                why = f"is not written as {found.reading.morphemes[0].text}, and <{term.name}> has `case: exact`"
                yield self._fit([found], at, 8, ReasonKind.CASE, why, term.position)
            elif found.reading.particle and not self._ends_with_particle(found):
                rule = found.member.word_class.apart
                place = f"with at most {rule.gap} words between" if rule and rule.gap else "directly"
                place += ", at the end of the clause" if rule and rule.ends_clause else ""
                why = f"needs its particle '{found.reading.particle}' to follow, {place}"
                yield self._fit([found], at, 1 if found.member.is_open else 8, ReasonKind.MISSING, why, term.position)

    def _wrong_features(self, term: Term, at: int) -> Iterator[TokenFit]:
        readings = [found for found in self.analyser.readings(self._own(term), at) if self._ends_with_particle(found)]
        for end in dict.fromkeys(found.end for found in readings):
            analyses = self.lemmatiser.best(found for found in readings if found.end == end)
            faults = {analysis: feature_faults(analysis.reading, term.features) for analysis in analyses}
            nearest = min(faults, key=lambda analysis: faults[analysis].weight)
            if (fault := faults[nearest]).weight:
                message = f"'{self.text.text[at:end]}' is ruled out by its features: {fault.describe(term.name)}"
                reason = Reason(ReasonKind.FEATURE, at, end, message, term.position, features=fault.culprits)
                is_open = self._is_open(term)
                # That a word is the wrong form of a verb says less when any verb would do.
                evidence = _evidence(nearest, not is_open) - fault.weight * (1 if is_open else 0.5)
                yield TokenFit(end, evidence, (nearest,), reason)

    def _unlisted(self, term: Term, at: int) -> Iterator[TokenFit]:
        members = self.tree.term_forms[term.name].members
        for name, lemmas in ((name, lemmas) for name, lemmas in term.lemmas.items() if lemmas):
            of_class = self.analyser.readings(_index_of_class(name, self.tree), at)
            readings = [found for found in of_class if self._ends_with_particle(found)]
            passing = [found for found in readings if term.features.accepts(found.reading.features)]
            if not readings or (not passing and self._is_of_some_term(term, at)):
                continue
            end = max(found.end for found in passing or readings)
            analyses = self.lemmatiser.best(found for found in passing or readings if found.end == end)
            names = list(dict.fromkeys(each.reading.lemma for each in analyses if each.reading.lemma))
            if any(member.lexeme.lemma in names for member in members) or (not passing and analyses[0].is_guess):
                continue
            subject = f"is a form of {' or '.join(names[:3])}" if names else f"is a form of some {name}"
            subject = subject.replace("is", "could be", 1) if analyses[0].is_guess else subject
            is_open = any(OPEN_STEM in member.lexeme.flags for member in members)
            verdict = "which fits none of the pack's shapes for <any>, and is" if is_open else "which is"
            message = f"'{self.text.text[at:end]}' {subject}, {verdict} not listed under `{name}` of <{term.name}>"
            if not passing:  # listing it would not be enough
                message += f"; besides, {feature_faults(analyses[0].reading, term.features).describe(term.name)}"
            evidence = _evidence(analyses[0], is_named=False) - (1.5 if passing else 5)
            yield TokenFit(end, evidence, analyses, Reason(ReasonKind.UNLISTED, at, end, message, lemmas[0].position))

    def _is_of_some_term(self, term: Term, at: int) -> bool:
        """Whether this term takes the word's lemma, or another one lists it. Then its features are the reason."""
        listed = (found for other in self._inflected for found in self.analyser.readings(self._own(other), at))
        return bool(self.analyser.readings(self._own(term), at)) or any(not found.member.is_open for found in listed)

    def _wrong_ending(self, term: Term, at: int) -> Iterator[TokenFit]:
        word_ends = self.text.word_ends(at)
        if not word_ends or any(not found.member.is_open for found in self.analyser.readings(self._own(term), at)):
            return
        for stem_end, member, *_ in self.analyser.stems(self._own(term), at):
            is_telling = stem_end - at >= _SHORTEST_TELLING_STEM or not self.text.is_inside_word(stem_end)
            if not member.is_open and is_telling and at < stem_end <= word_ends[0]:
                strict = " under `suffixes: strict`" if term.strict_suffixes else ""
                word, lemma = self.text.text[at : word_ends[0]], member.lexeme.lemma
                message = f"'{word}' starts like {lemma}, but the pack builds no such form of it{strict}"
                reason = Reason(ReasonKind.ENDING, at, word_ends[0], message, term.position)
                yield TokenFit(word_ends[0], 1 + min(stem_end - at, 8) / 2 + bool(strict), (), reason)

    def _index_of_excepted(self, term: Term, lemma: str) -> StemIndex:
        inflectors = (inflector_of(name, self.spec) for name in term.lemmas)
        members = (member for inflector in inflectors for member in members_of(lemma, inflector, flags_of(term)))
        return StemIndex(members, self.tree.script)


@functools.lru_cache(maxsize=1024)  # one object for each use, since work is remembered by term
def _narrowed(term: Term, narrowing: FeatureFilter, position: Position) -> Term:
    return replace(term, features=term.features.narrowed(narrowing), position=position)


@functools.lru_cache(maxsize=16)  # dear to build, and the same for every text
def _index_of_class(name: str, tree: PhraseTree) -> StemIndex:
    """Every word of the class that the pack lists, or has a shape for."""
    inflector, flags = inflector_of(name, tree.spec), frozenset([LENIENT])
    word_class, open_stems = inflector.word_class, inflector.word_class.open_stems
    entries = itertools.chain(word_class.lexicon.values(), inflector.stated.values())
    lemmas = dict.fromkeys([*(found[0].lemma for found in entries), *(open_stems.listed if open_stems else ())])
    members = [member for lemma in lemmas for member in members_of(lemma, inflector, flags)]
    for shape in open_stems.shapes if open_stems else ():
        members.append(Member(inflector.open_lexeme(shape, flags | {OPEN_STEM}), word_class, is_open=True))
    return StemIndex(members, tree.script)


@functools.lru_cache(maxsize=4096)
def literal(word: str, exact_case: bool = False) -> Words:
    """One node for each word, since matchers remember their work by node."""
    return literal_words((word,), exact_case)


def _evidence(analysis: FormAnalysis, is_named: bool) -> float:
    """`is_named` when the term names its lemmas. Where any would do, it is the ending that tells."""
    reading = analysis.reading
    letters = zip(reading.form, reading.lemma or reading.morphemes[0].text, strict=False)
    ending = len(reading.form) - len(list(itertools.takewhile(lambda pair: pair[0] == pair[1], letters)))
    if analysis.is_guess:
        evidence = 4 + min(ending, 4) / 2 if ending else 1.5
    else:
        evidence = 8 if is_named else 6.5 + min(ending, 3) / 2 if ending else 4
    return evidence if analysis.is_verbatim else evidence - 1.5
