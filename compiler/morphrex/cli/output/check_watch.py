"""`check --watch`: one full run, then a run of whatever each save affects, until Ctrl-C."""

import functools
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from morphrex.cli.output.check import Output
from morphrex.cli.terminal import print_notices, printable
from morphrex.conformance.check import Progress
from morphrex.conformance.results import CheckResult, Outcome
from morphrex.conformance.watching import Watcher
from morphrex.errors import InputError


def watch_forever(
    watcher: Watcher, output: Output, check_specs: Callable[[Sequence[str], Progress], CheckResult]
) -> NoReturn:
    due = watcher.files
    # Files that bad input kept from being checked stay due; outcomes of the others are remembered.
    outcomes: dict[Path, Outcome] = {}
    while True:
        try:
            result = output.run(functools.partial(check_specs, [str(file) for file in due]))
        except InputError as error:
            print_notices(error.diagnostics)
        else:
            patterns = dict.fromkeys(tally.pattern for tally in result.tallies)  # in the order of their files
            outcomes |= zip((file for file in due if not file.is_dir()), map(result.outcome_of, patterns), strict=True)
            packs = {pack.language: pack.outcome for pack in result.packs}
            outcomes |= {folder: packs.get(folder.name, Outcome.PASS) for folder in due if folder.is_dir()}
            shown = {*due, *(folder for folder in watcher.files if folder.is_dir() and folder.name in packs)}
            _remind({file: outcomes[file] for file in watcher.files if file in outcomes and file not in shown})
            due = []
        sys.stdout.flush()
        print("Watching for changes; Ctrl-C stops.\n", file=sys.stderr)
        affected = watcher.wait()
        due = [file for file in watcher.files if file in affected or file in due]


def _remind(unchanged: dict[Path, Outcome]) -> None:
    sys.stdout.flush()
    for outcome in (Outcome.FAIL, Outcome.BLIND):
        if files := [str(file) for file, last in unchanged.items() if last is outcome]:
            print(printable(f"Unchanged, and still {outcome.name}: {', '.join(files)}"), file=sys.stderr)
