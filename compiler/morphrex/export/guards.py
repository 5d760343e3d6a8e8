"""Patterns grouped as an export offers them: a guard is one pattern name, across its languages."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from morphrex.errors import Position, Problems

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern


@dataclass(frozen=True)
class ExportedGuard:
    """The patterns that share a name, which an export makes into one guard.

    `patterns` is in the order of the language codes.
    """

    name: str
    patterns: tuple[Pattern, ...]

    @property
    def about(self) -> str:
        """What most of its patterns say of themselves."""
        said = [pattern.spec.about for pattern in self.patterns]
        return max(said, key=said.count)

    @property
    def drafts(self) -> list[str]:
        return [pattern.spec.language for pattern in self.patterns if pattern.spec.draft]

    @property
    def languages(self) -> list[str]:
        return [pattern.spec.language for pattern in self.patterns]


def group_guards(patterns: Iterable[Pattern]) -> list[ExportedGuard]:
    """Sorted, so that the order of the arguments leaves no trace in an export."""
    problems = Problems()
    by_id: dict[tuple[str, str], Pattern] = {}
    for pattern in patterns:
        first = by_id.setdefault((pattern.spec.name, pattern.spec.language), pattern)
        if first is not pattern:
            message = f"{pattern.spec.id} is also defined by {first.spec.path}"
            problems.add(message, Position(str(pattern.spec.path)), "rename one of the files, or export only one")
    problems.raise_any()
    groups = groupby(sorted(by_id), key=lambda key: key[0])
    return [ExportedGuard(name, tuple(by_id[key] for key in keys)) for name, keys in groups]


def specs_hash(guards: Sequence[ExportedGuard]) -> str:
    digests = [(pattern.spec.id, pattern.digest) for guard in guards for pattern in guard.patterns]
    return hashlib.sha256(json.dumps(digests).encode()).hexdigest()
