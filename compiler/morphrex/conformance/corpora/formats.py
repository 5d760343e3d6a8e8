"""The corpus formats, and the reader for each. No reader normalises text."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from morphrex.conformance.corpora.app_strings import android_records, read_apple_strings
from morphrex.conformance.corpora.chat import role_named
from morphrex.conformance.corpora.corpus import Corpus, CorpusSource, NotACorpusError
from morphrex.conformance.corpora.gettext import read_po
from morphrex.conformance.corpora.json_records import read_json, read_jsonl
from morphrex.conformance.corpora.lines import read_txt
from morphrex.conformance.corpora.record import Record, is_variety_of
from morphrex.conformance.corpora.string_catalog import read_xcstrings
from morphrex.conformance.corpora.tables import read_table
from morphrex.conformance.corpora.treebank import read_conllu
from morphrex.conformance.corpora.xliff import xliff_records
from morphrex.conformance.corpora.xml_tree import line_of, read_xml_tree
from morphrex.errors import Diagnostic, InputError, Position, did_you_mean
from morphrex.runtime.markdown import blank_markdown
from morphrex.spreadsheets import find_name

_READERS: dict[str, Callable[[Corpus], Iterator[Record]]] = {
    "txt": read_txt,
    "jsonl": read_jsonl,
    "json": read_json,
    "csv": read_table,
    "tsv": read_table,
    "conllu": read_conllu,
    "po": read_po,
    "strings": read_apple_strings,
}
_MULTILINGUAL_FORMATS = ("xcstrings", "xliff")
FORMATS = (*_READERS, *_MULTILINGUAL_FORMATS, "xml")
_OTHER_NAMES = {"log": "txt", "text": "txt", "ndjson": "jsonl", "pot": "po", "xlf": "xliff", "android": "xml"}
# Read as plain text when named. In a folder they are more often notes than data, so the user must say.
_PLAIN_WHEN_NAMED = ("", ".md")
LEAVE_IT_OUT = "or leave it out with --exclude, or the manifest's 'exclude'"


def format_named(name: str) -> str | None:
    """The format that a name or a suffix stands for."""
    name = name.lower().removeprefix(".")
    return name if name in FORMATS else _OTHER_NAMES.get(name)


def format_of(corpus: Corpus, is_named: bool = True) -> str:
    """The one that was given, or else that of the suffix. `is_named` is false for a file found in a folder."""
    if corpus.format:
        if found := format_named(corpus.format):
            return found
        raise InputError(Diagnostic(f"unknown format '{corpus.format}'", mend=did_you_mean(corpus.format, FORMATS)))
    if found := "txt" if is_named and corpus.suffix in _PLAIN_WHEN_NAMED else format_named(corpus.suffix):
        return found
    message = f"unknown corpus format '{corpus.suffix}'" if corpus.suffix else "its name does not tell its format"
    mend = "convert it, or give its format with --format: " + " ".join(FORMATS)
    raise NotACorpusError(Diagnostic(message, Position(str(corpus)), mend))


def is_multilingual(corpus: Corpus) -> bool:
    """Whether `read_corpus` may give different records for different languages."""
    return format_of(corpus) in _MULTILINGUAL_FORMATS


def read_corpus(source: CorpusSource, language: str | None = None) -> Iterator[Record]:
    """The records of one file. With `language`, a multilingual file gives only those, under the same numbers."""
    corpus = Corpus.of(source)
    if (name := format_of(corpus)) in _READERS:
        records = _READERS[name](corpus)
    elif name == "xcstrings":
        records = read_xcstrings(corpus)
        records = (each for each in records if not language or is_variety_of(str(each.fields["language"]), language))
    else:
        records = _read_xml(corpus, language)
    records = _of_roles(records, corpus) if corpus.roles else records
    return (replace(each, blanked=blank_markdown(each.text)) for each in records) if corpus.markdown else records


def without_text(corpus: Corpus, language: str | None = None) -> Diagnostic:
    """Says that a file gave no record, and what its format counts as one."""
    name, mend = format_of(corpus), "put text in it"
    if language and name in _MULTILINGUAL_FORMATS:
        mend = f"add strings in the pattern's language, '{language}'"
    elif name == "po":
        mend = "translate it (a fuzzy entry does not count)"
    elif corpus.roles or name in ("json", "jsonl"):
        mend = f"put text in it (of a chat log, the role read is {' or '.join(corpus.roles) or 'assistant'})"
    return Diagnostic("this corpus file has no text", Position(str(corpus)), f"{mend}; {LEAVE_IT_OUT}")


def _read_xml(corpus: Corpus, language: str | None) -> Iterator[Record]:
    if (root := read_xml_tree(corpus)) is None:
        return
    if root.tag == "xliff":
        yield from xliff_records(root, language)
    elif root.tag == "resources":
        yield from android_records(root, corpus)
    else:
        message = f"this XML is neither Android's strings nor XLIFF: its root is <{root.tag}>"
        raise NotACorpusError(Diagnostic(message, Position(str(corpus), line_of(root), 1), "convert it to JSON Lines"))


def _of_roles(records: Iterator[Record], corpus: Corpus) -> Iterator[Record]:
    """A table or a flat log may have a `role` beside each text."""
    wanted = set(map(role_named, corpus.roles))
    for record in records:
        key = find_name("role", record.fields)
        if key is None or role_named(str(record.fields[key])) in wanted:
            yield record
