"""For `check --watch`: which patterns a saved file affects, so that only those are compiled and checked again."""

from __future__ import annotations

import contextlib
import re
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from morphrex.conformance.corpora import corpus_files
from morphrex.conformance.manifest import read_manifest
from morphrex.conformance.packs import paths_to_check
from morphrex.errors import InputError
from morphrex.files import read_text
from morphrex.spec.workspace import SHARED_TERMS_FOLDER, Workspace

_POLL_SECONDS = 0.1
_SETTLE_SECONDS = 0.03
_LANGUAGE_LINE = re.compile(r"^language:\s*[\"']?([\w-]+)", re.MULTILINE)

Stamps = dict[Path, tuple[int, int]]


class Watcher:
    """Polls, which also works on network and container file systems. Make it before the first run.

    `files` are the pattern files being checked, and the folders of the packs.
    """

    def __init__(self, specs: Sequence[str], corpora: Sequence[str], workspace: Workspace) -> None:
        self._specs = specs
        self._corpora = corpora
        self._workspace = workspace
        self._manifest = workspace.home / "corpora" / "manifest.yaml"
        self._listed = self._listed_corpora()
        self.files = paths_to_check(specs, workspace)
        self._stamps = self._look()

    def wait(self) -> list[Path]:
        """Returns when some pattern files need checking again."""
        while not (affected := self.affected()):
            time.sleep(_POLL_SECONDS)
        return affected

    def affected(self) -> list[Path]:
        """The pattern files that the changes since the last call touch."""
        stamps = self._look()
        if stamps == self._stamps:
            return []
        earlier: Stamps = {}
        while stamps != earlier:  # editors save in several steps
            time.sleep(_SETTLE_SECONDS)
            earlier, stamps = stamps, self._look()
        changed = {path for path, _ in stamps.items() ^ self._stamps.items()}
        self._stamps = stamps
        if self._manifest in changed:
            self._listed = self._listed_corpora()
            self._stamps = self._look() | stamps
        return [file for file in self.files if any(self._touches(path, file) for path in changed)]

    def _touches(self, changed: Path, pattern: Path) -> bool:
        folder, above = changed.parent, changed.parent.parent
        if pattern.is_dir():
            return above.name == "languages" and folder in {pattern.absolute(), *self._pack_folders(pattern.name)}
        if changed == pattern.absolute() or changed == self._manifest or changed in self._corpus_files():
            return True
        language = _language_of(pattern)
        if above.name == "languages":
            return language is None or language == folder.name or folder in self._pack_folders(language)
        if folder.name == SHARED_TERMS_FOLDER:
            return language in (above.name, None) or above == pattern.absolute().parent
        return changed.suffix == ".txt" and folder.name == pattern.stem and language in (above.name, None)

    def _pack_folders(self, language: str) -> set[Path]:
        """Its own, and those of the packs that it extends."""
        with contextlib.suppress(InputError):
            return {file.parent for file in self._workspace.pack(language).files}
        return set(self._workspace.home.glob("patterns/languages/*"))

    def _look(self) -> Stamps:
        with contextlib.suppress(InputError):  # a file may be gone for the moment of a save; the run will say if not
            self.files = paths_to_check(self._specs, self._workspace)
        stamps: Stamps = {}
        for path in self._watched():
            with contextlib.suppress(OSError):
                status = path.stat()
                stamps[path] = (status.st_mtime_ns, status.st_size)
        return stamps

    def _watched(self) -> Iterator[Path]:
        files = [file.absolute() for file in self.files if not file.is_dir()]
        for folder in filter(Path.is_dir, self.files):
            yield from folder.absolute().glob("[!.]*.yaml")
        yield from (self._manifest, *files)
        yield from self._workspace.home.glob("patterns/languages/*/[!.]*[!~]")
        yield from self._workspace.home.glob(f"patterns/*/{SHARED_TERMS_FOLDER}/[!.]*.yaml")
        # A pattern may lie outside this workspace, with shared terms and example sets of its own.
        folders = {file.parent for file in files}
        for folder in folders:
            yield from folder.glob(f"{SHARED_TERMS_FOLDER}/[!.]*.yaml")
        for home in {Workspace.find(folder).home for folder in folders}:
            yield from home.glob("corpora/*/*/[!.]*.txt")
        yield from self._corpus_files()

    def _corpus_files(self) -> set[Path]:
        with contextlib.suppress(InputError):
            return self._listed | {file.absolute() for file in corpus_files(self._corpora)}
        return self._listed | {Path(path).absolute() for path in self._corpora}

    def _listed_corpora(self) -> set[Path]:
        with contextlib.suppress(InputError):
            return {file.absolute() for entry in read_manifest(self._workspace) for file in entry.files}
        return set()


def _language_of(pattern: Path) -> str | None:
    """A glance that also works on a file with mistakes in it. None means that it could be any."""
    with contextlib.suppress(InputError):
        if found := _LANGUAGE_LINE.search(read_text(pattern)):
            return found[1]
    return None
