"""Where a node of the phrase tree can end in a text, found by walking the tree. No regex is involved."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator, Mapping
from typing import Generic, TypeVar

from morphrex.morphology import automaton
from morphrex.morphology.automaton import Automaton
from morphrex.morphology.word_set import SpellingStyle, Stem, WordSet
from morphrex.pattern.letter_kinds import LetterKind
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
    NodeSequence,
    NotAhead,
    Number,
    PhraseNode,
    Space,
    Words,
)
from morphrex.spec.pack import Wildcard

_Target = TypeVar("_Target")


class NodeMatcher:
    """Matches the nodes of a phrase tree against one text."""

    def __init__(self, text: Text) -> None:
        self.text, self.script = text, text.script
        self.form_ends = functools.cache(self._find_form_ends)

    def ends(self, node: PhraseNode, start: int) -> list[int]:
        """The offsets at which a node can end, in order of preference.

        ClauseStart takes the text from the edge of its clause.
        """
        text = self.text
        if (first := _first_characters(node, self.script)) is not None and text.at(start) not in first:
            return []
        match node:
            case NodeSequence(items):
                ends = [start]
                for item in items:
                    if not (ends := _distinct(end for at in ends for end in self.ends(item, at))):
                        break
                return ends
            case Choice(options):
                return _distinct(end for option in options for end in self.ends(option, start))
            case Words():
                ends = self.form_ends(node.accepted, start)
                return [] if ends and self.form_ends(node.rejected, start) else ends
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
        for end in self._whole_gap_ends(gap, start):
            parts = self.text.gap_word_parts(end) if gap.words else range(end, end + 1)
            yield from (part for part in parts if self._passes(gap, range(end, part)))

    def _whole_gap_ends(self, gap: Gap, start: int) -> Iterator[int]:
        fillers = self.text.filler_ends(start)
        yield from (end for end in fillers if self._passes(gap, range(start, end)))
        if gap.words and not (gap.stops_at and self.ends(gap.stops_at, start)):
            is_unspaced = self.text.kind(word_start := fillers[0]) is LetterKind.UNSPACED
            for end in self.text.gap_word_ends(word_start):
                # Where words are not spaced, a vetoed one can start at any letter.
                if self._passes(gap, range(start, end if is_unspaced else word_start + 1)):
                    yield from self._whole_gap_ends(Gap(gap.words - 1, gap.stops_at, gap.vetoes), end)

    def _passes(self, gap: Gap, places: range) -> bool:
        return not any(self.ends(node, at) for veto in gap.vetoes for _, node in veto.phrases for at in places)

    def _find_form_ends(self, word_set: WordSet, start: int) -> list[int]:
        ends = {
            end
            for prefixes, roots in _stem_tries(word_set, self.script).items()
            for stem_start in self._walk_endings(prefixes, start)
            for root in roots
            for endings, at in self._walk_stems(root, stem_start)
            for end in self._walk_endings(endings, at)
        }
        return sorted((end for end in ends if not self.text.is_inside_word(end)), reverse=True)

    def _walk_stems(self, trie: _Trie, at: int) -> Iterator[tuple[Automaton, int]]:
        if trie.endings:
            yield trie.endings, at
        for end, rest in self.steps(trie.moves, at):
            yield from self._walk_stems(rest, end)

    def _walk_endings(self, endings: Automaton, at: int) -> Iterator[int]:
        if endings.is_final:
            yield at
        for end, rest in self.steps(_ending_moves(endings, self.script), at):
            yield from self._walk_endings(rest, end)

    def steps(self, moves: Moves[_Target], at: int) -> Iterator[tuple[int, _Target]]:
        """Each move that the text makes from here: where it ends, and where it leads."""
        text = self.text
        for way, rest in moves.spelled.get(text.at(at), ()):
            if (end := self._way_end(way, at)) is not None:
                yield end, rest
        if moves.after_blank is not None and not text.is_word(at):
            yield from ((end, moves.after_blank) for end in text.space_ends(at, crosses_line=True))
        for wildcard, rest in moves.wildcards:
            allowed, ends = self.script.wildcard_characters(wildcard), [at]
            while len(ends) <= wildcard.most and text.at(ends[-1]) in allowed:
                ends.append(text.after_marks(ends[-1] + 1))
            yield from ((end, rest) for end in ends[wildcard.fewest :])

    def _way_end(self, way: str, at: int) -> int | None:
        for character in way:
            if self.text.at(at) != character:
                return None
            at = self.text.after_marks(at + 1)
        return at


class Moves(Generic[_Target]):
    """The edges of one state. `spelled` has every way of writing each letter, by its first character."""

    def __init__(
        self, edges: Mapping[str, _Target], script: Script, style: SpellingStyle, is_open: bool = False
    ) -> None:
        self.after_blank = edges.get(" ")
        self.wildcards: list[tuple[Wildcard, _Target]] = []
        self.spelled: dict[str, list[tuple[str, _Target]]] = {}
        for symbol, rest in edges.items():
            if is_open and (wildcard := script.pack.wildcards.get(symbol)):
                self.wildcards.append((wildcard, rest))
            elif symbol != " ":
                for way in script.spell(symbol, style):
                    self.spelled.setdefault(way[0], []).append((way, rest))


class _Trie:
    def __init__(self, script: Script, style: SpellingStyle, is_open: bool) -> None:
        self.spelling = script, style, is_open
        self.endings = automaton.NOTHING
        self.children: dict[str, _Trie] = {}

    @functools.cached_property
    def moves(self) -> Moves[_Trie]:
        return Moves(self.children, *self.spelling)


@functools.lru_cache(maxsize=65536)
def _ending_moves(endings: Automaton, script: Script) -> Moves[Automaton]:
    return Moves(endings.edges, script, SpellingStyle.SUFFIX)


@functools.lru_cache(maxsize=4096)
def _stem_tries(word_set: WordSet, script: Script) -> dict[Automaton, list[_Trie]]:
    """The stems of a word set as tries, grouped by the prefixes that stand before them."""
    return {prefixes: _tries(stems, script) for prefixes, stems in word_set.by_prefixes.items()}


def _tries(stems: list[Stem], script: Script) -> list[_Trie]:
    tries: dict[tuple[SpellingStyle, bool], _Trie] = {}
    for stem in stems:
        trie = tries.setdefault((stem.style, stem.is_open), _Trie(script, stem.style, stem.is_open))
        for symbol in script.symbols(stem.text, stem.style):
            trie = trie.children.setdefault(symbol, _Trie(*trie.spelling))
        trie.endings = automaton.union([trie.endings, stem.endings.words])
    return list(tries.values())


@functools.lru_cache(maxsize=65536)
def _first_characters(node: PhraseNode, script: Script) -> frozenset[str] | None:
    """The characters that a node can begin with, or None where that is not worth knowing. It only spares the walk."""
    match node:
        case NodeSequence((first, *_)):
            return _first_characters(first, script)
        case Choice(options):
            found = [_first_characters(option, script) for option in options]
            return None if None in found else frozenset().union(*filter(None, found))
        case Words() if list(node.accepted.by_prefixes) == [automaton.EMPTY_WORD]:
            roots = _stem_tries(node.accepted, script)[automaton.EMPTY_WORD]
            if not any(root.endings or root.moves.wildcards or root.moves.after_blank for root in roots):
                return frozenset(first for root in roots for first in root.moves.spelled)
    return None


def _distinct(ends: Iterable[int]) -> list[int]:
    return list(dict.fromkeys(ends))
