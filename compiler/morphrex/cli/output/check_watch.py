"""`check --watch`: one full run, then a run of whatever each save affects, until Ctrl-C."""

import functools
import sys
from collections.abc import Callable
from typing import NoReturn

from morphrex.cli.output.check import Output
from morphrex.cli.terminal import print_notices, printable
from morphrex.compiled.pattern import Pattern
from morphrex.conformance.check import CheckProgress
from morphrex.conformance.results import CheckResult, Outcome
from morphrex.conformance.watched_check import WatchedCheck
from morphrex.errors import InputError
from morphrex.spec.pack import Pack


def watch_forever(
    watched: WatchedCheck, output: Output, check: Callable[[CheckProgress, list[Pattern], list[Pack]], CheckResult]
) -> NoReturn:
    while True:
        try:
            output.run(lambda advance: watched.run(functools.partial(check, advance)), whole=lambda: watched.whole)
        except InputError as error:
            print_notices(error.diagnostics)
        else:
            sys.stdout.flush()
            for outcome in (Outcome.FAIL, Outcome.BLIND):
                if files := ", ".join(map(str, watched.unchanged(outcome))):
                    print(printable(f"Unchanged, and still {outcome.name}: {files}"), file=sys.stderr)
        sys.stdout.flush()
        print("Watching for changes; Ctrl-C stops.\n", file=sys.stderr)
        watched.wait()
