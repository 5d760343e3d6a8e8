"""CoNLL-U, the format of Universal Dependencies: a record a sentence."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from conllu.exceptions import ParseException
from conllu.parser import DEFAULT_FIELD_PARSERS, DEFAULT_FIELDS, parse_comment_line, parse_dict_value, parse_line

from morphrex.conformance.corpora.corpus import Corpus, CorpusSource
from morphrex.conformance.corpora.record import Record

# Parsing the other columns would cost time, and refuse files for faults in columns that we never use.
_FIELD_PARSERS = {"id": DEFAULT_FIELD_PARSERS["id"]}
_MEND = "write 10 columns with tabs between them, _ in an empty one, and first an ID such as 1, 2-3 or 4.1"


@dataclass(frozen=True)
class SyntacticWord:
    """A syntactic word, as annotated."""

    lemma: str
    part_of_speech: str
    raw_features: str

    @property
    def features(self) -> Mapping[str, list[str]]:
        return {name: (value or "").split(",") for name, value in (parse_dict_value(self.raw_features) or {}).items()}


@dataclass
class SurfaceToken:
    """What stands in the text. A contraction, or a word with a clitic, is one token of several words."""

    form: str
    space_after: bool
    words: list[SyntacticWord] = field(default_factory=list)


def read_conllu(corpus: Corpus) -> Iterator[Record]:
    return (record for record, _ in read_sentences(corpus))


def read_sentences(source: CorpusSource) -> Iterator[tuple[Record, list[SurfaceToken]]]:
    """The text is the `# text` comment, or else the tokens joined. The fields are the comments.

    conllu's parser keeps no positions, so it is given one line at a time.
    """
    corpus, numbers = Corpus.of(source), itertools.count(1)
    for is_blank, block in itertools.groupby(enumerate(corpus.lines(), 1), key=lambda line: not line[1].strip()):
        if is_blank:
            continue
        lines = [(number, line.strip()) for number, line in block]
        comments = (parse_comment_line(line) for _, line in lines if line.startswith("#"))
        fields = {key: value or "" for pairs in comments for key, value in pairs}
        tokens = _read_tokens([line for line in lines if not line[1].startswith("#")], corpus)
        if text := fields.get("text") or "".join(token.form + " " * token.space_after for token in tokens).rstrip(" "):
            yield Record(next(numbers), lines[0][0], text, fields), tokens


def _read_tokens(lines: list[tuple[int, str]], corpus: Corpus) -> list[SurfaceToken]:
    tokens: list[SurfaceToken] = []
    last_word = last_of_token = 0
    for number, line in lines:
        try:
            row: dict[str, Any] = parse_line(line, DEFAULT_FIELDS, _FIELD_PARSERS)
        except (ParseException, ValueError):
            row = {}
        if len(row) < len(DEFAULT_FIELDS) or (identifier := row["id"]) is None:
            raise corpus.error(number, "expected 10 columns that start with a word's ID", _MEND)
        token = SurfaceToken(row["form"], "SpaceAfter=No" not in row["misc"])
        if isinstance(identifier, int):
            if identifier <= last_word:
                message = f"word {identifier} follows word {last_word}"
                raise corpus.error(number, message, "put a blank line before each sentence")
            last_word = identifier
            if identifier > last_of_token:
                tokens.append(token)
            tokens[-1].words.append(SyntacticWord(row["lemma"], row["upos"], row["feats"]))
        elif identifier[1] == "-":  # the other kind, 4.1, is a word left out of the text
            tokens.append(token)
            last_of_token = identifier[2]
    return tokens
