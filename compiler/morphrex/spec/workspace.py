"""Finds patterns, packs and example sets: in the nearest folder that has patterns/, then among the shipped files."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from morphrex.errors import Diagnostic, InputError, Position, Problems, did_you_mean
from morphrex.resources import SHIPPED_ROOT
from morphrex.spec.pack import Pack
from morphrex.spec.pack_file import read_pack
from morphrex.spec.yaml_nodes import Scalar

SPEC_SUFFIXES = (".yaml", ".yml")
SHARED_TERMS_FOLDER = "shared"
_NOT_PATTERN_FOLDERS = {"languages", "corpora", SHARED_TERMS_FOLDER}


@dataclass(frozen=True)
class Workspace:
    """`root` is None outside any workspace."""

    root: Path | None

    @classmethod
    def find(cls, start: Path | str | None = None) -> Workspace:
        folder = Path(start or Path.cwd()).resolve()
        return cls(next((above for above in (folder, *folder.parents) if (above / "patterns").is_dir()), None))

    @property
    def home(self) -> Path:
        return self.root or SHIPPED_ROOT

    @property
    def roots(self) -> tuple[Path, ...]:
        """Where a name is looked up, in order."""
        return tuple(dict.fromkeys((self.home, SHIPPED_ROOT)))

    def languages(self) -> list[str]:
        """The codes of the packs that a pattern here can use."""
        return sorted({path.parent.name for root in self.roots for path in root.glob("patterns/languages/*/*.yaml")})

    def pack(self, language: str, position: Position | None = None) -> Pack:
        folder = self._pack_folder(language, position)
        return _cached_pack(self, folder, self._pack_stamp())

    def pattern_files(self, specs: Sequence[str | Path] = ()) -> list[Path]:
        """The files that these files, folders and names stand for; with none, every pattern of `home`."""
        problems = Problems()
        found = [path for spec in specs or [self.home / "patterns"] for path in self._files_of(str(spec), problems)]
        problems.raise_any()
        return list({path.resolve(): shortened(path) for path in found}.values())

    def _files_of(self, spec: str, problems: Problems) -> list[Path]:
        path = Path(spec)
        if path.exists() and not path.is_dir():
            return [path]
        named = [] if path.is_absolute() or not spec else [root / "patterns" / spec for root in self.roots]
        for place in (path, *named) if spec else ():
            if place.is_dir() and (inside := _patterns_in(place)):
                return inside
            for suffix in SPEC_SUFFIXES if place is not path else ():
                if (file := Path(f"{place}{suffix}")).is_file():
                    return [file]
        if path.is_dir():
            problems.add("this folder has no pattern files", Position(spec), "start one with `morphrex new`")
        else:
            names = [
                f"{file.parent.name}/{file.stem}" for root in self.roots for file in _patterns_in(root / "patterns")
            ]
            neighbours = [str(file) for suffix in SPEC_SUFFIXES for file in path.parent.glob(f"*{suffix}")]
            problems.add("no such pattern, file or folder", Position(spec), did_you_mean(spec, names + neighbours))
        return []

    def _pack_folder(self, language: str, position: Position | None, other_than: Path | None = None) -> Path:
        if language not in (known := self.languages()):
            raise InputError(Diagnostic(f"unknown language '{language}'", position, did_you_mean(language, known)))
        folders = [root / "patterns" / "languages" / language for root in self.roots]
        present = [folder for folder in folders if any(folder.glob("*.yaml"))]
        return next((folder for folder in present if folder != other_than), present[0])

    def _parent_pack_folder(self, extends: Scalar, child: Path) -> Path:
        """A workspace's pack may extend the shipped one of the same name."""
        return self._pack_folder(extends.text, extends.position, other_than=child)

    def _pack_stamp(self) -> tuple[tuple[Path, int, int], ...]:
        files = sorted(path for root in self.roots for path in root.glob("patterns/languages/*/*.yaml"))
        return tuple((path, (status := path.stat()).st_mtime_ns, status.st_size) for path in files)


@functools.lru_cache(maxsize=16)
def _cached_pack(workspace: Workspace, folder: Path, _stamp: object) -> Pack:
    """The stamp is part of the key, so that a long-lived process sees edits."""
    return read_pack(folder, workspace._parent_pack_folder)


def _patterns_in(folder: Path) -> list[Path]:
    def is_pattern(path: Path) -> bool:
        parts = path.relative_to(folder).parts
        is_hidden = any(part.startswith(".") for part in parts)
        return path.suffix in SPEC_SUFFIXES and not is_hidden and _NOT_PATTERN_FOLDERS.isdisjoint(parts[:-1])

    if (folder / "patterns").is_dir():
        return _patterns_in(folder / "patterns")
    return sorted(filter(is_pattern, folder.rglob("*.y*ml")))


def shortened(path: Path) -> Path:
    """Messages and CI annotations want paths from the current folder."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
