"""What text looks like in one pattern: its word characters, blanks and clause marks, and how each letter is spelled."""

from __future__ import annotations

import functools
import itertools
import unicodedata

import regex

from morphrex.morphology.word_set import SpellingStyle
from morphrex.pattern.clauses import clauses_of, ways_of_mark
from morphrex.pattern.letter_kinds import LetterKind, LetterKinds
from morphrex.spec.letters import composition_exclusions, spans
from morphrex.spec.pack import Pack, Wildcard
from morphrex.spec.writing import HYPHENS

DIGITS = spans("0-9")
ACCENTS = spans("\u0300-\u036f")
APOSTROPHES = frozenset("'’ʼ‘´`")
# All of Unicode's spaces, and the invisible characters that steer line breaks, joining and the direction of text.
PLAIN_BLANKS = frozenset("\t \xa0\u061c\u1680\u3000\ufeff") | spans("\u2000-\u200f \u202a-\u202f \u205f-\u206f")
BLANKS = PLAIN_BLANKS | frozenset("*_~\ufe0f")
LINE_BREAKS = frozenset("\n\r\x85\u2028\u2029")
BEFORE_OPENING_QUOTE = BLANKS | LINE_BREAKS | HYPHENS | frozenset("([{:=>/–—")
_WIDE_MARKS = spans("\u3001-\u301f \uff01-\uff0f \uff1a-\uff20 \uff5b-\uff65")
_NOT_IN_LINKS = PLAIN_BLANKS | LINE_BREAKS | _WIDE_MARKS | frozenset("<>()[]\"'’`“”«»")
NOT_LAST_IN_LINKS = frozenset(".,;:!?*_~…")
HOST_CHARACTERS = DIGITS | spans("a-z") | frozenset(".-")
_NUMBER_SEPARATORS = frozenset(".,:")

# Every repeat is bounded: a lookbehind needs that, and some engines lose matches on very long runs.
MAX_BLANKS = 10  # ICU unrolls a repeat of up to ten, and is slowed everywhere by each longer one
MAX_FILLER = 20
MAX_WORD = 48
MAX_JOINERS = 2
MAX_MARKS = 6
MAX_NUMBER = 30
MAX_HOST = 63
MAX_LINK = 500
MAX_LINK_TRAIL = 8
MAX_AFTER_VOWEL = 4
VETO_REACH = 120

# Ideographs and syllables have no case, and no spelling but their decomposed one.
_NOT_PLAIN = regex.compile(r"[\x00-\u2e7f\p{Cased}]")

LINK_STARTS = ("http://", "https://", "www.")
_LINK_ENDINGS = ("com", "org", "net", "edu", "gov", "io", "info", "dev", "ai")


