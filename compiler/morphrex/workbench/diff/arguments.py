"""From the arguments of `diff` to its two versions."""

from __future__ import annotations

import contextlib
import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from morphrex.errors import Diagnostic, InputError, Position
from morphrex.files import read_text
from morphrex.spec.folders import yaml_files
from morphrex.spec.workspace import SPEC_SUFFIXES, Workspace, shortened
from morphrex.workbench.diff.git import Repository
from morphrex.workbench.diff.version import PACKS_FOLDER, Version, language_of, pack_folder, patterns_of_language


def versions(arguments: Sequence[str], revision: str | None, scratch: Path) -> tuple[Version, Version, Workspace]:
    """The old one, the new one, and the workspace whose manifest names the corpora. Copies go into `scratch`."""
    here = Workspace.find()
    if revision is None and arguments and not _place(arguments[0], here) and _is_revision(arguments[0]):
        revision, arguments = arguments[0], arguments[1:]
    if revision is not None or len(arguments) < 2:
        first = next(filter(os.path.exists, _own_candidates(arguments[0], here)), None) if arguments else None
        workspace = _workspace_of(first, here) if first else here
        repository = Repository.around(first or (Path.cwd() if arguments else _root_of(here)))
        return *_at_revisions(repository, revision or "HEAD", arguments, workspace, scratch), workspace
    if len(arguments) > 2:
        mend = "give OLD and NEW; or put a git revision first, as in: morphrex diff HEAD SPEC SPEC"
        raise InputError(Diagnostic("there are more than two things to compare", mend=mend))
    return _at_paths(arguments, here, scratch)


def _at_paths(arguments: Sequence[str], here: Workspace, scratch: Path) -> tuple[Version, Version, Workspace]:
    places = [_place(argument, here) or here.pattern_files([argument])[0] for argument in arguments]
    workspace = _workspace_of(places[1], here)
    packs = [pack_folder(place) or (place if _looks_like_pack(place) else None) for place in places]
    if any(packs) != all(packs) or (not any(packs) and places[0].is_dir() != places[1].is_dir()):
        mend = "give two pattern files, two folders of patterns, or two language packs"
        raise InputError(Diagnostic(f"'{arguments[0]}' and '{arguments[1]}' are not of one kind", mend=mend))
    old, new = (
        _with_pack(label, pack, workspace, scratch / side) if pack else _at_path(label, place, here)
        for side, label, place, pack in zip(("old", "new"), arguments, places, packs, strict=True)
    )
    if all(packs) and old.packs != new.packs:  # no pattern can be read with both
        old.patterns, new.patterns = {}, {}
    return old, new, workspace


def _at_path(label: str, place: Path, here: Workspace) -> Version:
    version = Version(label, _workspace_of(place, here))
    if not version.add(place, keys_from=place / "patterns" if (place / "patterns").is_dir() else place):
        raise InputError(Diagnostic("this folder has no pattern files and no language pack", Position(label)))
    return version


def _with_pack(label: str, pack: Path, workspace: Workspace, root: Path) -> Version:
    """A copy of the workspace in which this folder, whatever its name, is the pack of its language."""
    code = next(filter(None, map(language_of, yaml_files(pack))), pack.name)
    if not re.fullmatch(r"\w[\w.-]*", code):
        raise InputError(Diagnostic(f"'{code}' cannot be a language's code", Position(label), "use letters only"))
    copy = root / "patterns" / PACKS_FOLDER / code
    version = Version(label, Workspace(root), {copy: f"{shortened(pack)}{os.sep}"}, packs={"": code})
    if workspace.root:
        patterns = workspace.root / "patterns"
        shutil.copytree(patterns, root / "patterns", ignore_dangling_symlinks=True)
        shutil.rmtree(copy, ignore_errors=True)
        version.aliases[root / "patterns"] = f"{shortened(patterns)}{os.sep}"
        version.patterns = {str(file): file for file in patterns_of_language(code, patterns)}
    copy.mkdir(parents=True)
    for file in yaml_files(pack):
        shutil.copyfile(file, copy / file.name)
    return version


