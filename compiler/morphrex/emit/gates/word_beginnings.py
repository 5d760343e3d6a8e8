"""Loose regexes for how the forms of known stems begin."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from morphrex.emit.factoring import union
from morphrex.emit.gates.rows import ROW_LENGTH, RowMaker, Rows
from morphrex.emit.gates.stem_traits import first_letters, is_one_word, widest_style
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.regex_tree import EMPTY_REGEX, Regex, concat
from morphrex.morphology import automaton
from morphrex.morphology.word_set import SpellingStyle, Stem

_LONGEST_BEGINNING, _SHARED_ENDING = 7, 5
_SHARE_OF_A_STEM = 0.00005

_Letters = tuple[Regex, ...]


class Beginnings:
    """Builds the gates that test the first letters of a word."""

    def __init__(self, nodes: NodeEmitter, rows: RowMaker) -> None:
        self.nodes, self.script, self._rows = nodes, nodes.script, rows

    def plain_row(self, stems: Sequence[Stem]) -> Regex:
        return self._rows.first_code_points(self._first_letters(stems), widest_style(stems))

    def rows(self, stems: Sequence[Stem], most: int) -> Rows:
        return self._rows.beginnings(self._first_letters(stems), widest_style(stems), most)

    def trie(self, stems: Sequence[Stem], budget: float) -> Rows:
        """A trie of the longest beginnings of the stems that fit in `budget` characters."""
        if (whole := self._whole_stems(stems, budget)) is not None:
            return Rows(whole, _SHARE_OF_A_STEM * len(stems))
        best = self._trie_of_length(stems, 2)
        for length in range(3, _LONGEST_BEGINNING + 1):
            if (longer := self._trie_of_length(stems, length)).regex.size > budget:
                break
            best = longer
        return best

    def _first_letters(self, stems: Sequence[Stem]) -> Iterator[str]:
        for stem in stems:
            head = self.script.symbols(
                stem.text, SpellingStyle.STEM if stem.style is SpellingStyle.EXACT_CASE else stem.style
            )
            yield from (head + ending for ending in first_letters(stem.endings.words, max(0, ROW_LENGTH - len(head))))

    def _whole_stems(self, stems: Sequence[Stem], budget: float) -> Regex | None:
        """Any of the stems, then the start of any of their endings. None when that is too large, or says too little."""
        endings = first_letters(automaton.union(stem.endings.words for stem in stems), _SHARED_ENDING)
        if min(map(len, endings)) < 2 or not all(is_one_word(stem, self.script) for stem in stems):
            return None
        heads = (self._letters(self.script.symbols(stem.text, stem.style), stem.style) for stem in stems)
        if (regex := _trie(heads, are_whole=True)).size > budget:
            return None
        regex = concat(regex, _trie(self._letters(ending, SpellingStyle.SUFFIX) for ending in endings))
        return regex if regex.size <= budget else None

    def _trie_of_length(self, stems: Sequence[Stem], length: int) -> Rows:
        found = dict.fromkeys(each for stem in stems for each in self._beginnings(stem, length))
        share = sum(0.03 * 0.35 ** max(0, len(letters) - 2) for letters in found)  # short words are common
        return Rows(_trie(found), share)

    def _beginnings(self, stem: Stem, length: int) -> Iterator[_Letters]:
        head, blank, _ = self.script.symbols(stem.text, stem.style).partition(" ")
        for ending in first_letters(stem.endings.words, 0 if blank else max(0, length - len(head))):
            yield self._letters(head[:length], stem.style) + self._letters(ending, SpellingStyle.SUFFIX)

    def _letters(self, symbols: str, style: SpellingStyle) -> _Letters:
        return tuple(self.nodes.symbol(symbol, style, False) for symbol in symbols)


def _trie(texts: Iterable[_Letters], are_whole: bool = False) -> Regex:
    """The texts as a regex that shares their first letters.

    Unless they `are_whole`, a text stands for all that begin with it.
    """
    rests: dict[Regex, list[_Letters]] = {}
    for letters in texts:
        if not letters and not are_whole:
            return EMPTY_REGEX
        rests.setdefault(letters[0] if letters else EMPTY_REGEX, []).append(letters[1:])
    return union(
        first if first is EMPTY_REGEX else concat(first, _trie(rest, are_whole)) for first, rest in rests.items()
    )
