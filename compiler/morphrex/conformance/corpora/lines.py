"""Formats with a record a line: plain text and JSON Lines. A blank line is no record, but keeps its number."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from morphrex.conformance.corpora.json_text import parse_json, refuse_half_characters
from morphrex.conformance.corpora.record import MARKDOWN_FENCE, Record, find_name
from morphrex.errors import Diagnostic, InputError, Position
from morphrex.files import read_lines


def read_txt(path: Path) -> Iterator[Record]:
    for number, line in enumerate(read_lines(path), 1):
        if line.strip(" \t\r\n"):
            yield Record(number, number, line.rstrip("\r\n"))


def read_jsonl(path: Path) -> Iterator[Record]:
    file = str(path)
    for number, line in enumerate(read_lines(path), 1):
        # Joining files leaves byte order marks at the start of lines.
        if not (source := line.lstrip("\ufeff").rstrip()) or MARKDOWN_FENCE.fullmatch(source):
            continue
        row = parse_json(source, file, number, _mend_for(source))
        if not isinstance(row, dict):
            raise InputError(Diagnostic("this line is not a JSON object", Position(file, number, 1), _mend_for(source)))
        if (key := find_name("text", row)) is None:
            mend = "name the field that holds the text 'text'; this record has: " + (", ".join(row)[:200] or "nothing")
            raise InputError(Diagnostic("this record has no 'text' field", Position(file, number, 1), mend))
        if not isinstance(text := row[key], str):
            position = Position(file, number, max(source.find(f'"{key}"'), 0) + 1)
            raise InputError(Diagnostic(f"'{key}' is not a string", position, "quote it, or remove the record"))
        if "\\ud" in source or "\\uD" in source:
            refuse_half_characters(text, source, file, number)
        yield Record(number, number, text, row)


def _mend_for(line: str) -> str:
    if line.startswith("["):
        return 'this is a JSON array, and .jsonl has one object a line; convert it with: jq -c ".[]"'
    if line.startswith(("#", "//")):
        return "JSON has no comments: remove the line"
    if line.endswith(("},", ",}", ", }")):
        return "remove the last comma"
    return 'write each record whole on one line, such as {"text": "..."}'
