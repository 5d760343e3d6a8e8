"""Fills the cache for many patterns at once, in a child process for each language. It only saves time."""

from __future__ import annotations

import contextlib
import gc
import os
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from morphrex.compiled.loading import compile_patterns
from morphrex.conformance.rule_findings import rule_findings
from morphrex.engines.runners.regex_runner import compiled_regex
from morphrex.errors import InputError
from morphrex.spec.pattern import Spec
from morphrex.spec.workspace import Workspace

_FEWEST_PATTERNS = 8
_MOST_PROCESSES = 8


def warm_up(specs: Sequence[Spec], workspace: Workspace) -> None:
    by_language: dict[str, list[str]] = {}
    for spec in specs:
        by_language.setdefault(spec.language, []).append(str(spec.path))
    processes = min(len(by_language), os.cpu_count() or 1, _MOST_PROCESSES)
    if len(specs) < _FEWEST_PATTERNS or processes < 2:
        return

    def compile_in_child(paths: list[str]) -> None:
        # Whatever goes wrong there is met again, and reported, when the parent compiles.
        command = [sys.executable, "-P", "-m", __name__, str(workspace.root or ""), *paths]
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)

    pool = ThreadPoolExecutor(processes)
    try:
        list(pool.map(compile_in_child, by_language.values()))
    finally:
        pool.shutdown(cancel_futures=True)


def _compile(root: str, *paths: str) -> None:
    for path in paths:
        with contextlib.suppress(InputError):
            [pattern] = compile_patterns([path], Workspace(Path(root) if root else None))
            rule_findings(pattern)
            compiled_regex(pattern.regex)


if __name__ == "__main__":
    gc.disable()  # Automata are many small objects that stay.
    _compile(*sys.argv[1:])
