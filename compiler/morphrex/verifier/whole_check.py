"""One whole check: the patterns and packs that were named, the verifier's conversations, and the unread files."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from morphrex.compiled.pattern import Pattern
from morphrex.conformance.corpora import Corpus
from morphrex.conformance.packs import compile_to_check
from morphrex.conformance.remarks import with_workspace_remarks
from morphrex.conformance.results import CheckResult
from morphrex.engines.swift import SwiftEngine
from morphrex.spec.pack import Pack
from morphrex.spec.workspace import Workspace
from morphrex.verifier.check import split_names, with_conversations
from morphrex.verifier.compiled import CompiledKnowledge
from morphrex.verifier.engines import swift_program

_MANY_LANGUAGES = 4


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
    # This thread only fills caches, while a core would else be idle. Whatever goes wrong on it is met again here.
    ahead, is_large = ThreadPoolExecutor(1), len(languages) >= _MANY_LANGUAGES
    try:
        if is_large and SwiftEngine.name in engines:
            ahead.submit(SwiftEngine().command)
            ahead.submit(swift_program, is_optimised=False)
        patterns, packs = compile_to_check(others, workspace) if others or not compiled else ([], [])
        patterns += compiled
        words = ahead.submit(_compile_words, languages, workspace, patterns) if is_large else None
        result = check(patterns, packs)
        wait([words] if words else [])
    finally:
        ahead.shutdown(wait=False, cancel_futures=True)
    result = with_conversations(result, languages, engines, workspace, patterns)
    given = others or [str(pattern.spec.path) for pattern in compiled]
    return with_workspace_remarks(result, given, [pattern.spec for pattern in patterns], workspace, corpora)


def _compile_words(languages: Sequence[str], workspace: Workspace, patterns: Sequence[Pattern]) -> None:
    knowledge = CompiledKnowledge(Workspace.find(workspace.home), languages)
    knowledge.reuse(patterns)
    knowledge.compile_side_by_side()
