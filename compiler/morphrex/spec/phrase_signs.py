"""Notices for signs that are operators in other pattern languages, and only text in a phrase."""

from __future__ import annotations

import re
from collections.abc import Iterator

from morphrex.errors import Diagnostic
from morphrex.spec.phrases import Phrase

_ADVICE = {
    r"[!~](?=[\w<(\[])": "to rule a word out, use a veto such as in_gap or preceded_by",
    r"(?<=[\w>])[+*]|(?<=> )[+*]|\{(?=\d*,?\d+,?\})": "for a run of words, write a gap such as ...3",
    r"(?<=>)\?(?= *[\w<(\[])|(?<=\w)\?(?=\w)": "for an optional part, write [brackets]",
    r"(?<!\w)[*%](?=\w)": "a wildcard works only in the lemmas of a term",
    r"^\^|(?<=[\w>)\]])\$$": "write <clause-start> or <clause-end>",
    r"&&|(?<=[>)\]] )&(?= [<(\[])": "to ask for two things, write a gap such as ...3 between them",
    r"\{(?=[^\W\d])": "write a term as <name>",
}


def sign_notices(phrase: Phrase) -> Iterator[Diagnostic]:
    """A sign that has a backslash before it is meant as text, and gets none."""
    unescaped = re.sub(r"\\\W", "\0\0", phrase.text)
    outside_terms = re.sub(r"(?<=<)[^<>]+(?=>)", lambda found: "x" * len(found[0]), unescaped)
    for shape, advice in _ADVICE.items():
        for found in re.finditer(shape, outside_terms):
            message = f"'{found[0]}' has no special meaning in a phrase, so it is taken literally"
            mend = f"{advice}; if you mean the sign itself, put \\ before it"
            yield Diagnostic(message, phrase.position.shifted(found.start()), mend)
