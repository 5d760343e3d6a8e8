"""Reads patterns, packs and example sets as they were at a git revision. Nothing in the repository is touched."""

from __future__ import annotations

import io
import os
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from morphrex.errors import Diagnostic, InputError, Position
from morphrex.files import write_atomically
from morphrex.spec.examples import EXAMPLE_SETS
from morphrex.spec.termbase import termbases_named_in
from morphrex.spec.workspace import SPEC_SUFFIXES

_ENDINGS = tuple(map(os.fsencode, (*SPEC_SUFFIXES, *(f"/{name}.txt" for name in EXAMPLE_SETS))))


@dataclass(frozen=True)
class Repository:
    root: Path

    @classmethod
    def around(cls, place: Path) -> Repository:
        folder = next(above for above in (place, *place.parents) if above.is_dir())
        done = _git(folder, "rev-parse", "--show-toplevel")
        if done.returncode:
            mend = "to compare two files or folders, name both: morphrex diff OLD NEW"
            raise InputError(Diagnostic(f"git has no revisions here: {_complaint(done)}", Position(str(folder)), mend))
        return cls(Path(os.fsdecode(done.stdout.rstrip(b"\r\n"))).resolve())

    def commits(self, revision: str) -> tuple[str, str | None]:
        """The old and the new one of `A..B`, or of `A...B` (from where B left A). For `A` the new one is None."""
        if ".." not in revision:
            return self._commit(revision), None
        old, dots, new = revision.partition("..." if "..." in revision else "..")
        old, new = self._commit(old or "HEAD"), self._commit(new or "HEAD")
        if dots == "..." and not (old := _git(self.root, "merge-base", old, new).stdout.decode().strip()):
            mend = "in a shallow clone, fetch more history; or compare the two directly, with two dots"
            raise InputError(Diagnostic(f"the two ends of '{revision}' have no common ancestor", mend=mend))
        return old, new

    def _commit(self, revision: str) -> str:
        done = _git(self.root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
        if done.returncode:
            mend = "give a branch, tag or commit, such as main or HEAD~1; in a shallow clone, fetch it first"
            raise InputError(Diagnostic(f"git knows no revision '{revision}'", Position(str(self.root)), mend))
        return done.stdout.decode().strip()

    def extract(self, commit: str, folders: Iterable[Path], target: Path) -> None:
        """The files that morphrex reads below `folders`, with their termbases, to the same places below `target`."""
        copies = self._copy(commit, folders, _ENDINGS, target)
        named = (path for copy in copies if copy.suffix.lower() in SPEC_SUFFIXES for path in termbases_named_in(copy))
        if termbases := [self.root / path.relative_to(target) for path in named if path.is_relative_to(target)]:
            self._copy(commit, termbases, (b"",), target)

    def _copy(self, commit: str, places: Iterable[Path], endings: tuple[bytes, ...], target: Path) -> list[Path]:
        within = [place.relative_to(self.root).as_posix() for place in places if place.is_relative_to(self.root)]
        listed = self._output("--literal-pathspecs", "ls-tree", "-rz", "--name-only", commit, "--", *within)
        names = [name for name in listed.split(b"\0") if name.lower().endswith(endings) and b"\n" not in name]
        request = b"".join(commit.encode() + b":" + name + b"\n" for name in names)
        answers = io.BytesIO(self._output("cat-file", "--batch", "--follow-symlinks", request=request))
        copies = []
        for name in names:
            *kind, size = answers.readline().split()
            content = answers.read(int(size) + 1)[:-1] if size.isdigit() else b""
            if kind[-1] == b"blob" and (path := (target / os.fsdecode(name)).resolve()).is_relative_to(target):
                write_atomically(path, content)
                copies.append(path)
        return copies

    def _output(self, *arguments: str, request: bytes = b"") -> bytes:
        if (done := _git(self.root, *arguments, request=request)).returncode:
            raise InputError(Diagnostic(f"git could not read a revision: {_complaint(done)}", Position(str(self.root))))
        return done.stdout


def _git(folder: Path, *arguments: str, request: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    try:
        return subprocess.run(["git", *arguments], cwd=folder, input=request, capture_output=True, check=False)
    except FileNotFoundError:
        mend = "install it, or compare two files or folders: morphrex diff OLD NEW"
        raise InputError(Diagnostic("git is not on the PATH", mend=mend)) from None


def _complaint(done: subprocess.CompletedProcess[bytes]) -> str:
    return done.stderr.decode(errors="replace").strip().partition("\n")[0].removeprefix("fatal: ")
