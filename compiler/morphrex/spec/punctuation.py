"""The keys of a pack's `writing` section that say where a clause ends, beyond its list of clause marks."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from morphrex.spec.fields import Fields, split_words
from morphrex.spec.yaml_nodes import Scalar

_CHOICE = re.compile(r"\(([^()|]+(?:\|[^()|]+)*)\)|([^()|\[\]<>.]+)")
_GAP = re.compile(r"\.\.\.([1-3])")

Opener = tuple[tuple[str, ...] | int, ...]
"""The first words of a clause. Each item is the words that may stand there, or the most words that a gap skips."""


@dataclass(frozen=True, eq=False)
class Punctuation:
    """What a pack says about its marks. The keys are described in docs/reference/language-packs.md."""

    firm_marks: frozenset[str] = frozenset()
    same_marks: Mapping[str, frozenset[str]] = field(default_factory=dict)
    abbreviations: tuple[str, ...] = ()
    final_abbreviations: tuple[str, ...] = ()
    ordinal_stop: bool = False
    before_ordinals: tuple[str, ...] = ()
    list_conjunctions: tuple[str, ...] = ()
    serial_comma: bool = False
    clause_openers: tuple[Opener, ...] = ()


def read_punctuation(fields: Fields) -> Punctuation:
    same = fields.fields("same_marks")
    return Punctuation(
        firm_marks=_marks(fields.words("firm_marks"), fields),
        same_marks={mark: _marks(same.words(mark), fields) for mark in sorted(_marks([*same.keys.values()], fields))},
        abbreviations=_abbreviations(fields, "abbreviations"),
        final_abbreviations=_abbreviations(fields, "final_abbreviations"),
        ordinal_stop=fields.choice("ordinal_stop") == "yes",
        before_ordinals=tuple(word.text for word in fields.words("before_ordinals")),
        list_conjunctions=tuple(word.text for word in fields.words("list_conjunctions")),
        serial_comma=fields.choice("serial_comma") == "yes",
        clause_openers=tuple(filter(None, (_opener(line, fields) for line in fields.texts("clause_openers")))),
    )


def _marks(words: list[Scalar], fields: Fields) -> frozenset[str]:
    for word in words:
        if len(word.text) != 1 or word.text.isalnum():
            fields.problems.add(f"'{word.text}' is not one mark", word.position, "put blanks between the marks")
    return frozenset(word.text for word in words if len(word.text) == 1)


def _abbreviations(fields: Fields, key: str) -> tuple[str, ...]:
    words = fields.words(key)
    for word in words:
        if not word.text.endswith(".") or word.text.startswith("."):
            mend = "write it with its full stop, and with no blank inside: e.g. or z.B."
            fields.problems.add(f"'{word.text}' is not an abbreviation", word.position, mend)
    return tuple(word.text for word in words)


def _opener(line: Scalar, fields: Fields) -> Opener:
    items: list[tuple[str, ...] | int] = []
    words = split_words(line)
    for word in words:
        may_be_gap = word is not words[0] and word is not words[-1] and not any(isinstance(i, int) for i in items)
        if may_be_gap and (gap := _GAP.fullmatch(word.text)):
            items.append(int(gap[1]))
        elif found := _CHOICE.fullmatch(word.text):
            items.append(tuple((found[1] or found[2]).split("|")))
        else:
            mend = "write words and (one|word|choices), with at most one gap between them, of ...1 to ...3"
            fields.problems.add(f"'{word.text}' does not fit 'clause_openers'", word.position, mend)
            return ()
    return tuple(items)
