"""A pattern file as read. docs/reference/patterns.md has the format."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from morphrex.errors import Position
from morphrex.spec.examples import Example
from morphrex.spec.pack import Pack
from morphrex.spec.phrases import Phrase
from morphrex.spec.terms import Lexicon, Term


@dataclass(frozen=True)
class MatchLine:
    """One phrase under `match`. `name` is "" when it has none; its terms share a value of each feature in `agree`."""

    phrase: Phrase
    name: str
    agree: tuple[str, ...] = ()


@dataclass(frozen=True)
class VetoRule:
    """A rule that drops a match because of the text around it.

    `inside` has `enclosures` (quotes, code, brackets); the other kinds have phrases. No `lines` means all.
    """

    name: str
    position: Position
    kind: str
    phrases: tuple[Phrase, ...]
    enclosures: tuple[str, ...]
    because: str
    lines: frozenset[str]


@dataclass(frozen=True, eq=False)
class Spec:
    """A pattern as its files state it, before it is compiled.

    `terms` holds its own, the shared and the pack's; `sources` are the files that the regex depends on.
    """

    name: str
    path: Path
    pack: Pack
    about: str
    draft: bool
    spellings: tuple[str, ...]
    terms: Mapping[str, Term]
    lexicon: Lexicon
    match: tuple[MatchLine, ...]
    vetoes: tuple[VetoRule, ...]
    true_positives: tuple[Example, ...]
    false_positives: tuple[Example, ...]
    known_misses: tuple[Example, ...]
    known_false_alarms: tuple[Example, ...]
    sources: tuple[Path, ...]

    @property
    def language(self) -> str:
        return self.pack.language

    @property
    def id(self) -> str:
        return f"{self.language}/{self.name}"
