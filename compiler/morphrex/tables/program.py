"""The steps of a pattern's program. Each names the step that follows it, so a program is built from its end."""

from __future__ import annotations

import enum
import functools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from morphrex.pattern.term_forms import Data
from morphrex.tables.characters import Characters
from morphrex.tables.word_graph import Vertex

TableToken = Characters | Vertex
"""A set of characters, or a set of words as the vertex at which they start."""


class Operation(enum.IntEnum):
    """The matchers know these by their numbers."""

    ACCEPT = 0
    WORDS = 1
    RUN = 2
    CHOICE = 3
    LOOK = 4
    BOUNDARY = 5
    LATER = 6
    EARLIER = 7
    ARRIVE = 8
    REMEMBER = 9


class Stretch(NamedTuple):
    """A run of `fewest` to `most` of the characters.

    It stops before one of `doubtful` at which the program `stop` fits.
    """

    characters: Characters
    fewest: int = 1
    most: int = 1
    leftwards: bool = False
    doubtful: Characters | None = None
    stop: Instruction | None = None


class TermReport(NamedTuple):
    """What a match tells of the text that a step takes. Steps with the same `use` make one term."""

    use: int
    term: str
    data: Data
    lemmas: Vertex | None = None
    has_particle: bool = False


@dataclass(frozen=True, eq=False)
class Instruction:
    """One instruction. `first` has the tokens of which one must start where it does, or is None if none must."""

    operation: Operation
    then: Instruction | None
    first: frozenset[TableToken] | None
    programs: tuple[Instruction, ...] = ()
    stretch: Stretch | None = None
    words: tuple[Vertex, ...] = ()
    report: TermReport | None = None
    flag: bool = False


_step = functools.lru_cache(maxsize=1 << 16)(Instruction)

ACCEPT = Instruction(Operation.ACCEPT, None, None)
ARRIVE = Instruction(Operation.ARRIVE, ACCEPT, None)
"""Ends a phrase that `earlier` looks for. It fits inside the stretch that `earlier` went back over."""


def words(
    accepted: Vertex, rejected: Vertex | None, then: Instruction, report: TermReport | None = None
) -> Instruction:
    """One word of `accepted`, the longest first, unless a word of `rejected` starts here."""
    sets = (accepted, rejected) if rejected else (accepted,)
    return _step(Operation.WORDS, then, frozenset([accepted]), words=sets, report=report)


def run(
    stretch: Stretch, then: Instruction, report: TermReport | None = None, *, gives_back: bool = True
) -> Instruction:
    """A step that takes as much of a stretch as it can; with `gives_back`, less and less until the rest fits."""
    if not stretch.most:
        return then
    own = frozenset([stretch.characters])
    first = None if stretch.leftwards else own if stretch.fewest else united([own, then.first])
    return _step(Operation.RUN, then, first, stretch=stretch, report=report, flag=gives_back)


def one(characters: Characters, then: Instruction = ACCEPT, report: TermReport | None = None) -> Instruction:
    return run(Stretch(characters), then, report)


def one_back(characters: Characters, then: Instruction = ACCEPT) -> Instruction:
    return run(Stretch(characters, leftwards=True), then)


def choice(*options: Instruction) -> Instruction:
    """The first option that fits."""
    flat = (part for option in options for part in _options(option))
    *others, last = dict.fromkeys(flat)
    first = united(option.first for option in options)
    return _step(Operation.CHOICE, last, first, programs=tuple(others)) if others else last


def given(program: Instruction, then: Instruction) -> Instruction:
    """Goes on where the program fits, and takes no text."""
    of_words = program.first is not None and all(isinstance(token, Vertex) for token in program.first)
    first = program.first if of_words or then.first is None else then.first
    return _step(Operation.LOOK, then, first, (program,), flag=True)


def unless(program: Instruction, then: Instruction = ACCEPT) -> Instruction:
    return _step(Operation.LOOK, then, then.first, (program,))


def boundary(then: Instruction) -> Instruction:
    return _step(Operation.BOUNDARY, then, then.first)


def later(phrase: Instruction, stretch: Stretch) -> Instruction:
    """Fits where the phrase starts at a boundary within the stretch."""
    return _step(Operation.LATER, ACCEPT, None, (phrase,), stretch)


def earlier(phrase: Instruction, stretch: Stretch) -> Instruction:
    """Fits where the phrase starts at a boundary, and comes to its ARRIVE within the stretch."""
    return _step(Operation.EARLIER, ACCEPT, None, (phrase,), stretch._replace(leftwards=True))


def remembered(then: Instruction) -> Instruction:
    """Keeps the places at which the rest failed. Without that, the ways through several gaps would multiply."""
    return _step(Operation.REMEMBER, then, then.first)


def _options(step: Instruction) -> tuple[Instruction, ...]:
    return (*step.programs, step.then) if step.operation is Operation.CHOICE and step.then else (step,)


def united(sets: Iterable[frozenset[TableToken] | None]) -> frozenset[TableToken] | None:
    listed = list(sets)
    return None if None in listed else frozenset[TableToken]().union(*filter(None, listed))


def steps_from(roots: Iterable[Instruction]) -> list[Instruction]:
    """Every step that the roots lead to, each after all of those that it leads to itself."""
    done: dict[Instruction, None] = {ACCEPT: None}
    pending = [(root, False) for root in roots][::-1]
    while pending:
        step, is_ready = pending.pop()
        if is_ready:
            done[step] = None
        elif step not in done:
            inner = (*step.programs, step.stretch and step.stretch.stop, step.then)
            pending += [(step, True), *((each, False) for each in reversed(inner) if each)]
    return list(done)
