"""The `writing` section of a language pack: letters, capitals, variant spellings and punctuation."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from dataclasses import dataclass

from morphrex.spec.fields import Fields
from morphrex.spec.letters import read_letters, spans
from morphrex.spec.punctuation import Punctuation, read_punctuation
from morphrex.spec.script_rules import ScriptRules, read_script_rules

HYPHENS = frozenset("-\u2010\u2011")
# The joiners U+200C and U+200D are not among these: they are part of the spelling in some scripts.
_INVISIBLE = spans("\xad \u061c \u200b \u200e \u200f \u202a-\u202e \u2060-\u206f \ufeff")
_AS_TYPED = str.maketrans(dict.fromkeys(HYPHENS, "-") | dict.fromkeys(_INVISIBLE, ""))

Variants = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, eq=False)
class Writing:
    """How one language is written: its letters, capitals, variant spellings and punctuation."""

    alphabet: tuple[str, ...]
    capitals: Mapping[str, str]
    also_written: Variants
    in_stems: Variants
    in_foreign_names: Variants
    spellings: Mapping[str, Variants]
    clause_marks: frozenset[str]
    quotes: tuple[str, ...]
    link_endings: tuple[str, ...]
    common_words: tuple[str, ...]
    punctuation: Punctuation = Punctuation()  # noqa: RUF009 (immutable)
    rules: ScriptRules = ScriptRules()  # noqa: RUF009 (immutable)

    def lower(self, text: str) -> str:
        """The text in small letters by this language's rules, one letter for one."""
        lowered = text.translate({ord(capital): letter for letter, capital in self.capitals.items()})
        return small if len(small := lowered.lower()) == len(text) else "".join(each.lower()[0] for each in lowered)

    def capital(self, letter: str) -> str:
        capital = self.capitals.get(letter) or letter.upper()
        return capital if len(capital) == 1 else letter

    def plain(self, text: str) -> str:
        """Each letter that `in_stems` offers as a variant, turned into the letter that it stands for."""
        return text.translate(self._plain_letters)

    @functools.cached_property
    def _plain_letters(self) -> dict[int, str]:
        """A variant that two letters share stands for the first."""
        pairs = reversed(list(self.in_stems.items()))
        return {ord(variant): letter for letter, variants in pairs for variant in variants if len(variant) == 1}

    def unmarked(self, text: str) -> str:
        """The text with plain hyphens, and without invisible characters and optional marks."""
        return text if text.isascii() else self.rules.unmarked(text.translate(_AS_TYPED))

    def key(self, word: str) -> str:
        """What a word is looked up by."""
        return self.plain(self.lower(self.unmarked(word)))


def read_writing(fields: Fields) -> Writing:
    fields.check_required()
    spellings = fields.fields("spellings")
    capitals = _variants(fields.fields("capitals"))
    alphabet = read_letters(fields, "alphabet")
    rules = read_script_rules(fields, frozenset(alphabet))
    return Writing(
        alphabet=tuple(letter for letter in alphabet if rules.marks_after or letter not in rules.optional_marks),
        capitals={letter: written[0] for letter, written in capitals.items() if written},
        also_written=_variants(fields.fields("also_written")),
        in_stems=_variants(fields.fields("in_stems")),
        in_foreign_names=_variants(fields.fields("in_foreign_names")),
        spellings={name: _variants(spellings.fields(name)) for name in spellings},
        clause_marks=frozenset(_sized_words(fields, "clause_marks", 1, "put blanks between the marks") or ".,;:!?"),
        quotes=_sized_words(fields, "quotes", 2, "write each pair as its opening and closing mark") or ('""', "“”"),
        common_words=tuple(word.text for word in fields.words("common_words")),
        link_endings=tuple(word.text for word in fields.words("link_endings")),
        punctuation=read_punctuation(fields),
        rules=rules,
    )


def _variants(fields: Fields) -> Variants:
    for letter, key in fields.keys.items():
        if len(letter) != 1:
            fields.problems.add(f"'{letter}' is not one letter", key.position, "give each letter its own line")
    return {letter: tuple(word.text for word in fields.words(letter)) for letter in fields}


def _sized_words(fields: Fields, key: str, size: int, mend: str) -> tuple[str, ...]:
    words = fields.words(key)
    for word in words:
        if len(word.text) != size:
            fields.problems.add(f"'{word.text}' does not fit '{key}'", word.position, mend)
    return tuple(word.text for word in words)
