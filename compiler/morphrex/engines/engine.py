"""What every engine looks like from outside.

    with engine.start([Query.of(pattern) for pattern in patterns]) as session:
        for found in session.find(texts, wanted=[0, 2]):
            found.by_text()     # {index of a text: its spans}

Offsets are code points, end exclusive. Most engines are child processes: see `process.ProcessEngine`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from array import array
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Self

from morphrex.emit.parts import Parts, PartsDialect
from morphrex.errors import MorphrexError

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern

Span = tuple[int, int]

DEFAULT_TIMEOUT = 60.0


class EngineError(MorphrexError):
    """The engine did not look: no toolchain, a failed build, a crash, a time-out or a short reply. It means BLIND."""

    def __init__(self, message: str, mend: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.mend = mend


@dataclass(frozen=True)
class Query:
    """One thing to search for. A hand-written regex has no `parts`, and goes to every engine as it is."""

    name: str
    regex: str
    parts: Callable[[PartsDialect], Parts] | None = None
    reference: Callable[[str], Iterable[Span]] | None = None
    disguises: Callable[[], Parts] = tuple
    tables: Callable[[], str] | None = None

    @classmethod
    def of(cls, pattern: Pattern) -> Query:
        others = pattern.parts, pattern.reference_spans, pattern.disguises, lambda: pattern.tables
        return cls(pattern.spec.id, pattern.regex, *others)


@dataclass(frozen=True)
class EngineResult:
    """What one engine found for one query in a batch of texts.

    `triples` is flat (index of the text, start, end, index, ...) and in order, so that a million matches are cheap to
    hold and to compare. `failures` has the texts that the engine gave up on, with its reason; they have no spans.

    An engine that runs tables has in `told` what each match says of itself. One that runs them beside the regex has
    their answer in `tables`.
    """

    triples: array[int]
    failures: Mapping[int, str] = field(default_factory=dict)
    told: Sequence[str] = ()
    tables: EngineResult | None = None

    @property
    def count(self) -> int:
        return len(self.triples) // 3

    def matches(self) -> Iterator[tuple[int, int, int]]:
        numbers = iter(self.triples)
        return zip(numbers, numbers, numbers, strict=True)

    def in_text(self, index: int) -> EngineResult:
        """Only the matches in one text."""
        first, past = (
            bisect_left(range(self.count), at, key=lambda n: self.triples[3 * n]) for at in (index, index + 1)
        )
        return EngineResult(self.triples[3 * first : 3 * past], told=self.told[first:past])

    def by_text(self) -> dict[int, tuple[Span, ...]]:
        """Only texts that have a match are keys."""
        groups = groupby(self.matches(), key=itemgetter(0))
        return {index: tuple((start, end) for _, start, end in matches) for index, matches in groups}


class Session(ABC):
    """A running engine with its queries compiled. One thread uses it at a time, except that any may `close` it."""

    version: str
    rejections: Mapping[int, str]
    """The queries that the engine refused, by index, with its reason. Do not ask for them."""

    @abstractmethod
    def find(self, texts: Sequence[str], wanted: Sequence[int]) -> list[EngineResult]:
        """One `EngineResult` for each index in `wanted`. After an `EngineError` the session is of no more use."""

    @abstractmethod
    def close(self) -> None: ...

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Engine(ABC):
    """Something that finds the spans of patterns in texts, such as a regex library or a built export."""

    name: str

    takes_any_regex = True
    """False for an engine that knows only some patterns, by `Query.name`, as a built export does. It is not sent the
    probe regex; the patterns' own true and false positives show that it looked."""

    @abstractmethod
    def start(self, queries: Sequence[Query], timeout: float = DEFAULT_TIMEOUT) -> Session:
        """Raises `EngineError`. `timeout` is the seconds allowed for one query on up to a megabyte of text."""
