"""Diagnostics as data, and the exceptions that carry them."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Position:
    """A place in a file. Lines and columns count from 1; 0 means unknown."""

    file: str
    line: int = 0
    column: int = 0

    def shifted(self, columns: int) -> Position:
        return Position(self.file, self.line, self.column + columns)

    def __str__(self) -> str:
        return ":".join([self.file, *(str(number) for number in (self.line, self.column) if number)])


@dataclass(frozen=True)
class Diagnostic:
    """What is wrong, where, and how to fix it."""

    message: str
    position: Position | None = None
    mend: str = ""

    def __str__(self) -> str:
        place = f"{self.position}: " if self.position else ""
        return f"{place}{self.message}" + (f"\n  {self.mend}" if self.mend else "")


class MorphrexError(Exception):
    """The root of every error that morphrex raises on purpose."""


class InputError(MorphrexError):
    """A spec, pack, corpus or flag is wrong. The command line exits with 2."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


class Problems:
    """Collects diagnostics, so that one run reports all of a file's problems."""

    def __init__(self) -> None:
        self.found: list[Diagnostic] = []

    def add(self, message: str, position: Position | None = None, mend: str = "") -> None:
        self.found.append(Diagnostic(message, position, mend))

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.found.extend(diagnostics)

    def raise_any(self) -> None:
        if self.found:
            raise InputError(*sorted(dict.fromkeys(self.found), key=lambda found: found.position or Position("")))


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A mend for an unknown name: the nearest known one, or else the choices."""
    choices = sorted(set(known))
    by_folded = {choice.casefold(): choice for choice in choices}
    if nearest := difflib.get_close_matches(typed.casefold(), by_folded, n=1):
        return f"did you mean '{by_folded[nearest[0]]}'?"
    if not choices:
        return "none is defined"
    return "choose from: " + ", ".join(choices[:20]) + (", ..." if len(choices) > 20 else "")
