"""GitHub Actions' workflow commands, which put findings on the line of the spec or corpus."""

import contextlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from morphrex.cli.output.check_text import finding_lines, label
from morphrex.cli.terminal import printable
from morphrex.conformance.results import CheckResult
from morphrex.errors import Diagnostic, Position


def finding_annotations(result: CheckResult) -> Iterator[str]:
    for finding in result.findings:
        level = "warning" if finding.draft else "error"
        yield _command(level, f"morphrex {label(finding)}", finding.position, finding_lines(finding))


def problem_annotations(diagnostics: Iterable[Diagnostic]) -> Iterator[str]:
    for problem in diagnostics:
        yield _command("error", "morphrex: bad input", problem.position, filter(None, [problem.message, problem.mend]))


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
