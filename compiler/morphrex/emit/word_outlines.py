"""The outline of a set of words: how its known stems begin and how its open ones end, in a short regex."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from morphrex.emit.factoring import union
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.regex_tree import EMPTY, Regex, concat, repeat
from morphrex.morphology import automaton
from morphrex.morphology.automaton import Automaton
from morphrex.morphology.word_set import Stem, Style, WordSet

_LONGEST_BEGINNING, _LONGEST_END, _LONGEST_HEAD = 7, 6, 3
_SMALL = 200
_SHARE_OF_OPEN_WORDS = 0.1

_Letters = tuple[Regex, ...]
_Found = TypeVar("_Found")


class Outline(NamedTuple):
    """`whole` also takes the rest of the word; it is None where a form can go on past a hyphen or a blank."""

    beginning: Regex
    whole: Regex | None
    share: float


class Outliner:
    def __init__(self, nodes: NodeEmitter) -> None:
        self.nodes, self.script, self.pieces = nodes, nodes.script, nodes.pieces

    def outline(self, word_set: WordSet) -> Outline:
        exact = self.nodes.forms(word_set)
        rest = repeat(self.pieces.word_character, 0, exact.longest)
        budget = max(_SMALL, exact.size // 6)
        open_stems = [stem for stem in word_set.stems if stem.is_open]
        known = [stem for stem in word_set.stems if not stem.is_open]
        if not all(map(self._is_one_word, open_stems)):
            return Outline(EMPTY, None, 1.0)
        beginnings, wholes, share = [], [], 0.0
        if open_stems:
            ends, regex = _longest_within(budget, _LONGEST_END, lambda length: self._ends(open_stems, length, rest))
            known = [stem for stem in known if not self._is_covered(stem, ends.get("", ()))]
            beginnings, wholes, share = [concat(regex, self.pieces.word_end)], [regex], _SHARE_OF_OPEN_WORDS
        if known:
            found, regex = _longest_within(budget, _LONGEST_BEGINNING, lambda length: self._beginnings(known, length))
            beginnings.append(regex)
            wholes.append(concat(regex, rest))
            share += sum(0.03 * 0.35 ** max(0, len(letters) - 2) for letters in found)  # short words are common
        whole = exact if exact.size <= _SMALL else union(wholes)
        is_bounded = whole is exact or all(map(self._is_one_word, word_set.stems))
        return Outline(union(beginnings), concat(whole, self.pieces.word_end) if is_bounded else None, min(1.0, share))

    def _is_one_word(self, stem: Stem) -> bool:
        wildcards = self.script.pack.wildcards if stem.is_open else {}
        symbols = {each for sign in stem.text for each in (wildcards[sign].letters if sign in wildcards else sign)}
        return all(map(self.script.is_letter, symbols | automaton.letters(stem.endings.words)))

    def _beginnings(self, stems: list[Stem], length: int) -> tuple[list[_Letters], Regex]:
        found: dict[_Letters, None] = {}
        for stem in stems:
            head = self.script.symbols(stem.text, stem.style).partition(" ")[0]
            start = tuple(self.nodes.symbol(symbol, stem.style, False) for symbol in head[:length])
            left = length - len(head) if len(head) == len(stem.text) else 0
            for ending in first_letters(stem.endings.words, max(0, left)):
                found[(*start, *(self.nodes.symbol(symbol, Style.SUFFIX, False) for symbol in ending))] = None
        return list(found), _trie(found)

    def _ends(self, stems: list[Stem], length: int, rest: Regex) -> tuple[dict[str, tuple[str, ...]], Regex]:
        """By the letters before the first wildcard."""
        ends: dict[str, set[str]] = {}
        for stem in stems:
            text = self.script.symbols(stem.text, stem.style)
            signs = [at for at, symbol in enumerate(text) if symbol in self.script.pack.wildcards] or [0, -1]
            last = _last_letters(automaton.prefixed(text[signs[-1] + 1 :], stem.endings.words), length)
            ends.setdefault(text[: min(signs[0], _LONGEST_HEAD)], set()).update(last)
        shortest = {head: _without_longer(found) for head, found in ends.items()}
        style = Style.FOREIGN_NAME if any(stem.style is Style.FOREIGN_NAME for stem in stems) else Style.STEM

        def spell(end: str) -> Regex:
            return self.nodes.spell(end, style)

        return shortest, union(concat(spell(head), rest, union(map(spell, found))) for head, found in shortest.items())

    def _is_covered(self, stem: Stem, ends: tuple[str, ...]) -> bool:
        words = automaton.prefixed(self.script.symbols(stem.text, stem.style), stem.endings.words)
        is_plain = stem.style is Style.STEM and self._is_one_word(stem)
        return is_plain and all(last.endswith(ends) for last in _last_letters(words, _LONGEST_END))


def _longest_within(budget: int, longest: int, build: Callable[[int], tuple[_Found, Regex]]) -> tuple[_Found, Regex]:
    best = build(2)
    for length in range(3, longest + 1):
        if (longer := build(length))[1].size > budget:
            break
        best = longer
    return best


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


def _without_longer(ends: set[str]) -> tuple[str, ...]:
    return tuple(sorted(end for end in ends if not any(end[cut:] in ends for cut in range(1, len(end) + 1))))


def _trie(beginnings: Iterable[_Letters]) -> Regex:
    rests: dict[Regex, list[_Letters]] = {}
    for letters in beginnings:
        if not letters:
            return EMPTY
        rests.setdefault(letters[0], []).append(letters[1:])
    return union(concat(first, _trie(rest)) for first, rest in rests.items())
