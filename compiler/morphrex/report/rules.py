"""Tells which line made a match, and finds the phrases that a veto stopped.

The engines report only spans, and the reference matcher is far too slow for a corpus. So one regex of the lines without
their vetoes finds the candidates, each veto is tried on its own at a candidate's edge, and the reference matcher
settles the few cases that these leave open.
"""

from __future__ import annotations

import functools
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from morphrex.emit.gates.gate import Gates
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.printer import print_regex
from morphrex.emit.regex_tree import EMPTY, concat, not_ahead
from morphrex.emit.vetoes import VetoEmitter, agrees_by_lookbehind
from morphrex.engines.engine import Span
from morphrex.pattern.reference import ReferenceMatcher
from morphrex.pattern.tree import ClauseStart, Line, PhraseTree, Veto, choice

# Well past a veto's reach and its own phrase. The reference matcher's time grows with all the text that it is given.
_REFERENCE_REACH = 1000


class Hit(NamedTuple):
    """A match, or with `vetoes` a near-match. `line` is None when an engine matched what the pattern does not."""

    start: int
    end: int
    line: Line | None
    vetoes: tuple[Veto, ...] = ()


class RuleFinder:
    """Lines go to `re`, which scans twice as fast as `regex`; the tests round them need the lookbehinds of `regex`."""

    def __init__(self, tree: PhraseTree) -> None:
        self._tree = tree
        self._nodes = NodeEmitter(tree.script)
        self._gates = Gates(self._nodes)
        self._vetoes = VetoEmitter(self._nodes, consumes=False)
        self._body = functools.cache(lambda line: re.compile(self._printed(line)))
        self._test = functools.cache(self._compile_test)
        self._shared = {veto for veto in tree.vetoes if all(veto in line.vetoes for line in tree.lines)}
        bodies = [line.body for line in tree.lines]
        opening = print_regex(concat(self._vetoes.match_start(bodies), self._gates.sieve(bodies)))
        # The printer makes no capturing group of its own, so group n closes line n. An empty group at the end of a line
        # costs nothing at the many places where the line fails.
        lines = "|".join(f"(?:{self._printed(line)})()" for line in tree.lines)
        self._any_body = re.compile(f"(?:{opening})(?:{lines})")

    def hits(self, text: str, matches: Sequence[Span]) -> list[Hit]:
        """In order: an engine's `matches` with their lines, and the near-matches that overlap no other hit."""
        found = [Hit(start, end, self._line_of(text, start, end)) for start, end in matches]
        if self._tree.vetoes:
            found += self._near_matches(text, matches)
        return sorted(found, key=lambda hit: hit.start)

    def _near_matches(self, text: str, matches: Sequence[Span]) -> Iterator[Hit]:
        at = 0
        while found := self._any_body.search(text, at):
            start, at = found.start(), found.start() + 1
            following = bisect_right(matches, start, key=lambda span: span[1])
            next_start, next_end = matches[following] if following < len(matches) else (len(text), len(text))
            if next_start <= start:
                at = next_end
            elif (fit := next(self._fitting(found), None)) and fit[1] <= next_start:
                line, end = fit
                if vetoes := tuple(veto for veto in line.vetoes if self._stops(veto, text, start, end)):
                    yield Hit(start, end, line, vetoes)
                    at = end

    def _line_of(self, text: str, start: int, end: int) -> Line | None:
        found = self._any_body.match(text, start)
        for line, preferred_end in self._fitting(found) if found else ():
            if preferred_end != end:  # the line may also fit in another way
                return self._line_by_reference(text, start, end)
            if not any(self._stops(veto, text, start, end) for veto in line.vetoes if veto not in self._shared):
                return line
        return None

    def _fitting(self, found: re.Match[str]) -> Iterator[tuple[Line, int]]:
        """The lines that fit where `found` starts, each with its end."""
        assert found.lastindex
        text, start = found.string, found.start()
        lines = self._tree.lines[found.lastindex - 1 :]
        for line in lines:
            is_placed = not line.clause_start or self._test(line.clause_start).match(text, start)
            if is_placed and (fit := found if line is lines[0] else self._body(line).match(text, start)):
                yield line, fit.end()

    def _stops(self, veto: Veto, text: str, start: int, end: int) -> bool:
        return not self._test(veto).match(text, end if veto.looks_right else start)

    def _line_by_reference(self, text: str, start: int, end: int) -> Line | None:
        left = max(0, start - _REFERENCE_REACH)
        candidates = ReferenceMatcher(self._tree, text[left : end + _REFERENCE_REACH]).candidates_at(start - left)
        standing = (each for each in candidates if not each.vetoes and not each.yields_to)
        return next((each.line for each in standing if each.end == end - left), None)

    def _printed(self, line: Line) -> str:
        emit = self._nodes.emit
        longer = not_ahead(emit(choice(*(node for _, node in line.yields_to)))) if line.yields_to else EMPTY
        return print_regex(
            self._nodes.pieces.clause_marks.with_fixed_lookbehinds(
                concat(self._gates.for_speed(line.body), longer, emit(line.body))
            )
        )

    def _compile_test(self, rule: Veto | ClauseStart) -> regex.Pattern[str]:
        """It matches, with no width, where the rule has no objection."""
        if isinstance(rule, ClauseStart):
            return regex.compile(print_regex(self._vetoes.clause_start(rule).as_lookaround()))
        left = (test.as_lookaround() for test in self._vetoes.left_tests([rule]))
        return regex.compile(print_regex(concat(*left, self._vetoes.right_test([rule], agrees_by_lookbehind))))
