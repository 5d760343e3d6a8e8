"""The page's tables: patterns by language, patterns by engine, and the corpora."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from morphrex.conformance.results import CheckResult, Outcome, Tally
from morphrex.conformance.verdict import counted
from morphrex.report.run import Report

_WORST_FIRST = ("FAIL", "BLIND", "DRAFT", "PASS")


@dataclass(frozen=True)
class Cell:
    """One cell of the table of engines.

    `status` is PASS, FAIL, BLIND or DRAFT, or "" when there is nothing to judge. `pattern` is an index.
    """

    status: str
    detail: str
    pattern: int | None = None


@dataclass(frozen=True)
class EngineRow:
    name: str
    pattern: int | None
    cells: Sequence[Cell]

    @property
    def rank(self) -> int:
        return min(_WORST_FIRST.index(cell.status) for cell in self.cells)

    @property
    def has_passed(self) -> bool:
        return all(cell.status == "PASS" for cell in self.cells)


@dataclass(frozen=True)
class CorpusRow:
    name: str
    records: int
    licence: str
    credit: str


def status_of(pattern: str, result: CheckResult) -> str:
    outcome = result.outcome_of(pattern)
    is_excused = any(finding.draft and finding.pattern == pattern for finding in result.findings)
    return "DRAFT" if outcome is Outcome.PASS and is_excused else outcome.name


def language_table(report: Report) -> tuple[list[str], dict[str, list[Cell]]]:
    """The languages' codes, and a row for each guard."""
    coverage = report.result.coverage
    checked = {(pattern.spec.name, pattern.spec.language): index for index, pattern in enumerate(report.patterns)}
    languages = sorted({*coverage.languages, *(language for _, language in checked)})

    def cell(guard: str, language: str) -> Cell:
        if (index := checked.get((guard, language))) is None:
            return Cell("", "not run" if language in coverage.guards.get(guard, ()) else "not written")
        return Cell(status_of(report.patterns[index].spec.id, report.result), "", index)

    guards = sorted({guard for guard, _ in checked})
    return languages, {guard: [cell(guard, language) for language in languages] for guard in guards}


def engine_table(report: Report) -> list[EngineRow]:
    """A row for all patterns together if there are several, then one for each, the worst first."""
    result = report.result

    def row(name: str, index: int | None, tallies: Sequence[Tally]) -> EngineRow:
        cells = [_engine_cell(engine.name, tallies, result.examples_only) for engine in result.engines]
        return EngineRow(name, index, cells)

    rows = [
        row(pattern.spec.id, index, [tally for tally in result.tallies if tally.pattern == pattern.spec.id])
        for index, pattern in enumerate(report.patterns)
    ]
    total = [row(f"All {len(rows)} patterns", None, result.tallies)] if len(rows) > 1 else []
    return total + sorted(rows, key=lambda each: each.rank)


def _engine_cell(engine: str, tallies: Sequence[Tally], examples_only: bool) -> Cell:
    """An engine shares the blame only for sets in which it answered. A divergence does not tell who is wrong."""
    if any(engine in tally.rejected_by for tally in tallies):
        return Cell("FAIL", "regex rejected")
    answered = [tally for tally in tallies if tally.answered[engine]]
    if divergent := sum(tally.divergent for tally in answered):
        return Cell("FAIL", counted(divergent, "divergence"))
    if unmet := sum(tally.unexpected for tally in answered if not tally.draft):
        return Cell("FAIL", f"{unmet:,} unmet")
    seen, records = sum(tally.answered[engine] for tally in tallies), sum(tally.records for tally in tallies)
    if seen < records:
        return Cell("BLIND", f"saw {seen:,} of {records:,}" if seen else "did not look")
    if any(tally.is_empty for tally in tallies):
        return Cell("BLIND", "empty corpus")
    if unmet := sum(tally.unexpected for tally in answered):
        return Cell("DRAFT", f"{unmet:,} unmet")
    if not (counting := [tally for tally in tallies if tally.is_corpus or examples_only]):
        return Cell("PASS", "examples only")
    return Cell("PASS", f"{sum(tally.matches[engine] for tally in counting):,}")


def corpus_table(report: Report) -> list[CorpusRow]:
    credits = {entry.name: (entry.licence, entry.credit) for entry in report.manifest}
    records = {tally.set: tally.records for tally in report.result.tallies if tally.is_corpus}
    return [CorpusRow(report.places.name(name), count, *credits.get(name, ("", ""))) for name, count in records.items()]
