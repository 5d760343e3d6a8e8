"""The text that a benchmark runs on."""

from collections.abc import Sequence

import click

from morphrex.conformance.corpora import corpus_files, read_corpus
from morphrex.conformance.manifest import read_manifest
from morphrex.spec.workspace import Workspace

corpus_option = click.option(
    "--corpus", "corpora", multiple=True, help="A file or folder; by default the manifest's corpora of the language."
)


def records(corpora: Sequence[str], language: str) -> list[str]:
    listed = [path for entry in read_manifest(Workspace.find()) if entry.language == language for path in entry.files]
    found = [record.text for path in (corpus_files(corpora) if corpora else listed) for record in read_corpus(path)]
    if not found:
        raise click.UsageError(f"there is no text in '{language}': give a --corpus")
    return found
