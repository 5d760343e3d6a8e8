"""Language packs in a check: which of them to hold to their own examples, and what comes of it."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Sequence
from pathlib import Path

from morphrex.compiled.loading import compile_patterns
from morphrex.compiled.pattern import Pattern
from morphrex.conformance.results import Finding, Kind, PackRun
from morphrex.conformance.warm_up import warm_up
from morphrex.errors import InputError, Position, Problems
from morphrex.morphology.pack_examples import failed_examples
from morphrex.spec.fields import Fields
from morphrex.spec.folders import shortened, yaml_files
from morphrex.spec.pack import Pack
from morphrex.spec.pack_notation import is_comment
from morphrex.spec.workspace import Workspace, pack_folders, patterns_in


def paths_to_check(specs: Sequence[str], workspace: Workspace) -> list[Path]:
    """Pattern files, then the folders of packs. With no `specs`, all that the workspace has of both."""
    if specs:
        named = {spec: _pack_folder(spec, workspace) for spec in specs}
        others = [spec for spec, folder in named.items() if folder is None]
        return [*(workspace.pattern_files(others) if others else ()), *filter(None, named.values())]
    folders = [shortened(folder) for folder in _own_pack_folders(workspace)]
    try:
        return [*workspace.pattern_files(), *folders]
    except InputError:
        if not folders or patterns_in(workspace.home / "patterns"):
            raise
        return folders  # a pack comes before its first pattern


def compile_to_check(specs: Sequence[str], workspace: Workspace) -> tuple[list[Pattern], list[Pack]]:
    paths = paths_to_check(specs, workspace)
    files = [path for path in paths if not path.is_dir()]
    patterns = compile_patterns(files, workspace, lambda specs: warm_up(specs, workspace)) if files else []
    return patterns, _packs_in(paths)


def _packs_in(paths: Iterable[Path]) -> list[Pack]:
    """Raises InputError with the problems of all of them."""
    problems, packs = Problems(), []
    for folder in filter(Path.is_dir, paths):
        try:
            # The folder may be a link, and then its own place names the workspace and the language.
            placed = folder.absolute() if folder.absolute().parent.name == "languages" else folder.resolve()
            packs.append(Workspace.find(placed.parent).pack(placed.name))
        except InputError as error:
            problems.extend(error.diagnostics)
    problems.raise_any()
    return packs


def own_packs(used: Iterable[Pack], workspace: Workspace) -> list[Pack]:
    """A shipped pack was checked before its release, so only the workspace's are run again."""
    own = {folder.name for folder in _own_pack_folders(workspace)}
    return [pack for pack in used if pack.language in own]


@functools.lru_cache(maxsize=16)  # an unchanged pack is the same object, and `--watch` asks on each save
def run_pack(pack: Pack) -> tuple[PackRun, tuple[Finding, ...]]:
    failures = failed_examples(pack)
    run = PackRun(pack.language, _count_examples(pack), len(failures))
    return run, tuple(
        Finding(Kind.PACK_EXAMPLE, each.message, run.name, "examples", _nearby(each.position), each.mend)
        for each in failures
    )


def _count_examples(pack: Pack) -> int:
    classes = Fields(pack.examples, "'examples'", Problems())
    lines = [line for name in classes for kind in classes.fields(name) for line in classes.fields(name).texts(kind)]
    words = (word for line in lines if not is_comment(line) for word in line.text.partition(":")[2].split())
    return sum("=" not in word for word in words)


def _nearby(position: Position | None) -> Position | None:
    return position and Position(str(shortened(Path(position.file))), position.line, position.column)


def _own_pack_folders(workspace: Workspace) -> list[Path]:
    return pack_folders(workspace.root) if workspace.root else []


def _pack_folder(spec: str, workspace: Workspace) -> Path | None:
    """A pack is named by its folder, by one of its files, or as languages/CODE."""
    for place in (Path(spec), *(root / "patterns" / spec for root in workspace.roots)):
        folder = place.parent if place.is_file() else place
        places = (folder.absolute().parts[-3:-1], folder.resolve().parts[-3:-1])
        if ("patterns", "languages") in places and yaml_files(folder):
            return shortened(folder)
    return None
