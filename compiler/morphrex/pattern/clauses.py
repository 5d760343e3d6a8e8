"""Where a clause ends: two sets of marks, and a short list of exceptions that look at the text round one character."""

from __future__ import annotations

import itertools
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from morphrex.spec.punctuation import Opener
from morphrex.spec.writing import Writing

_FULL_WIDTH = {".": "\u3002\uff61\uff0e", ",": "\uff0c", ";": "\uff1b", ":": "\uff1a", "!": "\uff01", "?": "\uff1f"}
# A full-width mark brings its own blank, but this one also stands inside numbers.
_FULL_WIDTH_POINT = "\uff0e"
_DASHES = frozenset("-\u2013\u2014")
_DIGITS = frozenset("0123456789")
_BLANKS = frozenset(" \xa0\u202f")
_MAX_WORD = 30
# Python's `re` needs one lookbehind for each length.
_MAX_WORD_BEFORE = 20


@dataclass(frozen=True)
class Run:
    """A run of `fewest` to `most` code points that are in the set, or with `negated` are not."""

    characters: frozenset[str]
    fewest: int = 1
    most: int = 1
    negated: bool = False


ClausePiece = Run | frozenset[str]
"""A run, or one of some exact strings."""


@dataclass(frozen=True)
class ClauseRule:
    """An exception at the characters `at`: a mark ends no clause there, and any other character ends one.

    `before` must fit directly in front of the character and `after` directly behind it; both are in the order of the
    text. Outside the text, every character reads as a line feed.
    """

    at: frozenset[str]
    before: tuple[ClausePiece, ...] = ()
    after: tuple[ClausePiece, ...] = ()

    def fits(self, text: str, offset: int) -> bool:
        return _fits(self.after, text, offset + 1, 1) and _fits(self.before[::-1], text, offset - 1, -1)


@dataclass(frozen=True)
class Clauses:
    """One of `marks` ends a clause unless a word goes on directly after it; one of `firm_marks` always does."""

    marks: frozenset[str]
    firm_marks: frozenset[str]
    rules: tuple[ClauseRule, ...]

    def ends_at(self, text: str, offset: int, is_before_word: bool) -> bool:
        found = text[offset]
        if found in self.firm_marks:
            return True
        if any(found in rule.at and rule.fits(text, offset) for rule in self.rules):
            return found not in self.marks
        return found in self.marks and not is_before_word


def _fits(steps: tuple[ClausePiece, ...], text: str, offset: int, direction: int) -> bool:
    def at(distance: int) -> str:
        place = offset + distance * direction
        return text[place] if 0 <= place < len(text) else "\n"

    if not steps:
        return True
    step = steps[0]
    lengths: Iterable[int]
    if isinstance(step, Run):
        longest = next((far for far in range(step.most) if (at(far) in step.characters) == step.negated), step.most)
        lengths = range(step.fewest, longest + 1)
    else:
        lengths = (len(way) for way in step if all(at(far) == each for far, each in enumerate(way[::direction])))
    return any(_fits(steps[1:], text, offset + length * direction, direction) for length in lengths)


def ways_of_mark(mark: str, writing: Writing) -> frozenset[str]:
    """The mark, its full-width forms, and those that the pack takes for the same."""
    return frozenset({mark, *_FULL_WIDTH.get(mark, ""), *writing.punctuation.same_marks.get(mark, ())})


def clauses_of(writing: Writing, word_characters: frozenset[str]) -> Clauses:
    listed = writing.clause_marks | writing.punctuation.firm_marks
    every = frozenset(way for mark in listed for way in ways_of_mark(mark, writing)) - word_characters
    firm = every & ((frozenset("".join(_FULL_WIDTH.values())) - {_FULL_WIDTH_POINT}) | writing.punctuation.firm_marks)
    marks = every - firm
    inside = [ClauseRule(frozenset(":"), after=(_text("//"),)), *_full_stops(writing), *_list_commas(writing)]
    between = [*_dashes(), *(rule for opener in writing.punctuation.clause_openers for rule in _opened_by(opener))]
    rules = [ClauseRule(rule.at & marks, rule.before, rule.after) for rule in inside]
    rules += [ClauseRule(rule.at - every - word_characters, rule.before, rule.after) for rule in between]
    return Clauses(marks, firm, tuple(rule for rule in rules if rule.at))


