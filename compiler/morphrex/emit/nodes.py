"""From the nodes of a phrase tree to regex trees."""

from __future__ import annotations

import functools

from morphrex.emit.factoring import in_order, union
from morphrex.emit.gates.costs import lookahead_cost
from morphrex.emit.junctions import Junctions
from morphrex.emit.pieces import RegexPieces
from morphrex.emit.regex_tree import EMPTY_REGEX, Regex, ahead, chars, concat, either, not_ahead
from morphrex.emit.word_regex import prefix_regex, word_regex
from morphrex.morphology.word_set import SpellingStyle, Stem, WordSet
from morphrex.pattern.form_ends import by_last_kind
from morphrex.pattern.script import Script
from morphrex.pattern.tree import (
    AnyWord,
    Choice,
    ClauseEnd,
    ClauseStart,
    Gap,
    Link,
    Mark,
    NodeSequence,
    NotAhead,
    Number,
    PhraseNode,
    Space,
    Words,
    outermost,
)


class NodeEmitter:
    """What it emits has no lookbehind, so every dialect can use it.

    A thrifty one gives a shorter and slower regex, for a pattern that would otherwise pass a limit.
    """

    def __init__(self, script: Script, *, is_thrifty: bool = False) -> None:
        self.script, self.pieces, self.is_thrifty = script, RegexPieces(script), is_thrifty
        self.junctions = Junctions(script, self.pieces, lookahead_cost(is_thrifty))
        self.emit = functools.cache(self._emit)
        self.forms = functools.cache(self._forms)
        self.whole_forms = functools.cache(self._whole_forms)
        self.spell = functools.cache(self._spell)
        self.symbol = functools.cache(self._symbol)

    def _emit(self, node: PhraseNode) -> Regex:
        """A ClauseStart gives what comes after the edge of its clause."""
        pieces = self.pieces
        match node:
            case NodeSequence(items):
                return concat(*map(self.emit, items))
            case Choice(options):
                return in_order([self.emit(option) for option in options])
            case Words():
                unless = not_ahead(self.whole_forms(node.rejected)) if node.rejected else EMPTY_REGEX
                return concat(unless, self.whole_forms(node.accepted))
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
            case Gap():
                return self._gap(node)
            case ClauseStart(words):
                return pieces.loose_gap(words)
            case ClauseEnd(words):
                return ahead(concat(pieces.loose_gap(words), not_ahead(pieces.clause_character)))
            case NotAhead(unwanted):
                return not_ahead(self.emit(unwanted))

    def _whole_forms(self, word_set: WordSet) -> Regex:
        """The forms and the boundary after them, which depends on their last character."""
        groups, end_after = by_last_kind(word_set, self.script), self.pieces.letters.end_after
        if len(groups) < 2 and None not in groups:
            return concat(self.forms(word_set), *map(end_after, groups))
        bare = [union(map(self._bare_stem, groups[None].stems))] if None in groups else []
        return either(*(concat(self.forms(forms), end_after(k)) for k, forms in groups.items() if k is not None), *bare)

    def _bare_stem(self, stem: Stem) -> Regex:
        script, letters = self.script, self.pieces.letters
        symbols = script.symbols(stem.text, stem.style)
        if stem.is_open and (wildcard := script.pack.wildcards.get(symbols[-1])):
            last = concat(letters.wildcard(wildcard, less=1), letters.last_letter(script.wildcard_characters(wildcard)))
        else:
            last = letters.last_letter(script.spell(symbols[-1], stem.style))
        prefixes = prefix_regex(stem.prefixes, self.spell)
        return concat(prefixes, self.spell(symbols[:-1], stem.style, stem.is_open), last)

    def _gap(self, gap: Gap) -> Regex:
        """A vetoed phrase is looked for at each word, and between words only if it can start with a mark."""

        def unless(nodes: list[PhraseNode]) -> Regex:
            return not_ahead(union(map(self.emit, nodes))) if nodes else EMPTY_REGEX

        phrases = [node for veto in gap.vetoes for _, node in veto.phrases]
        marks = [node for node in phrases if not self.starts_with_letter(node)]
        return self.pieces.gap(
            gap.words, unless([gap.stops_at] if gap.stops_at else []), unless(phrases), unless(marks)
        )

    def starts_with_letter(self, node: PhraseNode) -> bool:
        def begins_with_letter(stem: Stem) -> bool:
            own = "" if stem.is_open else stem.text[:1] or "".join(stem.endings.words.edges)
            return all(map(self.script.is_letter, [*stem.prefixes.edges, *own]))

        def is_letter(leaf: PhraseNode) -> bool:
            if isinstance(leaf, Words):
                return all(map(begins_with_letter, leaf.accepted.stems))
            return isinstance(leaf, AnyWord | Number | Link)

        return self.script.kinds.are_all_spaced and all(map(is_letter, outermost(node)))

    def _forms(self, word_set: WordSet) -> Regex:
        groups = word_set.by_prefixes.items()
        options = [
            concat(prefix_regex(prefixes, self.spell), self._after_prefixes(stems)) for prefixes, stems in groups
        ]
        return options[0] if len(options) == 1 else union(options)

    def _after_prefixes(self, group: list[Stem]) -> Regex:
        stems = [
            (self.spell(self.script.symbols(stem.text, stem.style), stem.style, stem.is_open), stem.endings)
            for stem in group
        ]
        return word_regex(stems, self.spell, self.junctions)

    def _spell(self, symbols: str, style: SpellingStyle = SpellingStyle.SUFFIX, is_open: bool = False) -> Regex:
        return concat(*(self.symbol(symbol, style, is_open) for symbol in symbols))

    def _symbol(self, symbol: str, style: SpellingStyle, is_open: bool) -> Regex:
        if symbol == " ":
            return concat(self.pieces.word_end, self.pieces.space(crosses_line=True))
        if is_open and (wildcard := self.script.pack.wildcards.get(symbol)):
            return self.pieces.letters.wildcard(wildcard)
        return self.pieces.letters.spelled(self.script.spell(symbol, style))
