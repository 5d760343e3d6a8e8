"""The Python interface. docs/reference/python.md says what it promises."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar, cast

from morphrex.compiled.loading import compile_patterns
from morphrex.compiled.pattern import Pattern
from morphrex.conformance import check as conformance
from morphrex.conformance.corpora import Corpus
from morphrex.conformance.manifest import reads_manifest
from morphrex.conformance.results import CheckResult, Outcome
from morphrex.engines.registry import engines_named
from morphrex.errors import Diagnostic, InputError, Position
from morphrex.pattern.build import load_tree, tree_of
from morphrex.runtime.matcher import Match, TermMatch
from morphrex.runtime.verifier.conversation import Call, ConversationError
from morphrex.runtime.verifier.grounding import Ungrounded
from morphrex.runtime.verifier.stream import Stream
from morphrex.runtime.verifier.tools import Tool
from morphrex.runtime.verifier.verification import CallReport, Claim, Verification
from morphrex.runtime.verifier.verifier import Decision
from morphrex.spec.pack import Pack
from morphrex.spec.pattern import Spec
from morphrex.spec.workspace import Workspace
from morphrex.verifier.interface import Verifier, verify
from morphrex.verifier.whole_check import whole_check

__all__ = [
    "Call",
    "CallReport",
    "CheckResult",
    "Claim",
    "ConversationError",
    "Corpus",
    "Decision",
    "Match",
    "Outcome",
    "Pattern",
    "Spec",
    "Stream",
    "TermMatch",
    "Tool",
    "Ungrounded",
    "Verification",
    "Verifier",
    "check",
    "compile",
    "find",
    "load",
    "verify",
]

Source = str | Path | Spec | Pattern
"""A pattern's name or file, or what `load` or `compile` made of one."""
_Name = TypeVar("_Name", bound=str | Path | Corpus)


def load(source: str | Path, *, workspace: str | Path | None = None) -> Spec:
    """Reads and validates one pattern. `workspace` is where names are looked up; by default, the current folder's."""
    home = Workspace.find(workspace)
    return load_tree(_one_file(source, home), home).spec


def compile(source: Source, *, workspace: str | Path | None = None) -> Pattern:
    """Compiles one pattern. A `Spec` is compiled as it was loaded, whatever has become of its file."""
    if isinstance(source, Pattern):
        return source
    if isinstance(source, Spec):
        return Pattern(tree_of(source))
    home = Workspace.find(workspace)
    return compile_patterns([_one_file(source, home)], home)[0]


def find(source: Source, text: str, *, markdown: bool = False, workspace: str | Path | None = None) -> list[Match]:
    """Every match in the text. For many texts, `compile` once and call the pattern's own `find`."""
    return compile(source, workspace=workspace).find(text, markdown=markdown)


def check(
    *sources: Source,
    engines: Iterable[str] = (),
    corpora: Iterable[str | Path | Corpus] = (),
    manifest: bool | None = None,
    workspace: str | Path | None = None,
) -> CheckResult:
    """What `morphrex check` does. A name may also be a folder, a pack as `languages/CODE`, or `CODE/verifier`.

    A failure is not raised: read the result's `outcome`.
    """
    if not all(isinstance(source, Source) for source in sources):
        raise TypeError("give each name, Spec or Pattern as an argument of its own: check(*patterns)")
    home, corpora = Workspace.find(workspace), _listed(corpora)
    names = [str(source) for source in sources if isinstance(source, str | Path)]
    compiled = [compile(source) for source in sources if isinstance(source, Spec | Pattern)]
    engines, manifest = _listed(engines), reads_manifest(manifest, sources, corpora)

    def check_compiled(patterns: list[Pattern], packs: list[Pack]) -> CheckResult:
        return conformance.check(patterns, home, engines=engines, corpora=corpora, manifest=manifest, packs=packs)

    engine_names = [engine.name for engine in engines_named(engines)]
    return whole_check(names, home, engine_names, corpora, check_compiled, compiled)


def _listed(given: Iterable[_Name]) -> list[_Name]:
    """One name where a list is due would else be taken letter by letter."""
    return [cast(_Name, given)] if isinstance(given, str | Path | Corpus) else list(given)


def _one_file(source: str | Path, workspace: Workspace) -> Path:
    first, *others = workspace.pattern_files([source])
    if others:
        raise InputError(
            Diagnostic(f"this names {len(others) + 1} patterns", Position(str(source)), f"name one: {first}")
        )
    return first
