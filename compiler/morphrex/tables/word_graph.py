"""Word sets as one graph over the characters of a text, with every spelling of each letter.

The graph is exact, so a matcher walks it for the rare word that the automaton cannot judge, and to find a lemma.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from morphrex.morphology import automaton
from morphrex.morphology.automaton import Automaton
from morphrex.morphology.word_set import SpellingStyle, Stem, WordSet
from morphrex.pattern.script import BLANKS, LINE_BREAKS, MAX_BLANKS, Script
from morphrex.pattern.term_forms import Data, LemmaForms
from morphrex.tables.characters import Characters, any_of


class LemmaOutput(NamedTuple):
    """Text that an edge adds to a lemma. A listed lemma is one output, with its place in the spec as its `rank`."""

    text: str
    data: Data
    rank: int = 0


class Label(NamedTuple):
    """An edge takes from `fewest` to `most` of the characters; with `copies`, they become part of the lemma.

    An edge without characters takes no text. It may have an `output`, or ask that no spaced word goes on there.
    """

    characters: Characters | None = None
    fewest: int = 0
    most: int = 0
    copies: bool = False
    output: LemmaOutput | None = None


BOUNDARY = Label(fewest=1)


class Vertex:
    """A place in the graph. Equal ones are one object."""

    __slots__ = ("edges", "is_final")

    def __init__(self, is_final: bool, edges: tuple[Edge, ...]) -> None:
        self.is_final, self.edges = is_final, edges


Edge = tuple[Label, Vertex]


class _Letter(NamedTuple):
    symbol: str
    style: SpellingStyle
    is_open: bool = False
    copies: bool = False


_Step = _Letter | LemmaOutput | Automaton
"""Part of a stem: a letter, an addition to its lemma, or the prefixes that may stand before it."""
_Path = tuple[tuple[_Step, ...], Automaton]
"""A stem's steps, and its endings."""