def _text(text: str) -> frozenset[str]:
    return frozenset({text})


_BLANK = _text(" ")
_WORD_EDGE = Run(_BLANKS | frozenset("\n(*"))


def _word(most: int = _MAX_WORD) -> Run:
    return Run(frozenset("\n\r ,"), 1, most, negated=True)


def _written(words: Iterable[str]) -> frozenset[str]:
    ways = (way for word in words for way in (word, word.replace("'", "\u2019")))
    return frozenset(unicodedata.normalize(form, way) for way in ways for form in ("NFC", "NFD"))


def _full_stops(writing: Writing) -> Iterator[ClauseRule]:
    """The full stops of abbreviations and of ordinal numbers."""

    def also_capitalised(words: Iterable[str]) -> frozenset[str]:
        return _written(way for word in words for way in (word, writing.capital(word[0]) + word[1:]))

    def up_to_stops(word: str) -> list[str]:
        parts = word.split(".")[:-1]
        return [glue.join(parts[:count]) for count in range(1, len(parts) + 1) for glue in (".", ". ")]

    stop, punctuation = frozenset("."), writing.punctuation
    small_letter = Run(_BLANKS), Run(frozenset(writing.alphabet))
    if words := [part for word in punctuation.abbreviations for part in up_to_stops(word)]:
        # Only the last stop of "e.g." stands before a capital, and a lone capital is more often a label: "plan B."
        ways = frozenset(way for way in also_capitalised(words) if len(way) > 1 or way in words)
        yield ClauseRule(stop, (_WORD_EDGE, ways))
    if words := [word[:-1] for word in punctuation.final_abbreviations]:
        yield ClauseRule(stop, (_WORD_EDGE, _written(words)), small_letter)
    if punctuation.ordinal_stop:
        yield ClauseRule(stop, (Run(_BLANKS), Run(_DIGITS, 1, 3)), small_letter)
    if punctuation.before_ordinals:
        yield ClauseRule(stop, (_WORD_EDGE, also_capitalised(punctuation.before_ordinals), _BLANK, Run(_DIGITS, 1, 2)))


def _list_commas(writing: Writing) -> Iterator[ClauseRule]:
    """A comma is in a list when up to three items of one word lead from it to a conjunction."""
    if not (conjunctions := _written(writing.punctuation.list_conjunctions)):
        return
    comma, is_serial = frozenset(","), writing.punctuation.serial_comma
    last = frozenset({" ", ", "} if is_serial else {" "}), conjunctions, _BLANK
    for more in range(3):
        yield ClauseRule(comma, after=(_BLANK, _word(), *(_text(", "), _word()) * more, *last))
    if is_serial:
        yield ClauseRule(comma, (_text(", "), _word(_MAX_WORD_BEFORE)), (_BLANK, conjunctions, _BLANK))


def _dashes() -> Iterator[ClauseRule]:
    """A dash between blanks, unless it joins two numbers."""
    no_digit = Run(_DIGITS, negated=True)
    yield ClauseRule(_DASHES, (no_digit, _BLANK), (frozenset({" ", "- "}),))
    yield ClauseRule(_DASHES, (_BLANK,), (_BLANK, Run(_DIGITS | {"\n"}, negated=True)))


def _opened_by(opener: Opener) -> Iterator[ClauseRule]:
    """The clause ends at the blank in front of the opener. A gap gives one rule for each number of words."""
    each: list[list[tuple[ClausePiece, ...]]] = [
        [(_word(), _BLANK) * count for count in range(item + 1)]
        if isinstance(item, int)
        else [(_written(item), _BLANK)]
        for item in opener
    ]
    for parts in itertools.product(*each):
        yield ClauseRule(_BLANK, after=tuple(itertools.chain(*parts)))
