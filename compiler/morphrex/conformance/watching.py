"""For `check --watch`: which patterns a saved file affects, so that only those are compiled and checked again."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from morphrex.conformance.manifest import read_manifest
from morphrex.conformance.packs import paths_to_check
from morphrex.conformance.unread_files import files_read_by, is_backup
from morphrex.errors import InputError
from morphrex.spec.folders import visible_files, yaml_files
from morphrex.spec.pattern import Spec
from morphrex.spec.workspace import SHARED_TERMS_FOLDER, Workspace, language_of, pack_folders

# Editors save in several steps, so a change counts once the files have been still for this long.
_SETTLE_MILLISECONDS = 30
# No event comes from a new folder, or from some network and container file systems, so the watcher also just looks.
_LOOK_MILLISECONDS = 1000

Stamps = dict[Path, tuple[int, int]]


class Watcher:
    """Follows the files that a check depends on. Make it before the first run.

    `files` are the pattern files being checked, and the folders of the packs.
    """

    def __init__(self, specs: Sequence[str], corpora: Sequence[os.PathLike[str] | str], workspace: Workspace) -> None:
        self._specs = specs
        self._corpora = corpora
        self._workspace = workspace
        self._inputs: dict[Path, set[Path]] = {}
        self._texts: set[Path] = set()
        self.files = paths_to_check(specs, workspace)
        self._stamps = self._look()

    def follow(self, specs: Iterable[Spec]) -> None:
        """Learns what these patterns read, such as a termbase or the pattern that they extend."""
        self._inputs |= {spec.path.absolute(): files_read_by(spec) for spec in specs}
        self._stamps = _stamps_of(set().union(*self._inputs.values())) | self._stamps

    def wait(self) -> list[Path]:
        """Returns when some pattern files need checking again."""
        import watchfiles

        while not (affected := self.affected()):
            folders = {folder for folder in {path.parent for path in self._stamps} if os.access(folder, os.R_OK)}
            events = watchfiles.watch(
                *folders or [self._workspace.home],
                recursive=False,
                step=_SETTLE_MILLISECONDS,
                rust_timeout=_LOOK_MILLISECONDS,
                yield_on_timeout=True,
            )
            with contextlib.closing(events), contextlib.suppress(FileNotFoundError):  # A folder may just have gone.
                next(events)
        return affected

    def affected(self) -> list[Path]:
        """The pattern files that the changes since the last call touch."""
        texts_before, stamps = self._texts, self._look()
        changed = {path for path, _ in stamps.items() ^ self._stamps.items()}
        came_or_went = stamps.keys() ^ self._stamps.keys()
        self._stamps = stamps
        if not changed.isdisjoint(texts_before | self._texts):
            return [file for file in self.files if not file.is_dir()]
        touched = [file for file in self.files if any(self._touches(path, file) for path in changed)]
        # A file that belongs to no pattern can still change the verdict: it may be unread, or a deleted pattern.
        return touched or (self.files if came_or_went else [])

    def _touches(self, changed: Path, pattern: Path) -> bool:
        folder, above = changed.parent, changed.parent.parent
        if pattern.is_dir():
            return above.name == "languages" and folder in {pattern.absolute(), *self._pack_folders(pattern.name)}
        if changed == pattern.absolute() or changed in self._inputs.get(pattern.absolute(), ()):
            return True
        language = language_of(pattern, self._workspace.languages())
        if above.name == "languages":
            return language is None or language == folder.name or folder in self._pack_folders(language)
        if folder.name == SHARED_TERMS_FOLDER:
            return language in (above.name, None) or above == pattern.absolute().parent
        return changed.suffix == ".txt" and folder.name == pattern.stem and language in (above.name, None)

    def _pack_folders(self, language: str) -> set[Path]:
        """Its own, and those of the packs that it extends."""
        with contextlib.suppress(InputError):
            return {file.parent for file in self._workspace.pack(language).files}
        return set(pack_folders(self._workspace.home))

    def _look(self) -> Stamps:
        """A file may be gone or broken for the moment of a save. If it stays so, the run says it."""
        with contextlib.suppress(InputError):
            self.files = paths_to_check(self._specs, self._workspace)
        self._texts = set(self._manifest_and_corpora())
        watched = self._texts.union(*self._inputs.values())
        with contextlib.suppress(InputError):
            watched.update(path for path in self._specs_and_examples() if not is_backup(path))
        return _stamps_of(watched)

    def _specs_and_examples(self) -> Iterator[Path]:
        files = [file.absolute() for file in self.files if not file.is_dir()]
        yield from files
        for folder in filter(Path.is_dir, self.files):
            yield from yaml_files(folder.absolute())
        yield from visible_files(self._workspace.home / "patterns")
        # A pattern may lie outside this workspace, with shared terms and example sets of its own.
        folders = {file.parent for file in files}
        for folder in folders:
            yield from yaml_files(folder / SHARED_TERMS_FOLDER)
        for home in {self._workspace.home, *(Workspace.find(folder).home for folder in folders)}:
            yield from home.glob("corpora/*/*/[!.]*.txt")

    def _manifest_and_corpora(self) -> Iterator[Path]:
        """Globs and folders are listed again on each look, so that a new file in one is seen."""
        yield from self._workspace.home.glob("corpora/manifest.*")
        with contextlib.suppress(InputError):
            for entry in read_manifest(self._workspace):
                yield from (file.absolute() for file in entry.files)
                yield from (Path(each.position.file).absolute() for each in entry.unread if each.position)
        for path in (Path(corpus).absolute() for corpus in self._corpora):
            with contextlib.suppress(InputError):
                yield from visible_files(path) if path.is_dir() else [path]


def _stamps_of(paths: Iterable[Path]) -> Stamps:
    stamps: Stamps = {}
    for path in paths:
        with contextlib.suppress(OSError):
            status = path.stat()
            stamps[path] = (status.st_mtime_ns, status.st_size)
    return stamps
