"""What a pattern's examples show with no engine: rules that none needs, and matches that its tables misreport."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from morphrex.conformance.reports import misreport
from morphrex.conformance.results import Finding, Kind

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern


def rule_findings(pattern: Pattern) -> list[Finding]:
    spec = pattern.spec
    inputs = pattern.tables, repr(spec.true_positives), repr(spec.false_positives)
    return pattern.kept(("findings", *inputs), lambda: list(_findings(pattern)))


def _findings(pattern: Pattern) -> Iterator[Finding]:
    spec = pattern.spec
    for idle in pattern.idle_rules():
        yield Finding(Kind.IDLE_RULE, idle.message, spec.id, position=idle.position, mend=idle.mend, draft=spec.draft)
    for example in spec.true_positives:
        if fault := misreport(pattern, example.text):
            yield Finding(Kind.DIVERGENCE, fault, spec.id, position=example.position)
