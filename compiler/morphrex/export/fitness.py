"""Whether patterns are fit to ship: their examples hold, and no file that was meant for them went unread."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from morphrex.conformance.expectations import surprise_in
from morphrex.conformance.results import Outcome
from morphrex.conformance.unread_files import unread_files
from morphrex.errors import Diagnostic, Position
from morphrex.spec.examples import EXAMPLE_SETS

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern
    from morphrex.spec.workspace import Workspace


@dataclass(frozen=True)
class Fitness:
    """Whether some patterns are fit to export.

    `outcome` follows the rules of `check`: a draft's failing examples are shown, and do not block.
    """

    outcome: Outcome
    warnings: tuple[Diagnostic, ...]

    @property
    def reason(self) -> str:
        return "examples fail" if self.outcome is Outcome.FAIL else "some files were not read"


def fitness(names: Sequence[str], patterns: Sequence[Pattern], workspace: Workspace) -> Fitness:
    """`names` are the SPECs that led to these patterns."""
    specs = [pattern.spec for pattern in patterns]
    warnings = workspace.stand_in_notice(spec.path for spec in specs)
    outcomes = []
    for pattern in patterns:
        failed = list(_failed_examples(pattern))
        if pattern.spec.draft:
            warnings.append(Diagnostic(f"warning: {pattern.spec.id} is a draft", Position(str(pattern.spec.path))))
        elif failed:
            outcomes.append(Outcome.FAIL)
        warnings += failed
    for unread in unread_files(names, specs, workspace):
        outcomes.append(Outcome.BLIND)
        warnings.append(Diagnostic(f"warning: {unread.message}", unread.position, unread.mend))
    return Fitness(Outcome.worst(outcomes), tuple(warnings))


def _failed_examples(pattern: Pattern) -> Iterator[Diagnostic]:
    for name in EXAMPLE_SETS:
        for example in getattr(pattern.spec, name):
            spans = [(match.start, match.end) for match in pattern.find(example.text)]
            if surprise := surprise_in(name, example, spans):
                message = f"warning: an example of {pattern.spec.id} fails: {surprise.message}"
                yield Diagnostic(message, example.position, surprise.mend)
