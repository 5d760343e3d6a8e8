"""What `export --verifier` would do to a folder, and whether the verifier is fit to ship."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from morphrex.errors import Diagnostic, InputError, Position
from morphrex.export.fitness import Fitness
from morphrex.export.folder import FileStatus, compare
from morphrex.export.seal import read_seal
from morphrex.export.targets import ExportOptions
from morphrex.verifier.check import with_conversations
from morphrex.verifier.export import DEFAULT_NAMES, render_verifier, sealed_as
from morphrex.verifier.interface import Verifier


def plan_verifier_export(
    specs: Sequence[str], tools: Path | None, target: str, out: Path, options: ExportOptions
) -> tuple[list[FileStatus], Fitness]:
    """Writes nothing. A SPEC is a language, as `CODE` or `CODE/verifier`; with none, all are taken."""
    if target not in DEFAULT_NAMES:
        raise InputError(Diagnostic(f"there is no verifier for {target}", mend="choose --target python or swift"))
    verifier = Verifier(tools or (), languages=[spec.rstrip("/").removesuffix("/verifier") for spec in specs])
    statuses = compare(out, sealed_as(target), render_verifier(verifier, target, options))
    for path in (status.path for status in statuses if status.path.is_file()):
        if (seal := read_seal(path.read_bytes())) and seal.target != sealed_as(target):
            mend = "choose another --out or --name, or add --single-file"
            raise InputError(Diagnostic("this file belongs to an export of guards", Position(str(path)), mend))
    result = with_conversations(None, verifier.languages, ["python"], verifier.compiled.workspace)
    warnings = [Diagnostic(each.message, each.position, each.mend) for each in result.findings]
    return statuses, Fitness(result.outcome, tuple(warnings))
