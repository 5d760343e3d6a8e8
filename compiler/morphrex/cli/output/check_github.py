"""GitHub Actions' workflow commands, which put findings on the line of the spec or corpus."""

import contextlib
import itertools
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from morphrex.cli.output.check_text import finding_lines, label
from morphrex.cli.terminal import printable
from morphrex.conformance.results import CheckResult, Finding, Kind
from morphrex.errors import Diagnostic, Position

# GitHub shows this many errors and this many warnings of one step, and drops the rest without a word.
_MOST_OF_A_LEVEL = 10


def finding_annotations(result: CheckResult) -> Iterator[str]:
    for level, of_drafts in (("error", False), ("warning", True)):
        findings = _by_turns(finding for finding in result.findings if finding.draft == of_drafts)
        commands = [_command(level, f"morphrex {label(each)}", each.position, finding_lines(each)) for each in findings]
        yield from _within_limit(level, commands)


def problem_annotations(diagnostics: Iterable[Diagnostic]) -> Iterator[str]:
    commands = [
        _command("error", "morphrex: bad input", problem.position, filter(None, [problem.message, problem.mend]))
        for problem in diagnostics
    ]
    yield from _within_limit("error", commands)


def _by_turns(findings: Iterable[Finding]) -> list[Finding]:
    """Each pattern's first finding comes before any second one, so that one pattern cannot take every place."""
    groups: dict[tuple[str, Kind], list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.pattern, finding.kind), []).append(finding)
    return [finding for turn in itertools.zip_longest(*groups.values()) for finding in turn if finding]


def _within_limit(level: str, commands: list[str]) -> list[str]:
    if len(commands) <= _MOST_OF_A_LEVEL:
        return commands
    shown = commands[: _MOST_OF_A_LEVEL - 1]
    rest = f"{len(commands) - len(shown):,} more are in this step's log; GitHub shows only {_MOST_OF_A_LEVEL} here."
    return [*shown, _command(level, "morphrex", None, [rest])]


@contextlib.contextmanager
def commands_stopped() -> Iterator[None]:
    """Keeps the runner from obeying corpus text that is printed inside the block."""
    token = os.urandom(16).hex()
    print(f"::stop-commands::{token}")
    yield
    print(f"::{token}::")


def _command(level: str, title: str, position: Position | None, lines: Iterable[str]) -> str:
    place = {"file": _in_repository(position.file), "line": position.line, "col": position.column} if position else {}
    properties = ",".join(
        f"{key}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
        for key, value in (*place.items(), ("title", title))
        if value
    )
    return f"::{level} {properties}::" + "%0A".join(map(_escaped, lines))


def _escaped(text: str) -> str:
    return printable(text).replace("%", "%25")


def _in_repository(file: str) -> str:
    path, root = Path(file).resolve(), Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    return path.relative_to(root).as_posix() if path.is_relative_to(root) else file
