"""What a check must say of the workspace around the patterns that it took."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace

from morphrex.conformance.results import CheckResult, Finding, Kind
from morphrex.conformance.unread_files import unread_files
from morphrex.spec.pattern import Spec
from morphrex.spec.workspace import Workspace

Corpora = Iterable[os.PathLike[str] | str]


def with_workspace_remarks(
    result: CheckResult, names: Sequence[str], specs: Sequence[Spec], workspace: Workspace, corpora: Corpora = ()
) -> CheckResult:
    """Adds a BLIND finding for each file that nothing read, and a note on the shipped patterns that stood in."""
    unread = (
        Finding(Kind.FILE_UNREAD, each.message, position=each.position, mend=each.mend)
        for each in unread_files(names, specs, workspace, corpora)
    )
    stand_ins = map(str, workspace.stand_in_notice(spec.path for spec in specs))
    return replace(result, findings=(*result.findings, *unread), notes=(*result.notes, *stand_ins))
