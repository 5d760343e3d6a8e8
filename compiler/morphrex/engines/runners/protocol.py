"""The child's side of the protocol that `morphrex.engines.process` describes. It needs only the standard library."""

from __future__ import annotations

import signal
import sys
from array import array
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from morphrex.runtime.matcher import Match

TABLES = "tables"
"""The name of a query that has a pattern's tables in place of a regex."""

Finder = Callable[[str], Iterable[tuple[int, int] | tuple[int, int, str]]]


class WireContext(NamedTuple):
    """A test of the text around one offset, as a runner receives it."""

    regex: str
    before: int
    after: int
    wanted: bool


class WireBranch(NamedTuple):
    """One branch of a pattern in parts, as a runner receives it."""

    body: str
    at_start: list[WireContext]
    at_end: list[WireContext]


class WireQuery(NamedTuple):
    """One thing to search for, as a runner receives it."""

    name: str
    regex: str
    branches: list[WireBranch]


def serve(version: str, compile_query: Callable[[WireQuery], Finder]) -> None:
    """Answer until the input ends. An exception rejects a query in `compile_query`, and fails one text in a finder."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    queries = [_read_query() for _ in range(_read_number())]
    _write_string(version)
    finders: dict[int, Finder] = {}
    for index, query in enumerate(queries):
        try:
            finders[index] = compile_query(query)
            _write_string("")
        except Exception as error:
            _write_string(str(error) or type(error).__name__)
    sys.stdout.buffer.flush()
    while head := sys.stdin.buffer.read(4):
        wanted = [_read_number() for _ in range(int.from_bytes(head, "little"))]
        texts = [_read_string() for _ in range(_read_number())]
        _write_numbers([len(texts), *map(len, texts)])
        sys.stdout.buffer.flush()
        for index in wanted:
            _answer(finders[index], texts)


def described(match: Match) -> tuple[int, int, str]:
    """A match's span, and what it tells."""
    terms = (
        [term.term, str(term.start), str(term.end), term.lemma or "", *sorted(map("=".join, term.data.items()))]
        for term in match.terms
    )
    return match.start, match.end, "\x1e".join([match.rule, *map("\x1f".join, terms)])


def numbers_from(data: bytes) -> array[int]:
    return _little_endian(array("I", data))


def _answer(finder: Finder, texts: list[str]) -> None:
    triples = array("I")
    failures: dict[int, str] = {}
    told: list[str] = []
    for index, text in enumerate(texts):
        size_before = len(triples)
        try:
            for match in finder(text):
                triples.extend((index, match[0], match[1]))
                told += match[2:]
        except Exception as error:
            del triples[size_before:], told[size_before // 3 :]
            failures[index] = str(error) or type(error).__name__
    _write_numbers([len(failures)])
    for index, reason in failures.items():
        _write_numbers([index])
        _write_string(reason)
    _write_numbers([len(triples) // 3])
    _write_numbers(triples)
    _write_numbers([len(told)])
    for each in told:
        _write_string(each)
    sys.stdout.buffer.flush()


def _read_query() -> WireQuery:
    name, regex = _read_string(), _read_string()
    branches = [WireBranch(_read_string(), _read_contexts(), _read_contexts()) for _ in range(_read_number())]
    return WireQuery(name, regex, branches)


def _read_contexts() -> list[WireContext]:
    count = _read_number()
    return [WireContext(_read_string(), _read_number(), _read_number(), bool(_read_number())) for _ in range(count)]


def _read_number() -> int:
    return int.from_bytes(sys.stdin.buffer.read(4), "little")


def _read_string() -> str:
    return sys.stdin.buffer.read(_read_number()).decode()


def _write_numbers(numbers: Iterable[int]) -> None:
    sys.stdout.buffer.write(_little_endian(array("I", numbers)))


def _write_string(text: str) -> None:
    data = text.encode(errors="replace")
    _write_numbers([len(data)])
    sys.stdout.buffer.write(data)


def _little_endian(numbers: array[int]) -> array[int]:
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
