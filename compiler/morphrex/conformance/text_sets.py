"""The texts of a run, in sets, and the stream that takes them through the engines in bounded memory."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass

from morphrex.conformance.corpora import (
    Corpus,
    CorpusSource,
    Record,
    is_multilingual,
    list_corpora,
    read_corpus,
    without_text,
)
from morphrex.conformance.results import Shard
from morphrex.engines.engine import EngineResult
from morphrex.engines.pool import Pool
from morphrex.errors import Diagnostic, InputError, Position
from morphrex.files import MAX_LINE_LENGTH
from morphrex.spec.examples import Example

_BATCH_CHARACTERS = 200_000
# How far reading may run ahead of the slowest engine.
_PENDING_CHARACTERS = 2_000_000
# What a record costs to hold beside its text, so that a million empty ones do not make one batch.
_RECORD_WEIGHT = 40


@dataclass(frozen=True, eq=False)
class TextSet:
    """Examples, or else a corpus in `files`. `queries` are the indexes of those that it goes to.

    `unread` tells of files that belong to the corpus, and that no reader takes.
    """

    name: str
    queries: tuple[int, ...]
    examples: Sequence[Example] = ()
    files: Sequence[Corpus] = ()
    language: str | None = None
    unread: Sequence[Diagnostic] = ()

    def records(self) -> Iterator[tuple[str, Record]]:
        """Each with the name of its file."""
        for number, example in enumerate(self.examples, 1):
            written = example.markdown or example.text
            yield example.position.file, Record(number, example.position.line, written, blanked=example.text)
        for file in self.files:
            name = str(file)
            for record in read_corpus(file, self.language):
                if len(record.text) > MAX_LINE_LENGTH:
                    message = f"this record has more than {MAX_LINE_LENGTH:,} characters"
                    raise InputError(Diagnostic(message, Position(name, record.line), "split it"))
                yield name, record


@dataclass(frozen=True)
class Batch:
    """Neighbouring records of one set.

    A set's last batch may be empty. It tells whether the set had any text, and which of its files gave none.
    """

    text_set: TextSet
    records: list[tuple[str, Record]]
    weight: int
    ends_empty_set: bool = False
    unread: Sequence[Diagnostic] = ()


Answers = Mapping[int, Mapping[str, EngineResult]]
"""By query, then by engine. An engine that gave no answer is left out."""


def first_answers(answers: Answers) -> dict[int, EngineResult]:
    """For each query, that of the first engine that gave one."""
    return {query: next(iter(by_engine.values())) for query, by_engine in answers.items() if by_engine}


def file_sets(corpora: Iterable[CorpusSource], languages: Sequence[str | None]) -> list[TextSet]:
    """A set for each file, which goes to every query. `languages` has the language of each query, if it has one."""
    listing, distinct = list_corpora(corpora), list(dict.fromkeys(languages))
    sets = [TextSet("", (), unread=listing.unread)] if listing.unread else []
    for file in listing.files:
        if len(distinct) > 1 and is_multilingual(file):
            files = [file.kept()]
            for language in distinct:
                queries = tuple(index for index, each in enumerate(languages) if each == language)
                sets.append(TextSet(f"{file} ({language})", queries, files=files, language=language))
        else:
            language = distinct[0] if len(distinct) == 1 else None
            sets.append(TextSet(str(file), tuple(range(len(languages))), files=[file], language=language))
    return sets


def answered_batches(
    pool: Pool, sets: Iterable[TextSet], shard: Shard | None = None
) -> Iterator[tuple[Batch, Answers]]:
    """In order. The engines work on later batches while the caller reads this one."""
    pending: deque[tuple[Batch, dict[str, Future[dict[int, EngineResult]]]]] = deque()
    weight = 0
    for text_set in sets:
        for batch in _batches(text_set, shard if text_set.files else None):
            texts = [record.searched for _, record in batch.records]
            wanted = text_set.queries if texts else ()
            pending.append((batch, {worker.name: worker.submit(texts, wanted) for worker in pool.workers}))
            weight += batch.weight
            while pending and (weight > _PENDING_CHARACTERS or all(each.done() for each in pending[0][1].values())):
                weight -= pending[0][0].weight
                yield _collect(*pending.popleft())
    while pending:
        yield _collect(*pending.popleft())


def _collect(batch: Batch, futures: Mapping[str, Future[dict[int, EngineResult]]]) -> tuple[Batch, Answers]:
    answers: dict[int, dict[str, EngineResult]] = {query: {} for query in batch.text_set.queries}
    for engine, future in futures.items():
        for query, found in future.result().items():
            answers[query][engine] = found
    return batch, answers


def _batches(text_set: TextSet, shard: Shard | None) -> Iterator[Batch]:
    records: list[tuple[str, Record]] = []
    weight = 0
    with_text: set[str] = set()
    for index, (file, record) in enumerate(text_set.records()):
        if file not in with_text and record.text.strip():
            with_text.add(file)
        if shard and index % shard.count != shard.index - 1:
            continue
        records.append((file, record))
        weight += len(record.text) + _RECORD_WEIGHT + _weight_of_fields(record)
        if weight >= _BATCH_CHARACTERS:
            yield Batch(text_set, records, weight)
            records, weight = [], 0
    empty = [without_text(file, text_set.language) for file in text_set.files if str(file) not in with_text]
    yield Batch(text_set, records, weight, bool(empty) and not with_text, [*text_set.unread, *empty])


def _weight_of_fields(record: Record) -> int:
    """A record keeps its other fields, which may be far larger than its text."""
    return sum(
        len(value) if isinstance(value, str) else _RECORD_WEIGHT * len(value)
        for value in record.fields.values()
        if isinstance(value, str | list | dict) and value is not record.text
    )
