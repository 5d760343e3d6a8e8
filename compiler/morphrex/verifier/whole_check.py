"""One whole check: the patterns and packs that were named, the verifier's conversations, and the unread files."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path

from morphrex.compiled.pattern import Pattern
from morphrex.conformance.corpora import Corpus
from morphrex.conformance.packs import compile_to_check
from morphrex.conformance.remarks import with_workspace_remarks
from morphrex.conformance.results import CheckResult
from morphrex.spec.pack import Pack
from morphrex.spec.workspace import Workspace
from morphrex.verifier.check import split_names, with_conversations


def whole_check(
    names: Sequence[str],
    workspace: Workspace,
    engines: Sequence[str],
    corpora: Sequence[str | Path | Corpus],
    check: Callable[[list[Pattern], list[Pack]], CheckResult],
    compiled: Sequence[Pattern] = (),
) -> CheckResult:
    """Checks what `names` stand for and the `compiled` patterns, or with neither the whole workspace.

    `check` runs the patterns and packs through the engines.
    """
    others, languages = split_names(names, workspace) if names or not compiled else ([], [])
    if others is None and not compiled:
        return with_conversations(None, languages, engines, workspace)
    others = others or []
    patterns, packs = compile_to_check(others, workspace) if others or not compiled else ([], [])
    patterns += compiled
    result = with_conversations(check(patterns, packs), languages, engines, workspace, patterns)
    given = others or [str(pattern.spec.path) for pattern in compiled]
    return with_workspace_remarks(result, given, [pattern.spec for pattern in patterns], workspace, corpora)
