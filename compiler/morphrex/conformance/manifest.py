"""corpora/manifest.yaml: a workspace's real corpora, by reference, each with its licence and credit."""

from __future__ import annotations

import glob
import importlib.util
import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from morphrex.conformance.corpora import files_below
from morphrex.errors import Problems, did_you_mean
from morphrex.spec.fields import Fields
from morphrex.spec.yaml_nodes import read_yaml

if TYPE_CHECKING:
    from morphrex.spec.workspace import Workspace

FORMAT = 1
ENTRY_KEYS = ("language", "path", "package", "licence", "credit", "optional", "if_absent")


@dataclass(frozen=True)
class CorpusEntry:
    """`files` is empty when the corpus, or any one of its paths, is absent; `absent_mend` then says what to do."""

    name: str
    language: str
    licence: str
    credit: str
    optional: bool
    files: tuple[Path, ...]
    absent_mend: str


def read_manifest(workspace: Workspace) -> list[CorpusEntry]:
    """A workspace without a manifest has no real corpora."""
    path = workspace.home / "corpora" / "manifest.yaml"
    if not path.exists():
        return []
    problems = Problems()
    manifest = Fields(read_yaml(path, problems), "the manifest", problems, ("format", "corpora"))
    manifest.check_format(FORMAT)
    corpora = manifest.fields("corpora")
    known = workspace.languages()
    entries = [_read_entry(name, corpora.fields(name, ENTRY_KEYS), path.parent, known) for name in corpora]
    problems.raise_any()
    return entries


def _read_entry(name: str, fields: Fields, manifest_folder: Path, languages: list[str]) -> CorpusEntry:
    fields.require("language", "path", "licence", "credit")
    if (language := fields.scalar("language")) and language.text not in languages:
        mend = did_you_mean(language.text, languages)
        fields.problems.add(f"unknown language '{language.text}'", language.position, mend)
    package = fields.text("package")
    if package and not package.isidentifier():
        mend = "give the top-level name that Python imports, and put the folders below it in 'path'"
        fields.problems.add(f"'{package}' is not a package's import name", fields.values["package"].position, mend)
        package = ""
    folders = _package_folders(package) if package else [manifest_folder]
    found = {path.text: _matching_files(path.text, folders) for path in fields.texts("path")}
    unmatched = [path for path, files in found.items() if not files]
    if not folders:
        mend = f"install the Python package '{package}'"
    else:
        mend = f"no corpus file matches '{unmatched[0]}' in {folders[0]}" if unmatched else ""
    return CorpusEntry(
        name=name,
        language=fields.text("language"),
        licence=fields.text("licence"),
        credit=fields.text("credit"),
        optional=fields.choice("optional", ("false", "true", "no", "yes")) in ("true", "yes"),
        files=() if unmatched else tuple(dict.fromkeys(file for files in found.values() for file in files)),
        absent_mend=fields.text("if_absent", mend),
    )


def _package_folders(package: str) -> list[Path]:
    """Finding a top-level name runs none of the package's code."""
    try:
        found = importlib.util.find_spec(package)
    except ValueError:  # a module without a specification, such as __main__
        return []
    return [Path(folder) for folder in found.submodule_search_locations or ()] if found else []


def _matching_files(pattern: str, folders: list[Path]) -> list[Path]:
    files: list[Path] = []
    pattern = os.path.expanduser(pattern)  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    for folder in folders:
        # A file whose own name holds [ or * is meant as it stands. Path.glob refuses absolute patterns.
        is_literal = os.path.exists(folder / pattern)  # noqa: PTH110
        names = [pattern] if is_literal else glob.glob(pattern, root_dir=folder, recursive=True)  # noqa: PTH207
        for path in sorted(folder / name for name in names):
            files += files_below(path) if path.is_dir() else [path]
    return files
