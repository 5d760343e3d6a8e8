"""Runs the verifier over logs, in one engine or in several, and gives a row for each turn."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from morphrex.runtime.verifier.conversation import ConversationError, Turn, read_turns
from morphrex.runtime.verifier.tools import Deed, Offer, read_arguments, read_offers
from morphrex.runtime.verifier.verification import Verification
from morphrex.verifier.interface import Verifier
from morphrex.verifier.logs import LogRecord

Job = Mapping[str, Any]
"""The `messages`, `tools` and `language` of one conversation."""
VerifierEngine = Callable[[Sequence[Job]], list[list[Verification]]]
"""Gives the verification of each turn of each job."""

_BATCH = 200


@dataclass(frozen=True)
class TurnRow:
    """One turn of a log. `number` counts from 1, and `differences` says where another engine gave another answer."""

    record: LogRecord
    number: int
    is_last: bool
    turn: Turn
    verification: Verification
    differences: tuple[str, ...] = ()


def unreadable(reason: object) -> list[Verification]:
    return [Verification("unknown", f"the record cannot be read: {reason}", None, (), (), (), False)]


def python_engine(verifier: Verifier) -> VerifierEngine:
    def verify(job: Job) -> list[Verification]:
        try:
            turns = verifier.verify_turns(job["messages"], tools=job["tools"], language=job["language"])
        except ConversationError as error:
            return unreadable(error)
        return [verification for _, verification in turns]

    return lambda jobs: list(map(verify, jobs))


def verify_records(
    records: Iterable[LogRecord], engines: Mapping[str, VerifierEngine], language: str | None
) -> Iterator[TurnRow]:
    """The rows are the first engine's. `language` overrules the records' own."""
    records, size = iter(records), 1 if list(engines) == ["python"] else _BATCH
    while batch := list(itertools.islice(records, size)):
        jobs = [
            {"messages": r.messages, "tools": r.fields.get("tools"), "language": language or r.fields.get("language")}
            for r in batch
        ]
        for record, *answers in zip(batch, *(engine(jobs) for engine in engines.values()), strict=True):
            turns, by_engine = _turns(record), dict(zip(engines, answers, strict=True))
            for index, verification in enumerate(answers[0]):
                is_last = index + 1 == len(answers[0])
                turn = turns[index - len(answers[0])]
                yield TurnRow(record, index + 1, is_last, turn, verification, tuple(differences(by_engine, index)))


def _turns(record: LogRecord) -> list[Turn]:
    try:
        return read_turns(record.messages)
    except ConversationError:
        return [Turn()]


def differences(answers: Mapping[str, list[Verification]], index: int) -> Iterator[str]:
    (name, own), *others = answers.items()
    for other_name, other in others:
        if len(own) != len(other):
            yield f"{name} reads {len(own)} turns, and {other_name} {len(other)}"
            continue
        for field, mine, theirs in zip(Verification._fields, own[index], other[index], strict=True):
            if mine != theirs:
                yield f"{field}: {name} has {mine!r}, and {other_name} has {theirs!r}"


def tools_in(records: Iterable[LogRecord], verifier: Verifier, language: str | None) -> tuple[dict[str, Deed], int]:
    """What the verifier takes each offered or called tool to be, and how many records it could not read."""
    deeds: dict[str, Deed] = {}
    called: set[str] = set()
    toolbox, unread = verifier.toolbox, 0
    for record in records:
        tools, given = record.fields.get("tools"), language or record.fields.get("language")
        try:
            offers, turns = (
                read_offers(tools or ()),
                verifier.verify_turns(record.messages, tools=tools, language=given),
            )
        except ConversationError:
            unread += 1
            continue
        code = turns[-1][1].language or ""
        for call in (call for turn, _ in turns for call in turn.calls if call.name not in called):
            called.add(call.name)
            offer = offers.get(call.name) or Offer(call.name)
            deeds[call.name] = toolbox.of_arguments(offer, read_arguments(call.arguments), code)
        deeds = {name: toolbox.of_tool(offer, code) for name, offer in offers.items() if name not in deeds} | deeds
    return deeds, unread
