"""The keys of `writing` that say how a script is set down: its optional marks, its digits, and where its words end."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass

from morphrex.spec.fields import Fields
from morphrex.spec.letters import letters_named, read_letters
from morphrex.spec.pack_keys import UNSPACED_KEYS

_LONGEST_UNSPACED_WORD = 20
_NEVER_SPACED = ("Han", "Hiragana", "Katakana", "Thai")


@dataclass(frozen=True)
class Unspaced:
    """Letters with no spaces between their words: `<word>` takes up to `longest_word`, and a gap `gap_word` a word."""

    letters: frozenset[str] = frozenset()
    longest_word: int = 6
    gap_word: int = 3


@dataclass(frozen=True, eq=False)
class ScriptRules:
    """How a script is set down: its optional marks, its digits, and where its words end.

    With `marks_after`, one optional mark may follow each of those letters; else a run may follow any letter.
    """

    optional_marks: frozenset[str] = frozenset()
    marks_after: frozenset[str] = frozenset()
    capitals_drop_accents: bool = False
    digits: frozenset[str] = frozenset()
    number_marks: frozenset[str] = frozenset()
    word_runs: frozenset[str] = frozenset()
    unspaced: Unspaced = Unspaced()

    def unmarked(self, text: str) -> str:
        """The text without its optional marks."""
        if not self.optional_marks:
            return text
        kept = ""
        for character in unicodedata.normalize("NFD", text):
            if character not in self.optional_marks or not self._takes_mark(kept):
                kept += character
        return unicodedata.normalize("NFC", kept)

    def _takes_mark(self, before: str) -> bool:
        lasts = (before[-1:], unicodedata.normalize("NFC", before[-3:])[-1:])
        return not self.marks_after or any(last.lower() in self.marks_after for last in lasts)


def read_script_rules(fields: Fields, alphabet: frozenset[str]) -> ScriptRules:
    def letters(key: str) -> frozenset[str]:
        return frozenset(read_letters(fields, key))

    rules = ScriptRules(
        optional_marks=letters("optional_marks"),
        marks_after=letters("marks_after"),
        capitals_drop_accents=fields.choice("capitals_drop_accents") == "yes",
        digits=letters("digits"),
        number_marks=letters("number_marks"),
        word_runs=letters("word_runs"),
        unspaced=_read_unspaced(fields),
    )
    _refuse_what_cannot_work(rules, fields, alphabet)
    return rules


def _read_unspaced(writing: Fields) -> Unspaced:
    if "unspaced" not in writing:
        return Unspaced()
    fields = writing.fields("unspaced", UNSPACED_KEYS)
    fields.check_required()
    counts = {key: fields.number(key, getattr(Unspaced, key)) for key in ("longest_word", "gap_word")}
    for key in (key for key, count in counts.items() if not 1 <= count <= _LONGEST_UNSPACED_WORD):
        message = f"'{key}' is 1 to {_LONGEST_UNSPACED_WORD} letters"
        fields.problems.add(message, fields.values[key].position, f"such as {getattr(Unspaced, key)}")
    return Unspaced(frozenset(read_letters(fields, "letters")), **counts)


def _refuse_what_cannot_work(rules: ScriptRules, fields: Fields, alphabet: frozenset[str]) -> None:
    def refuse(key: str, message: str, mend: str) -> None:
        fields.problems.add(message, fields.keys[key].position, mend)

    not_spaced = rules.word_runs | rules.unspaced.letters
    if both := rules.word_runs & rules.unspaced.letters:
        refuse("word_runs", f"'{min(both)}' is in both 'word_runs' and 'unspaced'", "take it out of one")
    if rules.marks_after and not rules.optional_marks:
        refuse("marks_after", "'marks_after' has no marks to put there", "list them under 'optional_marks'")
    if rules.optional_marks and not_spaced and not rules.marks_after:
        message = "a run of optional marks would hide where an unspaced word ends"
        refuse("optional_marks", message, "list the letters that take a mark under 'marks_after'")
    for word in fields.words("alphabet"):
        if word.text in _NEVER_SPACED and not_spaced.isdisjoint(letters_named(word.text)):
            message = f"{word.text} has no spaces between its words, so nothing would match inside a sentence"
            fields.problems.add(message, word.position, f"add 'unspaced: {{letters: {word.text}}}'")
    if alphabet and alphabet <= rules.optional_marks:
        refuse("optional_marks", "every letter of the alphabet is optional", "list only the marks here")
