"""CSV and TSV as spreadsheets save them. The header is the first row with a `text` column; it tells the separator."""

from __future__ import annotations

import csv
import itertools
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from morphrex.conformance.corpora.record import MARKDOWN_FENCE, Record, find_name, fold_name
from morphrex.errors import Diagnostic, InputError, Position
from morphrex.files import MAX_LINE_LENGTH, read_lines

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


def read_table(path: Path) -> Iterator[Record]:
    """Records are numbered by row, from the first below the header. An empty row is not counted."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_LENGTH))
    file, lines = str(path), read_lines(path)
    if (header := _find_header(lines, file)) is None:
        return
    names, separator = header.names, header.separator
    text_column = [fold_name(name) for name in names].index("text")
    rows = (row for row in _rows(lines, header, file) if _is_data(row[1]))
    for number, (line, cells) in enumerate(rows, 1):
        if len(cells) <= text_column or any(cell.strip() for cell in cells[len(names) :]):
            message = f"this row has {len(cells)} cells, and the header on line {header.line} has {len(names)}"
            mend = f"if a cell holds {separator!r} or a line break, {_QUOTE_CELLS}; remove notes below the table"
            raise InputError(Diagnostic(message, Position(file, line, 1), mend))
        fields = {name: cell for name, cell in itertools.zip_longest(names, cells, fillvalue="") if name}
        yield Record(number, line, cells[text_column], fields)


def _is_data(cells: list[str]) -> bool:
    return any(cell.strip() for cell in cells) and not (len(cells) == 1 and MARKDOWN_FENCE.fullmatch(cells[0]))


def _find_header(lines: Iterator[str], file: str) -> _Header | None:
    """None for a file with nothing in it."""
    first: tuple[int, str] | None = None
    filled = ((number, line) for number, line in enumerate(lines, 1) if line.strip().strip(_SEPARATORS))
    for number, line in itertools.islice(filled, _MAX_LINES_ABOVE_HEADER):
        first = first or (number, line.strip())
        splits = {mark: next(csv.reader([line], delimiter=mark, skipinitialspace=True)) for mark in _SEPARATORS}
        for separator, cells in sorted(splits.items(), key=lambda split: -len(split[1])):
            if find_name("text", cells) is None:
                continue
            names = [cell.strip() for cell in cells]
            folded = [fold_name(name) for name in names]
            if twice := next((name for name in folded if name and folded.count(name) > 1), None):
                raise InputError(
                    Diagnostic(f"two columns are named '{twice}'", Position(file, number, 1), "rename one")
                )
            if len(names) == 1:
                return _Header(number, _NO_SEPARATOR, False, names)
            return _Header(number, separator, f"{separator} " in line, names)
    if first is None:
        return None
    mend = f"add a header row, and name the column that holds the texts 'text'; the first row is: {first[1][:100]}"
    raise InputError(Diagnostic("no column is named 'text'", Position(file, first[0], 1), mend))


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
