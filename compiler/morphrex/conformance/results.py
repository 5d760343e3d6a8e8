"""What a check or a comparison found, as data."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum

from morphrex.conformance.corpora import Record
from morphrex.engines.engine import Span
from morphrex.errors import Position


class Outcome(Enum):
    """The verdict of a check. The value is the exit code."""

    PASS = 0
    FAIL = 1
    BLIND = 3

    @classmethod
    def worst(cls, outcomes: Iterable[Outcome]) -> Outcome:
        """A failure is a fact however much else went unseen, so it outranks blindness."""
        found = set(outcomes)
        return next((outcome for outcome in (cls.FAIL, cls.BLIND) if outcome in found), cls.PASS)


class Kind(StrEnum):
    """What a finding is about."""

    DIVERGENCE = "divergence"
    REJECTED = "rejected"
    MISSED = "missed"
    FALSE_ALARM = "false-alarm"
    HOLE_CLOSED = "hole-closed"
    IDLE_RULE = "idle-rule"
    PACK_EXAMPLE = "pack-example"
    ENGINE_BLIND = "engine-blind"
    RECORD_UNSEEN = "record-unseen"
    CORPUS_UNREAD = "corpus-unread"
    FILE_UNREAD = "file-unread"


_BLIND_KINDS = {Kind.ENGINE_BLIND, Kind.RECORD_UNSEEN, Kind.CORPUS_UNREAD, Kind.FILE_UNREAD}


@dataclass(frozen=True)
class Row:
    """A text and what each engine said of it.

    Of a long record, `text` is the part around the trouble: it starts at `offset`, and only the spans that touch it
    are listed. Spans always count from the start of the record. `expected` is None unless the example has marks.
    """

    record: int
    text: str
    answers: Mapping[str, tuple[Span, ...]]
    offset: int = 0
    expected: tuple[Span, ...] | None = None
    origin: str = ""


@dataclass(frozen=True)
class Finding:
    """One thing that is wrong or was not seen. `draft` ones are shown and do not block."""

    kind: Kind
    message: str
    pattern: str = ""
    set: str = ""
    position: Position | None = None
    mend: str = ""
    row: Row | None = None
    draft: bool = False

    @property
    def outcome(self) -> Outcome:
        if self.kind in _BLIND_KINDS:
            return Outcome.BLIND
        return Outcome.PASS if self.draft else Outcome.FAIL


@dataclass
class Tally:
    """One pattern on one set of texts. The counts are whole, even where only the first rows are kept as findings.

    `answered` has the records that each engine looked at, and `matches` what it found in those.
    """

    pattern: str
    set: str
    is_corpus: bool
    draft: bool = False
    records: int = 0
    answered: dict[str, int] = field(default_factory=dict)
    matches: dict[str, int] = field(default_factory=dict)
    divergent: int = 0
    unexpected: int = 0
    rejected_by: list[str] = field(default_factory=list)
    is_empty: bool = False

    @property
    def outcome(self) -> Outcome:
        if self.divergent or self.rejected_by or (self.unexpected and not self.draft):
            return Outcome.FAIL
        is_short = any(count < self.records for count in self.answered.values())
        return Outcome.BLIND if is_short or self.is_empty else Outcome.PASS


@dataclass(frozen=True)
class EngineRun:
    """One engine's part in a check.

    `version` is empty when the engine never started. `looked` is false if it was blind at any point.
    """

    name: str
    version: str
    looked: bool


@dataclass(frozen=True)
class PackRun:
    """A language pack held to its own examples. Each form is one example."""

    language: str
    examples: int
    failed: int

    @property
    def name(self) -> str:
        return f"languages/{self.language}"

    @property
    def outcome(self) -> Outcome:
        return Outcome.FAIL if self.failed else Outcome.PASS


@dataclass(frozen=True)
class Shard:
    """Part `index` of `count`, from 1: every `count`th record of each corpus."""

    index: int
    count: int

    def __post_init__(self) -> None:
        if not 1 <= self.index <= self.count:
            raise ValueError("a shard is I/N with I from 1 to N")

    def __str__(self) -> str:
        return f"{self.index}/{self.count}"


@dataclass(frozen=True)
class CorpusMatch:
    """One match of a pattern in a record of a corpus."""

    pattern: str
    set: str
    file: str
    record: Record
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.record.text[self.start : self.end]


@dataclass(frozen=True)
class Coverage:
    """Which of the workspace's languages each guard (a pattern's name without its language) is written for."""

    languages: tuple[str, ...] = ()
    guards: Mapping[str, frozenset[str]] = field(default_factory=dict)

    def lacking(self, guard: str) -> list[str]:
        return [language for language in self.languages if language not in self.guards[guard]]


@dataclass(frozen=True)
class CheckResult:
    """All that a check found.

    `notes` say what was not read without anyone having required it, such as an optional corpus.
    """

    engines: tuple[EngineRun, ...]
    tallies: tuple[Tally, ...]
    findings: tuple[Finding, ...]
    notes: tuple[str, ...] = ()
    coverage: Coverage = field(default_factory=Coverage)
    shard: Shard | None = None
    packs: tuple[PackRun, ...] = ()

    @property
    def outcome(self) -> Outcome:
        outcomes = [each.outcome for part in (self.tallies, self.packs, self.findings) for each in part]
        return Outcome.worst(outcomes or [Outcome.BLIND])

    @property
    def examples_only(self) -> bool:
        return not any(tally.is_corpus for tally in self.tallies)

    def outcome_of(self, pattern: str) -> Outcome:
        outcomes = [tally.outcome for tally in self.tallies if tally.pattern == pattern]
        return Outcome.worst(outcomes + [each.outcome for each in self.findings if each.pattern in (pattern, "")])
