"""Finds patterns, packs and example sets: in the nearest folder that has patterns/, then among the shipped files."""

from __future__ import annotations

import contextlib
import functools
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from morphrex.errors import Diagnostic, InputError, Position, Problems, did_you_mean
from morphrex.files import read_text
from morphrex.resources import SHIPPED_ROOT
from morphrex.spec.folders import SPEC_SUFFIXES as SPEC_SUFFIXES
from morphrex.spec.folders import is_misnamed_yaml, is_yaml, visible_files, yaml_files
from morphrex.spec.folders import shortened as shortened
from morphrex.spec.pack import Pack
from morphrex.spec.pack_file import read_pack
from morphrex.spec.yaml_nodes import Scalar

SHARED_TERMS_FOLDER = "shared"
VERIFIER_FOLDER = "verifier"
VERIFIER_FILES = ("meanings", "commands", "words", "conversations")
RENAME_IT = "end its name in .yaml; or, to leave it out, start its name with a dot"
_NOT_PATTERN_FOLDERS = {"languages", "corpora", SHARED_TERMS_FOLDER}
# A key at the top of a block, or in a mapping that is written as JSON.
_LANGUAGE_KEY = re.compile(r"""(?:^['"]?|")language['"]?\s*:\s*['"]?([\w-]+)""", re.MULTILINE)
_EXTENDS_KEY = re.compile(r"""(?:^['"]?|")extends['"]?\s*:\s*['"]?([\w-]+)/""", re.MULTILINE)


