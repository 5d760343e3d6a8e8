"""Finds the files of a workspace that look like its input, but that nothing reads."""

from __future__ import annotations

import contextlib
import difflib
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from morphrex.conformance.manifest import read_manifest
from morphrex.errors import Diagnostic, InputError, Position, Problems
from morphrex.files import read_text
from morphrex.spec.examples import EXAMPLE_SETS
from morphrex.spec.folders import is_misnamed_yaml, is_yaml, shortened, visible_files, yaml_files
from morphrex.spec.pattern import Spec
from morphrex.spec.pattern_file import read_spec
from morphrex.spec.workspace import (
    RENAME_IT,
    SHARED_TERMS_FOLDER,
    Workspace,
    is_verifier_data,
    language_of,
    pack_folders,
    patterns_in,
)

_BACKUP = re.compile(r"(.+?)(?:~|\.(?:bak|orig|rej|swp|tmp))|#(.+)#", re.IGNORECASE)
_NOTES = re.compile(r"readme|licen[cs]e|notice|copying|~\$", re.IGNORECASE)
_PATTERN_KEY = re.compile(r"^(?:match|extends):", re.MULTILINE)
_MANIFEST_KEY = re.compile(r"^corpora:", re.MULTILINE)
_SET_WORD = re.compile(r"positive|negative|known.?miss|false.?alarm", re.IGNORECASE)


def unread_files(
    names: Sequence[str], specs: Sequence[Spec], workspace: Workspace, corpora: Iterable[os.PathLike[str] | str] = ()
) -> list[Diagnostic]:
    """Each unread file that could bear on a run, with the reason.

    `names` are the SPECs as they were given (none means the whole workspace), and `specs` is what they led to.
    """
    survey = _Survey(names, specs, workspace)
    found = dict([*survey.unread_yaml(), *survey.unread_examples()])
    if found:
        texts = [Path(path).resolve() for path in (*corpora, *_listed_corpora(workspace))]
        found = {file: why for file, why in found.items() if not any(map(file.resolve().is_relative_to, texts))}
    return [Diagnostic(why[0], Position(str(shortened(file))), why[1]) for file, why in sorted(found.items())]


def files_read_by(spec: Spec) -> set[Path]:
    """The real paths of its own file, and of its pack, shared terms, termbases and example sets."""
    examples = {example.position.file for name in EXAMPLE_SETS for example in getattr(spec, name)}
    return {Path(file).resolve() for file in (*spec.sources, *examples)}


def is_backup(path: Path) -> bool:
    """Whether it is an editor's or a merge's copy of a file beside it."""
    found = _BACKUP.fullmatch(path.name)
    return bool(found and (path.parent / (found[1] or found[2])).exists())


_Reason = tuple[str, str]
"""What is wrong with a file, and the fix."""


