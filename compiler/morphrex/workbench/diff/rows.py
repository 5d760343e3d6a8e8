"""The examples and corpus rows in which two versions of a pattern find different matches."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence

from morphrex.compiled.pattern import Pattern
from morphrex.conformance.corpora import Corpus, CorpusSource, list_corpora, read_corpus, without_text
from morphrex.conformance.corpora.listing import file_of
from morphrex.conformance.manifest import read_manifest
from morphrex.errors import Diagnostic, Position
from morphrex.spec.examples import EXAMPLE_SETS, Example
from morphrex.spec.workspace import Workspace, shortened
from morphrex.workbench.diff.results import ChangedText, RowChanges, RowKind, Spans

_SHOULD_MATCH = ("true_positives", "known_misses")


class RowComparer:
    """Finds the texts whose matches differ between two versions of a pattern.

    It collects what it could not read in `unread` and `notes`.
    """

    def __init__(self, manifest_of: Workspace | None, corpora: Iterable[CorpusSource], max_rows: int) -> None:
        self.entries = read_manifest(manifest_of) if manifest_of else []
        given = list_corpora(corpora)
        self.files, self.max_rows = [file.kept() for file in given.files], max_rows
        self.unread: list[Diagnostic] = list(map(_with_its_file, given.unread))
        self.notes: list[str] = []

    def changes(self, old: Pattern | None, new: Pattern | None, shown: Callable[[str], str]) -> Iterator[RowChanges]:
        """A version that is absent matches nothing. `shown` gives the user's name for a file."""
        find_old, find_new = functools.partial(_spans, old), functools.partial(_spans, new)
        if old and new:
            found = RowChanges("examples", is_examples=True)
            for name, number, example in _examples(old, new):
                before, after = find_old(example.text), find_new(example.text)
                is_right = example.is_found_by(after) if name in _SHOULD_MATCH else not after
                place = shown(example.position.file), example.position.line, number
                self._add(found, place, example.text, before, after, is_right)
            yield found
        language = next(each.spec.language for each in (new, old) if each)
        for source, files in self._corpora(language):
            found, empty = RowChanges(source), 0
            for file in files:
                name, has_text = str(shortened(file.file)), False
                for record in read_corpus(file, language):
                    text, has_text = record.text, has_text or bool(record.text.strip())
                    self._add(found, (name, record.line, record.number), text, find_old(text), find_new(text))
                if not has_text:
                    empty += 1
                    mend = without_text(file, language).mend
                    self.unread.append(Diagnostic(f"the corpus {name} has no text", mend=mend))
            if empty < len(files):
                yield found

    def _corpora(self, language: str) -> Iterator[tuple[str, Sequence[Corpus]]]:
        for entry in (entry for entry in self.entries if entry.language == language):
            self.unread += map(_with_its_file, entry.unread)
            if entry.corpora:
                yield entry.name, entry.corpora
            elif entry.optional:
                self.notes.append(f"Not read: the optional corpus {entry.name} is absent ({entry.absent_mend}).")
            else:
                manifest = Position("corpora/manifest.yaml")
                self.unread.append(Diagnostic(f"the corpus {entry.name} is absent", manifest, entry.absent_mend))
        yield from ((str(file), [file]) for file in self.files)

    def _add(
        self,
        found: RowChanges,
        place: tuple[str, int, int],
        text: str,
        old: Spans,
        new: Spans,
        is_right: bool | None = None,
    ) -> None:
        found.read += 1
        if old != new:
            kind: RowKind = "gained" if set(old) < set(new) else "lost" if set(new) < set(old) else "moved"
            found.counts[kind] += 1
            if found.counts[kind] <= self.max_rows:
                found.rows.append(ChangedText(kind, *place, text, old, new, is_right))


def _spans(pattern: Pattern | None, text: str) -> Spans:
    return tuple((match.start, match.end) for match in pattern.find(text)) if pattern else ()


def _with_its_file(problem: Diagnostic) -> Diagnostic:
    """A diff prints no positions."""
    return Diagnostic(f"{file_of(problem)} was {problem.message}", mend=problem.mend)


def _examples(old: Pattern, new: Pattern) -> Iterator[tuple[str, int, Example]]:
    """Of both versions, each text once, with its set and its number there. The new version says what is expected."""
    seen: set[str] = set()
    for spec, name in ((pattern.spec, name) for pattern in (new, old) for name in EXAMPLE_SETS):
        for number, example in enumerate(getattr(spec, name), 1):
            if example.text not in seen:
                seen.add(example.text)
                yield name, number, example
