"""Finds the dictionary form behind a reading of an open stem."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from dataclasses import replace

from morphrex.morphology.lexemes import Lexeme
from morphrex.morphology.readings import Reading, readings_of
from morphrex.pattern.term_forms import inflector_of
from morphrex.pattern.tree import PhraseTree
from morphrex.spec.pack import LENIENT
from morphrex.workbench.explain.analyser import FoundForm, filled
from morphrex.workbench.explain.results import FormAnalysis
from morphrex.workbench.forms.vocabulary import members_of

_LONGEST_ENDING = 4
_NO_LEMMA, _SHAPE_ONLY, _CONFIRMED, _KNOWN = range(4)


class Lemmatiser:
    def __init__(self, tree: PhraseTree) -> None:
        self.tree, self.pack = tree, tree.spec.pack
        self._typed = {
            (name, self.pack.writing.key(lemma.text))
            for term in tree.spec.terms.values()
            for name, lemmas in term.lemmas.items()
            for lemma in lemmas
        }
        self._lexemes = functools.cache(self._find_lexemes)

    def best(self, readings: Iterable[FoundForm]) -> tuple[FormAnalysis, ...]:
        """Those of the surest kind: of a known lemma, else of one that the rules confirm, else of a mere shape."""
        rated = [
            ((sureness, found.is_verbatim), analysis) for found in readings for sureness, analysis in self._rated(found)
        ]
        surest = max((sureness for sureness, _ in rated), default=None)
        analyses = dict.fromkeys(analysis for sureness, analysis in rated if sureness == surest)
        return tuple(sorted(analyses, key=lambda each: (len(each.segmented), each.segmented)))

    def _rated(self, found: FoundForm) -> Iterator[tuple[int, FormAnalysis]]:
        word_class, reading, shape = found.member.word_class, found.reading, found.member.lexeme.lemma

        def of_lemma(lemma: str, is_guess: bool) -> FormAnalysis:
            return FormAnalysis(replace(reading, lemma=lemma), word_class.name, is_guess, found.is_verbatim)

        if not found.member.is_open:
            yield _KNOWN, of_lemma(shape, is_guess=False)
        elif sum(sign in self.pack.wildcards for sign in shape) != len(found.fills):
            yield _NO_LEMMA, of_lemma("", is_guess=True)
        else:
            written = filled(shape, found.fills, self.tree.script)
            first = next(
                (each for each in self._harmonised(written) if self._is_own_form(each, word_class.name)), written
            )
            has_neighbours = word_class.dictionary_form is None and first != reading.form
            yield _SHAPE_ONLY, of_lemma(first, is_guess=True)
            for lemma in (first, *(self._neighbours(first) if has_neighbours else ())):
                if fitting := [each for each in self._lexemes(lemma, word_class.name) if self._builds(each, reading)]:
                    is_typed = (word_class.name, self.pack.writing.key(lemma)) in self._typed
                    is_known = is_typed or any(each.is_known for each in fitting)
                    yield _KNOWN if is_known else _CONFIRMED, of_lemma(lemma, is_guess=not is_known)

    def _neighbours(self, lemma: str) -> Iterator[str]:
        """An ending can double a stem's last letter, or swallow its last vowel."""
        if lemma[-1:] == lemma[-2:-1]:
            yield lemma[:-1]
        yield from (lemma + vowel for vowel in sorted(self.pack.sounds.get("Vowel", ())))

    def _harmonised(self, lemma: str) -> Iterator[str]:
        """A shape spells its ending in one way, whatever stem it takes."""
        yield lemma
        for at in range(len(lemma) - 1, max(0, len(lemma) - _LONGEST_ENDING), -1):
            for archiphoneme in self.pack.archiphonemes.values():
                if lemma[at] in (outcomes := {*archiphoneme.outcomes.values(), archiphoneme.otherwise}):
                    yield from (lemma[:at] + other + lemma[at + 1 :] for other in sorted(outcomes - {lemma[at]}))

    def _is_own_form(self, lemma: str, class_name: str) -> bool:
        return any(readings_of(lemma, lexeme, self.pack) for lexeme in self._lexemes(lemma, class_name))

    def _builds(self, lexeme: Lexeme, reading: Reading) -> bool:
        return any(other.features == reading.features for other in readings_of(reading.form, lexeme, self.pack))

    def _find_lexemes(self, lemma: str, class_name: str) -> list[Lexeme]:
        inflector = inflector_of(class_name, self.tree.spec)
        return [member.lexeme for member in members_of(lemma, inflector, frozenset([LENIENT]))]
