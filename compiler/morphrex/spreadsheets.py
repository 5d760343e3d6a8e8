"""CSV and TSV as spreadsheets save them. The header is the row that names the text column; it tells the separator."""

from __future__ import annotations

import csv
import itertools
import re
import unicodedata
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from morphrex.errors import Diagnostic, InputError, Position
from morphrex.files import MAX_LINE_LENGTH

# Data copied from a chat or a web page comes between two such lines.
MARKDOWN_FENCE = re.compile(r"```\w*\s*")
_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\ud800"  # never in decoded text
_MAX_LINES_ABOVE_HEADER = 30
_QUOTE_CELLS = 'put the cell in double quotes, and write a quote inside it as ""'


@dataclass(frozen=True)
class _Header:
    """`is_padded`: a blank follows each separator, as in a table typed by hand, and is no part of a cell."""

    line: int
    separator: str
    is_padded: bool
    names: list[str]


class SheetRow(NamedTuple):
    """One row below the header: its first line, its cell of the column asked for, and all its cells by column."""

    line: int
    text: str
    cells: dict[str, str]


def read_rows(lines: Iterator[str], file: str, field: str, naming: str) -> Iterator[SheetRow]:
    """The rows that are not empty. `field` names a column, and `naming` tells the user how to name another."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_LENGTH))
    if (header := _find_header(lines, file, field, naming)) is None:
        return
    names, separator = header.names, header.separator
    text_column = [fold_name(name) for name in names].index(fold_name(field))
    for line, cells in (row for row in _rows(lines, header, file) if _is_data(row[1])):
        if len(cells) <= text_column or any(cell.strip() for cell in cells[len(names) :]):
            message = f"this row has {len(cells)} cells, and the header on line {header.line} has {len(names)}"
            mend = f"if a cell holds {separator!r} or a line break, {_QUOTE_CELLS}; remove notes below the table"
            raise InputError(Diagnostic(message, Position(file, line, 1), mend))
        fields = {name: cell for name, cell in itertools.zip_longest(names, cells, fillvalue="") if name}
        yield SheetRow(line, cells[text_column], fields)


def _is_data(cells: list[str]) -> bool:
    return any(cell.strip() for cell in cells) and not (len(cells) == 1 and MARKDOWN_FENCE.fullmatch(cells[0]))


def _find_header(lines: Iterator[str], file: str, field: str, naming: str) -> _Header | None:
    """None for a file with nothing in it."""
    above: list[tuple[int, str]] = []
    filled = ((number, line) for number, line in enumerate(lines, 1) if line.strip().strip(_SEPARATORS))
    for number, line in itertools.islice(filled, _MAX_LINES_ABOVE_HEADER):
        if header := _as_header(number, line, field):
            # A row of data may hold the column's name as a value. Then the true header stands above it.
            if earlier := next((row for row in above if _is_table_row(row[1], header)), None):
                raise _no_such_column(field, naming, file, *earlier)
            folded = [fold_name(name) for name in header.names]
            if twice := next((name for name in folded if name and folded.count(name) > 1), None):
                message = f"two columns are named '{twice}'"
                raise InputError(Diagnostic(message, Position(file, number, 1), "rename one"))
            return header
        above.append((number, line))
    if above:
        raise _no_such_column(field, naming, file, *max(above[:5], key=lambda row: len(_widest_split(row[1]))))
    return None


def _as_header(number: int, line: str, field: str) -> _Header | None:
    for separator in sorted(_SEPARATORS, key=lambda mark: -len(_split(line, mark))):
        if find_name(field, names := _split(line, separator)) is not None:
            if len(names) == 1:
                return _Header(number, _NO_SEPARATOR, False, names)
            return _Header(number, separator, f"{separator} " in line, names)
    return None


def _is_table_row(line: str, header: _Header) -> bool:
    """Whether a line above the header belongs to a table. A title is narrower, or reads as prose."""
    if len(header.names) == 1:
        return bool(re.fullmatch(r"[a-z_]+|[\w ]*(?:[,;\t|]\w[\w ]*)+", line.strip()))
    cells = _split(line, header.separator)
    is_prose = cells[0].endswith(":") or cells[0].startswith("#") or (f"{header.separator} " in line) > header.is_padded
    return not is_prose and sum(map(bool, cells)) > 1 and _width(cells) >= _width(header.names)


def _no_such_column(field: str, naming: str, file: str, number: int, line: str) -> InputError:
    message = f"no column is named '{field}'; the columns are: {', '.join(_widest_split(line))[:200]}"
    mend = f"{naming}; if this line is no header, put a header row first"
    return InputError(Diagnostic(message, Position(file, number, 1), mend))


def _split(line: str, separator: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def _widest_split(line: str) -> list[str]:
    return max((_split(line, separator) for separator in _SEPARATORS), key=len)


def _width(cells: list[str]) -> int:
    return max((index for index, cell in enumerate(cells, 1) if cell), default=0)


def _are_rows_merged(cells: list[str], lines: list[str], columns: int) -> bool:
    """Two stray quotes look like one quoted cell, but then each of its lines is a whole row."""
    if len(lines) == 1 or not any("\t" in cell for cell in cells):
        return False
    return all(line.count("\t") >= columns - 1 for line in lines if line.strip())


def _rows(lines: Iterator[str], header: _Header, file: str) -> Iterator[tuple[int, list[str]]]:
    """Each row with its first line."""
    line, separator = header.line + 1, header.separator
    taken: list[str] = []
    given_back: deque[str] = deque()

    def take() -> str:
        taken.append(given_back.popleft() if given_back else next(lines, ""))
        return taken[-1]

    while True:
        taken.clear()
        try:
            reader = csv.reader(iter(take, ""), delimiter=separator, skipinitialspace=header.is_padded, strict=True)
            cells = next(reader, None)
            if cells and separator == "\t" and _are_rows_merged(cells, taken, len(header.names)):
                raise csv.Error
        except csv.Error:
            if separator not in ("\t", _NO_SEPARATOR):
                message = "a quoted cell of this row is not closed where the cell ends"
                raise InputError(Diagnostic(message, Position(file, line, 1), _QUOTE_CELLS)) from None
            # Spreadsheets quote tab-separated cells and scripts do not: quotes that make no sense as such are text.
            given_back.extendleft(reversed([text for text in taken[1:] if text]))
            del taken[1:]
            cells = taken[0].rstrip("\r\n").split(separator)
        if cells is None:
            return
        yield line, cells
        line += len(taken)


def find_name(wanted: str, names: Iterable[str]) -> str | None:
    """The column or key meant by `wanted`: itself, or else the first that differs only in case or outer blanks."""
    names = list(names)
    if wanted in names:
        return wanted
    return next((name for name in names if fold_name(name) == fold_name(wanted)), None)


def fold_name(name: str) -> str:
    # Dotted and dotless i fold together, since the capital of either depends on the spreadsheet's locale.
    return unicodedata.normalize("NFC", name).strip().casefold().replace("i\u0307", "i").replace("\u0131", "i")
