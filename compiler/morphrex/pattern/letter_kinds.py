"""The kinds of character that words are made of, and where a word can begin or end among them."""

from __future__ import annotations

import enum
import unicodedata
from collections.abc import Callable

import regex

from morphrex.spec.letters import span, spans
from morphrex.spec.writing import Writing

# Short and explicit, because the engines' own letter classes differ with their Unicode versions. The combining accents
# and the soft hyphen are in, so that no word ends at one; _ and U+02BC are left out on purpose. The other spaced
# scripts come as a few wide ranges, since a regex holds this class many times.
_SPACED = spans("0-9 A-Z a-z \xad À-Ö Ø-ö ø-ɏ \u0300-\u05f2 \u0620-\u0963 \u0966-\u0df3 \u10a0-\u135a Ḁ-ῼ 가-힣")
_FULL_WIDTH = spans("\uff10-\uff19 \uff21-\uff3a \uff41-\uff5a")
_BLOCK = 128
_FIRST_WIDE, _LAST_WIDE = 0x370, 0x135A


class LetterKind(enum.IntEnum):
    """How a character takes part in words."""

    SPACED = 0
    """A digit, or a letter of a script that puts spaces between its words."""
    RUN = 1
    """A letter of the pack's `word_runs`: a run of them is a word, whatever letters stand beside it."""
    UNSPACED = 2
    """A word can begin or end at any of these."""
    TRAILING = 3
    """A combining mark on a letter of the two kinds above. No word begins at it."""
    OTHER = 4


GOES_ON_WITH = {
    LetterKind.SPACED: (LetterKind.SPACED, LetterKind.TRAILING),
    LetterKind.RUN: (LetterKind.RUN, LetterKind.TRAILING),
    LetterKind.UNSPACED: (LetterKind.TRAILING,),
    LetterKind.TRAILING: (LetterKind.TRAILING,),
    LetterKind.OTHER: (),
}
"""For each kind, the kinds that continue its word. Between any other two characters there is a boundary."""


class LetterKinds:
    """The characters of each kind in one pattern. `spelled` gives all that some letters are written with."""

    def __init__(self, writing: Writing, spelled: Callable[[frozenset[str]], frozenset[str]]) -> None:
        rules = writing.rules
        run, unspaced = spelled(rules.word_runs), spelled(rules.unspaced.letters)
        own = spelled(frozenset(writing.alphabet) - rules.word_runs - rules.unspaced.letters)
        special = run | unspaced
        trailing = frozenset(regex.findall(r"\p{M}", "".join(special))) - _SPACED
        spaced = (_SPACED - _punctuation_among(own)).union(own, rules.digits, rules.optional_marks)
        self.are_all_spaced = not special
        self.characters = {
            LetterKind.SPACED: (spaced | _FULL_WIDTH) - special if special else spaced,
            LetterKind.RUN: run - trailing,
            LetterKind.UNSPACED: unspaced - run - trailing,
            LetterKind.TRAILING: trailing,
        }
        self.with_marks = {kind: self.characters[kind] | trailing for kind in (LetterKind.RUN, LetterKind.UNSPACED)}
        self.not_spaced = special
        self.all = self.characters[LetterKind.SPACED] | special

    def of(self, character: str) -> LetterKind:
        for kind, characters in self.characters.items():
            if character in characters:
                return kind
        return LetterKind.OTHER

    def are_joined(self, before: str, after: str) -> bool:
        """Whether two neighbouring characters belong to one word."""
        return after in self.all and self.of(after) in GOES_ON_WITH[self.of(before)]

    def going_on(self, kind: LetterKind) -> frozenset[str]:
        return frozenset[str]().union(*(self.characters[each] for each in GOES_ON_WITH[kind]))


def _punctuation_among(letters: frozenset[str]) -> frozenset[str]:
    """The wide ranges take in some punctuation. That of the pack's own script is left out of them again."""
    starts = {code // _BLOCK * _BLOCK for code in map(ord, letters) if _FIRST_WIDE <= code <= _LAST_WIDE}
    near = "".join(span(chr(start), chr(start + _BLOCK - 1)) for start in starts)
    return frozenset(each for each in near if unicodedata.category(each)[0] in "PS")
