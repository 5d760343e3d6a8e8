"""What a second opinion says of a word, in the terms that patterns use."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Protocol

from morphrex.spec.features import Features


@dataclass(frozen=True)
class Inflection:
    """The word as a form of `lemma`. `features` are those of its affixes, without the pack's defaults."""

    lemma: str
    word_class: str
    features: Features


@dataclass(frozen=True)
class Analysis:
    """One reading. A derived word is a form of its root and of each stem on the way, so it has several inflections."""

    description: str
    inflections: tuple[Inflection, ...]
    is_far_fetched: bool = False
    """Rules allow such a reading of very many words, and it is seldom the one meant."""


class Analyser(Protocol):
    """A morphological analyser that gives the second opinion in an audit."""

    name: str
    word_classes: Collection[str]
    """The classes that it can judge."""

    def prefix_of_forms(self, lemma: str) -> str:
        """What every form of the lemma starts with. Words that start otherwise need not be analysed."""

    def lacks_ending(self, word: str) -> bool:
        """Whether the word ends in real suffixes that the analyser is known not to read."""

    def analyse(self, words: Collection[str], advance: Callable[[], object]) -> dict[str, tuple[Analysis, ...]]:
        """Every reading of each word; none for a word that it does not know. It calls `advance` once a word."""
