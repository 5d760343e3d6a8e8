"""JSON Lines and JSON arrays: a record for each object's text, or for each text of a conversation."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from morphrex.conformance.corpora.chat import ChatShapeError, chat_texts, is_chat
from morphrex.conformance.corpora.corpus import Corpus, NotACorpusError
from morphrex.conformance.corpora.json_text import refuse_half_characters
from morphrex.conformance.corpora.json_values import JsonValue, read_json_document, read_json_lines
from morphrex.conformance.corpora.record import Record
from morphrex.errors import Diagnostic, InputError, Position
from morphrex.spreadsheets import find_name

_ABSENT = object()
_NAME_THE_FIELD = "name the field that holds the text with --field, or the manifest's 'field'"


def read_jsonl(corpus: Corpus) -> Iterator[Record]:
    return _records(read_json_lines(corpus.file, corpus.content), corpus)


def read_json(corpus: Corpus) -> Iterator[Record]:
    return _records(read_json_document(corpus.file, corpus.content), corpus)


def _records(values: Iterable[JsonValue], corpus: Corpus) -> Iterator[Record]:
    for item in values:
        try:
            for text, fields in _texts(item, corpus):
                if "\\ud" in item.source or "\\uD" in item.source:
                    refuse_half_characters(text, item.source, str(corpus), item.line)
                yield Record(item.number, item.line, text, fields)
        except ChatShapeError as error:
            mend = 'write each message as {"role": "...", "content": "..."}, or ' + _NAME_THE_FIELD
            raise corpus.error(item.line, str(error), mend) from None
        except RecursionError:
            raise corpus.error(item.line, "this record is nested too deeply", _NAME_THE_FIELD) from None


def _texts(item: JsonValue, corpus: Corpus) -> Iterator[tuple[str, Mapping[str, object]]]:
    """Each text with its fields. Those of a message lie over those of its conversation."""
    row, field = item.value if isinstance(item.value, dict) else {}, corpus.field or "text"
    found = _field_of(row, field)
    has_messages = bool(corpus.roles) and "messages" in row
    if not corpus.field and (has_messages or not isinstance(found, str)) and (not row or is_chat(row)):
        found = item.value
    if isinstance(found, str):
        yield found, row
    elif is_chat(found):
        for text, message in chat_texts(found, corpus.roles):
            fields = {**row, **message}.items()
            # A text's role has been chosen already, and is not always its message's.
            yield text, {key: value for key, value in fields if key != "role" and not isinstance(value, list | dict)}
    elif isinstance(found, list) and all(isinstance(text, str) for text in found):
        yield from ((text, row) for text in found)
    elif "role" in row and field == "content":
        yield from chat_texts(row, corpus.roles or [str(row["role"])])
    elif found is _ABSENT or not row:
        mend = f"{_NAME_THE_FIELD}; this record has: {', '.join(row)[:200] or 'none'}"
        position = Position(str(corpus), item.line, 1)
        raise NotACorpusError(Diagnostic(f"this record has no '{field}' field", position, mend))
    else:
        column = item.source.partition("\n")[0].find(f'"{field}"') + 1 or 1
        position = Position(str(corpus), item.line, column)
        raise InputError(Diagnostic(f"'{field}' is not a string", position, "quote it, or remove the record"))


def _field_of(value: object, name: str) -> object:
    """A name with dots, such as `choices.0.text`, reaches inside objects and lists."""
    for step, rest in ((name, ""), name.partition(".")[::2]):
        if isinstance(value, dict) and (key := find_name(step, value)) is not None:
            return _field_of(value[key], rest) if rest else value[key]
        if isinstance(value, list) and step.isdecimal() and int(step) < len(value):
            return _field_of(value[int(step)], rest) if rest else value[int(step)]
    return _ABSENT
