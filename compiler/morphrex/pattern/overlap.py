"""Whether one phrase can run on past the end of another at the same place. In doubt, the answer is yes."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple

from morphrex.morphology import automaton
from morphrex.morphology.automaton import Automaton
from morphrex.pattern.script import Script
from morphrex.pattern.tree import AnyWord, Choice, ClauseEnd, Gap, Link, Mark, NodeSequence, Number, PhraseNode, Words

_Rest = tuple[PhraseNode | Automaton, ...]


class _Step(NamedTuple):
    """One run of letters or one mark, and what is left after it. A `piece` of None can be anything."""

    piece: Automaton | Mark | Number | None
    rest: _Rest


class _Next(NamedTuple):
    steps: tuple[_Step, ...]
    can_end: bool
    can_end_clause: bool


class Overlap:
    """Compares phrases of one script, to tell whether one can run on past the end of another."""

    def __init__(self, script: Script) -> None:
        self.script, self.wildcards = script, script.pack.wildcards
        self._next = functools.cache(self._look_at)
        self._cut = functools.cache(self._cut_at_joiners)
        self._share_a_word = functools.cache(self._search_both)
        self._folded = functools.cache(self._fold)

    def can_be_longer(self, one: PhraseNode, other: PhraseNode) -> bool:
        pending: list[tuple[_Rest, _Rest]] = [((one,), (other,))]
        seen = set(pending)
        while pending:
            longer, shorter = map(self._next, pending.pop())
            if longer.steps and shorter.can_end:
                return True
            if shorter.can_end_clause and any(isinstance(step.piece, Mark) for step in longer.steps):
                return True
            for step in longer.steps:
                for other_step in shorter.steps:
                    if not self.script.kinds.are_all_spaced and None in (step.piece, other_step.piece):
                        return True  # such a word can stand for any number of the other's letters
                    pair = step.rest, other_step.rest
                    if pair not in seen and self._next(step.rest).steps and self._can_be_one(step, other_step):
                        seen.add(pair)
                        pending.append(pair)
        return False

    def _look_at(self, rest: _Rest) -> _Next:
        if not rest:
            return _Next((), True, False)
        head, tail = rest[0], rest[1:]
        if isinstance(head, NodeSequence):
            return self._next(head.items + tail)
        if isinstance(head, Words):
            return self._next((self._folded(head), *tail))
        if isinstance(head, Choice):
            found = [self._next((option, *tail)) for option in head.options]
            steps = tuple(step for each in found for step in each.steps)
            return _Next(steps, any(each.can_end for each in found), any(each.can_end_clause for each in found))
        if isinstance(head, Automaton):
            return _Next(tuple(self._word_steps(head, tail)), False, False)
        if isinstance(head, Mark | Number | AnyWord | Link):
            piece = head if isinstance(head, Mark | Number) else None
            return _Next((_Step(piece, tail),), False, False)
        after = self._next(tail)
        if isinstance(head, Gap) and head.words:
            return after._replace(steps=(*after.steps, _Step(None, (Gap(head.words - 1), *tail))))
        if isinstance(head, ClauseEnd) and not head.words:
            return _Next(after.steps, False, after.can_end or after.can_end_clause)
        return after

    def _word_steps(self, words: Automaton, tail: _Rest) -> Iterator[_Step]:
        if not self.script.kinds.are_all_spaced:
            yield from self._letter_steps(words, tail)
            return
        whole, first_parts, later_parts = self._cut(words)
        if whole:
            yield _Step(whole, tail)
        if later_parts:
            yield _Step(first_parts, (later_parts, *tail))
        if later_parts.is_final:  # an elided form, which the next word follows as if it were its later part
            yield _Step(first_parts, tail)

    def _letter_steps(self, words: Automaton, tail: _Rest) -> Iterator[_Step]:
        """The steps through a set of words, letter by letter, for text in which no space need follow a word."""
        for symbol, target in words.edges.items():
            piece = None if symbol in self.wildcards or symbol == " " else automaton.of_words([symbol])
            if target.is_final:
                yield _Step(piece, tail)
            if target.edges:
                yield _Step(piece, (target, *tail))

    def _fold(self, words: Words) -> Automaton:
        return words.accepted.spelled(lambda stem: self.script.writing.key(stem.text))

    def _cut_at_joiners(self, words: Automaton) -> tuple[Automaton, Automaton, Automaton]:
        """The forms that are one run of letters; and of the others, the first runs and what follows their joiner."""
        if all(map(self._is_letter, automaton.letters(words))):
            return words, automaton.NOTHING, automaton.NOTHING
        inner = {letter: self._cut(target) for letter, target in words.edges.items() if self._is_letter(letter)}
        joined = [target for letter, target in words.edges.items() if letter not in inner]
        return (
            automaton.state(words.is_final, [(letter, cut[0]) for letter, cut in inner.items()]),
            automaton.state(bool(joined), [(letter, cut[1]) for letter, cut in inner.items()]),
            automaton.union([*joined, *(cut[2] for cut in inner.values())]),
        )

    def _is_letter(self, symbol: str) -> bool:
        return self.script.is_letter(symbol) or symbol in self.wildcards

    def _can_be_one(self, step: _Step, other_step: _Step) -> bool:
        one, other = step.piece, other_step.piece
        if isinstance(one, Automaton) and isinstance(other, Automaton):
            return self._share_a_word(one, other)
        for number, words in ((one, other), (other, one)):
            if isinstance(number, Number) and isinstance(words, Automaton):
                return any(self._letters_of(symbol) & self.script.digits for symbol in words.edges)
        return one is None or other is None or one == other

    def _search_both(self, one: Automaton, other: Automaton) -> bool:
        pending = [(one, other)]
        seen = set(pending)
        while pending:
            (left_final, left_moves), (right_final, right_moves) = map(self._moves, pending.pop())
            if left_final and right_final:
                return True
            for letters, left in left_moves:
                for other_letters, right in right_moves:
                    if (left, right) not in seen and not letters.isdisjoint(other_letters):
                        seen.add((left, right))
                        pending.append((left, right))
        return False

    def _moves(self, words: Automaton) -> tuple[bool, list[tuple[frozenset[str], Automaton]]]:
        """A wildcard is taken to have any length."""
        is_final, moves = words.is_final, []
        for symbol, target in words.edges.items():
            if symbol in self.wildcards:
                final_beyond, moves_beyond = self._moves(target)
                is_final |= final_beyond
                moves += [(self._letters_of(symbol), automaton.prefixed(symbol, target)), *moves_beyond]
            else:
                moves.append((frozenset(symbol), target))
        return is_final, moves

    def _letters_of(self, symbol: str) -> frozenset[str]:
        return self.wildcards[symbol].letters if symbol in self.wildcards else frozenset(symbol)
