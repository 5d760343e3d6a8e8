"""Finite sets of words as minimal automata. Equal sets are one object, so `is` compares them."""

from __future__ import annotations

import functools
import random
from collections import deque
from collections.abc import Iterable, Iterator


class Automaton:
    """A state, standing for the words that lead from it to a final state. Build one with this module's functions."""

    __slots__ = ("edges", "is_final")

    def __init__(self, is_final: bool, edges: dict[str, Automaton]) -> None:
        self.is_final, self.edges = is_final, edges

    def __bool__(self) -> bool:
        return self.is_final or bool(self.edges)

    def __contains__(self, word: str) -> bool:
        return self.after(word).is_final

    def __iter__(self) -> Iterator[str]:
        """The words, streamed in code point order."""
        pending = [("", self)]
        while pending:
            word, state = pending.pop()
            if state.is_final:
                yield word
            pending += [(word + letter, target) for letter, target in reversed(state.edges.items())]

    def after(self, prefix: str) -> Automaton:
        state = self
        for letter in prefix:
            state = state.edges.get(letter, NOTHING)
        return state


_interned: dict[tuple[bool, tuple[tuple[str, Automaton], ...]], Automaton] = {}


def state(is_final: bool, edges: Iterable[tuple[str, Automaton]]) -> Automaton:
    """The one automaton that has these edges. `edges` has at most one entry a letter."""
    key = is_final, tuple(sorted(edge for edge in edges if edge[1] is not NOTHING))
    if (known := _interned.get(key)) is None:
        known = _interned[key] = Automaton(is_final, dict(key[1]))
    return known


NOTHING = _interned[False, ()] = Automaton(False, {})
EMPTY_WORD = state(True, ())


def prefixed(prefix: str, rest: Automaton) -> Automaton:
    for letter in reversed(prefix):
        rest = state(False, [(letter, rest)])
    return rest


@functools.cache
def joined(first: Automaton, second: Automaton) -> Automaton:
    """Each word of `first`, followed by each word of `second`."""
    longer = state(False, [(letter, joined(target, second)) for letter, target in first.edges.items()])
    return union([longer, second]) if first.is_final else longer


def of_words(words: Iterable[str]) -> Automaton:
    return union(prefixed(word, EMPTY_WORD) for word in words)


def union(automata: Iterable[Automaton]) -> Automaton:
    members = frozenset(automata) - {NOTHING}
    return _union(members) if len(members) > 1 else next(iter(members), NOTHING)


@functools.cache
def _union(members: frozenset[Automaton]) -> Automaton:
    targets: dict[str, list[Automaton]] = {}
    for member in members:
        for letter, target in member.edges.items():
            targets.setdefault(letter, []).append(target)
    edges = [(letter, found[0] if len(found) == 1 else union(found)) for letter, found in targets.items()]
    return state(any(member.is_final for member in members), edges)


@functools.cache
def difference(kept: Automaton, removed: Automaton) -> Automaton:
    if kept is removed or not kept or not removed:
        return NOTHING if kept is removed else kept
    edges = [(letter, difference(target, removed.edges.get(letter, NOTHING))) for letter, target in kept.edges.items()]
    return state(kept.is_final and not removed.is_final, edges)


def intersection(one: Automaton, other: Automaton) -> Automaton:
    return difference(one, difference(one, other))


@functools.cache
def count(automaton: Automaton) -> int:
    return automaton.is_final + sum(map(count, automaton.edges.values()))


@functools.cache
def letters(automaton: Automaton) -> frozenset[str]:
    return frozenset(automaton.edges).union(*map(letters, automaton.edges.values()))


def shortest_first(automaton: Automaton) -> Iterator[str]:
    pending = deque([("", automaton)])
    while pending:
        word, at = pending.popleft()
        if at.is_final:
            yield word
        pending += ((word + letter, target) for letter, target in at.edges.items())


def random_word(automaton: Automaton, chance: random.Random) -> str:
    """Draws a word, with each choice on the way equally likely.

    A draw that is uniform over words would give only the longest.
    """
    word = ""
    while letter := chance.choice([""] * automaton.is_final + list(automaton.edges)):
        word, automaton = word + letter, automaton.edges[letter]
    return word


def uniform_word(automaton: Automaton, chance: random.Random) -> str:
    """Draws a word, with each word equally likely."""
    word, rank = "", chance.randrange(count(automaton))
    while (rank := rank - automaton.is_final) >= 0:
        for letter, target in automaton.edges.items():
            if rank < count(target):
                word, automaton = word + letter, target
                break
            rank -= count(target)
    return word
