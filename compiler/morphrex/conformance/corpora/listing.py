"""From the files and folders that a user names to the files that are read, and those that cannot be."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from morphrex.conformance.corpora.corpus import Corpus, CorpusSource, NotACorpusError
from morphrex.conformance.corpora.formats import FORMATS, LEAVE_IT_OUT, format_of, read_corpus
from morphrex.errors import Diagnostic, InputError, Position
from morphrex.files import STANDARD_INPUT, missing_file

# Beside dot files: the lock files of office programs, and what Windows hides in a folder.
_HIDDEN = re.compile(r"\..*|~\$.*|Thumbs\.db|desktop\.ini|__MACOSX")
_README_OR_LICENCE = re.compile(
    r"(?i:(?:readme|licen[cs]e|copying)(?:\.txt|(?:[-_.][\w-]+)?\.(?:md|markdown|rst|adoc|html))?)"
    r"|(?:README|LICEN[CS]E|COPYING)[-_.][A-Z0-9.-]+(?:\.txt)?"
)


class CorpusListing:
    """The corpus files that some paths stand for, each once. `unread` tells of the files that no reader takes."""

    def __init__(self) -> None:
        self.files: list[Corpus] = []
        self.unread: list[Diagnostic] = []
        self._seen: set[str] = set()

    def add_named(self, corpus: Corpus) -> None:
        """A file or folder that the user named. One that cannot be a corpus is bad input."""
        if corpus.file != STANDARD_INPUT and not os.path.exists(corpus):  # noqa: PTH110 (Path raises on a long name)
            raise InputError(missing_file(corpus.file))
        if corpus.file != STANDARD_INPUT and corpus.file.is_dir():
            (below := CorpusListing())._add_folder(corpus)
            if not below.files:
                mend = "the formats are " + " ".join(FORMATS)
                empty = Diagnostic("this folder holds no corpus file", Position(str(corpus)), mend)
                raise InputError(empty, *below.unread[:5])
            self.files += filter(self._is_new, below.files)
            self.unread += below.unread
        elif not is_excluded(corpus.file, corpus.exclude):
            format_of(corpus)
            self.add_file(corpus)

    def add_file(self, corpus: Corpus) -> None:
        if self._is_new(corpus):
            self.files.append(corpus)

    def add_found(self, corpus: Corpus, is_named: bool = False) -> None:
        """A file or folder that was found in a folder, or (`is_named`) by a glob."""
        path = corpus.file
        if (_HIDDEN.fullmatch(path.name) and not is_named) or is_excluded(path, corpus.exclude):
            return
        if os.path.isdir(path):  # noqa: PTH112 (Path raises where there is no permission)
            self._add_folder(corpus)
        elif not _README_OR_LICENCE.fullmatch(path.name) and self._is_new(corpus):
            if problem := _why_unreadable(corpus, is_named):
                self._add_unread(problem)
            else:
                self.files.append(corpus)

    def _add_folder(self, folder: Corpus) -> None:
        if not self._is_new(folder):  # a link may lead back to a folder above it
            return
        try:
            children = sorted(folder.file.iterdir())
        except OSError as error:
            raise InputError(Diagnostic(f"cannot be read: {error.strerror}", Position(str(folder)))) from None
        for child in children:
            self.add_found(replace(folder, path=child))

    def _add_unread(self, problem: Diagnostic) -> None:
        self.unread.append(
            Diagnostic(f"not read: {problem.message}", problem.position, f"{problem.mend}; {LEAVE_IT_OUT}")
        )

    def _is_new(self, corpus: Corpus) -> bool:
        """A link has a name of its own, which may tell a format that its target's does not."""
        place = f"{os.path.realpath(corpus)}\0{'' if os.path.isdir(corpus) else corpus.suffix}"  # noqa: PTH112
        is_new = place not in self._seen
        self._seen.add(place)
        return is_new


def list_corpora(sources: Iterable[CorpusSource]) -> CorpusListing:
    """In the order given. A folder stands for the files at any depth below it, sorted, through links too."""
    listing, corpora = CorpusListing(), [Corpus.of(source) for source in sources]
    problems: list[Diagnostic] = []
    for corpus in corpora:
        try:
            listing.add_named(corpus)
        except InputError as error:
            problems += error.diagnostics
    if corpora and not (listing.files or problems):
        problems.append(Diagnostic("every corpus file is excluded", Position(str(corpora[0])), "exclude less"))
    if problems:
        raise InputError(*problems)
    # A file that is also named is read after all.
    read = {os.path.realpath(file) for file in listing.files}
    listing.unread = [each for each in dict.fromkeys(listing.unread) if os.path.realpath(file_of(each)) not in read]
    return listing


def corpus_files(sources: Iterable[CorpusSource]) -> list[Path]:
    """Only the paths of the files that are read."""
    return [corpus.file for corpus in list_corpora(sources).files]


def file_of(problem: Diagnostic) -> str:
    return problem.position.file if problem.position else ""


def is_excluded(path: Path, patterns: Iterable[str]) -> bool:
    """A pattern is a glob for the end of a path: `*.png`, `drafts` or `2024/*.log`."""
    globs = (Path(pattern.removeprefix("**/")) for pattern in patterns)
    return any(glob.parts and path.match(str(glob)) for glob in globs)


def _why_unreadable(corpus: Corpus, is_named: bool) -> Diagnostic | None:
    if corpus.is_pipe:
        return Diagnostic("this is a broken link, or not a regular file", Position(str(corpus)), "fix or remove it")
    try:
        # Many .json and .xml files are settings, which only a look inside can tell.
        if format_of(corpus, is_named) in ("json", "xml"):
            next(read_corpus(corpus), None)
    except NotACorpusError as error:
        return error.diagnostics[0]
    except InputError:
        pass  # it is a corpus with a fault, which the reader will report
    return None
