"""Recall and precision of a pattern on labelled records. A record counts as found when it has any match."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

from morphrex.conformance.corpora import Corpus, CorpusSource, Record, list_corpora, read_corpus
from morphrex.conformance.corpora.listing import file_of
from morphrex.conformance.results import Outcome
from morphrex.errors import Diagnostic, InputError, Position, did_you_mean
from morphrex.spreadsheets import find_name, fold_name

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern

_TRUE = ("yes", "y", "t", "1")
_FALSE = ("no", "n", "f", "0")
_MAX_PROBLEMS = 10


@dataclass(frozen=True)
class WrongRecord:
    """A miss has no spans; a false alarm has at least one."""

    file: Path
    record: int
    line: int
    text: str
    spans: tuple[tuple[int, int], ...]


@dataclass
class Score:
    """How a pattern's matches compare with the labels of some records."""

    true_positives: int = 0
    true_negatives: int = 0
    misses: list[WrongRecord] = field(default_factory=list)
    false_alarms: list[WrongRecord] = field(default_factory=list)
    empty_files: list[Path] = field(default_factory=list)
    unread: list[Diagnostic] = field(default_factory=list)

    @property
    def positives(self) -> int:
        return self.true_positives + len(self.misses)

    @property
    def matched(self) -> int:
        return self.true_positives + len(self.false_alarms)

    @property
    def records(self) -> int:
        return self.positives + self.true_negatives + len(self.false_alarms)

    @property
    def recall(self) -> Fraction | None:
        return Fraction(self.true_positives, self.positives) if self.positives else None

    @property
    def precision(self) -> Fraction | None:
        return Fraction(self.true_positives, self.matched) if self.matched else None

    def judge(self, min_recall: Fraction | None, min_precision: Fraction | None) -> tuple[Outcome, list[str]]:
        """The outcome with its reasons. A threshold that could not be tested is never passed."""
        failed, blind = [], [f"{file} has no records" for file in self.empty_files]
        blind += (f"{file_of(problem)} was {problem.message} ({problem.mend})" for problem in self.unread)
        for name, value, least, why_not in (
            ("recall", self.recall, min_recall, "no record is labelled positive"),
            ("precision", self.precision, min_precision, "the pattern matches no record"),
        ):
            if least is not None and value is None:
                blind.append(f"{name} cannot be measured: {why_not}")
            elif least is not None and value is not None and value < least:
                failed.append(f"{name} is below {float(least * 100):g}%")
        return Outcome.FAIL if failed else Outcome.BLIND if blind else Outcome.PASS, failed + blind


def score_pattern(
    pattern: Pattern,
    files: Iterable[CorpusSource],
    label: str,
    positive: str | None = None,
    advance: Callable[[], object] = lambda: None,
) -> Score:
    """`label` names a true-or-false field. With `positive`, that value of it is true and every other is false."""
    listing = list_corpora(files)
    score, labels = Score(unread=listing.unread), _Labels(label, positive)
    for corpus in listing.files:
        before = score.records
        for record, is_positive in labels.read(corpus, pattern.spec.language):
            spans = tuple((found.start, found.end) for found in pattern.find(record.searched))
            if is_positive != bool(spans):
                wrong = WrongRecord(corpus.file, record.number, record.line, record.text, spans)
                (score.misses if is_positive else score.false_alarms).append(wrong)
            elif is_positive:
                score.true_positives += 1
            else:
                score.true_negatives += 1
            advance()
        if score.records == before:
            score.empty_files.append(corpus.file)
    labels.raise_any_problem()
    return score


def _folded(label: str) -> str:
    """One spelling for each label. Tools that rewrite a table turn 1 into 1.0, and true into 1."""
    value = re.sub(r"^(-?[0-9]+)[.,]0+$", r"\1", fold_name(label))
    return {"true": "1", "false": "0"}.get(value, value)


class _Labels:
    """Reads labels without guessing: a record left out or taken as false would move both figures unseen."""

    def __init__(self, name: str, positive: str | None) -> None:
        self.name, self.positive = name, positive
        self.values: set[str] = set()
        self.problems: list[Diagnostic] = []

    def read(self, file: Corpus, language: str) -> Iterator[tuple[Record, bool]]:
        for count, record in enumerate(read_corpus(file, language)):
            position = Position(str(file), record.line, 1)
            if (key := find_name(self.name, record.fields)) is None:
                mend = "give every record a label" if count else did_you_mean(self.name, record.fields)
                mend = mend if record.fields else "labelled records come from JSON, .csv or .tsv files"
                self.problems.append(Diagnostic(f"this record has no field '{self.name}'", position, mend))
                if not count:
                    return
            elif (truth := self._truth(record.fields[key], position)) is not None:
                yield record, truth
            if len(self.problems) >= _MAX_PROBLEMS:
                raise InputError(*self.problems, Diagnostic("further records were not read", Position(str(file))))

    def _truth(self, raw: object, position: Position) -> bool | None:
        written = raw.strip() if isinstance(raw, str) else "" if raw is None else json.dumps(raw, ensure_ascii=False)
        value = _folded(written)
        if self.positive is not None:
            self.values.add(written)
            return value == _folded(self.positive)
        if value in _TRUE + _FALSE:
            return value in _TRUE
        message = f"the label '{written[:40]}' is neither true nor false" if value else f"'{self.name}' is empty"
        mend = "write true or false, yes or no, 1 or 0; or name the value that means true with --positive"
        self.problems.append(Diagnostic(message, position, mend))
        return None

    def raise_any_problem(self) -> None:
        if self.problems:
            raise InputError(*self.problems)
        if self.positive is not None and self.values and _folded(self.positive) not in map(_folded, self.values):
            message = f"no record has '{self.positive}' as its '{self.name}'"
            raise InputError(Diagnostic(message, mend=did_you_mean(self.positive, self.values)))
