"""Tells which line made a match, and finds the phrases that a veto stopped.

The reference matcher is too slow for a whole corpus. So the tables of the pattern without its vetoes find the
candidates, and the reference matcher names the vetoes at each of those that is no match.
"""

from __future__ import annotations

import functools
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from morphrex.engines.engine import Span
from morphrex.pattern.reference import ReferenceMatcher, without_vetoes
from morphrex.pattern.script import VETO_REACH
from morphrex.pattern.tree import PhraseTree, Veto
from morphrex.runtime.matcher import Match, Matcher, TermMatch
from morphrex.spec.pattern import MatchLine
from morphrex.tables.encoding import tables_of

# The reference matcher's time grows with the text on the left, so it first gets only a veto's reach and a short phrase.
_NEAR, _FAR = 2 * VETO_REACH, 2000


class RuleHit(NamedTuple):
    """A match, or with `vetoes` a near-match. `line` is None when an engine matched what the pattern does not."""

    start: int
    end: int
    line: MatchLine | None
    vetoes: tuple[Veto, ...] = ()
    terms: tuple[TermMatch, ...] = ()


class RuleFinder:
    """Finds the hits of one pattern."""

    def __init__(self, tree: PhraseTree) -> None:
        self._tree = tree

    def hits(self, text: str, matches: Sequence[Span], shown: str | None = None) -> list[RuleHit]:
        """In order: an engine's `matches`, and the near-matches that overlap none. Their terms quote `shown`."""
        told = {(each.start, each.end): each for each in self._as_written.find(text, shown)} if matches else {}
        found = [self._hit(told[span]) if span in told else RuleHit(*span, None) for span in matches]
        if self._tree.vetoes:
            found += self._near_matches(text, matches, shown)
        return sorted(found, key=lambda hit: hit.start)

    @functools.cached_property
    def _as_written(self) -> Matcher:
        return _numbering_matcher(self._tree)

    @functools.cached_property
    def _unvetoed(self) -> Matcher:
        return _numbering_matcher(without_vetoes(self._tree))

    def _hit(self, match: Match, vetoes: tuple[Veto, ...] = ()) -> RuleHit:
        return RuleHit(match.start, match.end, self._tree.spec.match[int(match.rule) - 1], vetoes, match.terms)

    def _near_matches(self, text: str, matches: Sequence[Span], shown: str | None) -> Iterator[RuleHit]:
        for found in self._unvetoed.find(text, shown):
            following = bisect_right(matches, found.start, key=lambda span: span[1])
            is_free = following == len(matches) or found.end <= matches[following][0]
            if is_free and (vetoes := self._vetoes(text, found, _NEAR) or self._vetoes(text, found, _FAR)):
                yield self._hit(found, vetoes)

    def _vetoes(self, text: str, found: Match, reach: int) -> tuple[Veto, ...]:
        left, source = max(0, found.start - reach), self._hit(found).line
        reference = ReferenceMatcher(self._tree, text[left : found.end + _FAR])
        lines = (line for line in self._tree.lines if line.source is source)
        candidates = (each for line in lines for each in reference.candidates_of(line, found.start - left))
        return next((each.vetoes for each in candidates if each.end == found.end - left), ())


def _numbering_matcher(tree: PhraseTree) -> Matcher:
    """Its rules are the lines' numbers, since several lines can share a name."""
    numbered = {source: replace(source, name=str(number)) for number, source in enumerate(tree.spec.match, 1)}
    lines = tuple(replace(line, source=numbered[line.source]) for line in tree.lines)
    return Matcher(tree.spec.name, tree.spec.language, tables_of(replace(tree, lines=lines)))
