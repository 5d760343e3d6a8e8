"""One side of a comparison: a workspace, and those of its patterns and packs that are to be compared."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from morphrex.errors import Diagnostic, InputError, Problems
from morphrex.spec.fields import Fields
from morphrex.spec.folders import yaml_files
from morphrex.spec.pattern_ancestors import lineage
from morphrex.spec.workspace import SHARED_TERMS_FOLDER, Workspace, shortened
from morphrex.spec.yaml_nodes import read_yaml

PACKS_FOLDER = "languages"


@dataclass
class Version:
    """Patterns and packs with the same key are compared. `aliases` are the user's names for copied folders."""

    label: str
    workspace: Workspace
    aliases: dict[Path, str] = field(default_factory=dict)
    patterns: dict[str, Path] = field(default_factory=dict)
    packs: dict[str, str] = field(default_factory=dict)

    def add(self, place: Path, keys_from: Path) -> bool:
        """All that a file or folder bears on. False when that is nothing."""
        packs, files = _contents(place)
        self.packs |= {folder.name: folder.name for folder in packs}
        self.patterns |= {os.path.relpath(file, keys_from): shortened(file) for file in files}
        return bool(packs or files)

    def shown(self, text: str) -> str:
        for folder, alias in self.aliases.items():
            text = text.replace(f"{folder}{os.sep}", alias).replace(f"{shortened(folder)}{os.sep}", alias)
        return text

    @contextlib.contextmanager
    def named_errors(self) -> Iterator[None]:
        def renamed(found: Diagnostic) -> Diagnostic:
            position = replace(found.position, file=self.shown(found.position.file)) if found.position else None
            return Diagnostic(self.shown(found.message), position, self.shown(found.mend))

        try:
            yield
        except InputError as error:
            raise InputError(*map(renamed, error.diagnostics)) from None


def _contents(place: Path) -> tuple[list[Path], list[Path]]:
    """Packs and patterns. A pack, or a file of shared terms, brings the patterns that may depend on it."""
    if pack := pack_folder(place):
        return [pack], patterns_of_language(pack.name, pack.parent.parent)
    if not place.exists():
        return [], []
    folder = place if place.is_dir() else place.parent
    if folder.name == SHARED_TERMS_FOLDER and (users := _patterns_below(folder.parent, directly=True)):
        return [], users
    if not place.is_dir():
        return [], [place]
    top = place.parent if place.name == PACKS_FOLDER else place / "patterns" if (place / "patterns").is_dir() else place
    packs = [found for found in top.glob(f"{PACKS_FOLDER}/*") if found.is_dir() and pack_folder(found)]
    return packs, _patterns_below(top)


def pack_folder(place: Path) -> Path | None:
    """The pack of a workspace that this folder is, or that this file belongs to."""
    folder = place if place.is_dir() else place.parent
    is_placed = folder.parent.name == PACKS_FOLDER and folder.parent.parent.name == "patterns"
    return folder if is_placed and yaml_files(folder) else None


def patterns_of_language(code: str, folder: Path) -> list[Path]:
    return [file for file in _patterns_below(folder) if language_of(file) == code]


def language_of(file: Path) -> str:
    """What else is wrong with the file is reported when it is read in full."""

    def read(path: Path) -> Fields:
        return Fields(read_yaml(path, problems := Problems()), "a file", problems)

    if "language" in (own := read(file)):
        return own.text("language")
    with contextlib.suppress(InputError):  # in a pack, `extends` names no pattern
        ancestors = reversed(lineage(file, Workspace.find(file.parent), read).values())
        return next((fields.text("language") for fields in ancestors if "language" in fields), "")
    return ""


def _patterns_below(folder: Path, directly: bool = False) -> list[Path]:
    """With `directly`, none unless the folder itself holds one."""
    with contextlib.suppress(InputError):  # a folder that has none
        return Workspace(None).pattern_files([folder]) if not directly or yaml_files(folder) else []
    return []
