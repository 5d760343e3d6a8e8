"""A comparison as data."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from morphrex.errors import Diagnostic

Spans = tuple[tuple[int, int], ...]

Status = Literal["added", "removed", "changed"]
RowKind = Literal["gained", "lost", "moved"]


@dataclass(frozen=True)
class RuleChange:
    """One difference between the rules of two versions.

    `subject` is line, veto, term, lexicon, setting, example, or entry (of a pack). `key` is a key within it.
    """

    subject: str
    name: str
    change: Literal["added", "removed", "changed", "renamed", "reordered"]
    key: str = ""
    old: tuple[str, ...] = ()
    new: tuple[str, ...] = ()


@dataclass(frozen=True)
class Share:
    """The forms of one lemma, or with one feature. The lemma "" stands for open stems."""

    name: str
    count: int
    examples: tuple[str, ...]


@dataclass(frozen=True)
class Forms:
    """A summary of the forms that were gained, or of those that were lost.

    `count` includes `shapes`, the forms with a wildcard. The most telling features come first.
    """

    count: int
    shapes: int
    examples: tuple[str, ...]
    by_lemma: tuple[Share, ...] = ()
    by_feature: tuple[Share, ...] = ()


@dataclass(frozen=True)
class FormChange:
    """The forms gained and lost by a term, a word class of a pack, or (with no name) the literal words of the lines."""

    name: str
    used_by: tuple[str, ...]
    gained: Forms
    lost: Forms


@dataclass(frozen=True)
class ChangedText:
    """A text whose matches differ between two versions.

    For an example, `as_expected` says whether it now does what a true or false positive should.
    """

    kind: RowKind
    file: str
    line: int
    record: int
    text: str
    old: Spans
    new: Spans
    as_expected: bool | None = None


@dataclass
class RowChanges:
    """All changed rows of one source are counted; `rows` are the first of each kind."""

    source: str
    is_examples: bool = False
    read: int = 0
    counts: dict[RowKind, int] = field(default_factory=lambda: {"gained": 0, "lost": 0, "moved": 0})
    rows: list[ChangedText] = field(default_factory=list)


@dataclass(frozen=True)
class Change:
    """What changed in one pattern or pack.

    `gained` and `lost` count each form once, and leave out the words of vetoes.
    """

    kind: Literal["pattern", "pack"]
    name: str
    status: Status
    rules: tuple[RuleChange, ...]
    forms: tuple[FormChange, ...]
    gained: int
    lost: int
    regex_changed: bool = False
    rows: tuple[RowChanges, ...] = ()


@dataclass(frozen=True)
class Diff:
    """All the differences between two versions.

    `unread` are corpora that should have been read; `notes` tell of those that need not be.
    """

    old: str
    new: str
    compared: int
    changes: tuple[Change, ...]
    unread: tuple[Diagnostic, ...]
    notes: tuple[str, ...]
