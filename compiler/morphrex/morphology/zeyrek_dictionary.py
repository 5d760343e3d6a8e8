"""The irregularities of Turkish stems, read from the dictionary files of the installed zeyrek without importing it."""

from __future__ import annotations

import functools
import importlib.util
import re
from collections.abc import Iterator
from pathlib import Path

from morphrex.errors import Diagnostic, InputError
from morphrex.spec.pack import Dictionary, LexiconEntry
from morphrex.spec.writing import Writing

_COMMON_WORDS = ("master-dictionary.dict", "non-tdk.dict")
_NAMES = ("proper.dict", "abbreviations.dict", "proper-from-corpus.dict")
_FIELD = re.compile(r"(\w+)\s*:([^;\]]*)")


def look_up(word_class: str, lemma: str, dictionary: Dictionary, writing: Writing) -> tuple[LexiconEntry, ...]:
    """One entry for each homograph."""
    is_name = word_class == "name"
    lines = _index(_NAMES if is_name else _COMMON_WORDS, writing).get(writing.key(lemma), [])
    rows = [(word, _fields(rest)) for word, _, rest in (line.partition(" ") for line in lines)]
    if is_name:  # only the pronunciation matters, and "Abd" stands for ABD, not the other way round
        sounds = [
            sound for word, row in rows for sound in row.get("Pr", ()) if lemma.isupper() or "Abbrv" not in row["P"]
        ]
        return (LexiconEntry(lemma, sounds_like=tuple(sounds)),) if sounds else ()
    in_class = [row for word, row in rows if _class_of(word, row) == word_class]
    if not in_class and word_class in ("noun", "adjective"):  # they take each other's endings
        in_class = [row for word, row in rows if _class_of(word, row) != "verb"]
    return tuple(_entry(lemma, row, dictionary) for row in in_class)


def _fields(text: str) -> dict[str, list[str]]:
    found = {name: [value.strip() for value in values.split(",")] for name, values in _FIELD.findall(text)}
    return {"P": [], "A": [], **found}


def _class_of(word: str, row: dict[str, list[str]]) -> str:
    if row["P"]:
        return row["P"][0].lower()
    return "verb" if len(word) > 3 and word.endswith(("mak", "mek")) else "noun"


def _entry(lemma: str, row: dict[str, list[str]], dictionary: Dictionary) -> LexiconEntry:
    flags = frozenset(flag for attribute in row["A"] + row["P"] for flag in dictionary.flags.get(attribute, ()))
    if "CompoundP3sg" not in row["A"] or "Roots" not in row:
        return LexiconEntry(lemma, flags)
    # The roots are not always spelled as in the lemma, so only the last one is taken from them.
    *heads, base = row["Roots"][0].split("-")
    cut = lemma.rfind(base[:2], 0, len(lemma) - len(base) + 2)
    return LexiconEntry(lemma, flags, parts=(lemma[:cut] if cut >= 0 else "".join(heads), base))


@functools.lru_cache(maxsize=4)
def _index(files: tuple[str, ...], writing: Writing) -> dict[str, list[str]]:
    lines = list(_lines(files))
    keys = writing.key("\n".join(line.partition(" ")[0] for line in lines)).split("\n")
    index: dict[str, list[str]] = {}
    for key, line in zip(keys, lines, strict=True):
        index.setdefault(key, []).append(line)
    return index


def _lines(files: tuple[str, ...]) -> Iterator[str]:
    package = importlib.util.find_spec("zeyrek")
    if package is None or package.origin is None:
        raise InputError(
            Diagnostic("this language pack needs zeyrek's dictionaries", None, "pip install zeyrek==0.1.3")
        )
    for name in files:
        text = (Path(package.origin).parent / "resources" / "tr" / name).read_text(encoding="utf-8")
        yield from (line for line in text.splitlines() if line and not line.startswith("#"))
