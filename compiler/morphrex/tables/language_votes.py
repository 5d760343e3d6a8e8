"""Tables that tell which of some languages a text is in. Each word votes for the languages that it could belong to."""

from __future__ import annotations

import string
import unicodedata
from collections.abc import Iterable

from morphrex.pattern.script import Script, script_of
from morphrex.pattern.term_nodes import literal_words
from morphrex.spec.pack import Pack
from morphrex.tables.characters import any_of
from morphrex.tables.encoding import Encoder
from morphrex.tables.phrases import LineProgram
from morphrex.tables.program import ACCEPT, Instruction, choice, one, words
from morphrex.tables.word_graph import Label, WordGraph

_LONGEST_WORD = 30


def language_votes(packs: Iterable[Pack]) -> str:
    """One line for each language, named by its code. A matcher's `likeliest_rules` counts the votes."""
    scripts = {pack.language: script_of(pack, ()) for pack in packs}
    common = {word for script in scripts.values() for word in script.writing.common_words}
    lines = [LineProgram(code, _signs_of(scripts[code], common), ACCEPT) for code in sorted(scripts)]
    return Encoder(scripts[min(scripts)], lines).encoded()


def _signs_of(script: Script, all_common_words: set[str]) -> Instruction:
    """A common word, a word that starts with a letter of its script, or one that holds one of its accented letters."""
    graph, writing = WordGraph(script), script.writing
    letters = {each for letter in writing.alphabet for each in (letter, writing.capital(letter)) if not each.isascii()}
    # Where two languages share a script, a letter that is a common word of only one votes for that one.
    letters -= (all_common_words - set(writing.common_words)) & script.kinds.not_spaced
    accented = {letter for letter in letters if unicodedata.name(letter, "").startswith("LATIN")}
    around = Label(any_of(accented.union(string.ascii_letters)), 0, _LONGEST_WORD)
    with_accent = graph.chain(around, Label(any_of(accented), 1, 1), around, then=graph.end)
    common = graph.words(literal_words(writing.common_words).accepted)
    return choice(one(any_of(letters - accented)), words(with_accent, None, ACCEPT), words(common, None, ACCEPT))
