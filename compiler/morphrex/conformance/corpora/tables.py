"""CSV and TSV files as corpora."""

from collections.abc import Iterator

from morphrex.conformance.corpora.corpus import Corpus
from morphrex.conformance.corpora.record import Record
from morphrex.spreadsheets import read_rows

_NAMING = "name the one that holds the texts with --field, or the manifest's 'field'"


def read_table(corpus: Corpus) -> Iterator[Record]:
    """Records are numbered by row, from the first below the header. An empty row is not counted."""
    rows = read_rows(corpus.lines(), str(corpus), corpus.field or "text", _NAMING)
    return (Record(number, *row) for number, row in enumerate(rows, 1))
