"""The regex tree. Equal nodes are one object, so they compare and hash at no cost; build them with these functions."""

from __future__ import annotations

import bisect
import functools
from collections.abc import Iterable
from dataclasses import dataclass

GROUP_SIZE = len("(?:)")


@dataclass(frozen=True, eq=False)
class Regex:
    """A node of the regex tree.

    `size` is about its printed length; it takes from `shortest` to `longest` characters.
    """

    size: int
    shortest: int
    longest: int


@dataclass(frozen=True, eq=False)
class Chars(Regex):
    """A character class: one of the characters, or with `negated` any other."""

    characters: frozenset[str]
    negated: bool


@dataclass(frozen=True, eq=False)
class Letter(Regex):
    """One of some letters, in any of their spellings. It stays whole while words are factored."""

    ways: frozenset[str]
    spelled: Regex


@dataclass(frozen=True, eq=False)
class Concat(Regex):
    """A concatenation: the items one after another."""

    items: tuple[Regex, ...]


@dataclass(frozen=True, eq=False)
class Either(Regex):
    """An alternation: the first option that fits."""

    options: tuple[Regex, ...]


@dataclass(frozen=True, eq=False)
class Repeat(Regex):
    """A bounded repeat of one item."""

    item: Regex
    fewest: int
    most: int
    lazy: bool


@dataclass(frozen=True, eq=False)
class Look(Regex):
    """A lookahead or a lookbehind."""

    item: Regex
    behind: bool
    negative: bool


@dataclass(frozen=True, eq=False)
class TextStart(Regex):
    """The anchor at the start of the text."""


TEXT_START = TextStart(1, 0, 0)


@functools.cache
def runs(characters: frozenset[str]) -> tuple[tuple[str, str], ...]:
    """Neighbouring code points as (first, last). A class can hold 100,000, so each run's end is found by bisection."""
    codes, found, start = sorted(map(ord, characters)), [], 0
    while start < len(codes):
        end = bisect.bisect_right(range(len(codes)), codes[start] - start, start, key=lambda at: codes[at] - at)
        found.append((chr(codes[start]), chr(codes[end - 1])))
        start = end
    return tuple(found)


@functools.cache
def _chars(characters: frozenset[str], negated: bool) -> Chars:
    inner = sum(min(3, ord(last) - ord(first) + 1) for first, last in runs(characters))
    return Chars(inner + negated + 2 * (inner > 1 or negated), 1, 1, characters, negated)


def chars(characters: Iterable[str]) -> Chars:
    return _chars(frozenset(characters), False)


def not_chars(characters: Iterable[str]) -> Chars:
    return _chars(frozenset(characters), True)


ANY_CHARACTER = not_chars("")


@functools.cache
def letter(ways: frozenset[str]) -> Letter:
    spelled = _spell(ways)
    return Letter(spelled.size, spelled.shortest, spelled.longest, ways, spelled)


@functools.cache
def _spell(ways: frozenset[str]) -> Regex:
    """Two shapes can say it: `a|bM`, and `aM?` where the accent may follow every letter."""
    rests: dict[str, set[str]] = {}
    for way in sorted(filter(None, ways)):
        rests.setdefault(way[0], set()).add(way[1:])

    def grouped(rests: dict[str, set[str]]) -> list[Regex]:
        firsts: dict[frozenset[str], list[str]] = {}
        for first, following in rests.items():
            firsts.setdefault(frozenset(following), []).append(first)
        return [concat(chars(group), _spell(following)) for following, group in firsts.items()]

    alone = [first for first, following in rests.items() if "" in following]
    longer = {first: following - {""} for first, following in rests.items() if following != {""}}
    shapes = either(*([chars(alone)] if alone else []), *grouped(longer)), either(*grouped(rests))
    best = (
        min(shapes, key=lambda shape: (isinstance(shape, Either) and len(shape.options), shape.size))
        if rests
        else EMPTY_REGEX
    )
    return optional(best) if "" in ways else best


def items_of(node: Regex) -> tuple[Regex, ...]:
    return node.items if isinstance(node, Concat) else (node,)


def concat(*items: Regex) -> Regex:
    flat = tuple(part for item in items for part in items_of(item))
    return flat[0] if len(flat) == 1 else _concat(flat)


@functools.cache
def _concat(items: tuple[Regex, ...]) -> Concat:
    size = shortest = longest = 0
    for item in items:
        size, shortest, longest = size + item.size, shortest + item.shortest, longest + item.longest
    return Concat(size, shortest, longest, items)


EMPTY_REGEX = concat()


def either(*options: Regex) -> Regex:
    """The first that fits is preferred."""
    flat = tuple(
        dict.fromkeys(part for each in options for part in (each.options if isinstance(each, Either) else (each,)))
    )
    # Engines differ on `?` round something that can take no text, so that keeps its empty option.
    if len(flat) > 1 and flat[-1] is EMPTY_REGEX and (required := either(*flat[:-1])).shortest:
        return optional(required)
    return flat[0] if len(flat) == 1 else _either(flat)


@functools.cache
def _either(options: tuple[Regex, ...]) -> Either:
    size = GROUP_SIZE + sum(option.size + 1 for option in options) - 1
    shortest = min((option.shortest for option in options), default=0)
    return Either(size, shortest, max((option.longest for option in options), default=0), options)


@functools.cache
def repeat(item: Regex, fewest: int, most: int, lazy: bool = False) -> Regex:
    if item is EMPTY_REGEX or not most or fewest == most == 1:
        return item if most else EMPTY_REGEX
    is_atom = isinstance(item.spelled if isinstance(item, Letter) else item, Chars | Either)
    size = item.size + (0 if is_atom else GROUP_SIZE) + (1 if most == 1 else len(f"{{{fewest},{most}}}")) + lazy
    return Repeat(size, item.shortest * fewest, item.longest * most, item, fewest, most, lazy)


def optional(item: Regex) -> Regex:
    return repeat(item, 0, 1)


@functools.cache
def _look(item: Regex, behind: bool, negative: bool) -> Look:
    return Look(item.size + behind + (0 if isinstance(item, Either) else GROUP_SIZE), 0, 0, item, behind, negative)


def ahead(item: Regex) -> Regex:
    return _look(item, False, False)


def not_ahead(item: Regex) -> Regex:
    return _look(item, False, True)


def behind(item: Regex) -> Regex:
    return _look(item, True, False)


def not_behind(item: Regex) -> Regex:
    return _look(item, True, True)


def children(node: Regex) -> tuple[Regex, ...]:
    match node:
        case Concat():
            return node.items
        case Either():
            return node.options
        case Repeat() | Look():
            return (node.item,)
        case Letter():
            return (node.spelled,)
    return ()


@functools.cache
def overshoot(node: Regex) -> int:
    """The most characters past its own end that a node looks at."""
    inner = max(map(overshoot, children(node)), default=0)
    return inner + node.item.longest if isinstance(node, Look) and not node.behind else inner


@functools.cache
def undershoot(node: Regex) -> int:
    """The most characters before its own start that a node looks at."""
    inner = max(map(undershoot, children(node)), default=0)
    return inner + node.item.longest if isinstance(node, Look) and node.behind else inner


@functools.cache
def lookarounds(node: Regex) -> int:
    return isinstance(node, Look) + sum(map(lookarounds, children(node)))
