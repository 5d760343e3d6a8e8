"""Texts cut at their spans, for the page to highlight."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

import regex

from morphrex.conformance.results import Row
from morphrex.engines.engine import Span

_LETTER = r"[\p{Bidi_Class=R}\p{Bidi_Class=AL}]"
_RIGHT_TO_LEFT_WORDS = regex.compile(rf"{_LETTER}(?:\p{{M}}| ?{_LETTER})*")


class Piece(NamedTuple):
    text: str
    is_marked: bool = False


class Account(NamedTuple):
    """What some engines, or the example's own marks, say of a text."""

    speakers: list[str]
    spans: tuple[Span, ...]
    pieces: list[Piece]


def pieces(text: str, spans: Iterable[Span], offset: int = 0) -> list[Piece]:
    """`text` starts at `offset` of the record that the spans count in."""
    found, done = [], 0
    for start, end in spans:
        start, end = max(done, start - offset), max(done, end - offset)
        found += [Piece(text[done:start]), Piece(text[start:end], is_marked=True)]
        done = end
    return [piece for piece in (*found, Piece(text[done:])) if piece.text]


def right_to_left(phrase: str) -> list[Piece]:
    """Its runs of right-to-left words are marked."""
    return pieces(phrase, (found.span() for found in _RIGHT_TO_LEFT_WORDS.finditer(phrase)))


def accounts(row: Row) -> list[Account]:
    """Those that say the same share one."""
    speakers: dict[tuple[Span, ...], list[str]] = {row.expected: ["expected"]} if row.expected else {}
    for engine, spans in row.answers.items():
        speakers.setdefault(spans, []).append(engine)
    said = speakers or {(): []}
    return [Account(names, spans, pieces(row.text, spans, row.offset)) for spans, names in said.items()]