class WordGraph:
    """Turns word sets into vertices of one shared graph."""

    def __init__(self, script: Script) -> None:
        self.script = script
        self.vertex = functools.cache(Vertex)
        self.end = self.vertex(True, ())
        self.words = functools.cache(self._words)
        self._affixes = functools.cache(self._find_affixes)
        self._ways = functools.cache(self._find_ways)

    def _words(self, word_set: WordSet) -> Vertex:
        return self._trie([self._path(stem, self._letters(stem)) for stem in word_set.stems])

    def lemmas(self, lemmas: Iterable[LemmaForms]) -> Vertex:
        """The same words, each with its lemma as output. A particle stands first, with a blank after it."""
        paths = []
        for rank, lemma in enumerate(lemmas, 1):
            member = lemma.member
            particle = self.script.symbols(f"{lemma.particle} ", SpellingStyle.STEM) if lemma.particle else ""
            for stem in lemma.forms.stems:
                listed: tuple[_Step, ...] = (*self._letters(stem), LemmaOutput(member.lemma, member.data, rank))
                steps, endings = self._path(
                    stem, self._guess(stem, member.lemma, member.data) if stem.is_open else listed
                )
                paths.append(((*(_Letter(symbol, SpellingStyle.STEM) for symbol in particle), *steps), endings))
        return self._trie(paths)

    def chain(self, *labels: Label, then: Vertex) -> Vertex:
        return functools.reduce(lambda target, label: self.vertex(False, ((label, target),)), reversed(labels), then)

    def _path(self, stem: Stem, steps: Iterable[_Step]) -> _Path:
        prefixes = () if stem.prefixes is automaton.EMPTY_WORD else (stem.prefixes,)
        return (*prefixes, *steps), stem.endings.words

    def _letters(self, stem: Stem) -> list[_Letter]:
        return [_Letter(symbol, stem.style, stem.is_open) for symbol in self.script.symbols(stem.text, stem.style)]

    def _guess(self, stem: Stem, shape: str, data: Data) -> Iterator[_Step]:
        """Turns a word with this stem into its lemma, by copying the wildcards' text and all that the two share."""
        wildcards = self.script.pack.wildcards

        def pieces(symbols: Iterable[str]) -> list[str]:
            return "".join("\0" if symbol in wildcards else symbol for symbol in symbols).split("\0")

        letters = iter(self._letters(stem))
        written = pieces(self.script.symbols(stem.text, stem.style))
        wanted = pieces(shape) if len(pieces(shape)) == len(written) else written
        for index, (have, want) in enumerate(zip(written, wanted, strict=True)):
            shared = max(length for length in range(len(have) + 1) if want.startswith(have[:length]))
            yield from (letter._replace(copies=True) for letter in itertools.islice(letters, shared))
            yield from itertools.islice(letters, len(have) - shared)
            if want[shared:] or (data and index == len(written) - 1):
                yield LemmaOutput(want[shared:], data)
            yield from (wildcard._replace(copies=True) for wildcard in itertools.islice(letters, 1))

    def _trie(self, paths: list[_Path], depth: int = 0) -> Vertex:
        branches: dict[_Step, list[_Path]] = {}
        for path in paths:
            if len(path[0]) > depth:
                branches.setdefault(path[0][depth], []).append(path)
        endings = self._affixes(automaton.union(ends for steps, ends in paths if len(steps) == depth), self.end)
        if not branches:
            return endings
        edges = [edge for step, below in branches.items() for edge in self._edges(step, self._trie(below, depth + 1))]
        return self.vertex(endings.is_final, _merged(edges + ([(Label(), endings)] if endings.edges else [])))

    def _find_affixes(self, affixes: Automaton, then: Vertex) -> Vertex:
        if affixes is automaton.EMPTY_WORD:
            return then
        edges = [
            edge
            for symbol, rest in affixes.edges.items()
            for edge in self._edges(_Letter(symbol, SpellingStyle.SUFFIX), self._affixes(rest, then))
        ]
        if affixes.is_final and then is not self.end:
            edges.append((Label(), then))
        return self.vertex(affixes.is_final and then is self.end, _merged(edges))

    def _edges(self, step: _Step, then: Vertex) -> Iterable[Edge]:
        if isinstance(step, LemmaOutput):
            return [(Label(output=step), then)]
        if isinstance(step, Automaton):
            return [(Label(), self._affixes(step, then))]
        if step.symbol == " ":
            return [(BOUNDARY, self._space(then, step.copies))]
        if step.is_open and (wildcard := self.script.pack.wildcards.get(step.symbol)):
            characters = Characters(self.script.wildcard_characters(wildcard))
            return [(Label(characters, wildcard.fewest, wildcard.most, step.copies), then)]
        return [(first, self.chain(*rest, then=then)) for first, *rest in self._ways(step)]

    def _find_ways(self, letter: _Letter) -> list[list[Label]]:
        """The spellings of a letter. Those that differ only in their first character are one."""
        firsts: dict[str, set[str]] = {}
        for way in sorted(self.script.spell(letter.symbol, letter.style)):
            firsts.setdefault(way[1:], set()).add(way[0])
        return [[Label(any_of(each), 1, 1, letter.copies) for each in (first, *rest)] for rest, first in firsts.items()]

    def _space(self, then: Vertex, copies: bool) -> Vertex:
        then = self.chain(Label(output=LemmaOutput(" ", ())), then=then) if copies else then
        blanks = Label(Characters(BLANKS), 0, MAX_BLANKS)
        next_line = self.chain(blanks, then=then)
        edges = (
            (Label(Characters(LINE_BREAKS), 1, 1), next_line),
            (Label(any_of("\r"), 1, 1), self.chain(Label(any_of("\n"), 1, 1), then=next_line)),
            (Label(), then),
        )
        return self.chain(blanks, then=self.vertex(False, edges))


def _merged(edges: list[Edge]) -> tuple[Edge, ...]:
    """Single letters that lead to the same place become one edge."""
    together: dict[object, list[Edge]] = {}
    for label, target in edges:
        is_letter = label.fewest == label.most == 1
        together.setdefault((label.copies if is_letter else label, target), []).append((label, target))

    def one(group: list[Edge]) -> Edge:
        letters = [label.characters.listed for label, _ in group if label.characters]
        label, target = group[0]
        return (label._replace(characters=Characters(letters[0].union(*letters))) if letters[1:] else label), target

    return tuple(map(one, together.values()))


def letter_sets(vertices: Iterable[Vertex]) -> Iterator[Characters]:
    return (label.characters for vertex in vertices for label, _ in vertex.edges if label.characters)


def reachable(roots: Iterable[Vertex]) -> list[Vertex]:
    """The vertices that the roots lead to, in an order that keeps a vertex near those that it leads to."""
    seen: dict[Vertex, None] = {}
    pending = list(roots)[::-1]
    while pending:
        if (vertex := pending.pop()) not in seen:
            seen[vertex] = None
            pending += [target for _, target in reversed(vertex.edges)]
    return list(seen)
