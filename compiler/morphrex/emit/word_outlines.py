"""The outline of a set of words: how its known stems begin and how its open ones end, in a short regex."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from morphrex.emit.factoring import union
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.regex_tree import EMPTY, Regex, concat, either, repeat
from morphrex.emit.rows import ROW_LENGTH, RowMaker, Rows
from morphrex.morphology import automaton
from morphrex.morphology.automaton import Automaton
from morphrex.morphology.word_set import Stem, Style, WordSet

_LONGEST_BEGINNING, _LONGEST_HEAD, _MOST_OF_AN_ENDING = 7, 3, 3
_BEGINNING_ROWS, _END_ROWS = 3, 4
_SMALL = 200
_LONGEST_WORD = 100

_Letters = tuple[Regex, ...]


class Outline(NamedTuple):
    """`whole` also takes the rest of the word; it is None where a form can go on past a hyphen or a blank."""

    beginning: Regex
    whole: Regex | None
    share: float


class Outliner:
    """An outline may take `budget` times the characters of the exact regex."""

    def __init__(self, nodes: NodeEmitter, budget: float) -> None:
        self.nodes, self.script, self.pieces, self.budget = nodes, nodes.script, nodes.pieces, budget
        self._rows = RowMaker(self.script)

    def coarse(self, word_sets: Sequence[WordSet]) -> Rows:
        """Of many sets at once, by rows alone."""
        stems = list(dict.fromkeys(stem for word_set in word_sets for stem in word_set.stems))
        found = []
        if any(stem.is_open for stem in stems):
            if not all(self._is_one_word(stem) for stem in stems if stem.is_open):
                return Rows(EMPTY, 1.0)
            ends, stems = self._by_ends(stems, _longest(map(self.nodes.forms, word_sets)))
            found.append(Rows(concat(ends.regex, self.pieces.word_end), ends.share))
        if stems:
            texts = (text for stem in stems for text in self._first_letters(stem, ROW_LENGTH))
            found.insert(0, self._rows.beginnings(texts, _widest_style(stems), _BEGINNING_ROWS))
        return Rows(either(*(rows.regex for rows in found)), sum(rows.share for rows in found))

    def fine(self, word_set: WordSet) -> Outline:
        exact = self.nodes.forms(word_set)
        known, longest = list(word_set.stems), _longest([exact])
        if not all(self._is_one_word(stem) for stem in known if stem.is_open):
            return Outline(EMPTY, None, 1.0)
        beginnings, wholes, share = [], [], 0.0
        if any(stem.is_open for stem in known):
            ends, known = self._by_ends(known, longest)
            beginnings, wholes, share = [concat(ends.regex, self.pieces.word_end)], [ends.regex], ends.share
        if known:
            found, regex = self._by_beginnings(known, max(_SMALL, self.budget * exact.size))
            beginnings.append(regex)
            wholes.append(concat(regex, repeat(self.pieces.word_character, 0, longest)))
            share += sum(0.03 * 0.35 ** max(0, len(letters) - 2) for letters in found)  # short words are common
        whole = exact if exact.size <= _SMALL else union(wholes)
        is_bounded = whole is exact or all(map(self._is_one_word, word_set.stems))
        return Outline(union(beginnings), concat(whole, self.pieces.word_end) if is_bounded else None, min(1.0, share))

    def _is_one_word(self, stem: Stem) -> bool:
        wildcards = self.script.pack.wildcards if stem.is_open else {}
        symbols = {each for sign in stem.text for each in (wildcards[sign].letters if sign in wildcards else sign)}
        return all(map(self.script.is_letter, symbols | automaton.letters(stem.endings.words)))

    def _first_letters(self, stem: Stem, length: int) -> Iterator[str]:
        head = self.script.symbols(stem.text, Style.STEM if stem.style is Style.EXACT_CASE else stem.style)
        return (head + ending for ending in first_letters(stem.endings.words, max(0, length - len(head))))

    def _by_beginnings(self, stems: list[Stem], budget: float) -> tuple[list[_Letters], Regex]:
        """Ever longer ones, and at last whole stems with the first letters of their endings."""
        steps = [(length, length) for length in range(2, _LONGEST_BEGINNING + 1)]
        steps += [(_LONGEST_WORD, length) for length in range(_MOST_OF_AN_ENDING, _MOST_OF_AN_ENDING + 2)]
        best: tuple[list[_Letters], Regex] | None = None
        for in_all, of_ending in steps:
            found = list(dict.fromkeys(each for stem in stems for each in self._beginnings(stem, in_all, of_ending)))
            if (regex := _trie(found)).size > budget and best:
                return best
            best = found, regex
        return found, regex

    def _beginnings(self, stem: Stem, in_all: int, of_ending: int) -> Iterator[_Letters]:
        head, blank, _ = self.script.symbols(stem.text, stem.style).partition(" ")
        start = tuple(self.nodes.symbol(symbol, stem.style, False) for symbol in head[:in_all])
        for ending in first_letters(stem.endings.words, 0 if blank else max(0, min(of_ending, in_all - len(head)))):
            yield (*start, *(self.nodes.symbol(symbol, Style.SUFFIX, False) for symbol in ending))

    def _by_ends(self, stems: list[Stem], longest: int) -> tuple[Rows, list[Stem]]:
        """The open stems, and the known ones that end like them. Also returns the other known ones."""
        ends: dict[str, set[str]] = {}  # by the letters before the first wildcard
        open_stems = [stem for stem in stems if stem.is_open]
        for stem in open_stems:
            text = self.script.symbols(stem.text, stem.style)
            signs = [at for at, symbol in enumerate(text) if symbol in self.script.pack.wildcards] or [0, -1]
            last = _last_letters(automaton.prefixed(text[signs[-1] + 1 :], stem.endings.words), ROW_LENGTH)
            ends.setdefault(text[: min(signs[0], _LONGEST_HEAD)], set()).update(last)
        style, letters = _widest_style(open_stems), repeat(self.pieces.word_character, 0, longest)
        rows = {head: self._rows.ends(found, style, _END_ROWS) for head, found in ends.items()}
        regex = union(concat(self.nodes.spell(head, style), letters, each.regex) for head, each in rows.items())
        share = min(1.0, sum(each.share * 0.1 ** len(head) for head, each in rows.items()))
        covered = tuple(ends.get("", ()))
        return Rows(regex, share), [stem for stem in stems if not stem.is_open and not self._ends_in(stem, covered)]

    def _ends_in(self, stem: Stem, ends: tuple[str, ...]) -> bool:
        words = automaton.prefixed(self.script.symbols(stem.text, stem.style), stem.endings.words)
        is_plain = stem.style is Style.STEM and self._is_one_word(stem)
        return is_plain and all(last.endswith(ends) for last in _last_letters(words, ROW_LENGTH))


def _longest(exact: Iterable[Regex]) -> int:
    """One bound for nearly all words lets their outlines be factored."""
    return max(_LONGEST_WORD, *(regex.longest for regex in exact))


def _widest_style(stems: Iterable[Stem]) -> Style:
    return Style.STEM if all(stem.style is Style.STEM for stem in stems) else Style.FOREIGN_NAME


@functools.cache
def first_letters(words: Automaton, length: int) -> tuple[str, ...]:
    """None of them begins with another."""
    if not length or words.is_final:
        return ("",)
    found = (symbol + rest for symbol, target in words.edges.items() for rest in first_letters(target, length - 1))
    return tuple(dict.fromkeys(each.partition(" ")[0] for each in found))


@functools.cache
def _last_letters(words: Automaton, length: int) -> frozenset[str]:
    """A word that is shorter comes whole."""
    found = {""} if words.is_final else set()
    for symbol, target in words.edges.items():
        found.update(end if len(end) == length else symbol + end for end in _last_letters(target, length))
    return frozenset(found)


def _trie(beginnings: Iterable[_Letters]) -> Regex:
    rests: dict[Regex, list[_Letters]] = {}
    for letters in beginnings:
        if not letters:
            return EMPTY
        rests.setdefault(letters[0], []).append(letters[1:])
    return union(concat(first, _trie(rest)) for first, rest in rests.items())
