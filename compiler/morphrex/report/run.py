"""Runs a check, and keeps what the page needs of it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from morphrex.compiled.pattern import Pattern
from morphrex.conformance.check import CheckProgress, check
from morphrex.conformance.corpora import CorpusSource
from morphrex.conformance.manifest import CorpusEntry, read_manifest
from morphrex.conformance.referee import DEFAULT_MAX_ROWS
from morphrex.conformance.results import CheckResult
from morphrex.conformance.text_sets import Answers, Batch, first_answers
from morphrex.engines.engine import DEFAULT_TIMEOUT, Engine, Span
from morphrex.report.concordance import Concordance
from morphrex.report.places import Places
from morphrex.spec.pack import Pack
from morphrex.spec.workspace import Workspace


@dataclass(frozen=True)
class Report:
    """All that the page of a check shows.

    `concordance` is of the real corpora, or of the examples when the run had no corpus.

    `false_alarms` has what an engine matched in each known false alarm, by the pattern's index and the text.
    """

    patterns: Sequence[Pattern]
    result: CheckResult
    concordance: Concordance
    false_alarms: Mapping[tuple[int, str], tuple[Span, ...]]
    manifest: Sequence[CorpusEntry]
    places: Places


def run_report(
    patterns: Sequence[Pattern],
    workspace: Workspace,
    *,
    engines: Sequence[Engine | str] = (),
    corpora: Iterable[CorpusSource] = (),
    manifest: bool = False,
    markdown: bool = False,
    packs: Iterable[Pack] = (),
    timeout: float = DEFAULT_TIMEOUT,
    max_rows: int = DEFAULT_MAX_ROWS,
    on_progress: CheckProgress | None = None,
) -> Report:
    """The arguments are those of `check`."""
    concordance = Concordance(patterns)
    examples: list[tuple[Batch, Answers]] = []

    def take(batch: Batch, answers: Answers) -> None:
        if batch.text_set.files:
            concordance.add(batch, answers)
        else:
            examples.append((batch, answers))

    result = check(
        patterns,
        workspace,
        engines=engines,
        corpora=corpora,
        manifest=manifest,
        markdown=markdown,
        packs=packs,
        timeout=timeout,
        max_rows=max_rows,
        on_batch=take,
        on_progress=on_progress,
    )
    for batch, answers in examples if result.examples_only else ():
        concordance.add(batch, answers)
    false_alarms = {
        (query, batch.records[index][1].searched): spans
        for batch, answers in examples
        if batch.text_set.name == "known_false_alarms"
        for query, found in first_answers(answers).items()
        for index, spans in found.by_text().items()
    }
    listed = read_manifest(workspace) if manifest else []
    return Report(patterns, result, concordance, false_alarms, listed, Places(workspace, listed))
