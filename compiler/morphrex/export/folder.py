"""Compares an export with a folder and brings the folder up to date, touching only what morphrex generated."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from morphrex.errors import Diagnostic, InputError, Position, Problems
from morphrex.export.seal import HEAD_BYTES, Seal, is_intact, read_seal
from morphrex.files import write_atomically


class FileState(StrEnum):
    """How a file on disk compares with what the export would write."""

    CURRENT = "current"
    MISSING = "missing"
    STALE = "stale"  # as morphrex wrote it, but not what it would write now
    EDITED = "edited"  # generated, then changed by someone
    FOREIGN = "foreign"  # in the export's way, and not generated
    LEFTOVER = "leftover"  # as an earlier export wrote it, and no part of this one


@dataclass(frozen=True)
class FileStatus:
    """One file of an export, with its state.

    `content` is what the file should hold, or None when it should not exist.
    """

    path: Path
    state: FileState
    content: str | None

    @property
    def action(self) -> str:
        """What `update` does with it."""
        if self.content is None:
            return "removed"
        return "unchanged" if self.state is FileState.CURRENT else "written"


def compare(out: Path, target: str, files: Mapping[str, str]) -> list[FileStatus]:
    """The state of each file of the export (relative path: text), then of each that an earlier one left behind."""
    try:
        if out.exists() and not out.is_dir():
            raise InputError(Diagnostic("this is a file", Position(str(out)), "give --out a folder"))
        statuses = [FileStatus(out / name, _state(out / name, text), text) for name, text in files.items()]
        for path in _generated_files(out, target, {Path(name).suffix for name in files}):
            # On a file system that ignores case, two names can be one file.
            if not any(status.path.exists() and status.path.samefile(path) for status in statuses):
                statuses.append(
                    FileStatus(path, FileState.LEFTOVER if is_intact(_read(path)) else FileState.EDITED, None)
                )
    except OSError as error:
        raise InputError(Diagnostic(f"cannot be read: {error.strerror}", Position(str(error.filename)))) from None
    return statuses


def update(out: Path, statuses: Sequence[FileStatus], force: bool = False) -> None:
    """Refuses before it changes anything. `force` discards edits to generated files; nothing replaces a foreign one."""
    problems = Problems()
    for status in statuses:
        position = Position(str(status.path))
        if status.state is FileState.FOREIGN:
            mend = "move it away, or choose another --out or --name"
            problems.add("morphrex did not generate this, and will not replace it", position, mend)
        elif status.state is FileState.EDITED and not force:
            mend = "make the change in the spec or in a file of your own; --force discards the edit"
            problems.add("this generated file was edited", position, mend)
    problems.raise_any()
    for status in statuses:
        if status.content is None:
            _remove(status.path, out)
        elif status.state is not FileState.CURRENT:
            write_atomically(status.path, status.content)


def _state(path: Path, wanted: str) -> FileState:
    if not os.path.lexists(path):
        return FileState.MISSING
    if not path.is_file():
        return FileState.FOREIGN
    content = _read(path)
    if content == wanted.encode():
        return FileState.CURRENT
    if read_seal(content) is None:
        return FileState.FOREIGN
    return FileState.STALE if is_intact(content) else FileState.EDITED


def _read(path: Path) -> bytes:
    """Git may have changed the line ends, which is no edit."""
    return path.read_bytes().replace(b"\r\n", b"\n")


def _generated_files(out: Path, target: str, suffixes: set[str]) -> Iterator[Path]:
    """Files that lie where their seal says. So a user's copy, or an export in a subfolder, is not among them."""
    for folder, subfolders, names in os.walk(out):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith(".") and name != "node_modules")
        for path in (Path(folder, name) for name in sorted(names)):
            if path.suffix in suffixes and path.is_file() and os.access(path, os.R_OK):
                with path.open("rb") as stream:
                    seal = read_seal(stream.read(HEAD_BYTES))
                if seal == Seal(target, path.relative_to(out).as_posix()):
                    yield path


def _remove(path: Path, out: Path) -> None:
    try:
        path.unlink()
    except OSError as error:
        raise InputError(Diagnostic(f"cannot be removed: {error.strerror}", Position(str(path)))) from None
    with contextlib.suppress(OSError):  # stops at the first folder that holds anything
        for folder in path.relative_to(out).parents[:-1]:
            (out / folder).rmdir()