@dataclass(frozen=True)
class Workspace:
    """A folder that has patterns/. `root` is None outside any workspace."""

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

    @property
    def manifest_file(self) -> Path:
        """The manifest, or where it would be."""
        folder = self.home / "corpora"
        first, *others = [path for path in yaml_files(folder) if path.stem == "manifest"] or [folder / "manifest.yaml"]
        if others:
            position = Position(str(shortened(others[0])))
            raise InputError(Diagnostic("there are two manifests", position, f"merge this one into {first.name}"))
        return first

    def languages(self) -> list[str]:
        """The codes of the packs that a pattern here can use."""
        return sorted({folder.name for root in self.roots for folder in pack_folders(root)})

    def pack(self, language: str, position: Position | None = None) -> Pack:
        folder = self._pack_folder(language, position)
        return _cached_pack(self, folder, self._pack_stamp())

    def pattern_files(self, specs: Sequence[str | Path] = ()) -> list[Path]:
        """The files that these files, folders and names stand for; with none, every pattern of `home`."""
        problems = Problems()
        found = [path for spec in specs or [self.home / "patterns"] for path in self._files_of(str(spec), problems)]
        problems.raise_any()
        return list({path.resolve(): shortened(path) for path in found}.values())

    def files_named(self, name: str, root: Path) -> list[Path]:
        """The patterns of one root that `language/name` or `language` stands for, wherever under patterns/ they lie.

        A name may also be a path from patterns/, without its suffix.
        """
        place = root / "patterns" / name
        language, _, stem = name.rstrip("/").partition("/")
        known = self.languages()
        candidates = patterns_in(root / "patterns") if language in known else []
        # A file whose language cannot be told may be the one meant, so its own mistakes are the thing to report.
        wanted = (language, None) if stem else (language,)
        by_id = [file for file in candidates if stem in ("", file.stem) and language_of(file, known) in wanted]
        if not stem or not by_id:
            by_id += patterns_in(place)
        return sorted(set(by_id)) or [file for file in yaml_files(place.parent) if file.stem == place.name]

    def shipped_among(self, paths: Iterable[Path]) -> list[str]:
        """The ids of those of these files that came with morphrex, and are not the workspace's own."""
        folder = SHIPPED_ROOT / "patterns"
        shipped = [path for path in paths if self.root != SHIPPED_ROOT and path.absolute().is_relative_to(folder)]
        return [f"{path.parent.name}/{path.stem}" for path in shipped]

    def stand_in_notice(self, paths: Iterable[Path]) -> list[Diagnostic]:
        """Says which of these files are shipped patterns, since users may take them for their own."""
        if not (ids := self.shipped_among(paths)):
            return []
        what = f"pattern {ids[0]} stands" if len(ids) == 1 else f"patterns {', '.join(ids[:3])}"
        if len(ids) > 1:
            what += f" and {len(ids) - 3} more stand" if len(ids) > 3 else " stand"
        why = "the workspace has no such pattern" if self.root else "there is no patterns/ folder here or above"
        return [Diagnostic(f"The shipped {what} in: {why}.")]

    def _files_of(self, spec: str, problems: Problems) -> list[Path]:
        path = Path(spec)
        if path.exists() and not path.is_dir():
            return [path]
        if spec and (inside := patterns_in(path)):
            return inside
        for root in self.roots if spec and not path.is_absolute() else ():
            if named := self.files_named(spec, root):
                return named
        if path.is_dir():
            for file in filter(is_misnamed_yaml, visible_files(path)):
                problems.add("no pattern is read from a file of this name", Position(str(shortened(file))), RENAME_IT)
            problems.add("this folder has no pattern files", Position(spec), "start one with `morphrex new`")
        else:
            known = self.languages()
            files = [file for root in self.roots for file in patterns_in(root / "patterns")]
            names = [f"{language_of(file, known) or file.parent.name}/{file.stem}" for file in files]
            names += map(str, yaml_files(path.parent))
            problems.add("no such pattern, file or folder", Position(spec), did_you_mean(spec, names))
        return []

    def _pack_folder(self, language: str, position: Position | None, other_than: Path | None = None) -> Path:
        present = [folder for root in self.roots for folder in pack_folders(root) if folder.name == language]
        if not present:
            mend = did_you_mean(language, self.languages())
            raise InputError(Diagnostic(f"unknown language '{language}'", position, mend))
        return next((folder for folder in present if folder != other_than), present[0])

    def _parent_pack_folder(self, extends: Scalar, child: Path) -> Path:
        """A workspace's pack may extend the shipped one of the same name."""
        return self._pack_folder(extends.text, extends.position, other_than=child)

    def _pack_stamp(self) -> tuple[tuple[Path, int, int], ...]:
        files = [path for root in self.roots for folder in pack_folders(root) for path in yaml_files(folder)]
        return tuple((path, (status := path.stat()).st_mtime_ns, status.st_size) for path in files if path.exists())


@functools.lru_cache(maxsize=16)
def _cached_pack(workspace: Workspace, folder: Path, _stamp: object) -> Pack:
    """The stamp is part of the key, so that a long-lived process sees edits."""
    return read_pack(folder, workspace._parent_pack_folder)


def pack_folders(root: Path) -> list[Path]:
    return sorted(folder for folder in root.glob("patterns/languages/[!.]*") if yaml_files(folder))


def is_verifier_data(path: Path) -> bool:
    return path.parent.name == VERIFIER_FOLDER and path.stem in VERIFIER_FILES and is_yaml(path)


def patterns_in(folder: Path) -> list[Path]:
    """The pattern files below a folder, or below its patterns/ if it is a workspace."""
    if (folder / "patterns").is_dir():
        folder /= "patterns"
    files = [path for path in visible_files(folder) if is_yaml(path) and not is_verifier_data(path)]
    return [path for path in files if _NOT_PATTERN_FOLDERS.isdisjoint(path.relative_to(folder).parts[:-1])]


def language_of(pattern: Path, known: Sequence[str]) -> str | None:
    """The language of a pattern file, by a glance that also works on a file with mistakes. None if it cannot tell."""
    stated = []
    with contextlib.suppress(InputError):
        text = read_text(pattern)
        stated = [found[1] for key in (_LANGUAGE_KEY, _EXTENDS_KEY) if (found := key.search(text))]
    return next((code for code in (*stated, pattern.parent.name) if code in known), None)
