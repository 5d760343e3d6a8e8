"""Termbases: CSV or TSV files with one lemma a row, whose other columns become the lemma's data."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from morphrex.errors import InputError, Position, Problems
from morphrex.files import missing_file, read_bytes, read_lines
from morphrex.spec.fields import Fields
from morphrex.spec.pattern_keys import TERMBASE_KEYS
from morphrex.spec.yaml_nodes import Mapping, Scalar, Sequence, YamlNode, read_yaml
from morphrex.spreadsheets import SheetRow, find_name, read_rows

DEFAULT_COLUMN = "term"
MAX_ROWS = 10_000

_TABLE_SUFFIXES = (".csv", ".tsv")
_WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers", ".tbx")
_NAMING = "name the one that holds the terms with 'column:', or with --column"
_MAX_PROBLEMS = 20
_FAULTS = (
    (r"^$", "this row has no term", "fill its cell in, or remove the row"),
    (r"\S.*[\r\n]\s*\S|[;|]|\s/\s|,\s", "'{}' looks like several terms", "give each its own row, in its natural order"),
    (r"^<.*>$|^\W+$", "'{}' is not a dictionary form", "a termbase holds only words"),
    (r"\s[(\[].*[)\]]$", "'{}' has a note in brackets", "move the note to a column of its own"),
)


class TermRow(NamedTuple):
    """One row of a termbase: its lemma, and its other columns as `data`."""

    term: str
    position: Position
    data: tuple[tuple[str, str], ...]
    file: Path


def is_termbase(node: YamlNode) -> bool:
    """Any other mapping among lemmas is a slip of YAML's."""
    return isinstance(node, Mapping) and any(key.text in TERMBASE_KEYS for key, _ in node.entries)


def refuse_file_name(word: Scalar, key: str, is_in_list: bool, problems: Problems) -> None:
    """A file's name would be compiled as a word. In a list it may be meant as one, unless the file is there."""
    is_table = word.text.lower().endswith(_TABLE_SUFFIXES + _WORKBOOK_SUFFIXES)
    is_there = "." in word.text and os.path.isfile(_beside(word))  # noqa: PTH113 (Path raises on a long name)
    if (is_table and is_there) if is_in_list else (is_table or (is_there and word.text.lower().endswith(".txt"))):
        mend = f"to read terms from it, write {key}: {{from: {word.text}, column: {DEFAULT_COLUMN}}}"
        problems.add(f"'{word.text}' is the name of a file", word.position, f"{mend}; to match the name, use a phrase")


def read_termbase(node: YamlNode, problems: Problems) -> list[TermRow]:
    """Reads the termbase that `node` names as `{from: FILE, column: NAME}`."""
    before = len(problems.found)
    fields = Fields(node, "a termbase", problems, TERMBASE_KEYS)
    fields.check_required()
    name, column = fields.scalar("from"), fields.text("column", DEFAULT_COLUMN)
    if not name or len(problems.found) > before:
        return []
    if name.text.lower().endswith(_WORKBOOK_SUFFIXES):
        problems.add(f"'{name.text}' is not CSV or TSV", name.position, "save it as CSV, in UTF-8")
    elif not os.path.isfile(path := _beside(name)):  # noqa: PTH113 (Path raises on a long name)
        problems.add(
            f"there is no file {path}", name.position, missing_file(path).mend or "give its path from this file"
        )
    else:
        try:
            rows = list(_good_rows(path, column, problems))
        except InputError as error:
            problems.extend(error.diagnostics)
            return []
        if not rows and len(problems.found) == before:
            problems.add("this termbase has no rows", Position(str(path), 1, 1), "list the terms below a header row")
        return rows
    return []


def termbases_named_in(file: Path) -> list[Path]:
    """What else is wrong with the file is reported when it is read in full."""

    def named(node: YamlNode) -> Iterator[Path]:
        if isinstance(node, Sequence):
            yield from (path for item in node.items for path in named(item))
        for key, value in node.entries if isinstance(node, Mapping) else ():
            yield from [_beside(value)] if key.text == "from" and isinstance(value, Scalar) else named(value)

    try:
        return list(named(read_yaml(file, Problems()))) if b"from" in read_bytes(file) else []
    except InputError:
        return []


def _beside(name: Scalar) -> Path:
    return Path(os.path.normpath(Path(name.position.file).parent / name.text))


def _good_rows(path: Path, column: str, problems: Problems) -> Iterator[TermRow]:
    most_problems = len(problems.found) + _MAX_PROBLEMS
    for count, row in enumerate(read_rows(read_lines(path), str(path), column, _NAMING)):
        position, term = Position(str(path), row.line, 1), _tidied(row.text)
        if count == MAX_ROWS or len(problems.found) >= most_problems:
            message = f"a termbase has at most {MAX_ROWS:,} rows" if count == MAX_ROWS else "further rows were not read"
            problems.add(message, position, "split it" if count == MAX_ROWS else "fix those above")
            return
        if fault := next((fault for fault in _FAULTS if re.search(fault[0], term)), None):
            problems.add(fault[1].format(" ".join(term.split())[:60]), position, fault[2])
        else:
            yield TermRow(" ".join(term.split()), position, _data(row, column), path)


def _data(row: SheetRow, column: str) -> tuple[tuple[str, str], ...]:
    own = find_name(column, row.cells)
    return tuple((name, cell.strip()) for name, cell in row.cells.items() if name != own)


def _tidied(cell: str) -> str:
    """The cell without the soft hyphens and zero-width spaces that come along when a word is pasted."""
    return unicodedata.normalize("NFC", re.sub("[\xad\u200b\u2060\ufeff]", "", cell)).strip()
