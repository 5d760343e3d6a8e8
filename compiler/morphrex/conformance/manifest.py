"""corpora/manifest.yaml: a workspace's real corpora, by reference, each with its licence and credit."""

from __future__ import annotations

import glob
import importlib.util
import os
from collections.abc import Sized
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ruamel.yaml import YAML

from morphrex.conformance.corpora import FORMATS, Corpus, CorpusListing
from morphrex.conformance.corpora.formats import format_named
from morphrex.conformance.corpora.listing import file_of, is_excluded
from morphrex.errors import Diagnostic, Problems, did_you_mean
from morphrex.spec.fields import Fields
from morphrex.spec.yaml_nodes import read_yaml

if TYPE_CHECKING:
    from morphrex.spec.workspace import Workspace

MANIFEST_FORMAT = 1
SCHEMA_DEFINITIONS = YAML(typ="safe").load(Path(__file__).with_name("manifest_keys.yaml"))
ENTRY_KEYS = tuple(SCHEMA_DEFINITIONS["corpus"]["properties"])


@dataclass(frozen=True)
class CorpusEntry:
    """One corpus of the manifest. `corpora` has its files, each with the way to read it.

    That is empty when the corpus, or any one of its paths, is absent; `absent_mend` then says what to do. `unread`
    tells of the files under its paths that no reader takes.
    """

    name: str
    language: str
    licence: str
    credit: str
    optional: bool
    corpora: tuple[Corpus, ...]
    absent_mend: str
    unread: tuple[Diagnostic, ...] = ()

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(corpus.file for corpus in self.corpora)


def reads_manifest(asked: bool | None, specs: Sized, corpora: Sized) -> bool:
    """Unless the user says, a check reads the manifest only when it names no pattern and no corpus."""
    return not (specs or corpora) if asked is None else asked


def read_manifest(workspace: Workspace) -> list[CorpusEntry]:
    """A workspace without a manifest has no real corpora."""
    path = workspace.manifest_file
    if not path.exists():
        return []
    problems = Problems()
    manifest = Fields(read_yaml(path, problems), "the manifest", problems, SCHEMA_DEFINITIONS["manifest"]["properties"])
    manifest.check_format(MANIFEST_FORMAT)
    corpora = manifest.fields("corpora")
    known = workspace.languages()
    entries = [_read_entry(name, corpora.fields(name, ENTRY_KEYS), path.parent, known) for name in corpora]
    problems.raise_any()
    return entries


def _read_entry(name: str, fields: Fields, manifest_folder: Path, languages: list[str]) -> CorpusEntry:
    fields.require(*SCHEMA_DEFINITIONS["corpus"]["required"])
    if (language := fields.scalar("language")) and language.text not in languages:
        mend = did_you_mean(language.text, languages)
        fields.problems.add(f"unknown language '{language.text}'", language.position, mend)
    package = fields.text("package")
    if package and not package.isidentifier():
        mend = "give the top-level name that Python imports, and put the folders below it in 'path'"
        fields.problems.add(f"'{package}' is not a package's import name", fields.values["package"].position, mend)
        package = ""
    folders = _package_folders(package) if package else [manifest_folder]
    reading = _way_to_read(fields)
    found = {path.text: _matching_files(path.text, folders, reading) for path in fields.texts("path")}
    unmatched = [path for path, listing in found.items() if not listing.files]
    corpora = [] if unmatched else [file for listing in found.values() for file in listing.files]
    read = {str(file) for file in corpora}
    unread = [each for listing in found.values() for each in listing.unread if file_of(each) not in read]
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
        corpora=tuple(dict.fromkeys(corpora)),
        unread=tuple(dict.fromkeys(unread)),
        absent_mend=fields.text("if_absent", mend),
    )


def _way_to_read(fields: Fields) -> Corpus:
    """A corpus that lacks only its path."""
    if (name := fields.text("format")) and not format_named(name):
        fields.problems.add(f"unknown format '{name}'", fields.values["format"].position, did_you_mean(name, FORMATS))
        name = ""
    roles, exclude = ([each.text for each in texts] for texts in (fields.words("role"), fields.texts("exclude")))
    markdown = fields.choice("markdown", ("false", "true", "no", "yes")) in ("true", "yes")
    return Corpus("", name, fields.text("field"), roles, exclude, markdown=markdown)


def _package_folders(package: str) -> list[Path]:
    """Finding a top-level name runs none of the package's code."""
    try:
        found = importlib.util.find_spec(package)
    except ValueError:  # a module without a specification, such as __main__
        return []
    return [Path(folder) for folder in found.submodule_search_locations or ()] if found else []


def _matching_files(pattern: str, folders: list[Path], reading: Corpus) -> CorpusListing:
    listing = CorpusListing()
    pattern = os.path.expanduser(pattern)  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    for folder in folders:
        # A file whose own name holds [ or * is meant as it stands. Path.glob refuses absolute patterns.
        is_literal = os.path.exists(folder / pattern)  # noqa: PTH110
        names = [pattern] if is_literal else glob.glob(pattern, root_dir=folder, recursive=True)  # noqa: PTH207
        for path in sorted(map(Path, names)):
            if is_literal and not (folder / path).is_dir():
                listing.add_file(replace(reading, path=folder / path))
            elif not any(is_excluded(above, reading.exclude) for above in path.parents):
                listing.add_found(replace(reading, path=folder / path), is_named=True)
    return listing
