"""The values of a JSON Lines or JSON file, streamed, each with its number and line."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from morphrex.conformance.corpora.json_text import DECODER, json_error, parse_json
from morphrex.errors import Diagnostic, InputError, Position
from morphrex.files import MAX_LINE_LENGTH, read_lines, read_pieces
from morphrex.spreadsheets import MARKDOWN_FENCE

# Joining files leaves byte order marks between values, and copying from a chat leaves fences.
_BLANKS = re.compile(r"(?:[\s\ufeff]+|```\w*)*")
_LONGEST_LITERAL = len("-Infinity")
_WRITE_JSON = 'write an array such as [{"text": "..."}, {"text": "..."}], with no comment and no last comma'


@dataclass(frozen=True, slots=True)
class JsonValue:
    """One record of a JSON source. `number` is its place in a top-level array, from 1, or else its line."""

    number: int
    line: int
    value: object
    source: str


def read_json_values(path: Path) -> Iterator[JsonValue]:
    """The records of JSON Lines, of an array or of one object. The path may end in `.gz`, or be `-`."""
    is_lines = path.name.lower().removesuffix(".gz").endswith((".jsonl", ".ndjson"))
    return read_json_lines(path) if is_lines else read_json_document(path)


def read_json_lines(path: Path, content: bytes | None = None) -> Iterator[JsonValue]:
    file = str(path)
    for number, line in enumerate(read_lines(path, content), 1):
        if (source := line.lstrip("\ufeff").rstrip()) and not MARKDOWN_FENCE.fullmatch(source):
            yield JsonValue(number, number, parse_json(source, file, number, _mend_for(source)), source)


def read_json_document(path: Path, content: bytes | None = None) -> Iterator[JsonValue]:
    """Values one after another, where an array stands for its items. Only one item at a time is held."""
    cursor, place = _Cursor(read_pieces(path, content), str(path)), 0
    while cursor.peek():
        if not cursor.take("["):
            yield cursor.value()
            continue
        is_first = True
        while not cursor.take("]"):
            if not (is_first or cursor.take(",")):
                message = "broken JSON: " + ("expecting ',' or ']'" if cursor.peek() else "the array is not closed")
                raise InputError(Diagnostic(message, cursor.position(), _WRITE_JSON))
            place, is_first = place + 1, False
            yield cursor.value(place)


class _Cursor:
    """A place in a stream of JSON text. The standard library parses only what is whole, so this reads ahead for it."""

    def __init__(self, pieces: Iterator[str], file: str) -> None:
        self._pieces, self._file = pieces, file
        self._text, self._index = "", 0
        self._line = self._column = 1

    def position(self) -> Position:
        return Position(self._file, self._line, self._column)

    def peek(self) -> str:
        """The next character that is not blank, or "" at the end."""
        while True:
            blanks = _BLANKS.match(self._text, self._index)
            self._move_to(blanks.end() if blanks else self._index)
            if self._index < len(self._text) or not self._read_more():
                return self._text[self._index : self._index + 1]

    def take(self, character: str) -> bool:
        if is_next := self.peek() == character:
            self._move_to(self._index + 1)
        return is_next

    def value(self, number: int = 0) -> JsonValue:
        self.peek()
        while True:
            try:
                value, end = DECODER.raw_decode(self._text, self._index)
            except json.JSONDecodeError as error:
                is_cut = error.msg.startswith("Unterminated") or error.pos >= len(self._text) - _LONGEST_LITERAL
                if is_cut and self._read_more():
                    continue
                self._move_to(error.pos)
                raise json_error(error, self.position(), _WRITE_JSON) from None
            except (RecursionError, ValueError) as error:
                raise json_error(error, self.position(), _WRITE_JSON) from None
            found = JsonValue(number or self._line, self._line, value, self._text[self._index : end])
            self._move_to(end)
            return found

    def _move_to(self, index: int) -> None:
        if breaks := self._text.count("\n", self._index, index):
            self._line, self._column = self._line + breaks, index - self._text.rindex("\n", self._index, index)
        else:
            self._column += index - self._index
        self._index = index

    def _read_more(self) -> bool:
        """Doubles what is held, so that a long value is parsed only a few times."""
        if (held := len(self._text) - self._index) > MAX_LINE_LENGTH + 2:
            message = f"this record has more than {MAX_LINE_LENGTH:,} characters"
            raise InputError(Diagnostic(message, self.position(), "split it, or write an array of records"))
        more, size = [], 0
        while size <= held and (piece := next(self._pieces, "")):
            more.append(piece)
            size += len(piece)
        if more:
            self._text, self._index = "".join([self._text[self._index :], *more]), 0
        return bool(more)


def _mend_for(line: str) -> str:
    if line.startswith("[") or line == "{":
        return "JSON Lines has one record a line; for a JSON array or an indented object, give --format json"
    if line.startswith(("#", "//")):
        return "JSON has no comments: remove the line"
    if line.endswith(("},", ",}", ", }")):
        return "remove the last comma"
    return 'write each record whole on one line, such as {"text": "..."}'
