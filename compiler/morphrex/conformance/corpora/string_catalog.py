"""Xcode's string catalogs: a record for each string of each language, plural and device variations included."""

from __future__ import annotations

import itertools
import json
import math
import re
from collections.abc import Iterator

from morphrex.conformance.corpora.corpus import Corpus
from morphrex.conformance.corpora.json_text import parse_json, refuse_half_characters
from morphrex.conformance.corpora.record import Record
from morphrex.errors import Diagnostic, InputError, Position

_SAVE_AGAIN = "open it in Xcode and save it again; look for the marks of a merge conflict"
_SUBSTITUTION = re.compile(r"%(?:\d+\$)?#@([^@]+)@")
_MAX_WORDINGS = 10_000
_STRING = re.compile(r'("(?:[^"\\]++|\\.)*+")(\s*:\s*\{)?')


def read_xcstrings(corpus: Corpus) -> Iterator[Record]:
    """The file is one JSON value, so it is read whole. A record's line is that of its key."""
    file, source = str(corpus), corpus.text()
    if not source.strip():
        return
    catalog = parse_json(source, file, 1, _SAVE_AGAIN)
    if not (isinstance(catalog, dict) and isinstance(catalog.get("strings"), dict) and "sourceLanguage" in catalog):
        message = "this is not a string catalog: it needs 'sourceLanguage' and 'strings'"
        raise InputError(Diagnostic(message, Position(file, 1, 1), _SAVE_AGAIN))
    numbers, keys, line = itertools.count(1), _keys_of_objects(source), 1
    line = next((at for name, at in keys if name == "strings"), line)
    for key, entry in catalog["strings"].items():
        line = next((at for name, at in keys if name == key), line)
        if not isinstance(entry, dict) or not isinstance(localizations := entry.get("localizations", {}), dict):
            raise InputError(Diagnostic(f"the entry '{key[:60]}' is malformed", Position(file, line, 1), _SAVE_AGAIN))
        position = Position(file, line, 1)
        texts = {language: _wordings(unit, key, position) for language, unit in localizations.items()}
        # Xcode stores no value for the source language while the key itself is the text.
        if not texts.get(source_language := str(catalog["sourceLanguage"])):
            texts[source_language] = [key]
        for language in sorted(texts):
            for text in filter(None, texts[language]):
                refuse_half_characters(text, "", file, line)
                yield Record(next(numbers), line, text, {"key": key, "language": language})


def _wordings(localization: object, key: str, position: Position) -> list[str]:
    """The whole sentences that a user may see: each `%#@name@` is replaced by each variation of that name."""
    substitutions = localization.get("substitutions") if isinstance(localization, dict) else None
    if not isinstance(localization, dict) or not isinstance(substitutions, dict):
        return list(_values(localization))
    variations = {name: list(_values(substitution)) for name, substitution in substitutions.items()}
    texts = list(_values({**localization, "substitutions": None})) or [key]
    used: set[str] = set()
    # A variation may itself hold a substitution. One round for each name reaches them all, and ends a circle.
    for _ in variations:
        filled: list[str] = []
        for text in texts:
            names = [name for name in dict.fromkeys(_SUBSTITUTION.findall(text)) if variations.get(name)]
            used.update(names)
            count = len(filled) + math.prod(len(variations[name]) for name in names)
            if count > _MAX_WORDINGS or (names and len(text) > _MAX_WORDINGS):
                message = f"this string's substitutions give more than {_MAX_WORDINGS:,} wordings or characters"
                raise InputError(Diagnostic(message, position, "split the string"))
            for choice in itertools.product(*(variations[name] for name in names)):
                filled.append(_substituted(text, dict(zip(names, choice, strict=True))))
        texts = filled
    return texts + [text for name in variations if name not in used for text in variations[name]]


def _substituted(text: str, values: dict[str, str]) -> str:
    return _SUBSTITUTION.sub(lambda found: values.get(found[1], found[0]), text)


def _values(localization: object) -> Iterator[str]:
    pending = [localization]
    while pending:
        if isinstance(node := pending.pop(), dict):
            values = node["values"] if isinstance(node.get("values"), list) else [node.get("value")]
            yield from (value for value in values if isinstance(value, str))
            pending += reversed(node.values())


def _keys_of_objects(source: str) -> Iterator[tuple[str, int]]:
    """Each key whose value is an object, with its line, since the JSON parser keeps no positions."""
    line, counted = 1, 0
    for found in _STRING.finditer(source):
        if found[2]:
            line, counted = line + source.count("\n", counted, found.start()), found.start()
            yield json.loads(found[1], strict=False), line