def _at_revisions(
    repository: Repository, revision: str, specs: Sequence[str], workspace: Workspace, scratch: Path
) -> tuple[Version, Version]:
    top = repository.root
    home = workspace.root if workspace.root and workspace.root.is_relative_to(top) else None
    # A file that has been deleted is still one of the revision's, so each version looks a name up for itself.
    wanted = {spec: [each for each in _own_candidates(spec, workspace) if each.is_relative_to(top)] for spec in specs}
    wanted = wanted or {"patterns": [workspace.home / "patterns"]}
    folders = [place if place.is_dir() else place.parent for places in wanted.values() for place in places]
    folders += [home / "patterns", home / "corpora"] if home else []
    found: set[str] = set()

    def version(commit: str | None, root: Path, label: str) -> Version:
        if commit:
            repository.extract(commit, folders, root)
            version = Version(
                label, Workspace(root / home.relative_to(top)) if home else workspace, {root: f"{label}:"}
            )
        else:
            version, root = Version("the working tree", workspace), top
        with version.named_errors():
            for spec, places in wanted.items():
                found.update([spec] if any(version.add(root / each.relative_to(top), root) for each in places) else [])
        return version

    old_commit, new_commit = repository.commits(revision)
    old_label, new_label = (old_commit[:10], new_commit[:10]) if new_commit else (revision, "")
    old, new = version(old_commit, scratch / "old", old_label), version(new_commit, scratch / "new", new_label)
    for spec in (spec for spec in wanted if spec not in found):
        workspace.pattern_files([spec])  # says it better, if this is no pattern at all
        mend = "to compare it with a shipped pattern or with a file elsewhere, name both: morphrex diff OLD NEW"
        raise InputError(Diagnostic(f"this is in neither {old.label} nor {new.label}", Position(spec), mend))
    return old, new


def _candidates(spec: str, roots: Sequence[Path]) -> list[Path]:
    """Where a SPEC is looked for, in order. A file that is a link keeps its own name."""
    named: list[Path] = []
    for root in roots:
        if "/" in spec and not Path(spec).is_absolute():
            by_id = Workspace(roots[0]).files_named(spec, root)
            named += by_id if len(by_id) == 1 and by_id[0].stem == Path(spec).name else ()
        named += (root / "patterns" / f"{spec}{suffix}" for suffix in ("", *SPEC_SUFFIXES))
    places = (Path(spec), *named) if spec else ()
    return [each.resolve() if os.path.isdir(each) else each.parent.resolve() / each.name for each in places]  # noqa: PTH112


def _own_candidates(spec: str, workspace: Workspace) -> list[Path]:
    """Shipped patterns have no revisions, even where the package is installed inside some repository."""
    return _candidates(spec, [workspace.root] if workspace.root else [])


def _place(spec: str, workspace: Workspace) -> Path | None:
    return next(filter(os.path.exists, _candidates(spec, workspace.roots)), None)


def _workspace_of(place: Path, here: Workspace) -> Workspace:
    own = Workspace.find(place if place.is_dir() else place.parent)
    return own if own.root else here


def _root_of(workspace: Workspace) -> Path:
    if workspace.root is None:
        mend = "run it in a folder that has patterns/, or name what to compare: morphrex diff OLD NEW"
        raise InputError(Diagnostic("there is no workspace here", Position(str(Path.cwd())), mend))
    return workspace.root


def _is_revision(argument: str) -> bool:
    with contextlib.suppress(InputError):
        return bool(Repository.around(Path.cwd()).commits(argument))
    return False


def _looks_like_pack(place: Path) -> bool:
    return any(re.search(r"^(writing|extends)\s*:", read_text(file), re.M) for file in yaml_files(place))
