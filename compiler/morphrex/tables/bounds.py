"""How much text a word or a phrase can take. With these bounds, no search looks far from where it is."""

from __future__ import annotations

import functools
import operator
import sys
from collections.abc import Iterable
from dataclasses import dataclass

from morphrex.pattern.script import MAX_MARKS, Script
from morphrex.tables.characters import Characters
from morphrex.tables.program import Instruction, Operation
from morphrex.tables.word_automaton import LONGEST_COUNTED
from morphrex.tables.word_graph import BOUNDARY, Vertex


@dataclass(frozen=True, order=True)
class Length:
    """An upper bound on a text: so many characters, and so many words that a space follows."""

    characters: int = 0
    words: int = 0

    def __add__(self, other: Length) -> Length:
        return Length(self.characters + other.characters, self.words + other.words)

    def __or__(self, other: Length) -> Length:
        """A bound that holds for both."""
        return Length(max(self.characters, other.characters), max(self.words, other.words))


class Bounds:
    """Works out the most text that each word set and each step of a program can take."""

    def __init__(self, script: Script, steps: Iterable[Instruction]) -> None:
        """`steps` has each step after those that it leads to."""
        self._script = script
        self.of_words, self._uncounted = functools.cache(self._of_words), functools.cache(self._find_uncounted)
        self._words_in = functools.cache(self._count_words_in)
        self.of_step: dict[Instruction, Length] = {}
        for step in steps:
            self.of_step[step] = self._of_step(step)

    def longest_sure(self, words: Vertex) -> int | None:
        """The length up to which the automaton counts rightly, or None if it is always right about these words.

        Runs of blanks and marks are not counted here: the matchers doubt every word that has one.
        """
        if not (repeats := self._uncounted(words)) and not self._script.optional_marks:
            return None
        return min((most for characters, most in repeats if not _holds(characters, " ")), default=sys.maxunicode)

    def _find_uncounted(self, vertex: Vertex) -> frozenset[tuple[Characters, int]]:
        own = ((label.characters, label.most) for label, _ in vertex.edges if label.characters)
        below = (self._uncounted(target) for _, target in vertex.edges)
        return frozenset(repeat for repeat in own if repeat[1] > LONGEST_COUNTED).union(*below)

    def _of_words(self, vertex: Vertex) -> Length:
        width = 1 + MAX_MARKS * bool(self._script.optional_marks)
        ways = (Length(label.most * width, label == BOUNDARY) + self.of_words(to) for label, to in vertex.edges)
        return functools.reduce(operator.or_, ways, Length(0, 1))

    def of_own(self, step: Instruction) -> Length:
        """The bound on the text that the step itself takes."""
        if step.operation is Operation.RUN and (stretch := step.stretch):
            return Length(stretch.most, self._words_in(stretch.characters, stretch.most))
        return self.of_words(step.words[0]) if step.words else Length()

    def _of_step(self, step: Instruction) -> Length:
        rest = self.of_step[step.then] if step.then else Length()
        options = step.programs if step.operation is Operation.CHOICE else ()
        return functools.reduce(operator.or_, map(self.of_step.__getitem__, options), self.of_own(step) + rest)

    def _count_words_in(self, characters: Characters, most: int) -> int:
        letters = self._script.kinds.all
        if letters <= characters.listed if characters.negated else letters.isdisjoint(characters.listed):
            return 0
        return most if _holds(characters, " ") else 1


def _holds(characters: Characters, character: str) -> bool:
    return (character in characters.listed) != characters.negated
