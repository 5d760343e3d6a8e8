"""From compiled patterns to what an export would do to a folder. `folder.update` then does it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from morphrex.conformance.expectations import require_examples
from morphrex.engines.java import JavaEngine
from morphrex.engines.javascript import JavaScriptEngine
from morphrex.engines.process import first_refusal
from morphrex.engines.python import PythonReEngine
from morphrex.engines.swift import SwiftEngine
from morphrex.errors import Position, Problems
from morphrex.export.folder import FileStatus, compare
from morphrex.export.targets import Options, render

if TYPE_CHECKING:
    from morphrex.emit.compiled import Pattern

_ENGINES = {"swift": SwiftEngine, "python": PythonReEngine, "typescript": JavaScriptEngine, "java": JavaEngine}


def plan_export(
    patterns: Sequence[Pattern], target: str, out: Path, options: Options | None = None
) -> list[FileStatus]:
    """Writes nothing. The export is up to date when every state is `State.CURRENT`."""
    require_examples(patterns)
    problems = Problems()
    for pattern in patterns:
        _require_limits(pattern, target, problems)
    problems.raise_any()
    return compare(out, target, render(patterns, target, options))


def _require_limits(pattern: Pattern, target: str, problems: Problems) -> None:
    if not (engine := _ENGINES.get(target)):
        return
    parts = pattern.parts(engine.dialect) if engine.dialect else ()
    if refusal := first_refusal(engine.limits, pattern.regex, parts):
        problems.add(f"{pattern.spec.id} cannot be exported to {target}: {refusal}", Position(str(pattern.spec.path)))
