"""Judges the engines' answers, record by record: against each other, and against what examples expect."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from morphrex.conformance.corpora import Record
from morphrex.conformance.corpora.listing import file_of
from morphrex.conformance.expectations import surprise_in
from morphrex.conformance.results import CheckResult, CorpusMatch, EngineRun, Finding, Kind, Row, Tally
from morphrex.conformance.text_sets import Answers, Batch, TextSet, first_answers
from morphrex.engines.engine import EngineResult, Query
from morphrex.engines.pool import Pool
from morphrex.engines.registry import ENGINES
from morphrex.errors import Position

DEFAULT_MAX_ROWS = 20

_WHOLE_TEXT_UP_TO = 2000
_EXCERPT_REACH = 300


class Referee:
    """Give it every batch, then ask for the result. `max_rows` bounds the findings kept for a pattern and corpus."""

    def __init__(
        self, pool: Pool, queries: Sequence[Query], max_rows: int = DEFAULT_MAX_ROWS, drafts: Collection[int] = ()
    ) -> None:
        self._workers = pool.workers
        self._queries = queries
        self._max_rows = max_rows
        self._drafts = drafts
        self._tallies: dict[tuple[int, TextSet], Tally] = {}
        self._findings: list[Finding] = []
        self._rows_kept: Counter[tuple[str, str, Kind]] = Counter()

    def judge(self, batch: Batch, answers: Answers) -> None:
        for problem in batch.unread:
            # Where the rest of the corpus was read, the verdict names the file.
            name = batch.text_set.name if batch.ends_empty_set else file_of(problem)
            self._findings.append(
                Finding(Kind.CORPUS_UNREAD, problem.message, "", name, problem.position, problem.mend)
            )
        for query, by_engine in answers.items():
            tally = self._tally(query, batch.text_set)
            tally.records += len(batch.records)
            tally.is_empty = batch.ends_empty_set
            for engine, found in by_engine.items():
                tally.answered[engine] += len(batch.records) - len(found.failures)
                tally.matches[engine] += found.count
            by_engine = {**by_engine} | {
                f"{name}-tables": each.tables for name, each in by_engine.items() if each.tables
            }
            for engine, found in by_engine.items():
                for index, reason in found.failures.items():
                    self._add_unseen(tally, *batch.records[index], f"{engine} gave up on this record: {reason}")
            if batch.text_set.examples:
                for index in range(len(batch.records)):
                    self._judge_example(tally, batch, index, _answers_for(index, by_engine))
            else:
                self._judge_corpus(tally, batch, by_engine)

    def result(self) -> CheckResult:
        findings: list[Finding] = []
        for worker in self._workers:
            worker.finish()
            if error := worker.blindness:
                mend = error.mend
                if not worker.version and (others := [each.name for each in self._workers if not each.blindness]):
                    mend = "; or ".join(filter(None, [mend, "leave it out" + _flags_for(others)]))
                findings.append(Finding(Kind.ENGINE_BLIND, f"{worker.name} did not look: {error.message}", mend=mend))
            for query, reason in worker.rejections.items():
                message = f"{worker.name} rejects the regex: {reason[:500]}"
                findings.append(Finding(Kind.REJECTED, message, self._queries[query].name))
        for (query, _), tally in self._tallies.items():
            tally.rejected_by = [worker.name for worker in self._workers if query in worker.rejections]
            tally.answered |= {worker.name: 0 for worker in self._workers if worker.missed_probe}
        engines = tuple(EngineRun(worker.name, worker.version, not worker.blindness) for worker in self._workers)
        tallies = tuple(self._tallies[key] for key in sorted(self._tallies, key=lambda key: key[0]))
        return CheckResult(engines, tallies, (*self._findings, *findings))

    def _tally(self, query: int, text_set: TextSet) -> Tally:
        if (query, text_set) not in self._tallies:
            tally = Tally(self._queries[query].name, text_set.name, bool(text_set.files), query in self._drafts)
            tally.answered = {worker.name: 0 for worker in self._workers}
            tally.matches = dict(tally.answered)
            self._tallies[query, text_set] = tally
        return self._tallies[query, text_set]

    def _judge_corpus(self, tally: Tally, batch: Batch, by_engine: Mapping[str, EngineResult]) -> None:
        if _are_same(by_engine):
            return
        for index in sorted({index for found in by_engine.values() for index in found.triples[::3]}):
            if not _are_same(said := _answers_for(index, by_engine)):
                tally.divergent += 1
                if self._has_room(tally, Kind.DIVERGENCE):
                    file, record = batch.records[index]
                    self._add_divergence(tally, Position(file, record.line), _row_at_difference(record, said), said)

    def _judge_example(self, tally: Tally, batch: Batch, index: int, said: Mapping[str, EngineResult]) -> None:
        _, record = batch.records[index]
        example = batch.text_set.examples[record.number - 1]
        spans = {engine: found.by_text().get(index, ()) for engine, found in said.items()}
        marks = example.spans if tally.set in ("true_positives", "known_misses") else ()
        row = Row(record.number, record.text, spans, expected=marks or None, origin=example.origin)
        if not _are_same(said):
            tally.divergent += 1
            self._add_divergence(tally, example.position, row, said)
        elif spans and (surprise := surprise_in(tally.set, example, next(iter(spans.values())))):
            tally.unexpected += 1
            kind, message, mend = surprise
            row = replace(row, answers={engine: spans[engine] for engine in tally.matches if engine in spans})
            self._findings.append(
                Finding(kind, message, tally.pattern, tally.set, example.position, mend, row, tally.draft)
            )

    def _add_divergence(self, tally: Tally, position: Position, row: Row, said: Mapping[str, EngineResult]) -> None:
        message = _difference_in_details(said) if _have_same_spans(said) else "the engines differ"
        self._findings.append(Finding(Kind.DIVERGENCE, message, tally.pattern, tally.set, position, row=row))

    def _add_unseen(self, tally: Tally, file: str, record: Record, message: str) -> None:
        if self._has_room(tally, Kind.RECORD_UNSEEN):
            row = Row(record.number, record.text[:_EXCERPT_REACH], {})
            position = Position(file, record.line)
            self._findings.append(Finding(Kind.RECORD_UNSEEN, message, tally.pattern, tally.set, position, row=row))

    def _has_room(self, tally: Tally, kind: Kind) -> bool:
        self._rows_kept[tally.pattern, tally.set, kind] += 1
        return self._rows_kept[tally.pattern, tally.set, kind] <= self._max_rows


def corpus_matches(batch: Batch, answers: Answers, queries: Sequence[Query]) -> Iterator[CorpusMatch]:
    """The matches of the first engine that answered, by record, then by start."""

    def matches_of(query: int, found: EngineResult) -> Iterator[tuple[int, int, int, int]]:
        return ((index, start, query, end) for index, start, end in found.matches())

    streams = [matches_of(query, found) for query, found in first_answers(answers).items()]
    for index, start, query, end in heapq.merge(*streams):
        yield CorpusMatch(queries[query].name, batch.text_set.name, *batch.records[index], start, end)


def _flags_for(engines: Sequence[str]) -> str:
    """An export's engine has no flag of its own."""
    flags = " ".join(f"--engine {name}" for name in engines if name in ENGINES)
    return f": ask for {flags}" if flags else ""


