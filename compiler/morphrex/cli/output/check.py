"""Sends a check's result wherever the flags ask."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from morphrex.cli.output.check_github import commands_stopped, finding_annotations, problem_annotations
from morphrex.cli.output.check_json import result_rows
from morphrex.cli.output.check_junit import begin_junit, write_junit, write_junit_problems
from morphrex.cli.output.check_text import print_result
from morphrex.cli.terminal import print_json, progress
from morphrex.conformance.check import CheckProgress
from morphrex.conformance.results import CheckResult
from morphrex.errors import InputError


@dataclass(frozen=True)
class Output:
    as_json: bool = False
    junit: Path | None = None
    annotations: bool = False

    def run(
        self, work: Callable[[CheckProgress], CheckResult], whole: Callable[[], CheckResult] | None = None
    ) -> CheckResult:
        """Does the work under a progress bar, and reports its result or its bad input.

        Where the work renews only a part of a check, `whole` gives all of it, for the JUnit file.
        """
        if self.junit:
            begin_junit(self.junit)
        with self._reporting_bad_input(), progress("starting the engines") as advance:
            result = work(lambda name, records: advance(records, description=name))
        if self.junit:
            write_junit(self.junit, whole() if whole else result)
        self._annotate(finding_annotations(result))
        if self.as_json:
            for row in result_rows(result):
                print_json(row)
        else:
            with commands_stopped() if self.annotations and result.findings else contextlib.nullcontext():
                print_result(result)
        return result

    @contextlib.contextmanager
    def _reporting_bad_input(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            if self.junit:
                write_junit_problems(self.junit, error.diagnostics)
            self._annotate(problem_annotations(error.diagnostics))
            raise

    def _annotate(self, commands: Iterable[str]) -> None:
        for command in commands if self.annotations else ():
            print(command, file=sys.stderr if self.as_json else sys.stdout)
