"""Loose regexes that take a whole word, and test only its last letters, or a few inside it."""

from __future__ import annotations

from collections.abc import Sequence

from morphrex.emit.factoring import union
from morphrex.emit.gates.rows import ROW_LENGTH, RowMaker, Rows
from morphrex.emit.gates.stem_traits import is_one_word, last_letters_after, letters_around, widest_style
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.regex_tree import EMPTY_REGEX, Regex, ahead, concat, repeat
from morphrex.morphology import automaton
from morphrex.morphology.word_set import SpellingStyle, Stem

_OPEN_ROWS, _KNOWN_ROWS = 4, 6
_LONGEST_HEAD = 3
# A known stem goes with the open ones when so many last letters of its forms are theirs.
_ALIKE = 3
_INFIX, _PLACES_IN_A_WORD = 3, 4
_SHORT_ROW, _USEFUL_SHORT_ROW = 3, 0.2


class Ends:
    """Builds the gates that test the last letters of a word.

    `longest` is the most code points that a form has. The `of_` methods also return the stems left out.
    """

    def __init__(self, nodes: NodeEmitter, rows: RowMaker) -> None:
        self.nodes, self.script, self.pieces, self._rows = nodes, nodes.script, nodes.pieces, rows

    def of_open(self, stems: Sequence[Stem], longest: int) -> tuple[Rows, list[Stem]]:
        """The open stems, and the known ones that end like them."""
        open_stems = [stem for stem in stems if stem.is_open]
        ends = self._by_head(open_stems)
        anywhere, others = tuple(ends.get("", ())), []
        alike = tuple({end[-_ALIKE:] for end in anywhere})
        for stem in (stem for stem in stems if not stem.is_open):
            own = self._of_stem(stem)
            if own and all(end.endswith(alike) for part in own for end in part):
                ends[""].update(end for part in own for end in part if not end.endswith(anywhere))
            else:
                others.append(stem)
        style = widest_style(open_stems)
        rows = {head: self._word(found, style, _OPEN_ROWS, longest, head) for head, found in ends.items()}
        share = min(1.0, sum(each.share * 0.1 ** len(head) for head, each in rows.items()))
        return Rows(union(each.regex for each in rows.values()), share), others

    def by_infix(self, stems: Sequence[Stem], longest: int) -> Rows:
        """A gate that looks for an affix in mid-word, such as a negative that stands before many tenses and persons."""
        endings = automaton.union(stem.endings.words for stem in stems)
        found = [
            self._rows.beginnings(around, widest_style(stems), 1)
            for letter in sorted(automaton.letters(endings))
            if (around := letters_around(endings, letter, "", _INFIX))
        ]
        if not found or not all(is_one_word(stem, self.script) for stem in stems):
            return Rows(EMPTY_REGEX, 1.0)
        row, letters = min(found, key=lambda each: each.share), repeat(self.pieces.word_character, 0, longest)
        return Rows(concat(letters, row.regex, letters), min(1.0, row.share * _PLACES_IN_A_WORD))

    def of_known(self, stems: Sequence[Stem], longest: int) -> tuple[Rows, list[Stem]]:
        own = {stem: self._of_stem(stem) for stem in stems}
        ends = set[str]().union(*{part for parts in own.values() for part in parts})
        rows = self._word(ends, SpellingStyle.STEM, _KNOWN_ROWS, longest) if ends else Rows(EMPTY_REGEX, 1.0)
        return rows, [stem for stem in stems if not own[stem]]

    def _by_head(self, open_stems: list[Stem]) -> dict[str, set[str]]:
        """A head is what stands before the first wildcard."""
        ends: dict[str, set[str]] = {}
        for stem in open_stems:
            text = self.script.symbols(stem.text, stem.style)
            signs = [at for at, symbol in enumerate(text) if symbol in self.script.pack.wildcards] or [0, -1]
            last = last_letters_after(text[signs[-1] + 1 :], stem.endings.words, ROW_LENGTH)
            ends.setdefault(text[: min(signs[0], _LONGEST_HEAD)], set()).update(*last)
        return ends

    def _of_stem(self, stem: Stem) -> tuple[frozenset[str], ...]:
        if stem.style is not SpellingStyle.STEM or not is_one_word(stem, self.script):
            return ()
        return last_letters_after(self.script.symbols(stem.text, stem.style), stem.endings.words, ROW_LENGTH)

    def _word(self, ends: set[str], style: SpellingStyle, most: int, longest: int, head: str = "") -> Rows:
        letters, rows = repeat(self.pieces.word_character, 0, longest), self._rows.ends(ends, style, most)
        start = self.nodes.spell(head, style) if head else self._first_look(ends, style, letters)
        return Rows(concat(start, letters, rows.regex), rows.share)

    def _first_look(self, ends: set[str], style: SpellingStyle, letters: Regex) -> Regex:
        """Rows are tried at every letter of a word, so one short row goes before them."""
        row = self._rows.ends({end[-_SHORT_ROW:] for end in ends}, style, 1)
        return ahead(concat(letters, row.regex, self.pieces.word_end)) if row.share < _USEFUL_SHORT_ROW else EMPTY_REGEX
