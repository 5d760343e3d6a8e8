"""Where a node of the phrase tree can end in a text, found by walking the tree. No regex is involved."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator

from morphrex.morphology import automaton
from morphrex.morphology.automaton import Automaton
from morphrex.morphology.word_set import Style, WordSet
from morphrex.pattern.script import Script
from morphrex.pattern.text import Text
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


class NodeMatcher:
    def __init__(self, text: Text) -> None:
        self.text, self.script = text, text.script
        self._form_ends = functools.cache(self._find_form_ends)

    def ends(self, node: Node, start: int) -> list[int]:
        """In order of preference. ClauseStart takes the text from the edge of its clause."""
        text = self.text
        match node:
            case Series(items):
                ends = [start]
                for item in items:
                    if not (ends := _distinct(end for at in ends for end in self.ends(item, at))):
                        break
                return ends
            case Choice(options):
                return _distinct(end for option in options for end in self.ends(option, start))
            case Words():
                ends = self._form_ends(node.accepted, start)
                return [] if ends and self._form_ends(node.rejected, start) else ends
            case Mark(character):
                return [start + 1] if text.at(start) in self.script.mark_characters(character) else []
            case AnyWord():
                return text.word_ends(start)
            case Number():
                return [] if (end := text.number_end(start)) is None else [end]
            case Link(longest):
                return list(text.link_ends(start, longest))
            case Space(crosses_line):
                return _distinct(text.space_ends(start, crosses_line))
            case Gap():
                return _distinct(self._gap_ends(node, start))
            case ClauseStart(words):
                return self.ends(Gap(words), start) if text.ends_clause(start - 1) else []
            case ClauseEnd(words):
                return [start] if any(map(text.ends_clause, self.ends(Gap(words), start))) else []
            case NotAhead(unwanted):
                return [] if self.ends(unwanted, start) else [start]

    def _gap_ends(self, gap: Gap, start: int) -> Iterator[int]:
        yield from (fillers := self.text.filler_ends(start))
        if gap.words and not (gap.stops_at and self.ends(gap.stops_at, start)):
            word_start = fillers[0] + (self.text.at(fillers[0]) in self.script.clause_marks)
            for end in self.text.word_ends(word_start):
                yield from self._gap_ends(Gap(gap.words - 1, gap.stops_at), end)

    def _find_form_ends(self, word_set: WordSet, start: int) -> list[int]:
        ends = {
            end
            for (style, is_open), root in _stem_tries(word_set, self.script).items()
            for endings, at in self._walk_stems(root, start, style, is_open)
            for end in self._walk_endings(endings, at)
        }
        return sorted((end for end in ends if not self.text.is_word(end)), reverse=True)

    def _walk_stems(self, trie: _Trie, at: int, style: Style, is_open: bool) -> Iterator[tuple[Automaton, int]]:
        if trie.endings:
            yield trie.endings, at
        for symbol, rest in trie.children.items():
            for end in self._symbol_ends(symbol, at, style, is_open):
                yield from self._walk_stems(rest, end, style, is_open)

    def _walk_endings(self, endings: Automaton, at: int) -> Iterator[int]:
        if endings.is_final:
            yield at
        for symbol, rest in endings.edges.items():
            for end in self._symbol_ends(symbol, at, Style.SUFFIX, False):
                yield from self._walk_endings(rest, end)

    def _symbol_ends(self, symbol: str, at: int, style: Style, is_open: bool) -> Iterable[int]:
        text = self.text
        if symbol == " ":
            return () if text.is_word(at) else text.space_ends(at, crosses_line=True)
        if is_open and (wildcard := self.script.pack.wildcards.get(symbol)):
            allowed = self.script.wildcard_characters(wildcard)
            return range(
                at + wildcard.fewest, text.run(at, lambda offset: text.at(offset) in allowed, wildcard.most) + 1
            )
        return [at + len(way) for way in self.script.spell(symbol, style) if text.text.startswith(way, at)]


class _Trie:
    def __init__(self) -> None:
        self.endings = automaton.NOTHING
        self.children: dict[str, _Trie] = {}


@functools.lru_cache(maxsize=4096)
def _stem_tries(word_set: WordSet, script: Script) -> dict[tuple[Style, bool], _Trie]:
    tries: dict[tuple[Style, bool], _Trie] = {}
    for stem in word_set.stems:
        trie = tries.setdefault((stem.style, stem.is_open), _Trie())
        for symbol in script.symbols(stem.text, stem.style):
            trie = trie.children.setdefault(symbol, _Trie())
        trie.endings = automaton.union([trie.endings, stem.endings.words])
    return tries


def _distinct(ends: Iterable[int]) -> list[int]:
    return list(dict.fromkeys(ends))
