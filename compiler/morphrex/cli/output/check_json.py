"""A check's result as JSON lines. Each has a `type`, and the `verdict` is the last."""

from collections.abc import Iterator
from dataclasses import asdict

from morphrex.conformance.results import CheckResult, Finding
from morphrex.conformance.verdict import verdict


def result_rows(result: CheckResult) -> Iterator[dict[str, object]]:
    for engine in result.engines:
        yield {"type": "engine", **asdict(engine)}
    for pack in result.packs:
        yield {"type": "pack", **asdict(pack), "outcome": pack.outcome.name}
    for tally in result.tallies:
        yield {
            "type": "set",
            "pattern": tally.pattern,
            "set": tally.set,
            "corpus": tally.is_corpus,
            "records": tally.records,
            "answered": tally.answered,
            "matches": tally.matches,
            "divergent": tally.divergent,
            "unexpected": tally.unexpected,
            "outcome": tally.outcome.name,
        }
    for guard, written in result.coverage.guards.items():
        yield {"type": "guard", "name": guard, "languages": sorted(written), "lacking": result.coverage.lacking(guard)}
    yield from map(_finding_row, result.findings)
    yield {
        "type": "verdict",
        "outcome": result.outcome.name,
        "summary": verdict(result),
        "examples_only": result.examples_only,
        "shard": str(result.shard) if result.shard else None,
        "notes": result.notes,
    }


def _finding_row(finding: Finding) -> dict[str, object]:
    return {
        "type": "finding",
        "kind": finding.kind,
        "outcome": finding.outcome.name,
        "draft": finding.draft,
        "message": finding.message,
        "mend": finding.mend,
        "pattern": finding.pattern,
        "set": finding.set,
        **(asdict(finding.position) if finding.position else {}),
        **(asdict(finding.row) if finding.row else {}),
    }
