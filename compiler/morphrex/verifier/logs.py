"""Reads logs of conversations, one record at a time."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from morphrex.conformance.corpora.json_values import JsonValue, read_json_values

_TIME_KEYS = ("time", "timestamp", "created_at", "created", "date", "ts")
_LIST_KEYS = ("messages", "items", "input")
_LATEST_SECOND = 10**11  # A larger number counts milliseconds.


@dataclass(frozen=True)
class LogRecord:
    """One conversation. `number` is its line, or its place in an array; `fields` is the record as it was logged."""

    file: str
    number: int
    line: int
    fields: Mapping[str, Any]

    @property
    def messages(self) -> Any:
        """None if the record has none. A logged response has its `output` after its `input`."""
        key = next((key for key in _LIST_KEYS if key in self.fields), "messages")
        messages, output = self.fields.get(key) or None, self.fields.get("output")
        if key == "input" and isinstance(messages, str):
            messages = [{"role": "user", "content": messages}]
        return (
            messages + output
            if key == "input" and isinstance(messages, list) and isinstance(output, list)
            else messages
        )

    @property
    def day(self) -> str | None:
        """As the record's own clock has it; for a count of seconds, in UTC."""
        for time in (self.fields[key] for key in _TIME_KEYS if key in self.fields):
            with contextlib.suppress(ValueError, TypeError, OverflowError, OSError):
                if isinstance(time, str):
                    return datetime.fromisoformat(time).date().isoformat()
                return datetime.fromtimestamp(time / 1000 if time > _LATEST_SECOND else time, UTC).date().isoformat()
        return None


def read_logs(paths: Sequence[Path]) -> Iterator[LogRecord]:
    """Messages that follow each other, with no record around them, are one conversation."""
    for path in paths:
        for are_messages, values in itertools.groupby(read_json_values(path), _is_message):
            if are_messages:
                messages = list(values)
                fields = {**_fields(messages[0]), "id": None, "messages": [each.value for each in messages]}
                yield LogRecord(str(path), messages[0].number, messages[0].line, fields)
            else:
                yield from (LogRecord(str(path), each.number, each.line, _fields(each)) for each in values)


def _fields(record: JsonValue) -> Mapping[str, Any]:
    return record.value if isinstance(record.value, dict) else {"messages": record.value}


def _is_message(record: JsonValue) -> bool:
    fields = _fields(record)
    return (
        ("role" in fields or "type" in fields)
        and not any(key in fields for key in ("messages", "items", "output_text"))
        and not isinstance(fields.get("input"), list)
    )
