"""The files that `init` and `new` make. Nothing that exists is ever replaced."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from morphrex.errors import Diagnostic, InputError, Position
from morphrex.files import read_text, write_atomically
from morphrex.spec.pack import Pack
from morphrex.spec.workspace import SPEC_SUFFIXES, Workspace, shortened
from morphrex.workbench.starter.pattern_text import Wish, pattern_text
from morphrex.workbench.starter.schemas import WORKSPACE_KINDS, schema_text
from morphrex.workbench.starter.word_classes import by_likelihood

STARTER_NAME = "starter"
_SCHEMA_FOLDER = ".schemas"  # under patterns/, where a hidden folder is not taken for a language
_PATTERN_SCHEMA = f"../{_SCHEMA_FOLDER}/pattern.json"


@dataclass
class Scaffold:
    """Planned in full before anything is written, so that bad input leaves no half of it behind."""

    files: dict[Path, str] = field(default_factory=dict)
    notices: list[Diagnostic] = field(default_factory=list)

    def write(self) -> dict[Path, bool]:
        """For each file, whether it was created; the others were there."""
        created = {path: not os.path.lexists(path) for path in self.files}
        for path in filter(created.get, created):
            write_atomically(path, self.files[path])
        return created


def plan_workspace(folder: Path, languages: Sequence[str]) -> Scaffold:
    """A starter for each of `languages` that has no pattern; with none named, for every pack if there is no pattern."""
    workspace = Workspace(folder.resolve())
    scaffold = Scaffold()
    if not languages and not _has_patterns(folder / "patterns", workspace):
        languages = workspace.languages()
    for pack in map(workspace.pack, dict.fromkeys(languages)):
        if not _has_patterns(place := folder / "patterns" / pack.language, workspace):
            text, _ = pattern_text(STARTER_NAME, _starter(pack), pack, workspace, _PATTERN_SCHEMA, place)
            scaffold.files[place / f"{STARTER_NAME}.yaml"] = text
    scaffold.files[folder / "corpora" / "manifest.yaml"] = read_text(Path(__file__).with_name("manifest.yaml"))
    scaffold.files |= _schemas(folder, WORKSPACE_KINDS, workspace)
    return scaffold


def plan_pattern(name: str, wish: Wish, workspace: Workspace) -> Scaffold:
    """`name` is LANGUAGE/NAME. Outside a workspace, the current folder becomes one."""
    name = unicodedata.normalize("NFC", name)
    if not (parts := re.fullmatch(r"([^/\s]+)/(\w[\w-]{0,99})", name)):
        codes = ", ".join(workspace.languages())
        mend = f"write LANGUAGE/NAME, with a name of letters, digits and hyphens; the languages are {codes}"
        raise InputError(Diagnostic(f"'{name}' cannot name a pattern", mend=mend))
    pack = workspace.pack(parts[1])
    root = shortened(workspace.root or Path.cwd())
    paths = [root / "patterns" / f"{name}{suffix}" for suffix in SPEC_SUFFIXES]
    for taken in filter(os.path.lexists, paths):
        raise InputError(Diagnostic("this pattern exists", Position(str(taken)), "edit it, or choose another name"))
    text, notices = pattern_text(parts[2], wish, pack, workspace, _PATTERN_SCHEMA, paths[0].parent)
    return Scaffold({paths[0]: text, **_schemas(root, ["pattern"], workspace)}, notices)


def _has_patterns(folder: Path, workspace: Workspace) -> bool:
    try:
        return bool(workspace.pattern_files([folder.resolve()]))
    except InputError:
        return False


def _starter(pack: Pack) -> Wish:
    for word_class in (pack.classes[name] for name in by_likelihood(pack)):
        if word := word_class.example or next((entries[0].lemma for entries in word_class.lexicon.values()), ""):
            return Wish((word,), word_class.name, about=f"A form of {word}. Edit this pattern, or delete it.")
    mend = "give one of its classes an 'example', or start with `morphrex new`"
    raise InputError(Diagnostic("this pack names no word to start from", Position(str(pack.files[-1].parent)), mend))


def _schemas(root: Path, kinds: Sequence[str], workspace: Workspace) -> dict[Path, str]:
    folder = root / "patterns" / _SCHEMA_FOLDER
    return {folder / f"{kind}.json": schema_text(kind, workspace.languages()) for kind in kinds}
