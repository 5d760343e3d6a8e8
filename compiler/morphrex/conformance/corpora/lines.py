"""Plain text: a record a line."""

from __future__ import annotations

import re
from collections.abc import Iterator

from morphrex.conformance.corpora.corpus import Corpus
from morphrex.conformance.corpora.record import Record

_OPENS_JSON = re.compile(r'\s*(?:(?:\[\s*)?\{\s*(?:"[^"]*"\s*:|$)|\[\s*(?:$|"[^"]*"\s*[,\]]))')
_JSON_RECORD = re.compile(r'\s*(?:\[\s*)?\{(?=\s*").*?"(?:text|messages?|content)"\s*:')


def read_txt(corpus: Corpus) -> Iterator[Record]:
    """Unless the format was given, JSON is refused: a pattern would see its keys and escapes, and not its texts."""
    if corpus.field and not (corpus.format or corpus.suffix):
        mend = "say what it is, such as --format jsonl or --format csv"
        raise corpus.error(1, f"this would be read as plain text, which has no field '{corpus.field}'", mend)
    is_first = True
    for number, line in enumerate(corpus.lines(), 1):
        if not line.strip(" \t\r\n"):
            continue
        if not corpus.format and _is_json(line, is_first, corpus):
            mend = "give --format jsonl or --format json (in the manifest: 'format'); --format txt matches it as it is"
            raise corpus.error(number, "this is JSON, and would be matched as plain text", mend)
        is_first = False
        yield Record(number, number, line.rstrip("\r\n"))


def _is_json(line: str, is_first: bool, corpus: Corpus) -> bool:
    """A name that says "text" is doubted less than a log or a pipe, and a later line less than the first."""
    if corpus.suffix in (".txt", ".text", ".md") and not corpus.field:
        return is_first and bool(_JSON_RECORD.match(line))
    return bool((_OPENS_JSON if is_first else _JSON_RECORD).match(line))
