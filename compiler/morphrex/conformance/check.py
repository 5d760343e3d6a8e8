"""The main job: patterns' examples and real corpora through the engines, to a verdict."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from morphrex.conformance.corpora import CorpusSource
from morphrex.conformance.coverage import language_coverage
from morphrex.conformance.expectations import require_examples
from morphrex.conformance.kept_script import KeptScript
from morphrex.conformance.manifest import read_manifest
from morphrex.conformance.packs import own_packs, run_pack
from morphrex.conformance.referee import DEFAULT_MAX_ROWS, Referee, corpus_matches
from morphrex.conformance.results import CheckResult, CorpusMatch, Finding, Kind, Shard
from morphrex.conformance.rule_findings import rule_findings
from morphrex.conformance.text_sets import Answers, Batch, TextSet, answered_batches, file_sets
from morphrex.engines.engine import DEFAULT_TIMEOUT, Engine, Query
from morphrex.engines.pool import Pool
from morphrex.engines.registry import engines_named
from morphrex.errors import Diagnostic, InputError, Position
from morphrex.spec.examples import EXAMPLE_SETS
from morphrex.spec.workspace import Workspace

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern
    from morphrex.spec.pack import Pack

CheckProgress = Callable[[str, int], object]
"""Called with a set's name and the number of its records that have just been judged."""


def check(
    patterns: Sequence[Pattern],
    workspace: Workspace | None = None,
    *,
    engines: Sequence[Engine | str] = (),
    corpora: Iterable[CorpusSource] = (),
    manifest: bool = False,
    markdown: bool = False,
    packs: Iterable[Pack] = (),
    shard: Shard | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    max_rows: int = DEFAULT_MAX_ROWS,
    keep_script: Path | None = None,
    on_match: Callable[[CorpusMatch], object] | None = None,
    on_batch: Callable[[Batch, Answers], object] | None = None,
    on_progress: CheckProgress | None = None,
) -> CheckResult:
    """Checks each pattern on its examples, on `corpora`, and with `manifest` on the listed corpora of its language.

    `engines` are names or objects; none means `python` and `swift`. `on_match` gets every match in a corpus, as the
    first engine that answered found it. Bad input raises `InputError`; all else is in the result.

    `packs`, and those of the workspace's own packs that the patterns use, are held to their examples. With `markdown`,
    every corpus is read as Markdown.
    """
    workspace = workspace or Workspace.find()
    require_examples(patterns)
    chosen = engines_named(engines)
    packs = [*packs, *own_packs((pattern.spec.pack for pattern in patterns), workspace)]
    if not patterns:
        return _with_packs(CheckResult((), (), ()), packs)
    queries = [Query.of(pattern) for pattern in patterns]
    listed, absent, notes = _manifest_sets(patterns, workspace) if manifest else ([], [], _unasked(patterns, workspace))
    sets = [*_example_sets(patterns), *listed, *file_sets(corpora, [pattern.spec.language for pattern in patterns])]
    if markdown:
        sets = [replace(each, files=[replace(file, markdown=True) for file in each.files]) for each in sets]
    drafts = {index for index, pattern in enumerate(patterns) if pattern.spec.draft}

    with contextlib.ExitStack() as stack:
        script = stack.enter_context(KeptScript(keep_script, queries)) if keep_script else None
        pool = stack.enter_context(Pool(chosen, queries, timeout))
        idle = [finding for pattern in patterns for finding in rule_findings(pattern)]
        referee = Referee(pool, queries, max_rows, drafts)
        for batch, answers in answered_batches(pool, sets, shard):
            referee.judge(batch, answers)
            if script:
                script.add(batch, answers)
            if on_batch:
                on_batch(batch, answers)
            if on_match and batch.text_set.files:
                for match in corpus_matches(batch, answers, queries):
                    on_match(match)
            if on_progress:
                on_progress(batch.text_set.name, len(batch.records))
        result = referee.result()
        if script:
            notes.append(script.finish())

    places = {pattern.spec.id: Position(str(pattern.spec.path), 1) for pattern in patterns}
    placed = (replace(each, position=each.position or places.get(each.pattern)) for each in result.findings)
    coverage = language_coverage(patterns, workspace)
    result = replace(result, findings=(*idle, *placed, *absent), notes=tuple(notes), coverage=coverage, shard=shard)
    return _with_packs(result, packs)


