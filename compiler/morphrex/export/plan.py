"""From compiled patterns to what an export would do to a folder. `folder.update` then does it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from morphrex.conformance.expectations import require_examples
from morphrex.export.folder import FileStatus, compare
from morphrex.export.targets import ExportOptions, render

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern


def plan_export(
    patterns: Sequence[Pattern], target: str, out: Path, options: ExportOptions | None = None
) -> list[FileStatus]:
    """Writes nothing. The export is up to date when every state is `State.CURRENT`."""
    require_examples(patterns)
    return compare(out, target, render(patterns, target, options))
