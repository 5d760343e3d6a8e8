"""CoNLL-U, the format of Universal Dependencies: a record a sentence."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from conllu.exceptions import ParseException
from conllu.parser import parse_dict_value, parse_id_value

from morphrex.conformance.corpora.record import Record
from morphrex.errors import Diagnostic, InputError, Position
from morphrex.files import read_lines

_COLUMNS = 10


@dataclass(frozen=True)
class Word:
    """A syntactic word, as annotated."""

    lemma: str
    part_of_speech: str
    raw_features: str

    @property
    def features(self) -> Mapping[str, list[str]]:
        return {name: (value or "").split(",") for name, value in (parse_dict_value(self.raw_features) or {}).items()}


@dataclass
class Token:
    """What stands in the text. A contraction, or a word with a clitic, is one token of several words."""

    form: str
    space_after: bool
    words: list[Word] = field(default_factory=list)


def read_conllu(path: Path) -> Iterator[Record]:
    return (record for record, _ in read_sentences(path))


def read_sentences(path: Path) -> Iterator[tuple[Record, list[Token]]]:
    """The text is the `# text` comment, or else the tokens joined. The fields are the comments."""
    numbers = itertools.count(1)
    for is_blank, block in itertools.groupby(enumerate(read_lines(path), 1), key=lambda line: not line[1].strip()):
        if is_blank:
            continue
        lines = list(block)
        comments = (line.lstrip()[1:].partition("=") for _, line in lines if line.lstrip().startswith("#"))
        fields = {key.strip(): value.strip() for key, _, value in comments}
        tokens = _read_tokens([line for line in lines if not line[1].lstrip().startswith("#")], str(path))
        if text := fields.get("text") or "".join(token.form + " " * token.space_after for token in tokens).rstrip(" "):
            yield Record(next(numbers), lines[0][0], text, fields), tokens


def _read_tokens(lines: list[tuple[int, str]], file: str) -> list[Token]:
    tokens: list[Token] = []
    last_word = last_of_token = 0
    for number, line in lines:
        position = Position(file, number, 1)
        if len(columns := line.rstrip().split("\t")) != _COLUMNS:
            mend = "separate the columns with tabs, write _ in an empty one, and start a comment with #"
            raise InputError(Diagnostic(f"expected {_COLUMNS} columns, found {len(columns)}", position, mend))
        try:
            identifier = parse_id_value(columns[0].strip())
        except (ParseException, ValueError):
            identifier = None
        token = Token(columns[1], "SpaceAfter=No" not in columns[9])
        if identifier is None:
            raise InputError(Diagnostic(f"'{columns[0][:40]}' is not a word's ID", position, "such as 1, 2-3 or 4.1"))
        if isinstance(identifier, int):
            if identifier <= last_word:
                mend = "put a blank line before each sentence"
                raise InputError(Diagnostic(f"word {identifier} follows word {last_word}", position, mend))
            last_word = identifier
            if identifier > last_of_token:
                tokens.append(token)
            tokens[-1].words.append(Word(columns[2], columns[3], columns[5]))
        elif identifier[1] == "-":  # the other kind, 4.1, is a word left out of the text
            tokens.append(token)
            last_of_token = identifier[2]
    return tokens
