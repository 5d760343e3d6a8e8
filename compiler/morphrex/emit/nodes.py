"""From the nodes of a phrase tree to regex trees."""

from __future__ import annotations

import functools

from morphrex.emit.factoring import in_order
from morphrex.emit.junctions import Junctions
from morphrex.emit.pieces import Pieces
from morphrex.emit.regex_tree import EMPTY, Regex, ahead, chars, concat, letter, not_ahead, repeat
from morphrex.emit.word_regex import word_regex
from morphrex.morphology.word_set import Style, WordSet
from morphrex.pattern.script import Script
from morphrex.pattern.tree import (
    AnyWord,
    Choice,
    ClauseEnd,
    ClauseStart,
    Gap,
    Link,
    Mark,
    Node,
    NotAhead,
    Number,
    Series,
    Space,
    Words,
)


class NodeEmitter:
    """What it emits has no lookbehind, so every dialect can use it."""

    def __init__(self, script: Script) -> None:
        self.script, self.pieces = script, Pieces(script)
        self.junctions = Junctions(script, self.pieces)
        self.emit = functools.cache(self._emit)
        self.forms = functools.cache(self._forms)
        self.spell = functools.cache(self._spell)
        self.symbol = functools.cache(self._symbol)

    def _emit(self, node: Node) -> Regex:
        """A ClauseStart gives what comes after the edge of its clause."""
        pieces = self.pieces
        match node:
            case Series(items):
                return concat(*map(self.emit, items))
            case Choice(options):
                return in_order([self.emit(option) for option in options])
            case Words():
                unless = not_ahead(concat(self.forms(node.rejected), pieces.word_end)) if node.rejected else EMPTY
                return concat(unless, self.forms(node.accepted), pieces.word_end)
            case Mark(character):
                return chars(self.script.mark_characters(character))
            case AnyWord():
                return pieces.any_word
            case Number():
                return pieces.number()
            case Link(longest):
                return pieces.link(longest)
            case Space(crosses_line):
                return pieces.space(crosses_line)
            case Gap(words, stops_at):
                return pieces.gap(words, not_ahead(self.emit(stops_at)) if stops_at else EMPTY)
            case ClauseStart(words):
                return pieces.loose_gap(words)
            case ClauseEnd(words):
                return ahead(concat(pieces.loose_gap(words), not_ahead(pieces.clause_character)))
            case NotAhead(unwanted):
                return not_ahead(self.emit(unwanted))

    def _forms(self, word_set: WordSet) -> Regex:
        stems = [
            (self.spell(self.script.symbols(stem.text, stem.style), stem.style, stem.is_open), stem.endings)
            for stem in word_set.stems
        ]
        return word_regex(stems, self.spell, self.junctions)

    def _spell(self, symbols: str, style: Style = Style.SUFFIX, is_open: bool = False) -> Regex:
        return concat(*(self.symbol(symbol, style, is_open) for symbol in symbols))

    def _symbol(self, symbol: str, style: Style, is_open: bool) -> Regex:
        if symbol == " ":
            return concat(self.pieces.word_end, self.pieces.space(crosses_line=True))
        if is_open and (wildcard := self.script.pack.wildcards.get(symbol)):
            return repeat(chars(self.script.wildcard_characters(wildcard)), wildcard.fewest, wildcard.most)
        return letter(self.script.spell(symbol, style))
