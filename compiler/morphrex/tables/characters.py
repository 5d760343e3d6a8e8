"""Sets of characters, and the classes into which a pattern's sets cut Unicode."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import NamedTuple

from morphrex.pattern.letter_kinds import GOES_ON_WITH
from morphrex.pattern.script import Script


class Characters(NamedTuple):
    """The listed characters or, when `negated`, all the others."""

    listed: frozenset[str]
    negated: bool = False


def any_of(characters: Iterable[str]) -> Characters:
    return Characters(frozenset(characters))


def none_of(characters: Iterable[str]) -> Characters:
    return Characters(frozenset(characters), negated=True)


class CharacterClasses:
    """Characters that no set tells apart share a class. Class 0 is what lies beyond the text, and is in no set."""

    def __init__(self, every: Iterable[Characters]) -> None:
        sets = list(dict.fromkeys(every))
        memberships: dict[str, int] = {}
        for index, characters in enumerate(sets):
            for character in characters.listed:
                memberships[character] = memberships.get(character, 0) | 1 << index
        numbers = {0: 1}
        self._class_of = {ord(c): numbers.setdefault(bits, len(numbers) + 1) for c, bits in sorted(memberships.items())}
        self.count = len(numbers) + 1
        self.members = {
            characters: frozenset(n for bits, n in numbers.items() if (bits >> index & 1) != characters.negated)
            for index, characters in enumerate(sets)
        }

    def inside(self, wider: CharacterClasses) -> list[int]:
        """Maps each of these classes to the one that holds it among the classes of fewer sets."""
        holders = {own: wider._class_of.get(code, 1) for code, own in self._class_of.items()} | {0: 0, 1: 1}
        return [holders[own] for own in range(self.count)]

    def ranges(self) -> list[tuple[int, int]]:
        """The first code point of each range, with its class."""
        edges = sorted({0, *self._class_of, *(code + 1 for code in self._class_of if code < sys.maxunicode)})
        found: list[tuple[int, int]] = []
        for code in edges:
            if not found or found[-1][1] != self._class_of.get(code, 1):
                found.append((code, self._class_of.get(code, 1)))
        return found


def kind_sets(script: Script) -> list[Characters]:
    return list(map(any_of, script.kinds.characters.values()))


def joins_of(classes: CharacterClasses, script: Script) -> list[tuple[int, int]]:
    """Two sets of bits for each class: the kinds of character that go on with a word after it, and its own kind."""
    joins = [(0, 0)] * classes.count
    for kind, characters in script.kinds.characters.items():
        for each in classes.members[any_of(characters)]:
            joins[each] = sum(1 << other for other in GOES_ON_WITH[kind]), 1 << kind
    return joins
