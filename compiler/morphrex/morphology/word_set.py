"""The forms of some lexemes that pass a feature filter: stems, each with its graph of endings."""

from __future__ import annotations

import enum
import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from morphrex.morphology import automaton
from morphrex.morphology.lexemes import Start
from morphrex.morphology.selection import Endings, affixes_around
from morphrex.morphology.suffix_graph import suffix_graph
from morphrex.spec.features import FeatureFilter
from morphrex.spec.pack import Pack


class SpellingStyle(enum.Enum):
    """Which of the pack's variant spellings a letter has."""

    SUFFIX = "suffix"
    STEM = "stem"
    FOREIGN_NAME = "foreign name"
    EXACT_CASE = "exact case"


class Stem(NamedTuple):
    """A stem as it is written, with the endings that it takes.

    `text` may hold the pack's wildcards when `is_open`. One of `prefixes`, spelled as suffixes, precedes it.
    """

    text: str
    endings: Endings
    style: SpellingStyle = SpellingStyle.STEM
    is_open: bool = False
    prefixes: automaton.Automaton = automaton.EMPTY_WORD


@dataclass(frozen=True, eq=False)
class WordSet:
    """A set of word forms, held as stems and their endings so that the forms are never listed."""

    stems: tuple[Stem, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.stems)

    @functools.cached_property
    def words(self) -> automaton.Automaton:
        """Wildcards stand in it as their signs."""
        return self.spelled(lambda stem: stem.text)

    def spelled(self, text_of: Callable[[Stem], str]) -> automaton.Automaton:
        """The words, with each stem written as `text_of` says."""
        return automaton.union(
            automaton.joined(prefixes, automaton.union(automaton.prefixed(text_of(s), s.endings.words) for s in stems))
            for prefixes, stems in self.by_prefixes.items()
        )

    @functools.cached_property
    def by_prefixes(self) -> dict[automaton.Automaton, list[Stem]]:
        groups: dict[automaton.Automaton, list[Stem]] = {}
        for stem in self.stems:
            groups.setdefault(stem.prefixes, []).append(stem)
        return groups


def select(
    starts: Iterable[Start],
    wanted: FeatureFilter,
    pack: Pack,
    style: SpellingStyle = SpellingStyle.STEM,
    is_open: bool = False,
) -> WordSet:
    graph = suffix_graph(pack)
    found: dict[tuple[str, Endings], list[automaton.Automaton]] = {}
    for start in starts:
        for prefixes, endings in affixes_around(start, wanted, graph):
            found.setdefault((start.text, endings), []).append(prefixes)
    return WordSet(tuple(Stem(*key, style, is_open, automaton.union(prefixes)) for key, prefixes in found.items()))