def _answers_for(index: int, by_engine: Mapping[str, EngineResult]) -> dict[str, EngineResult]:
    return {engine: found.in_text(index) for engine, found in by_engine.items() if index not in found.failures}


def _are_same(by_engine: Mapping[str, EngineResult]) -> bool:
    told = [found.told for found in by_engine.values() if found.told]
    return _have_same_spans(by_engine) and all(one == other for one, other in pairwise(told))


def _difference_in_details(said: Mapping[str, EngineResult]) -> str:
    told = {engine: found.told for engine, found in said.items() if found.told}
    first = next(each for each in zip(*told.values(), strict=True) if len(set(each)) > 1)
    readable = (each.replace("\x1e", ", ").replace("\x1f", " ") for each in first)
    return "the engines differ in what matched: " + "; ".join(map("{} has rule {}".format, told, readable))


def _have_same_spans(by_engine: Mapping[str, EngineResult]) -> bool:
    return all(one.triples == other.triples for one, other in pairwise(by_engine.values()))


def _row_at_difference(record: Record, said: Mapping[str, EngineResult]) -> Row:
    start, end = 0, len(record.text)
    if end > _WHOLE_TEXT_UP_TO:
        side_by_side = zip_longest(*(found.matches() for found in said.values()))
        differing = next((matches for matches in side_by_side if len(set(matches)) > 1), ())
        first = min((match[1] for match in differing if match), default=0)
        start, end = max(0, first - _EXCERPT_REACH), first + _EXCERPT_REACH
    spans = {
        engine: tuple((left, right) for _, left, right in found.matches() if left <= end and right >= start)
        for engine, found in said.items()
    }
    return Row(record.number, record.text[start:end], spans, start)
