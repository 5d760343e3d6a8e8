"""A check that is kept up to date: each run takes only the files that are due, and the other results are remembered."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from morphrex.conformance.packs import compile_to_check
from morphrex.conformance.remarks import with_workspace_remarks
from morphrex.conformance.results import CheckResult, Finding, Outcome
from morphrex.conformance.watching import Watcher

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern
    from morphrex.spec.pack import Pack
    from morphrex.spec.pattern import Spec
    from morphrex.spec.workspace import Workspace


class WatchedCheck:
    """A check that is run again on the files that change.

    After each `run`, `whole` is what a check of everything would now give.
    """

    def __init__(self, names: Sequence[str], corpora: Sequence[os.PathLike[str] | str], workspace: Workspace) -> None:
        self._names, self._corpora, self._workspace = names, corpora, workspace
        self._watcher = Watcher(names, corpora, workspace)
        self._due = self._watcher.files
        self._specs: dict[Path, Spec] = {}
        self._runs: dict[str, CheckResult] = {}
        """The last run that each pattern or pack took part in, by its id."""
        self._latest = self.whole = CheckResult((), (), ())

    def run(self, check: Callable[[list[Pattern], list[Pack]], CheckResult]) -> CheckResult:
        """Checks the files that are due, and gives their result. After bad input they stay due."""
        patterns, packs = compile_to_check([str(file) for file in self._due], self._workspace)
        self._watcher.follow(pattern.spec for pattern in patterns)
        self._latest = result = check(patterns, packs)
        self._specs |= {pattern.spec.path: pattern.spec for pattern in patterns}
        self._specs = {file: self._specs[file] for file in self._watcher.files if file in self._specs}
        for pack in packs:  # One that has lost its examples is not among the result's packs.
            self._runs[f"languages/{pack.language}"] = result
        self._runs |= dict.fromkeys((*(each.spec.id for each in patterns), *(p.name for p in result.packs)), result)
        self._due = []
        specs = list(self._specs.values())
        remarks = with_workspace_remarks(CheckResult((), (), ()), self._names, specs, self._workspace, self._corpora)
        self.whole = _with(remarks, self._merged())
        return _with(remarks, result)

    def wait(self) -> None:
        """Returns when a change has made some file due."""
        affected = self._watcher.wait()
        files = self._watcher.files
        self._due = [file for file in files if file in affected or file in self._due]

    def unchanged(self, outcome: Outcome) -> list[Path]:
        """The files that the last run left out, and that had this outcome before."""
        earlier = {file: name for file, name in self._ids().items() if self._runs[name] is not self._latest}
        return [file for file, name in earlier.items() if self._runs[name].outcome_of(name) is outcome]

    def _ids(self) -> dict[Path, str]:
        packs = {folder: f"languages/{folder.name}" for folder in self._watcher.files if folder.is_dir()}
        ids = {file: spec.id for file, spec in self._specs.items()} | packs
        return {file: name for file, name in ids.items() if name in self._runs}

    def _merged(self) -> CheckResult:
        names = {*self._ids().values(), *(f"languages/{spec.language}" for spec in self._specs.values())}
        runs = {name: run for name, run in self._runs.items() if name in names}
        findings: list[Finding] = []
        for name, run in runs.items():
            # A finding of no pattern, such as a blind engine, holds for as long as a pattern's result is from that run.
            owners = (name,) if name.startswith("languages/") else (name, "")
            findings += [each for each in run.findings if each.pattern in owners and each not in findings]
        return replace(
            self._latest,
            engines=self._latest.engines or next((run.engines for run in runs.values() if run.engines), ()),
            tallies=tuple(each for name, run in runs.items() for each in run.tallies if each.pattern == name),
            packs=tuple(each for name, run in runs.items() for each in run.packs if each.name == name),
            findings=tuple(findings),
            notes=tuple(dict.fromkeys(note for run in runs.values() for note in run.notes)),
        )


def _with(remarks: CheckResult, result: CheckResult) -> CheckResult:
    return replace(result, findings=(*result.findings, *remarks.findings), notes=(*result.notes, *remarks.notes))
