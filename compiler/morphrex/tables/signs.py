"""Signs of a phrase: what must stand at and near a place for the phrase to start there.

A search runs the program only where a sign is met. A phrase's first word alone would be a poor sign, since it is often
as common as "is", or any word at all. So a sign also has the next word that is not just any word.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from morphrex.pattern.script import LINE_BREAKS
from morphrex.tables.bounds import Bounds, Length
from morphrex.tables.characters import Characters
from morphrex.tables.program import Instruction, Operation, TableToken, united

_MOST_TELLING_CHARACTERS = 40
# A link that is cut off can end inside a word, where no search would look for what follows.
_LONGEST_SKIPPED = 100

Tokens = frozenset[TableToken]
_Following = dict[Length, Tokens] | None
"""The telling tokens of which one must come, by how far off it may start. None means that none must."""


class Sign(NamedTuple):
    """One of `first` starts at the place, and one of `second` within `distance` of it. None is anything at all."""

    first: Tokens | None
    second: Tokens | None = None
    distance: Length = Length()

    @property
    def is_common(self) -> bool:
        """Whether it can start at nearly every word."""
        return self.first is None or not all(map(_is_telling, self.first))


class Signs:
    """Works out the signs of each phrase of a program."""

    def __init__(self, steps: Iterable[Instruction], bounds: Bounds) -> None:
        """`steps` has each step after those that it leads to."""
        self._bounds = bounds
        self._following: dict[Instruction, _Following] = {}
        for step in steps:
            self._following[step] = self._next_telling(step)

    def of(self, phrase: Instruction) -> list[Sign]:
        """The common ones come first. Signs with the same second part are made one."""
        firsts: dict[tuple[Tokens | None, int, bool], list[Sign]] = {}
        for sign in sorted(self._signs(phrase), key=lambda sign: not sign.is_common):
            firsts.setdefault((sign.second, sign.distance.words, sign.is_common), []).append(sign)
        return [
            Sign(united(sign.first for sign in signs), signs[0].second, reduce(or_, (s.distance for s in signs)))
            for signs in firsts.values()
        ]

    def _signs(self, step: Instruction) -> Iterator[Sign]:
        taken = _taken(step)
        if step.then is None or step.first is None or (step.operation is Operation.RUN and not taken):
            yield Sign(step.first)
        elif taken:
            # A mark can stand at the end of a word, and a search may count that word too.
            own = self._bounds.of_own(step) | Length(0, 1)
            following = self._following[step.then]
            if following is None:
                yield Sign(step.first)
            yield from (Sign(step.first, tokens, own + distance) for distance, tokens in (following or {}).items())
        elif step.operation is Operation.LOOK and step.first is not step.then.first:
            yield Sign(step.first)
        else:
            options = step.programs if step.operation is Operation.CHOICE else ()
            yield from (sign for option in (*options, step.then) for sign in self._signs(option))

    def _next_telling(self, step: Instruction) -> _Following:
        if (taken := _taken(step)) and _is_telling(taken):
            return {Length(): frozenset([taken])}
        if step.operation is Operation.LOOK and step.flag and self._following[step.programs[0]]:
            return self._following[step.programs[0]]
        rest = self._following[step.then] if step.then else None
        if step.operation is Operation.CHOICE:
            return _either([rest, *map(self._following.__getitem__, step.programs)])
        if rest is None or step.operation is not Operation.RUN or not step.stretch:
            return rest
        if step.stretch.leftwards or step.stretch.most > _LONGEST_SKIPPED:
            return None
        return {distance + self._bounds.of_own(step): tokens for distance, tokens in rest.items()}


def _is_telling(token: TableToken) -> bool:
    """Whether it is a set of words or a few signs, rather than spaces or letters."""
    if not isinstance(token, Characters):
        return True
    are_few = not token.negated and len(token.listed) <= _MOST_TELLING_CHARACTERS
    return are_few and " " not in token.listed and not token.listed <= LINE_BREAKS


def _taken(step: Instruction) -> TableToken | None:
    """The token with which the step must take some text."""
    if step.operation is Operation.RUN and step.stretch and step.stretch.fewest and not step.stretch.leftwards:
        return step.stretch.characters
    return step.words[0] if step.words else None


def _either(options: list[_Following]) -> _Following:
    """Each token keeps its greatest distance."""
    furthest: dict[TableToken, Length] = {}
    for option in options:
        if option is None:
            return None
        for distance, tokens in option.items():
            furthest |= {token: distance | furthest.get(token, distance) for token in tokens}
    distances = sorted(set(furthest.values()))
    return {distance: frozenset(token for token in furthest if furthest[token] == distance) for distance in distances}
