"""The result of an audit."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Place:
    file: str
    record: int
    line: int


@dataclass(frozen=True)
class UnconfirmedForm:
    """The term accepts it; the analyser reads it only as `readings`, or not at all. `lemma` is "" under `<any>`."""

    term: str
    word: str
    lemma: str
    readings: tuple[str, ...]


@dataclass(frozen=True)
class MissedWord:
    """A word that a term should perhaps match.

    It is read as wanted, the term lacks it, and it stands `count` times outside any match.
    """

    term: str
    word: str
    count: int
    readings: tuple[str, ...]
    first: Place | None


@dataclass(frozen=True)
class Homograph:
    """The term accepts it, and `readings` are of other words. `matched` of its `count` uses lie in a match.

    `line` takes it out of the term; it is "" where only a loose spelling makes the word a form.
    """

    term: str
    word: str
    count: int
    matched: int
    readings: tuple[str, ...]
    is_also_wanted: bool
    line: str
    first: Place | None


@dataclass
class Audit:
    """A section that is None was not looked at, and `notes` says why. `source` is "" when there was no opinion."""

    source: str = ""
    records: int = 0
    sampled: int = 0
    unconfirmed: list[UnconfirmedForm] | None = None
    missed: list[MissedWord] | None = None
    homographs: list[Homograph] | None = None
    notes: list[str] = field(default_factory=list)

    @property
    def is_blind(self) -> bool:
        return self.unconfirmed is None and self.missed is None and self.homographs is None
