"""gettext catalogues: a record for each translation, and for each of its plural forms.

Read here because polib holds the whole file, ends lines at U+2028 and U+0085, and leaves octal escapes undecoded.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from morphrex.conformance.corpora.record import Record
from morphrex.errors import Diagnostic, InputError, Position
from morphrex.files import read_lines

_LINE = re.compile(r'(msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)?\s*"((?:[^"\\]++|\\.)*+)"')
_ESCAPE = re.compile(rb"\\(?:([0-3][0-7]{2}|[0-7]{1,2})|x([0-9a-fA-F]{1,2})|(.))")
_NAMED_ESCAPES = {bytes([name]): bytes([byte]) for name, byte in zip(b'ntrabfv"\\', b'\n\t\r\a\b\f\v"\\', strict=True)}


@dataclass
class _String:
    position: Position
    pieces: list[str]

    @property
    def text(self) -> str:
        if "\\" not in (source := "".join(self.pieces)):
            return source
        try:
            return b"".join(_ESCAPE.sub(_unescape, piece.encode()) for piece in self.pieces).decode()
        except UnicodeDecodeError:
            mend = "type the characters themselves, and save the file as UTF-8"
            raise InputError(Diagnostic("the escapes in this string are not UTF-8", self.position, mend)) from None


def read_po(path: Path) -> Iterator[Record]:
    """A catalogue with no translation at all is a template, or the source language's own: it gives its msgids."""
    numbers = itertools.count(1)
    sources: list[tuple[_String, dict[str, str]]] | None = []
    for entry in _entries(path):
        fields: dict[str, str] = {name: entry[name].text for name in ("msgid", "msgctxt") if name in entry}
        if fields == {"msgid": ""}:  # the header
            continue
        for keyword, string in entry.items():
            if keyword.startswith("msgstr") and (text := string.text):
                sources = None
                yield Record(next(numbers), string.position.line, text, fields)
            elif keyword.startswith("msgid") and sources is not None:
                sources.append((string, fields))
    for string, fields in sources or ():
        yield Record(next(numbers), string.position.line, string.text, fields)


def _entries(path: Path) -> Iterator[dict[str, _String]]:
    entry: dict[str, _String] = {}
    keyword = ""
    for number, raw in enumerate(read_lines(path), 1):
        if not (line := raw.strip()) or line.startswith("#"):  # obsolete entries are comments too
            continue
        position = Position(str(path), number, 1)
        if not (found := _LINE.fullmatch(line)) or not (found[1] or keyword):
            mend = 'write msgid "..." or msgstr "..." in straight quotes, with \\" for a quote inside'
            raise InputError(Diagnostic("this is not a line of a gettext catalogue", position, mend))
        if found[1]:
            if found[1] in ("msgctxt", "msgid") and keyword.startswith("msgstr"):
                yield entry
                entry = {}
            keyword = found[1]
            if keyword in entry or (keyword.startswith("msgstr") and "msgid" not in entry):
                raise InputError(Diagnostic(f"{keyword} is out of place", position, "follow each msgid by its msgstr"))
            entry[keyword] = _String(position, [])
        entry[keyword].pieces.append(found[2])
    if keyword.startswith("msgstr"):
        yield entry
    elif keyword:
        raise InputError(Diagnostic("the file ends before this entry's msgstr", entry[keyword].position, "add it"))


def _unescape(found: re.Match[bytes]) -> bytes:
    octal, hexadecimal, name = found.groups()
    return _NAMED_ESCAPES.get(name, found[0]) if name else bytes([int(octal, 8) if octal else int(hexadecimal, 16)])
