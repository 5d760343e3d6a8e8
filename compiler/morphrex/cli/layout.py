"""Users' text laid out for a terminal, in any script.

A terminal that reorders right-to-left text would swap neighbouring columns, and pull in the numbers and marks round a
word. Unicode's isolates stop that. They go only to a terminal, so that a pipe or a file gets the plain text.
"""

from __future__ import annotations

import sys
import unicodedata
from collections.abc import Collection, Sequence

import regex
from rich.cells import cell_len

from morphrex.cli.terminal import printable

_FROM_THE_LEFT, _FROM_THE_RIGHT = "\u2066{}\u2069", "\u2067{}\u2069"
_LETTER = r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]"
_RIGHT_TO_LEFT = regex.compile(_LETTER)
# Words with single blanks or hyphens between them, and the hyphen that marks a prefix or a suffix.
_RIGHT_TO_LEFT_WORDS = regex.compile(rf"-?{_LETTER}(?:\p{{M}}|[ -]?{_LETTER})*-?")


def as_line(text: str) -> str:
    """A printable line of ours, which may quote words that run from right to left."""
    shown = printable(text)
    return _RIGHT_TO_LEFT_WORDS.sub(_FROM_THE_RIGHT.format(r"\g<0>"), shown) if _is_terminal() else shown


def as_sentence(text: str) -> str:
    """Printable text in the direction of most of its letters. An excerpt may open with a word of another script."""
    shown = printable(text)
    if not _is_terminal() or not (right_to_left := len(_RIGHT_TO_LEFT.findall(text))):
        return shown
    return (_FROM_THE_RIGHT if 2 * right_to_left >= sum(map(str.isalpha, text)) else _FROM_THE_LEFT).format(shown)


def width(text: str) -> int:
    """In cells. A spacing vowel sign, as in Devanagari, takes one, though newer releases of rich count none."""
    return cell_len(text) + sum(unicodedata.category(each) == "Mc" and not cell_len(each) for each in text)


def aligned(rows: Sequence[Sequence[str]], right: Collection[int] = ()) -> list[list[str]]:
    """The cells, printable and padded to the width of their columns. `right` numbers the columns that end in line."""
    shown = [[as_sentence(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*shown, strict=True)]

    def padded(column: int, cell: str) -> str:
        padding = " " * (widths[column] - width(cell))
        return padding + cell if column in right else cell + padding

    return [[padded(*numbered) for numbered in enumerate(row)] for row in shown]


def _is_terminal() -> bool:
    return bool(sys.stdout) and sys.stdout.isatty()
