"""Follows `extends` from a pattern file to the patterns that it builds on."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path

from morphrex.errors import Diagnostic, InputError, did_you_mean
from morphrex.spec.fields import Fields
from morphrex.spec.workspace import SPEC_SUFFIXES, Workspace, shortened
from morphrex.spec.yaml_nodes import Scalar

MAX_ANCESTORS = 20
_LONGEST_NAME = 250  # in bytes; file systems refuse names a little longer


def lineage(path: Path, workspace: Workspace, read: Callable[[Path], Fields]) -> dict[Path, Fields]:
    """The file and its ancestors, the oldest first."""
    found = {path: read(path)}
    while (extends := found[path].scalar("extends")) and extends.text:
        if len(extends.text.encode()) > _LONGEST_NAME or not extends.text.isprintable():
            raise InputError(Diagnostic("no file can have this name", extends.position, "give one name or path"))
        path = _parent(extends, path, workspace)
        if any(map(path.samefile, found)):
            message = "this pattern ends up extending itself: " + " extends ".join(map(str, [*found, path]))
            raise InputError(Diagnostic(message, extends.position, "remove one 'extends'"))
        if len(found) > MAX_ANCESTORS:
            message = f"more than {MAX_ANCESTORS} patterns extend one another"
            raise InputError(Diagnostic(message, extends.position, "merge some of them"))
        found[path] = read(path)
    return dict(reversed(found.items()))


def _parent(extends: Scalar, child: Path, workspace: Workspace) -> Path:
    """A workspace's pattern may extend the shipped one of the same name."""
    files = list(_files_named(extends.text, child, workspace))
    if not files:
        named = (file for root in workspace.roots for file in root.glob("patterns/*/*.y*ml"))
        known = [f"{file.parent.name}/{file.stem}" for file in named]
        known += (file.name for file in child.parent.glob("*.y*ml") if file != child)
        message = f"there is no pattern '{extends.text}' to extend"
        raise InputError(Diagnostic(message, extends.position, did_you_mean(extends.text, known)))
    return shortened(next((file for file in files if not file.samefile(child)), child).resolve())


def _files_named(name: str, child: Path, workspace: Workspace) -> Iterator[Path]:
    yield from filter(Path.is_file, (child.parent / f"{name}{suffix}" for suffix in ("", *SPEC_SUFFIXES)))
    for root in workspace.roots:
        yield from filter(Path.is_file, [root / "patterns" / name])
        yield from (file for file in workspace.files_named(name, root) if file.stem == Path(name).name)
