"""The words of a corpus: how often each occurs, and how often inside a match."""

from __future__ import annotations

import bisect
import functools
import re
import unicodedata
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import regex

from morphrex.audit.analysis import Analysis, Inflection
from morphrex.audit.findings import Place
from morphrex.compiled.pattern import Pattern
from morphrex.conformance.corpora import Record
from morphrex.conformance.corpora.treebank import SurfaceToken

# The word classes that packs share with Universal Dependencies.
TREEBANK_CLASSES = {
    "VERB": "verb",
    "AUX": "verb",
    "NOUN": "noun",
    "PROPN": "name",
    "ADJ": "adjective",
    "ADV": "adverb",
    "PRON": "pronoun",
}
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]++(?:['’-][\p{L}\p{M}\p{N}]++)*+")
_LONGEST_WORD = 100


@dataclass
class WordUsage:
    """One word of a corpus, with how often it occurs and is matched.

    `head` is the words before this one in a lemma of several. `written` is the whole as it was first seen.
    """

    head: str
    word: str
    written: str
    analyses: tuple[Analysis, ...] = ()
    count: int = 0
    matched: int = 0
    first: Place | None = None

    @property
    def phrase(self) -> str:
        return self.head + self.word


class CorpusVocabulary:
    """A word has one usage, or in a treebank one for each annotation that it gets."""

    def __init__(self, pattern: Pattern, lemmas: Collection[str]) -> None:
        self.usages: dict[tuple[str, str, tuple[Analysis, ...]], WordUsage] = {}
        self._find, writing = pattern.find, pattern.spec.pack.writing
        self._lower = functools.cache(lambda word: writing.lower(unicodedata.normalize("NFC", word)).replace("’", "'"))
        self._heads = {tuple(self._lower(lemma).split()[:-1]) for lemma in lemmas} | {()}

    def add_text(self, file: Path, record: Record) -> None:
        self._count(file, record, ((found[0], found.start(), ()) for found in _WORD.finditer(record.text)))

    def add_sentence(self, file: Path, record: Record, tokens: list[SurfaceToken]) -> None:
        self._count(file, record, _annotated(record.text, tokens))

    def add_form(self, form: str) -> WordUsage:
        """A generated form, which the corpus need not have."""
        head, blank, word = self._lower(form).rpartition(" ")
        return self.usages.setdefault((head + blank, word, ()), WordUsage(head + blank, word, form))

    def _count(self, file: Path, record: Record, words: Iterable[tuple[str, int, tuple[Analysis, ...]]]) -> None:
        edges = [edge for found in self._find(record.text) for edge in (found.start, found.end)]
        place = Place(str(file), record.number, record.line)
        before: deque[str] = deque(maxlen=max(map(len, self._heads)))
        for written, start, analyses in words:
            word = self._lower(written) if len(written) <= _LONGEST_WORD else ""
            for size in range(len(before) + 1) if word else ():
                if (heads := tuple(before)[len(before) - size :]) in self._heads:
                    head = "".join(f"{each} " for each in heads)
                    if (usage := self.usages.get(key := (head, word, analyses))) is None:
                        usage = self.usages[key] = WordUsage(head, word, head + written, analyses, first=place)
                    usage.count += 1
                    usage.matched += bisect.bisect_right(edges, start) % 2
            before.append(word)


def _annotated(text: str, tokens: list[SurfaceToken]) -> Iterator[tuple[str, int, tuple[Analysis, ...]]]:
    """A token of several words is a form of the first."""
    at = 0
    for token in tokens:
        start = max(text.find(token.form, at), at)
        at = start + len(token.form) if text.startswith(token.form, start) else at
        if not token.words or token.words[0].lemma == "_" or not _WORD.fullmatch(token.form):
            continue
        word = token.words[0]
        features = frozenset(f"{name}={value}" for name, values in word.features.items() for value in values)
        word_class = TREEBANK_CLASSES.get(word.part_of_speech, word.part_of_speech.lower())
        # Treebanks mark a compound's seams with # and give alternative lemmas with |.
        lemmas = re.sub("(?<=.)#(?=.)", "", unicodedata.normalize("NFC", word.lemma)).split("|")
        inflections = tuple(Inflection(lemma, word_class, features) for lemma in lemmas if lemma)
        yield token.form, start, (Analysis(f"{word.lemma} ({word.part_of_speech})", inflections),)
