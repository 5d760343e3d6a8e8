"""The outline of a set of words: a short regex that takes them all, by how they begin or end."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from morphrex.emit.factoring import union
from morphrex.emit.gates.rows import RowMaker, Rows
from morphrex.emit.gates.stem_traits import is_one_word
from morphrex.emit.gates.word_beginnings import Beginnings
from morphrex.emit.gates.word_ends import Ends
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.regex_tree import EMPTY_REGEX, Regex, ahead, concat, either, repeat
from morphrex.emit.word_regex import prefix_regex
from morphrex.morphology import automaton
from morphrex.morphology.word_set import Stem, WordSet

_ROWS, _ROWS_AFTER_A_PLAIN_ONE = 3, 6
# Shares of all words. A long list of one inflection, such as participles, is told better by its ends.
_VAGUE_BEGINNINGS, _USEFUL_ENDS = 0.2, 0.1
# In characters. An exact regex this short is its own outline; open stems are slow to try, so theirs must be shorter.
_SMALL, _SMALL_IF_KNOWN = 200, 340
# An infix is sought at every letter, so it must let this many times fewer words through.
_FAR_FEWER = 5
_LONGEST_WORD = 100


class Outline(NamedTuple):
    """A short, loose regex for the beginning of a set of words.

    `whole` also takes the rest of the word; it is None where a form can go on past a hyphen or a blank.
    """

    beginning: Regex
    whole: Regex | None
    share: float


class Outliner:
    """An outline may take `budget` times the characters of the exact regex."""

    def __init__(self, nodes: NodeEmitter, budget: float) -> None:
        self.nodes, self.script, self.pieces, self.budget = nodes, nodes.script, nodes.pieces, budget
        # Rows count characters from the edge of a spaced word.
        self._has_rows = self.script.kinds.are_all_spaced and not self.script.optional_marks
        rows = RowMaker(self.script)
        self._beginnings, self._ends = Beginnings(nodes, rows), Ends(nodes, rows)

    def coarse(self, word_sets: Sequence[WordSet]) -> Rows:
        """Lookaheads for many sets at once, by rows alone."""
        prefixes, stems = self._without_prefixes([stem for word_set in word_sets for stem in word_set.stems])
        rows = self._coarse(stems, word_sets)
        return rows if prefixes is EMPTY_REGEX else Rows(ahead(concat(prefixes, rows.regex)), rows.share)

    def _without_prefixes(self, stems: Sequence[Stem]) -> tuple[Regex, list[Stem]]:
        """Stems tell words apart better than prefixes do, so an outline lets any prefix stand before any stem."""
        prefixes = (
            prefix_regex(automaton.union(stem.prefixes for stem in stems), self.nodes.spell) if stems else EMPTY_REGEX
        )
        return prefixes, list(dict.fromkeys(stem._replace(prefixes=automaton.EMPTY_WORD) for stem in stems))

    def _coarse(self, stems: list[Stem], word_sets: Sequence[WordSet]) -> Rows:
        if not self._has_rows or not self._are_single_words(stem for stem in stems if stem.is_open):
            return Rows(EMPTY_REGEX, 1.0)
        if not any(stem.is_open for stem in stems):
            first_look = ahead(row) if (row := self._beginnings.plain_row(stems)).shortest > 2 else EMPTY_REGEX
            rows = self._beginnings.rows(stems, _ROWS if first_look is EMPTY_REGEX else _ROWS_AFTER_A_PLAIN_ONE)
            return Rows(concat(first_look, ahead(rows.regex)), rows.share)
        ends, others = self._ends.of_open(stems, _longest(map(self.nodes.forms, word_sets)))
        found = [self._beginnings.rows(others, _ROWS)] if others else []
        found.append(Rows(concat(ends.regex, self.pieces.word_end), ends.share))
        return Rows(ahead(either(*(rows.regex for rows in found))), sum(rows.share for rows in found))

    def fine(self, word_set: WordSet) -> Outline:
        exact, word_end = self.nodes.forms(word_set), self.pieces.word_end
        prefixes, stems = self._without_prefixes(word_set.stems)
        open_stems = [stem for stem in stems if stem.is_open]
        if not self._has_rows:
            return self._without_rows(word_set)
        if not self._are_single_words(open_stems):
            return Outline(EMPTY_REGEX, None, 1.0)
        longest, budget = _longest([exact]), max(_SMALL, self.budget * exact.size)
        ends, beginnings = self._ends_and_beginnings(stems, longest, budget)
        share = min(1.0, sum(each.share for each in ends + beginnings))
        if open_stems and (infix := self._ends.by_infix(stems, longest)).share < share / _FAR_FEWER:
            ends, beginnings, share = [infix], [], infix.share
        if exact.size <= (_SMALL if open_stems else _SMALL_IF_KNOWN):
            return Outline(self.nodes.whole_forms(word_set), self.nodes.whole_forms(word_set), share)
        beginning = union([*(concat(each.regex, word_end) for each in ends), *(each.regex for each in beginnings)])
        if not self._are_single_words(stems):
            return Outline(concat(prefixes, beginning), None, share)
        rest = repeat(self.pieces.word_character, 0, longest)
        whole = union([*(each.regex for each in ends), *(concat(each.regex, rest) for each in beginnings)])
        return Outline(concat(prefixes, beginning), concat(prefixes, whole, word_end), share)

    def _without_rows(self, word_set: WordSet) -> Outline:
        exact = self.nodes.whole_forms(word_set)
        prefixes, stems = self._without_prefixes(word_set.stems)
        if any(stem.is_open for stem in stems):
            return Outline(exact, exact, _VAGUE_BEGINNINGS)
        trie = self._beginnings.trie(stems, max(_SMALL, self.budget * exact.size))
        if exact.size <= _SMALL_IF_KNOWN:
            return Outline(exact, exact, trie.share)
        return Outline(concat(prefixes, trie.regex), None, trie.share)

    def _ends_and_beginnings(self, stems: list[Stem], longest: int, budget: float) -> tuple[list[Rows], list[Rows]]:
        ends = []
        if any(stem.is_open for stem in stems):
            found, stems = self._ends.of_open(stems, longest)
            ends.append(found)
        if not stems:
            return ends, []
        if (trie := self._beginnings.trie(stems, budget)).share > _VAGUE_BEGINNINGS:
            found, others = self._ends.of_known(stems, longest)
            if found.share < _USEFUL_ENDS:
                return [*ends, found], [self._beginnings.trie(others, budget)] if others else []
        return ends, [trie]

    def _are_single_words(self, stems: Iterable[Stem]) -> bool:
        return all(is_one_word(stem, self.script) for stem in stems)


def _longest(exact: Iterable[Regex]) -> int:
    """One bound for nearly all words lets their outlines be factored."""
    return max(_LONGEST_WORD, *(regex.longest for regex in exact))
