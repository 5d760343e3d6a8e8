"""Gates: loose lookaheads that most words fail, so that the exact regex and its lookbehinds seldom run.

A gate admits everything that its lines can match, so it never changes a result.
"""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import NamedTuple

from morphrex.emit.factoring import union
from morphrex.emit.gates.costs import outline_budget
from morphrex.emit.gates.word_outlines import Outline, Outliner
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.regex_tree import EMPTY_REGEX, Regex, ahead, concat
from morphrex.pattern.tree import AnyWord, Choice, Gap, NodeSequence, NotAhead, PhraseNode, Space, Words, outermost

# A gate follows a line until about this share of all words gets so far. Lookbehinds are worth a longer one.
_RARE_ENOUGH_FOR_LOOKBEHINDS = 0.002
_RARE_ENOUGH = 0.3
_USEFUL_SIEVE = 0.5
_SHARE_OF_OTHER_TOKENS = 0.15
# A line shorter than this fails about as fast as its gate would.
_SMALL_LINE = 400


class _Loose(NamedTuple):
    regex: Regex
    share: float
    is_whole: bool


class Gates:
    """Builds the gates of one pattern."""

    def __init__(self, nodes: NodeEmitter) -> None:
        self.nodes = nodes
        self._outliner = Outliner(nodes, outline_budget(nodes.is_thrifty))
        self._outline = functools.cache(self._outliner.fine)

    def sieve(self, bodies: Sequence[PhraseNode]) -> Regex:
        """The cheapest test of all, on a word's first or last few letters alone."""
        first = [leaf for body in bodies for leaf in outermost(body)]
        word_sets = [leaf.accepted for leaf in first if isinstance(leaf, Words)]
        if len(word_sets) < len(first) or sum(self.nodes.emit(body).size for body in bodies) <= _SMALL_LINE:
            return EMPTY_REGEX
        rows = self._outliner.coarse(word_sets)
        return rows.regex if rows.share < _USEFUL_SIEVE else EMPTY_REGEX

    def for_speed(self, body: PhraseNode) -> Regex:
        """The gate to put in front of one line, which is empty where none would pay."""
        exact = self.nodes.emit(body)
        loose = self._loosen(body, _RARE_ENOUGH).regex if exact.size > _SMALL_LINE else EMPTY_REGEX
        return (
            ahead(loose)
            if loose.shortest and (4 if self.nodes.is_thrifty else 1) * loose.size < exact.size
            else EMPTY_REGEX
        )

    def for_lookbehinds(self, bodies: Sequence[PhraseNode], is_second: bool = False) -> Regex:
        """A second gate, behind another, can be coarse."""
        rare_enough = _RARE_ENOUGH if is_second else _RARE_ENOUGH_FOR_LOOKBEHINDS
        return union(self._loosen(body, rare_enough).regex for body in bodies)

    def _loosen(self, node: PhraseNode, rare_enough: float) -> _Loose:
        """What is not whole covers only a beginning of the node's text, so nothing may be put after it."""
        match node:
            case NodeSequence(items):
                parts, share = [], 1.0
                for index, item in enumerate(items):
                    loose = self._loosen(item, rare_enough / max(share, 1e-9))
                    parts.append(loose.regex)
                    share *= loose.share
                    if not loose.is_whole or (share < rare_enough and index + 1 < len(items)):
                        return _Loose(concat(*parts), share, False)
                return _Loose(concat(*parts), share, True)
            case Choice(options):
                found = [self._loosen(option, rare_enough) for option in options]
                share = min(1.0, sum(each.share for each in found))
                if share >= rare_enough:  # what follows is still needed, so no option may stop early
                    found = [self._loosen(option, 0) for option in options]
                return _Loose(union(each.regex for each in found), share, all(each.is_whole for each in found))
            case Words():
                outline: Outline = self._outline(node.accepted)
                if outline.share < rare_enough or outline.whole is None:
                    return _Loose(outline.beginning, outline.share, False)
                return _Loose(outline.whole, outline.share, True)
            case Space():
                return _Loose(self.nodes.emit(node), 1.0, True)
            case NotAhead():
                return _Loose(EMPTY_REGEX, 1.0, True)
            case Gap(words):
                return _Loose(self.nodes.pieces.loose_gap(words), 1.0, True)
        return _Loose(self.nodes.emit(node), 1.0 if isinstance(node, AnyWord) else _SHARE_OF_OTHER_TOKENS, True)


class NoGates(Gates):
    """Gates that admit everything, so that the exact regex stands alone."""

    def sieve(self, bodies: Sequence[PhraseNode]) -> Regex:
        return EMPTY_REGEX

    def for_speed(self, body: PhraseNode) -> Regex:
        return EMPTY_REGEX

    def for_lookbehinds(self, bodies: Sequence[PhraseNode], is_second: bool = False) -> Regex:
        return EMPTY_REGEX
