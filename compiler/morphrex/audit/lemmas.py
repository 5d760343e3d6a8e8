"""Whether an outside analysis is of one of a term's lemmas, and with which features."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence

from morphrex.audit.analysis import Analysis
from morphrex.morphology.lexemes import Lexeme
from morphrex.morphology.readings import readings_of
from morphrex.morphology.suffix_graph import suffix_graph
from morphrex.spec.features import Features
from morphrex.spec.pack import Pack, WordClass


class Lemmas:
    """`lexemes` is None for `<any>`."""

    def __init__(self, pack: Pack, word_class: WordClass, lexemes: Sequence[Lexeme] | None) -> None:
        self.pack, self.word_class, self.lexemes = pack, word_class, lexemes
        self._key = functools.cache(pack.writing.key)
        self._derivations = functools.cache(self._find_derivations)
        self._listed = {self._key(lexeme.lemma): lexeme.lemma for lexeme in lexemes or ()}
        for lexeme in lexemes or ():
            if " " in lexeme.lemma:  # seen alone, the last word of a compound is a form of its bare stem
                for start in lexeme.starts:
                    self._listed.setdefault(self._key(start.text), lexeme.lemma)

    def readings(self, analysis: Analysis, head: str = "", derived: bool = True) -> Iterator[tuple[str, Features]]:
        """(lemma, features). `head` is what stands before the analysed word, in a lemma of several words.

        With `derived`, a causative or passive that a dictionary lists as a word of its own counts as its base.
        """
        complete = suffix_graph(self.pack).with_defaults
        for inflection in analysis.inflections:
            if inflection.word_class != self.word_class.name:
                continue
            key = self._key(head + inflection.lemma)
            if self.lexemes is None or key in self._listed:
                yield self._listed.get(key, key), complete(inflection.features)
            for lemma, gained, lost in self._derivations(key) if derived else ():
                yield lemma, complete(inflection.features - lost | gained)

    def _find_derivations(self, key: str) -> list[tuple[str, Features, Features]]:
        # Where any word can be a dictionary form, one that is also an inflected form is so by accident.
        shape = self.word_class.dictionary_form
        if shape is None or not shape.search(key):
            return []
        return [
            (lexeme.lemma, reading.features - base.features, base.features - reading.features)
            for lexeme in self.lexemes or ()
            if self._key(lexeme.lemma)[0] == key[0] and self._key(lexeme.lemma) != key
            for reading in readings_of(key, lexeme, self.pack)
            for base in readings_of(lexeme.lemma, lexeme, self.pack)
        ]