class Script:
    """The characters of one pattern's text, and the spellings of its letters.

    `word_characters` are those of spaced words; `kinds` has the others too.

    Up to MAX_MARKS of `optional_marks` may follow each word character of a form.
    """

    def __init__(self, pack: Pack, spellings: tuple[str, ...]) -> None:
        self.pack, self.writing = pack, pack.writing
        self._everywhere = [self.writing.also_written, *(self.writing.spellings[name] for name in spellings)]
        self.symbols = functools.lru_cache(maxsize=65536)(self._symbols)
        self.spell = functools.cache(self._spell)
        self.wildcard_characters = functools.cache(self._wildcard_characters)
        self.characters = functools.cache(self._characters)
        self.kinds_among = functools.cache(self._kinds_among)
        rules = self.writing.rules
        self.optional_marks = frozenset() if rules.marks_after else rules.optional_marks
        self.kinds = LetterKinds(self.writing, lambda letters: self.characters(letters) - APOSTROPHES - HYPHENS)
        self.word_characters = self.kinds.characters[LetterKind.SPACED]
        self.digits, self.number_separators = DIGITS | rules.digits, _NUMBER_SEPARATORS | rules.number_marks
        self.not_in_links = _NOT_IN_LINKS | self.kinds.not_spaced
        self.clauses = clauses_of(self.writing, self.word_characters)
        self.joiners = self.clauses.marks | APOSTROPHES | HYPHENS
        self.link_endings = tuple(dict.fromkeys(_LINK_ENDINGS + self.writing.link_endings))

    def _symbols(self, text: str, style: SpellingStyle) -> str:
        """A stem as the letters that `spell` takes."""
        text = self.writing.unmarked(text)
        if style is not SpellingStyle.EXACT_CASE:
            text = text.lower() if style is SpellingStyle.FOREIGN_NAME and text.isascii() else self.writing.key(text)
        # A letter that NFC takes apart is put together again, so that `spell` can offer it in both ways.
        for letter, parts in () if text.isascii() else composition_exclusions().items():
            text = text.replace(parts, letter) if len(parts) > 1 else text
        return text

    def is_letter(self, symbol: str) -> bool:
        """Whether it is a letter of spaced words."""
        return symbol in self.word_characters

    def _kinds_among(self, characters: frozenset[str]) -> list[LetterKind]:
        found = [kind for kind, own in self.kinds.characters.items() if not own.isdisjoint(characters)]
        return found + [LetterKind.OTHER] * (not characters <= self.kinds.all)

    def mark_characters(self, mark: str) -> frozenset[str]:
        if mark in HYPHENS:
            return HYPHENS
        return APOSTROPHES if mark in "'’" else ways_of_mark(mark, self.writing)

    def _spell(self, letter: str, style: SpellingStyle) -> frozenset[str]:
        """Every way of writing one letter."""
        if letter in APOSTROPHES:
            return APOSTROPHES
        if letter in HYPHENS:
            return HYPHENS
        tables = self._everywhere + [self.writing.in_stems] * (style is not SpellingStyle.SUFFIX)
        tables += [self.writing.in_foreign_names] * (style is SpellingStyle.FOREIGN_NAME)
        variants = {letter, *(variant for table in tables for variant in table.get(letter, ()))}
        if style is SpellingStyle.EXACT_CASE:
            variants = {variant for variant in variants if variant.islower() == letter.islower()}
        else:
            variants = {cased for variant in variants for cased in self._in_any_case(variant)}
        variants |= self._marked(letter, variants) | self._without_accents(variants)
        ways = variants | {unicodedata.normalize(form, variant) for variant in variants for form in ("NFC", "NFD")}
        ways |= {way for way, parts in _excluded_by_first(letter) if parts in ways or self._is_marked(parts, ways)}
        # Where the bare letter is right too, the accent may follow any of its spellings, which halves the regex.
        singles = {way for way in ways if len(way) == 1}
        accented = {way for way in ways if len(way) == 2 and unicodedata.combining(way[1])}
        if all(way[0] in singles for way in accented):
            ways |= {single + way[1] for single in singles for way in accented}
        return frozenset(ways)

    def _marked(self, letter: str, variants: set[str]) -> set[str]:
        rules = self.writing.rules
        marks = rules.optional_marks if self.writing.lower(letter) in rules.marks_after else ()
        return {variant + mark for variant in variants for mark in marks}

    def _is_marked(self, parts: str, ways: set[str]) -> bool:
        return parts[0] in ways and self.optional_marks.issuperset(parts[1:])

    def _without_accents(self, variants: set[str]) -> set[str]:
        """The capitals with their last accent, or more, left out."""
        if not self.writing.rules.capitals_drop_accents:
            return set()
        apart = (unicodedata.normalize("NFD", variant.upper()) for variant in variants)
        accented = (each for each in apart if ACCENTS.issuperset(each[1:]))
        return {each[:length] for each in accented for length in range(1, len(each))}

    def _in_any_case(self, variant: str) -> set[str]:
        """A variant with an accent of its own stays as it is: its capital would be another letter's."""
        if any(map(unicodedata.combining, variant)):
            return {variant}
        return set(map("".join, itertools.product(*({letter, self.writing.capital(letter)} for letter in variant))))

    def _wildcard_characters(self, wildcard: Wildcard) -> frozenset[str]:
        """A wildcard counts code points, and takes any that its letters are spelled with."""
        return self.characters(wildcard.letters)

    def _characters(self, letters: frozenset[str]) -> frozenset[str]:
        """All that the letters are written with. There can be 100,000, so plain ones skip `spell`."""
        varied = set(self.writing.rules.marks_after).union(*self._everywhere, self.writing.in_stems)
        plain = letters - varied.union(_NOT_PLAIN.findall("".join(letters)))
        ways = (way for letter in letters - plain for way in self.spell(letter, SpellingStyle.STEM))
        found = plain.union(unicodedata.normalize("NFD", "".join(plain)), *ways)
        whole = (letter for letter, parts in composition_exclusions().items() if found.issuperset(parts))
        return frozenset(found.union(whole))

    def last_characters(self, letters: frozenset[str]) -> frozenset[str]:
        return frozenset(way[-1] for letter in letters for way in self.spell(letter, SpellingStyle.SUFFIX))


def _excluded_by_first(letter: str) -> list[tuple[str, str]]:
    """The composition exclusions that are built on the same base as this letter."""
    return _exclusions_by_base().get(_base(letter), [])


@functools.cache
def _exclusions_by_base() -> dict[str, list[tuple[str, str]]]:
    found: dict[str, list[tuple[str, str]]] = {}
    for letter, parts in composition_exclusions().items():
        found.setdefault(_base(letter), []).append((letter, parts))
    return found


def _base(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0].lower()


@functools.lru_cache(maxsize=32)
def script_of(pack: Pack, spellings: tuple[str, ...]) -> Script:
    return Script(pack, spellings)
