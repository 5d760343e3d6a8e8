"""Finds the words and marks of a phrase that no text could match as they are meant."""

from __future__ import annotations

import unicodedata

from morphrex.errors import Position, Problems
from morphrex.pattern.script import Script
from morphrex.pattern.tree import Mark, PhraseNode, Words, leaves


def refuse_unmatchable(node: PhraseNode, script: Script, position: Position, problems: Problems) -> None:
    for leaf in leaves(node):
        if isinstance(leaf, Mark) and leaf.character in script.kinds.all and _is_combining(leaf.character):
            message = f"U+{ord(leaf.character):04X} is a part of a word, so it cannot match by itself"
            problems.add(message, position, "write it directly after its letter; for an ending, use a term's features")
        elif isinstance(leaf, Words) and _has_empty_form(leaf, script):
            where = f"a lemma of <{leaf.term}>" if leaf.term else "a word of this phrase"
            problems.add(f"{where} has only invisible characters or optional marks", position, "remove it")


def _is_combining(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def _has_empty_form(words: Words, script: Script) -> bool:
    bare = (stem for stem in words.accepted.stems if stem.prefixes.is_final and stem.endings.words.is_final)
    return any(not script.writing.unmarked(stem.text) for stem in bare)
