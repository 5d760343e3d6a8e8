"""The text and the words that a benchmark runs on."""

import importlib.metadata
import re
from collections.abc import Sequence

import click

from morphrex.conformance.corpora import corpus_files, read_corpus
from morphrex.conformance.manifest import read_manifest
from morphrex.files import read_text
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


def dictionary_lemmas(word_class: str) -> list[str]:
    """The Turkish verbs or nouns of zeyrek's main dictionary."""
    path = importlib.metadata.distribution("zeyrek").locate_file("zeyrek/resources/tr/master-dictionary.dict")
    lemmas = set()
    for line in read_text(path).splitlines():
        word, _, notes = line.partition(" ")
        stated = re.search(r"P:\s*(\w+)", notes)
        found = stated[1].lower() if stated else "verb" if re.search(".m[ae]k$", word) else "noun"
        if found == word_class and word.isalpha() and word.islower():
            lemmas.add(word)
    return sorted(lemmas)
