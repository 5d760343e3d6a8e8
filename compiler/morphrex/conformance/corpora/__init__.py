"""Corpus files as streams of records. `listing` finds the files, and `formats` chooses each one's reader."""

from morphrex.conformance.corpora.corpus import Corpus, CorpusSource
from morphrex.conformance.corpora.formats import FORMATS, format_of, is_multilingual, read_corpus, without_text
from morphrex.conformance.corpora.listing import CorpusListing, corpus_files, list_corpora
from morphrex.conformance.corpora.record import Record

__all__ = [
    "FORMATS",
    "Corpus",
    "CorpusListing",
    "CorpusSource",
    "Record",
    "corpus_files",
    "format_of",
    "is_multilingual",
    "list_corpora",
    "read_corpus",
    "without_text",
]
