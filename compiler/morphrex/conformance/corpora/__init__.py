"""Corpus files as streams of records. A file's suffix chooses its reader; no reader normalises text."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from morphrex.conformance.corpora.gettext import read_po
from morphrex.conformance.corpora.lines import read_jsonl, read_txt
from morphrex.conformance.corpora.record import Record
from morphrex.conformance.corpora.string_catalog import read_xcstrings
from morphrex.conformance.corpora.tables import read_table
from morphrex.conformance.corpora.treebank import read_conllu
from morphrex.errors import Diagnostic, InputError, Position
from morphrex.files import missing_file

__all__ = ["FORMATS", "Record", "corpus_files", "is_multilingual", "read_corpus"]

_READERS: dict[str, Callable[[Path], Iterator[Record]]] = {
    ".txt": read_txt,
    ".jsonl": read_jsonl,
    ".ndjson": read_jsonl,
    ".csv": read_table,
    ".tsv": read_table,
    ".conllu": read_conllu,
    ".po": read_po,
    ".pot": read_po,
    ".xcstrings": read_xcstrings,
}
FORMATS = tuple(_READERS)
# Read as .txt when named, but not picked up from a folder, where they are more often notes than data.
_PLAIN_WHEN_NAMED = ("", ".log", ".md", ".text")


def read_corpus(path: Path, language: str | None = None) -> Iterator[Record]:
    """With `language`, a multilingual file gives only that language's records, under the same numbers."""
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises on a name that is too long)
        raise InputError(missing_file(path))
    if problem := _unknown_format(path):
        raise InputError(problem)
    records = _READERS.get(path.suffix.lower(), read_txt)(path)
    if language and is_multilingual(path):
        return (record for record in records if _is_variety_of(str(record.fields["language"]), language))
    return records


def is_multilingual(path: Path) -> bool:
    """Whether `read_corpus` gives different records for different languages."""
    return path.suffix.lower() == ".xcstrings"


def corpus_files(paths: Iterable[Path | str]) -> list[Path]:
    """Each file once, in the order given. A folder stands for the corpus files at any depth below it, sorted."""
    found: dict[str, Path] = {}
    problems: list[Diagnostic] = []
    for path in map(Path, paths):
        if not os.path.exists(path):  # noqa: PTH110
            problems.append(missing_file(path))
        elif path.is_dir():
            if not (files := files_below(path)):
                mend = "the formats are " + " ".join(FORMATS)
                problems.append(Diagnostic("this folder holds no corpus file", Position(str(path)), mend))
            for file in files:
                found.setdefault(os.path.realpath(file), file)
        elif problem := _unknown_format(path):
            problems.append(problem)
        else:
            found.setdefault(os.path.realpath(path), path)
    if problems:
        raise InputError(*problems)
    return list(found.values())


def files_below(folder: Path) -> list[Path]:
    """Hidden files and folders are left out, and so are the lock files that office programs leave."""
    files: list[Path] = []

    def refuse(error: OSError) -> None:
        raise InputError(Diagnostic(f"cannot be read: {error.strerror}", Position(str(error.filename))))

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += (Path(parent, name) for name in names if not name.startswith((".", "~$")))
    return sorted(file for file in files if file.suffix.lower() in _READERS)


def _unknown_format(path: Path) -> Diagnostic | None:
    if path.suffix.lower() in (*_READERS, *_PLAIN_WHEN_NAMED):
        return None
    mend = "rename or convert it to one of " + " ".join(FORMATS)
    return Diagnostic(f"unknown corpus format '{path.suffix}'", Position(str(path)), mend)


def _is_variety_of(tag: str, language: str) -> bool:
    """A tag with a region or script, such as xx-YY, belongs to xx."""
    tag, language = (code.lower().replace("_", "-") + "-" for code in (tag, language))
    return tag.startswith(language)
