"""Rows of character classes that the first or the last letters of some words fit.

Engines pay for each alternative that they try at each word, and hardly for a row of classes. So similar beginnings, or
ends, are merged into a few rows: always the two whose merging lets the fewest further words through.
"""

from __future__ import annotations

import functools
import heapq
import itertools
import math
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from morphrex.emit.regex_tree import EMPTY_REGEX, Regex, chars, concat, either, letter, optional
from morphrex.morphology.word_set import SpellingStyle
from morphrex.pattern.script import ACCENTS, Script

ROW_LENGTH, _PLAIN_ROW_LENGTH = 5, 4
# Clustering is quadratic, so it starts from at most about this many groups.
_MOST_GROUPS = 60

_Row = tuple[frozenset[str], ...]


class Rows(NamedTuple):
    """A loose regex for some letters of a set of words. `share` is a guess at how many of all words fit."""

    regex: Regex
    share: float


class RowMaker:
    """Builds rows of character classes from words, and guesses how many other words fit them."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self._is_plain = functools.cache(self._takes_one_place)
        self._place_share = functools.cache(self._guess_share)

    def beginnings(self, texts: Iterable[str], style: SpellingStyle, most: int) -> Rows:
        rows = self._clustered(texts, most)
        return self._rows([self._places(row, style) for row in rows], rows)

    def first_code_points(self, texts: Iterable[str], style: SpellingStyle) -> Regex:
        """One row with nothing optional in it: an accent takes a place of its own, and moves the letters after it."""
        places: dict[int, set[str]] = defaultdict(set)
        length = _PLAIN_ROW_LENGTH
        for text in {text.partition(" ")[0][:_PLAIN_ROW_LENGTH] for text in texts}:
            offsets = {0}
            for ways in (self.script.spell(symbol, style) for symbol in text):
                for offset, way in itertools.product(offsets, ways):
                    for place, character in enumerate(way, offset):
                        places[place].add(character)
                offsets = {offset + len(way) for offset in offsets for way in ways}
            length = min(length, *offsets)
        return concat(*(chars(places[place]) for place in range(length)))

    def ends(self, texts: Iterable[str], style: SpellingStyle, most: int) -> Rows:
        rows = self._clustered((text[::-1] for text in texts), most)
        return self._rows([self._places(row[::-1], style, closed=True) for row in rows], rows)

    def _rows(self, regexes: list[Regex], rows: list[_Row]) -> Rows:
        return (
            Rows(EMPTY_REGEX, 1.0)
            if EMPTY_REGEX in regexes
            else Rows(either(*regexes), min(1.0, sum(map(self._share, rows))))
        )

    def _takes_one_place(self, symbol: str) -> bool:
        """Whether each spelling of the letter is one character, or one character and a combining accent."""
        ways = self.script.spell(symbol, SpellingStyle.FOREIGN_NAME)
        return symbol != " " and all(len(way) == 1 or (len(way) == 2 and way[1] in ACCENTS) for way in ways)

    def _guess_share(self, place: frozenset[str]) -> float:
        """A guess at the share of all letters that fit this place. It assumes that two letters in five are vowels."""
        vowels = self.script.pack.sounds.get("Vowel", frozenset())
        vowel, other = 0.4 / max(1, len(vowels)), 0.6 / max(1, len(self.script.writing.alphabet) - len(vowels))
        return min(1.0, vowel * len(place & vowels) + other * len(place - vowels))

    def _share(self, row: _Row) -> float:
        return math.prod(map(self._place_share, row))

    def _first_rows(self, texts: Iterable[str]) -> list[_Row]:
        cut = sorted({"".join(itertools.takewhile(self._is_plain, text[:ROW_LENGTH])) for text in texts})
        alike = next((n for n in range(ROW_LENGTH, 1, -1) if len({text[:n] for text in cut}) <= _MOST_GROUPS), 1)
        groups = itertools.groupby(cut, lambda text: text[:alike])
        return [tuple(map(frozenset, zip(*group, strict=False))) for _, group in groups]

    def _clustered(self, texts: Iterable[str], most: int) -> list[_Row]:
        alive = dict(enumerate(self._first_rows(texts)))
        shares = [self._share(row) for row in alive.values()]

        def offer(one: int, other: int) -> tuple[float, int, int]:
            return self._share(_merged(alive[one], alive[other])) - shares[one] - shares[other], one, other

        offers = sorted(itertools.starmap(offer, itertools.combinations(alive, 2)))
        while len(alive) > most:
            _, one, other = heapq.heappop(offers)
            if one in alive and other in alive:
                row, others = _merged(alive.pop(one), alive.pop(other)), list(alive)
                alive[len(shares)] = row
                shares.append(self._share(row))
                for each in others:
                    heapq.heappush(offers, offer(each, len(shares) - 1))
        return list(alive.values())

    def _places(self, row: _Row, style: SpellingStyle, closed: bool = False) -> Regex:
        """Unless the row is `closed`, nothing comes after its last letter, so that one's accent is left out."""
        parts: list[Regex] = []
        for number, place in enumerate(row, 1):
            ways = [way for symbol in place for way in self.script.spell(symbol, style)]
            if closed and number == len(row) and not all(way[0] in ways for way in ways):
                return concat(*parts, letter(frozenset(ways)))  # a final é is rare, and a final e is not
            parts.append(chars(way[0] for way in ways))
            if any(len(way) > 1 for way in ways) and (closed or number < len(row)):
                parts.append(optional(chars(ACCENTS)))
        return concat(*parts)


def _merged(one: _Row, other: _Row) -> _Row:
    return tuple(mine | theirs for mine, theirs in zip(one, other, strict=False))
