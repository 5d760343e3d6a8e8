"""Unions of regexes whose order does not matter, with common beginnings and ends written once."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterable

from morphrex.emit.regex_tree import (
    EMPTY_REGEX,
    GROUP_SIZE,
    Either,
    Letter,
    Regex,
    Repeat,
    concat,
    either,
    items_of,
    letter,
)

_FIRST, _LAST = 0, -1


def union(options: Iterable[Regex]) -> Regex:
    """A regex that takes what any of the options takes. There must be at least one."""
    return _union(tuple(dict.fromkeys(part for option in options for part in _options_of(option))))


def _options_of(node: Regex) -> tuple[Regex, ...]:
    if isinstance(node, Repeat) and (node.fewest, node.most) == (0, 1):
        return (*_options_of(node.item), EMPTY_REGEX)
    return node.options if isinstance(node, Either) else (node,)


@functools.cache
def _union(given: tuple[Regex, ...]) -> Regex:
    if len(given) == 1:
        return given[0]
    options = [option for option in given if option is not EMPTY_REGEX]
    while groups := _best_groups(options):
        factored = {group[0]: _factor(group, side) for side, group in groups}
        taken = {option for _, group in groups for option in group}
        options = list(
            dict.fromkeys(factored.get(each, each) for each in options if each in factored or each not in taken)
        )
    letters = [option for option in options if isinstance(option, Letter)]
    if len(letters) > 1:
        merged = letter(frozenset().union(*(each.ways for each in letters)))
        options = [merged, *(option for option in options if not isinstance(option, Letter))]
    return either(*options, *[EMPTY_REGEX] * (EMPTY_REGEX in given))


def _best_groups(options: list[Regex]) -> list[tuple[int, list[Regex]]]:
    """Groups that share a first or a last item and no member, those that save most first."""
    groups: dict[tuple[int, Regex], list[Regex]] = {}
    for option in options:
        items = items_of(option)
        for side in (_FIRST, _LAST):
            groups.setdefault((side, items[side]), []).append(option)
    savings = [(_saving(group, side), side, group) for (side, _), group in groups.items() if len(group) > 1]
    chosen, taken = [], set[Regex]()
    for saving, side, group in sorted(savings, key=lambda found: -found[0]):
        if saving >= 0 and taken.isdisjoint(group):
            chosen.append((side, group))
        taken.update(group)  # what a group loses to a better one is weighed again in the next round
    return chosen


def _saving(group: list[Regex], side: int) -> int:
    shared = _shared(group, side)
    rests = [len(items_of(option)) - len(shared) for option in group]
    merges_letters = max(rests) == 1
    return sum(item.size for item in shared) * (len(group) - 1) - (0 if merges_letters else GROUP_SIZE)


def _shared(group: list[Regex], side: int) -> list[Regex]:
    """The items that all have, counted from that side."""
    shared = []
    for column in zip(*(items_of(option)[:: 1 if side == _FIRST else -1] for option in group), strict=False):
        if any(item is not column[0] for item in column):
            break
        shared.append(column[0])
    return shared


def _factor(group: list[Regex], side: int) -> Regex:
    shared = _shared(group, side)
    if side == _FIRST:
        return concat(*shared, union(concat(*items_of(option)[len(shared) :]) for option in group))
    return concat(union(concat(*items_of(option)[: -len(shared)]) for option in group), *reversed(shared))


def in_order(options: list[Regex]) -> Regex:
    """A union that keeps the order of preference: only neighbours are joined, and only by their common end."""
    joined: list[Regex] = []
    for _, neighbours in itertools.groupby(options, lambda option: items_of(option)[-1:]):
        group = list(dict.fromkeys(neighbours))
        if len(group) > 1 and (shared := _shared(group, _LAST)):
            heads = [concat(*items_of(option)[: -len(shared)]) for option in group]
            group = [concat(in_order(heads), *reversed(shared))]
        joined += group
    return either(*joined)
