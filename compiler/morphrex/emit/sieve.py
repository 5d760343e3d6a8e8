"""A sieve: a few rows of character classes that the first letters of every match fit.

Engines pay for each alternative that they try at each word, and hardly for a row of classes. So similar beginnings are
merged into a few rows, always the two whose merging lets the fewest further words through.
"""

from __future__ import annotations

import heapq
import itertools
import math
from collections.abc import Iterable

from morphrex.emit.regex_tree import EMPTY, Regex, ahead, chars, concat, either
from morphrex.emit.word_outlines import first_letters
from morphrex.morphology.word_set import Style, WordSet
from morphrex.pattern.script import ACCENTS, Script

_ROWS, _LENGTH = 3, 5
_MOST_BEGINNINGS = 150
_USELESS_SHARE = 0.3

_Row = tuple[frozenset[str], ...]


def sieve(word_sets: Iterable[WordSet], script: Script) -> Regex:
    stems = [stem for word_set in word_sets for stem in word_set.stems]
    if any(stem.is_open for stem in stems):
        return EMPTY
    rows: dict[str, _Row] = {}
    for stem in stems:
        head = (
            script.writing.key(stem.text)
            if stem.style is not Style.FOREIGN_NAME
            else script.symbols(stem.text, stem.style)
        )
        for ending in first_letters(stem.endings.words, max(0, _LENGTH - len(head))):
            letters = "".join(itertools.takewhile(lambda symbol: _is_plain(symbol, script), (head + ending)[:_LENGTH]))
            row = tuple(map(frozenset, letters))
            rows[head[:3]] = _merged(rows.get(head[:3], row), row)
    if len(rows) > _MOST_BEGINNINGS:
        return EMPTY
    merged = _clustered(list(rows.values()), script)
    if sum(_share(row, script) for row in merged) > _USELESS_SHARE:
        return EMPTY
    style = Style.FOREIGN_NAME if any(stem.style is not Style.STEM for stem in stems) else Style.STEM
    return ahead(either(*(_row_regex(row, style, script) for row in merged)))


def _is_plain(symbol: str, script: Script) -> bool:
    """Whether it always takes one place, but for an accent."""
    ways = script.spell(symbol, Style.FOREIGN_NAME)
    return symbol != " " and all(ACCENTS.issuperset(way[1:]) for way in ways)


def _merged(one: _Row, other: _Row) -> _Row:
    return tuple(mine | theirs for mine, theirs in zip(one, other, strict=False))


def _share(row: _Row, script: Script) -> float:
    """Of all words, guessed from the alphabet: two letters in five are vowels."""
    vowels = script.pack.sounds.get("Vowel", frozenset())
    vowel, other = 0.4 / max(1, len(vowels)), 0.6 / max(1, len(script.writing.alphabet) - len(vowels))
    return math.prod(min(1.0, vowel * len(place & vowels) + other * len(place - vowels)) for place in row)


def _clustered(rows: list[_Row], script: Script) -> list[_Row]:
    alive = dict(enumerate(rows))
    shares = [_share(row, script) for row in rows]

    def offer(one: int, other: int) -> tuple[float, int, int]:
        return _share(_merged(alive[one], alive[other]), script) - shares[one] - shares[other], one, other

    offers = sorted(itertools.starmap(offer, itertools.combinations(alive, 2)))
    while len(alive) > _ROWS:
        _, one, other = heapq.heappop(offers)
        if one in alive and other in alive:
            row, others = _merged(alive.pop(one), alive.pop(other)), list(alive)
            alive[len(shares)] = row
            shares.append(_share(row, script))
            for each in others:
                heapq.heappush(offers, offer(each, len(shares) - 1))
    return list(alive.values())


def _row_regex(row: _Row, style: Style, script: Script) -> Regex:
    """An accent shifts the letters after it, so it ends the test."""
    rest: Regex = EMPTY
    for place in reversed(row):
        ways = [way for symbol in place for way in script.spell(symbol, style)]
        has_accent = rest is not EMPTY and any(len(way) > 1 for way in ways)
        rest = concat(chars(way[0] for way in ways), either(rest, chars(ACCENTS)) if has_accent else rest)
    return rest
