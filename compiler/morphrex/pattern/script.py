"""What text looks like in one pattern: its word characters, blanks and clause marks, and how each letter is spelled."""

from __future__ import annotations

import functools
import itertools
import unicodedata

from morphrex.morphology.word_set import Style
from morphrex.pattern.clauses import clauses_of, ways_of_mark
from morphrex.spec.pack import Pack, Wildcard


def _range(first: str, last: str) -> frozenset[str]:
    return frozenset(map(chr, range(ord(first), ord(last) + 1)))


DIGITS = _range("0", "9")
ACCENTS = _range("\u0300", "\u036f")
# Short and explicit, because the engines' own letter classes differ with their Unicode versions. It holds the
# combining accents, so that no word ends inside a decomposed letter; it leaves out _ and U+02BC on purpose.
_LATIN_WORD_CHARACTERS = DIGITS.union(ACCENTS, *(_range(*pair) for pair in ("AZ", "az", "ÀÖ", "Øö", "øɏ", "Ḁỿ")))
APOSTROPHES = frozenset("'’ʼ‘´`")
PLAIN_BLANKS = frozenset("\t \xa0\u2009\u202f")
BLANKS = PLAIN_BLANKS | frozenset("*_~\ufe0f")
LINE_BREAKS = frozenset("\n\r\x85\u2028\u2029")
BEFORE_OPENING_QUOTE = BLANKS | LINE_BREAKS | frozenset("([{:=>/-–—")
NOT_IN_LINKS = PLAIN_BLANKS | LINE_BREAKS | frozenset("<>()[]\"'’`“”«»")
NOT_LAST_IN_LINKS = frozenset(".,;:!?*_~…")
HOST_CHARACTERS = DIGITS | _range("a", "z") | frozenset(".-")
NUMBER_SEPARATORS = frozenset(".,:")

# Every repeat is bounded: a lookbehind needs that, and some engines lose matches on very long runs.
MAX_BLANKS = 10  # ICU unrolls a repeat of up to ten, and is slowed everywhere by each longer one
MAX_FILLER = 20
MAX_WORD = 48
MAX_JOINERS = 2
MAX_NUMBER = 30
MAX_HOST = 63
MAX_LINK = 500
MAX_LINK_TRAIL = 8
MAX_AFTER_VOWEL = 4
VETO_REACH = 120

LINK_STARTS = ("http://", "https://", "www.")
_LINK_ENDINGS = ("com", "org", "net", "edu", "gov", "io", "info", "dev", "ai")


class Script:
    def __init__(self, pack: Pack, spellings: tuple[str, ...]) -> None:
        self.pack, self.writing = pack, pack.writing
        self._everywhere = [self.writing.also_written, *(self.writing.spellings[name] for name in spellings)]
        self.spell = functools.cache(self._spell)
        self.wildcard_characters = functools.cache(self._wildcard_characters)
        own = {each for letter in self.writing.alphabet for way in self.spell(letter, Style.STEM) for each in way}
        self.word_characters = _LATIN_WORD_CHARACTERS | (own - APOSTROPHES)
        self.clauses = clauses_of(self.writing, self.word_characters)
        self.joiners = self.clauses.marks | APOSTROPHES | {"-"}
        self.link_endings = tuple(dict.fromkeys(_LINK_ENDINGS + self.writing.link_endings))

    def symbols(self, text: str, style: Style) -> str:
        """A stem as the letters that `spell` takes."""
        if style is Style.EXACT_CASE:
            return text
        return text.lower() if style is Style.FOREIGN_NAME and text.isascii() else self.writing.key(text)

    def is_letter(self, symbol: str) -> bool:
        return symbol in self.word_characters

    def mark_characters(self, mark: str) -> frozenset[str]:
        return APOSTROPHES if mark in "'’" else ways_of_mark(mark, self.writing)

    def _spell(self, letter: str, style: Style) -> frozenset[str]:
        """Every way of writing one letter."""
        if letter in APOSTROPHES:
            return APOSTROPHES
        tables = self._everywhere + [self.writing.in_stems] * (style is not Style.SUFFIX)
        tables += [self.writing.in_foreign_names] * (style is Style.FOREIGN_NAME)
        variants = {letter, *(variant for table in tables for variant in table.get(letter, ()))}
        if style is Style.EXACT_CASE:
            variants = {variant for variant in variants if variant.islower() == letter.islower()}
        else:
            variants = {cased for variant in variants for cased in self._in_any_case(variant)}
        ways = variants | {unicodedata.normalize("NFD", variant) for variant in variants}
        # Where the bare letter is right too, the accent may follow any of its spellings, which halves the regex.
        singles = {way for way in ways if len(way) == 1}
        accented = {way for way in ways if len(way) == 2 and unicodedata.combining(way[1])}
        if all(way[0] in singles for way in accented):
            ways |= {single + way[1] for single in singles for way in accented}
        return frozenset(ways)

    def _in_any_case(self, variant: str) -> set[str]:
        """A variant with an accent of its own stays as it is: its capital would be another letter's."""
        if any(map(unicodedata.combining, variant)):
            return {variant}
        return set(map("".join, itertools.product(*({letter, self.writing.capital(letter)} for letter in variant))))

    def _wildcard_characters(self, wildcard: Wildcard) -> frozenset[str]:
        """A wildcard counts code points, and takes any that its letters are spelled with."""
        return self.characters(wildcard.letters)

    def characters(self, letters: frozenset[str]) -> frozenset[str]:
        return frozenset(each for letter in letters for way in self.spell(letter, Style.STEM) for each in way)

    def last_characters(self, letters: frozenset[str]) -> frozenset[str]:
        return frozenset(way[-1] for letter in letters for way in self.spell(letter, Style.SUFFIX))


@functools.lru_cache(maxsize=32)
def script_of(pack: Pack, spellings: tuple[str, ...]) -> Script:
    return Script(pack, spellings)