def compare(
    regex: str,
    corpora: Iterable[CorpusSource],
    *,
    engines: Sequence[Engine | str] = (),
    timeout: float = DEFAULT_TIMEOUT,
    max_rows: int = DEFAULT_MAX_ROWS,
    on_progress: CheckProgress | None = None,
) -> CheckResult:
    """The same comparison for a hand-written regex, which goes to every engine as it is."""
    chosen = engines_named(engines)
    if unfit := [engine.name for engine in chosen if not engine.takes_any_regex]:
        raise InputError(Diagnostic(f"the engine '{unfit[0]}' runs patterns, not regexes", mend="choose another"))
    queries = [Query("regex", regex)]
    sets = file_sets(corpora, [None])
    with Pool(chosen, queries, timeout) as pool:
        referee = Referee(pool, queries, max_rows)
        for batch, answers in answered_batches(pool, sets):
            referee.judge(batch, answers)
            if on_progress:
                on_progress(batch.text_set.name, len(batch.records))
        return referee.result()


def _with_packs(result: CheckResult, packs: Iterable[Pack]) -> CheckResult:
    """A pack's findings come first, since they may be the cause of the others."""
    runs = [run_pack(pack) for pack in {pack.files: pack for pack in packs}.values()]
    return replace(
        result,
        packs=tuple(run for run, _ in runs if run.examples),
        findings=(*(finding for _, findings in runs for finding in findings), *result.findings),
        notes=(*result.notes, *(f"Not checked: {run.name} has no examples." for run, _ in runs if not run.examples)),
    )


def _example_sets(patterns: Sequence[Pattern]) -> list[TextSet]:
    return [
        TextSet(name, (index,), examples=examples)
        for index, pattern in enumerate(patterns)
        for name in EXAMPLE_SETS
        if (examples := getattr(pattern.spec, name))
    ]


def _manifest_sets(patterns: Sequence[Pattern], workspace: Workspace) -> tuple[list[TextSet], list[Finding], list[str]]:
    """The corpora that are there, findings for those that should be, and notes on the rest."""
    sets: list[TextSet] = []
    absent: list[Finding] = []
    notes: list[str] = []
    entries = read_manifest(workspace)
    for entry in entries:
        queries = tuple(index for index, pattern in enumerate(patterns) if pattern.spec.language == entry.language)
        if not queries:
            continue
        if entry.files:
            sets.append(TextSet(entry.name, queries, files=entry.corpora, language=entry.language, unread=entry.unread))
        elif entry.unread:
            sets.append(TextSet(entry.name, (), unread=entry.unread))
        elif entry.optional:
            notes.append(f"Not read: the optional corpus {entry.name} is absent ({entry.absent_mend}).")
        else:
            position = Position(str(workspace.manifest_file))
            message = f"the corpus {entry.name} is absent"
            absent.append(Finding(Kind.CORPUS_UNREAD, message, "", entry.name, position, entry.absent_mend))
    if unlisted := sorted({pattern.spec.language for pattern in patterns} - {entry.language for entry in entries}):
        notes.append(f"corpora/{workspace.manifest_file.name} lists no real corpus for: {', '.join(unlisted)}.")
    return sets, absent, notes


def _unasked(patterns: Sequence[Pattern], workspace: Workspace) -> list[str]:
    languages = {pattern.spec.language for pattern in patterns}
    with contextlib.suppress(InputError):  # this run does not depend on the manifest
        if names := [entry.name for entry in read_manifest(workspace) if entry.language in languages]:
            return [f"Not read: the manifest's real corpora ({', '.join(names)}); --manifest adds them."]
    return []
