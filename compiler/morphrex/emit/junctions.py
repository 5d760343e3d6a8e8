"""Short lookaheads that tell one set of endings from a wider one.

They let many states share one copy of their endings: `kur(?=du)|sil(?=di)` can both go on to `d[iu]…`.
"""

from __future__ import annotations

import functools
import unicodedata

from morphrex.emit.factoring import union
from morphrex.emit.pieces import RegexPieces
from morphrex.emit.regex_tree import EMPTY_REGEX, Regex, ahead, chars, concat, lookarounds, not_ahead
from morphrex.morphology import automaton
from morphrex.morphology.automaton import NOTHING, Automaton
from morphrex.morphology.word_set import SpellingStyle
from morphrex.pattern.script import Script

_DEEPEST = 20


class Junctions:
    """Spellings can blur letters (`i` for `ı`), so sets are compared as text shows them: over glyphs.

    A glyph is a class of spellings that stand for the same letters; it is named by its first spelling's rank.
    """

    def __init__(self, script: Script, pieces: RegexPieces, lookahead_cost: int) -> None:
        self.script, self.pieces, self._lookahead_cost = script, pieces, lookahead_cost
        meanings: dict[str, list[str]] = {}
        for symbol in script.writing.alphabet if script.kinds.are_all_spaced else ():
            for way in sorted(script.spell(symbol, SpellingStyle.SUFFIX)):
                if len(_clusters(way)) == 1:
                    meanings.setdefault(way, []).append(symbol)
        alike: dict[tuple[str, ...], list[str]] = {}
        for way, symbols in meanings.items():
            alike.setdefault(tuple(symbols), []).append(way)
        self._ways = {chr(rank): frozenset(ways) for rank, ways in enumerate(alike.values())}
        self._glyph_of = {way: glyph for glyph, ways in self._ways.items() for way in ways}
        self.as_written = functools.cache(self._as_written)
        self._test = functools.cache(self._shortest_test)
        self._glyphs = functools.cache(self._glyph_strings)
        self._closing = functools.cache(self._closing_glyph)

    def cost(self, regex: Regex) -> int:
        """Its characters, and some more for each lookaround."""
        return regex.size + self._lookahead_cost * lookarounds(regex)

    def can_tell(self, endings: Automaton) -> bool:
        """Whether a lookahead can tell these endings apart.

        It cannot past a hyphen or an apostrophe, where a word may end as well as go on.
        """
        return all(self.script.is_letter(symbol) and self._glyphs(symbol) for symbol in automaton.letters(endings))

    def lookahead(self, wanted: Automaton, wider: Automaton) -> Regex | None:
        """A lookahead that admits the words of `wanted` and no other word of `wider`, or None if no short one exists.

        Both sets must be `as_written`.
        """
        test = self._test(wanted, wider, _DEEPEST)
        return test if test is None or not test.longest else ahead(test)

    def _glyph_strings(self, symbol: str) -> frozenset[str]:
        ways = [_clusters(way) for way in self.script.spell(symbol, SpellingStyle.SUFFIX)]
        if not all(cluster in self._glyph_of for way in ways for cluster in way):
            return frozenset()
        return frozenset("".join(self._glyph_of[cluster] for cluster in way) for way in ways)

    def _as_written(self, endings: Automaton) -> Automaton:
        moves = [
            automaton.prefixed(glyphs, self.as_written(target))
            for symbol, target in endings.edges.items()
            for glyphs in self._glyphs(symbol)
        ]
        return automaton.union([automaton.EMPTY_WORD if endings.is_final else NOTHING, *moves])

    def _shortest_test(self, wanted: Automaton, wider: Automaton, depth: int) -> Regex | None:
        if wanted is wider:
            return EMPTY_REGEX
        if not depth:
            return None
        positive = self._beginnings(wanted, wider, depth)
        negative = self._beginnings(automaton.difference(wider, wanted), wider, depth)
        tests = [test for test in (positive, negative and not_ahead(negative)) if test]
        return min(tests, key=self.cost, default=None)

    def _beginnings(self, wanted: Automaton, wider: Automaton, depth: int) -> Regex | None:
        options = [self.pieces.word_end] if wanted.is_final else []
        for glyph, target in wanted.edges.items():
            if (rest := self._test(target, wider.edges[glyph], depth - 1)) is None:
                return None
            first = self.pieces.letters.spelled(self._ways[glyph]) if rest.shortest else self._closing(glyph)
            options.append(concat(first, rest))
        return union(options)

    def _closing_glyph(self, glyph: str) -> Regex:
        """The regex for the last letter of a test.

        It needs care, as a bare `u` would also match the first half of a decomposed `ü`.
        """
        ways = self._ways[glyph]
        accents = {other[-1] for other in self._glyph_of if other[:-1] in ways and other not in ways}
        unfinished = accents | self.script.optional_marks
        return concat(self.pieces.letters.spelled(ways), not_ahead(chars(unfinished)) if unfinished else EMPTY_REGEX)


def _clusters(text: str) -> list[str]:
    """Letters, each with its accents."""
    clusters: list[str] = []
    for character in text:
        if clusters and unicodedata.combining(character):
            clusters[-1] += character
        else:
            clusters.append(character)
    return clusters
