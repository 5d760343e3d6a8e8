"""The reference matcher: what a pattern finds, worked out from its phrase tree alone."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from dataclasses import dataclass, replace

from morphrex.pattern.node_matcher import NodeMatcher
from morphrex.pattern.script import MAX_AFTER_VOWEL, VETO_REACH
from morphrex.pattern.text import Text
from morphrex.pattern.tree import Gap, Harmony, MatchRule, NotAhead, PhraseNode, PhraseTree, Veto, leaves, mapped
from morphrex.spec.pattern import MatchLine


@dataclass(frozen=True)
class Candidate:
    """A line fits here. It is a match when nothing vetoes it and no earlier match covers it."""

    start: int
    end: int
    line: MatchRule
    vetoes: tuple[Veto, ...]
    yields_to: tuple[MatchLine, ...]


class ReferenceMatcher:
    """Finds the matches of a phrase tree in one text.

    It remembers its work, so asking again with a rule left out is cheap.
    """

    def __init__(self, tree: PhraseTree, text: str) -> None:
        self.tree, self.text = tree, Text(text, tree.script)
        self.nodes = NodeMatcher(self.text)
        self.candidates_at = functools.cache(self._candidates_at)
        self.hits = functools.cache(self._veto_hits)
        self._ends_of = functools.cache(self._all_ends)

    def matches(self, without: MatchLine | Veto | None = None) -> list[Candidate]:
        return [candidate for candidate, is_match in self.verdicts(without) if is_match]

    def spans(self, without: MatchLine | Veto | None = None) -> list[tuple[int, int]]:
        return [(found.start, found.end) for found in self.matches(without)]

    def verdicts(self, without: MatchLine | Veto | None = None) -> Iterator[tuple[Candidate, bool]]:
        """Each match, and between them the first candidate of each position at which all are dropped."""
        gap_veto = without if isinstance(without, Veto) and without.rule.kind == "in_gap" else None
        start = 0
        while start < len(self.text.text):
            if not (candidates := self.candidates_at(start, gap_veto)):
                start += 1
                continue
            present = [found for found in candidates if found.line.source is not without]
            standing = (found for found in present if all(each is without for each in found.vetoes + found.yields_to))
            winner = next(standing, None)
            if present:
                yield winner or present[0], winner is not None
            start = winner.end if winner else start + 1

    def _candidates_at(self, start: int, gap_veto: Veto | None = None) -> list[Candidate]:
        """Each way in which any line fits here. `gap_veto` is an `in_gap` veto to leave out."""
        if self.text.is_inside_word(start):
            return []
        lines = (line for line in self.tree.lines if gap_vetoes(line.body) or self.nodes.ends(line.body, start))
        return [found for line in lines for found in self.candidates_of(line, start, gap_veto)]

    def candidates_of(self, line: MatchRule, start: int, gap_veto: Veto | None = None) -> Iterator[Candidate]:
        """Each way in which one line fits here, in order of preference."""
        ends = self._line_ends(line, start, gap_veto)
        if ends and (line.clause_start is None or start in self._ends_of(line.clause_start)):
            longer = ((source, _without(node, gap_veto)) for source, node in line.yields_to)
            yields_to = tuple(source for source, node in longer if self.nodes.ends(node, start))
            for end, in_gap in ends.items():
                vetoes = tuple(veto for veto in line.vetoes if self.hits(veto, end if veto.looks_right else start))
                yield Candidate(start, end, line, in_gap + vetoes, yields_to)

    def _line_ends(self, line: MatchRule, start: int, left_out: Veto | None) -> dict[int, tuple[Veto, ...]]:
        """Where the line can end. After those come the ends that `in_gap` vetoes rule out, each with its vetoes."""
        ends: dict[int, tuple[Veto, ...]] = dict.fromkeys(self.nodes.ends(_without(line.body, left_out), start), ())
        vetoes = gap_vetoes(line.body)

        def ends_with_only(kept: Veto | None) -> list[int]:
            return self.nodes.ends(_without(line.body, *(veto for veto in vetoes if veto is not kept)), start)

        for end in ends_with_only(None) if vetoes and not left_out else ():
            if end not in ends:
                ends[end] = tuple(veto for veto in vetoes if end not in ends_with_only(veto)) or vetoes
        return ends

    def _veto_hits(self, veto: Veto, edge: int) -> bool:
        text, kind = self.text, veto.rule.kind
        if kind == "inside":
            return any(text.is_enclosed(edge, pair) for pair in veto.pairs)
        if kind == "followed_by":
            return any(self.nodes.ends(node, edge) and self._agrees(harmony, edge) for harmony, node in veto.phrases)
        if kind == "later_in_clause":
            limit = text.run(edge, lambda offset: not text.ends_clause(offset), VETO_REACH)
            starts = [start for start in range(edge, limit + 1) if start == edge or not text.is_inside_word(start)]
            return any(self.nodes.ends(node, start) for _, node in veto.phrases for start in starts)
        earliest = edge
        while kind == "earlier_in_clause" and edge - earliest < VETO_REACH and not text.ends_clause(earliest - 1):
            earliest -= 1
        return any(not self._ends_of(node).isdisjoint(range(earliest, edge + 1)) for _, node in veto.phrases)

    def _all_ends(self, node: PhraseNode) -> frozenset[int]:
        """Where the node can end, from any start."""
        return frozenset(end for start in self._boundaries for end in self.nodes.ends(node, start))

    @functools.cached_property
    def _boundaries(self) -> list[int]:
        return [start for start in range(len(self.text.text) + 1) if not self.text.is_inside_word(start)]

    def _agrees(self, harmony: Harmony | None, edge: int) -> bool:
        if harmony is None:
            return True
        before = self.text.text[max(0, edge - MAX_AFTER_VOWEL - 1) : edge]
        return next((each for each in reversed(before) if each not in harmony.across), "") not in harmony.clashing


@functools.lru_cache(maxsize=4096)
def gap_vetoes(body: PhraseNode) -> tuple[Veto, ...]:
    return tuple(dict.fromkeys(veto for leaf in leaves(body) if isinstance(leaf, Gap) for veto in leaf.vetoes))


@functools.lru_cache(maxsize=4096)
def _without_in_gaps(node: PhraseNode, vetoes: tuple[Veto | None, ...]) -> PhraseNode:
    def changed(leaf: PhraseNode) -> PhraseNode:
        if isinstance(leaf, Gap):
            kept = tuple(veto for veto in leaf.vetoes if veto not in vetoes)
            return replace(leaf, vetoes=kept, stops_at=leaf.stops_at and mapped(leaf.stops_at, changed))
        return NotAhead(mapped(leaf.node, changed)) if isinstance(leaf, NotAhead) else leaf

    return mapped(node, changed)


def _without(node: PhraseNode, *vetoes: Veto | None) -> PhraseNode:
    """The node with these vetoes taken off its gaps."""
    return _without_in_gaps(node, vetoes) if any(vetoes) else node


def without_gap_vetoes(body: PhraseNode) -> PhraseNode:
    return _without(body, *gap_vetoes(body))


def without_vetoes(tree: PhraseTree) -> PhraseTree:
    """The pattern whose matches are this one's candidates."""
    lines = (replace(line, body=without_gap_vetoes(line.body), vetoes=(), yields_to=()) for line in tree.lines)
    return replace(tree, lines=tuple(lines), vetoes=())


def reference_spans(tree: PhraseTree, text: str) -> list[tuple[int, int]]:
    return ReferenceMatcher(tree, text).spans()