class _Survey:
    """The workspace's files, set against those that one run reads."""

    def __init__(self, names: Sequence[str], specs: Sequence[Spec], workspace: Workspace) -> None:
        self._names, self._specs, self._workspace = names, specs, workspace
        self._known = workspace.languages()
        self._read = {file for spec in specs for file in files_read_by(spec)}
        self._languages = {spec.language for spec in specs}
        self._patterns = patterns_in(workspace.root / "patterns") if workspace.root else []
        self._has_read_the_others = False

    def unread_yaml(self) -> Iterator[tuple[Path, _Reason]]:
        packs = {file for root in self._workspace.roots for pack in pack_folders(root) for file in yaml_files(pack)}
        taken = self._read | {file.resolve() for file in (*packs, *self._patterns)}
        for file in dict.fromkeys(file.absolute() for file in self._yaml_in_reach()):
            if file.resolve() not in taken and not _is_aside(file) and (reason := self._why_unread(file)):
                yield file, reason

    def unread_examples(self) -> Iterator[tuple[Path, _Reason]]:
        """Examples without a pattern may be any checked pattern's, so they count in every run of their language."""
        if not (root := self._workspace.root):
            return
        owned = {(language_of(file, self._known), file.stem) for file in self._patterns}
        checked = {(spec.language, spec.name) for spec in self._specs}
        folder = root / "corpora"
        tops = [folder / language for language in self._languages] if self._names else [folder]
        for file in (file for top in tops for file in visible_files(top)):
            parts = file.relative_to(folder).parts
            owner = (parts[0], parts[1]) if len(parts) > 2 else None
            if _is_aside(file) or file.resolve() in self._read or not _holds_examples(file, owner in owned):
                continue
            if owner is None or (owner not in owned and (None, owner[1]) not in owned):
                mend = "move them to corpora/LANGUAGE/NAME/ of their pattern, or delete them"
                yield file, ("no pattern of the workspace reads these examples", mend)
            elif owner in checked and (len(parts) > 3 or file.name not in [f"{name}.txt" for name in EXAMPLE_SETS]):
                mend = "move its lines into one of: " + ", ".join(f"{name}.txt" for name in EXAMPLE_SETS)
                yield file, ("examples are not read from a file of this name", mend)

    def _yaml_in_reach(self) -> Iterator[Path]:
        """All files of the folders that were asked for, and those elsewhere that a checked pattern might have meant."""
        for folder in (Path(name) for name in self._names if Path(name).is_dir()):
            inner = folder / "patterns" if (folder / "patterns").is_dir() else folder
            taken = set(patterns_in(inner))
            yield from (file for file in visible_files(inner) if file not in taken and "corpora" not in file.parts[-4:])
        if not (root := self._workspace.root):
            return
        files = [*visible_files(root / "patterns"), *yaml_files(root / SHARED_TERMS_FOLDER)]
        manifests = [*root.glob("corpora/[Mm]anifest*"), *root.glob("manifest.y*ml")]
        real = [file for file in yaml_files(root / "corpora") if file.stem == "manifest"]
        yield from (file for file in manifests if file not in real and not (real and self._names))
        if not self._names:
            yield from files
            return
        folders = [root / "patterns" / name for name in self._names]
        folders += [root / "patterns" / "languages" / language for language in self._languages]
        packs = {file for spec in self._specs for file in spec.pack.files}
        stems = {file.stem for spec in self._specs for file in spec.sources if file not in packs}
        for file in files:
            is_namesake = file.name.partition(".")[0] in stems
            other_languages = set(self._known).intersection(file.relative_to(root).parts) - self._languages
            if any(map(file.is_relative_to, folders)) or (is_namesake and not other_languages):
                yield file

    def _why_unread(self, file: Path) -> _Reason | None:
        if not file.exists():
            return "this link leads nowhere", "point it at a file or folder, or delete it"
        text = _glance(file)
        if _MANIFEST_KEY.search(text) and file.name.lower().startswith("manifest"):
            return "a manifest is not read from here", "save it as corpora/manifest.yaml"
        if file.parent.name == "corpora" or file.parent == self._workspace.root:
            return None  # It has a manifest's name, but is something else.
        if not is_yaml(file):
            looks_like_spec = is_misnamed_yaml(file) or (file.suffix != ".md" and _PATTERN_KEY.search(text))
            return ("a file of this name is not read", RENAME_IT) if looks_like_spec else None
        if is_verifier_data(file) or self._is_read_by_another_pattern(file):
            return None
        if _PATTERN_KEY.search(text):
            return "a pattern is not read from this folder", "move it to patterns/LANGUAGE/"
        if file.parent.name != SHARED_TERMS_FOLDER:
            return "this file belongs to no pattern and no pack", "move it, or start its name with a dot"
        if file.parent.parent == self._workspace.root and not re.search(r"^(terms|lexicon):", text, re.MULTILINE):
            return None  # An app may have a shared/ folder of its own.
        mend = f"write 'use: [{file.stem}]' in a pattern of your own beside this folder; shipped patterns never read it"
        return "no pattern uses these shared terms", mend

    def _is_read_by_another_pattern(self, file: Path) -> bool:
        """Reading the patterns that are not being checked is slow, so it waits until a file needs it."""
        if not self._has_read_the_others:
            self._has_read_the_others = True
            checked = {spec.path.resolve() for spec in self._specs}
            for other in (path for path in self._patterns if path.resolve() not in checked):
                with contextlib.suppress(InputError):
                    self._read |= set(map(Path.resolve, read_spec(other, self._workspace, Problems()).sources))
        return file.resolve() in self._read


def _holds_examples(file: Path, is_in_patterns_folder: bool) -> bool:
    """By its name. In a pattern's own folder of examples, any text file or any likeness of name is enough."""
    stem = file.name.partition(".")[0].lower()
    if not is_in_patterns_folder:
        return bool(difflib.get_close_matches(stem, EXAMPLE_SETS, cutoff=0.8))
    return bool(_SET_WORD.search(stem) or difflib.get_close_matches(stem, EXAMPLE_SETS)) or file.suffix == ".txt"


def _is_aside(file: Path) -> bool:
    return is_backup(file) or (not is_yaml(file) and bool(_NOTES.match(file.name)))


def _glance(file: Path) -> str:
    with contextlib.suppress(InputError):
        return read_text(file) if file.is_file() else ""
    return ""


def _listed_corpora(workspace: Workspace) -> list[Path]:
    with contextlib.suppress(InputError):  # A run that depends on the manifest reports its mistakes.
        return [file for entry in read_manifest(workspace) for file in entry.files]
    return []
