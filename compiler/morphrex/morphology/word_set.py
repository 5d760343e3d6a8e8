"""The forms of some lexemes that pass a feature filter: stems, each with its graph of endings."""

from __future__ import annotations

import enum
import functools
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from morphrex.morphology import automaton
from morphrex.morphology.lexemes import Start
from morphrex.morphology.selection import Endings, endings_after
from morphrex.morphology.suffix_graph import suffix_graph
from morphrex.spec.features import FeatureFilter
from morphrex.spec.pack import Pack


class Style(enum.Enum):
    """Which of the pack's variant spellings a letter has."""

    SUFFIX = "suffix"
    STEM = "stem"
    FOREIGN_NAME = "foreign name"
    EXACT_CASE = "exact case"


class Stem(NamedTuple):
    """`text` may hold the pack's wildcards when `is_open`."""

    text: str
    endings: Endings
    style: Style = Style.STEM
    is_open: bool = False


@dataclass(frozen=True, eq=False)
class WordSet:
    stems: tuple[Stem, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.stems)

    @functools.cached_property
    def words(self) -> automaton.Automaton:
        """Wildcards stand in it as their signs."""
        return automaton.union(automaton.prefixed(stem.text, stem.endings.words) for stem in self.stems)


def select(
    starts: Iterable[Start], wanted: FeatureFilter, pack: Pack, style: Style = Style.STEM, is_open: bool = False
) -> WordSet:
    graph = suffix_graph(pack)
    found = ((start.text, endings_after(start, wanted, graph)) for start in starts)
    return WordSet(tuple(dict.fromkeys(Stem(text, endings, style, is_open) for text, endings in found if endings)))
