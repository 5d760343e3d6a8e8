"""The part of a suffix graph that a feature filter keeps, as a graph of endings."""

from __future__ import annotations

import functools
from collections.abc import Iterator

from morphrex.morphology import automaton
from morphrex.morphology.automaton import EMPTY_WORD, NOTHING, Automaton
from morphrex.morphology.lexemes import Start
from morphrex.morphology.suffix_graph import SuffixGraph, SuffixState
from morphrex.spec.features import FeatureFilter, Features, feature_name


class Endings:
    """A state of a graph whose edges are whole suffixes, or "". It keeps the slots that `words` has dissolved."""

    __slots__ = ("edges", "is_final", "words")

    def __init__(self, is_final: bool, edges: tuple[tuple[str, Endings], ...]) -> None:
        self.is_final, self.edges = is_final, edges
        moves = [automaton.prefixed(text, target.words) for text, target in edges]
        self.words: automaton.Automaton = automaton.union([EMPTY_WORD if is_final else NOTHING, *moves])


NO_ENDING = Endings(True, ())


def affixes_around(start: Start, wanted: FeatureFilter, graph: SuffixGraph) -> Iterator[tuple[Automaton, Endings]]:
    """The prefixes that pass the filter, in groups, each with the endings that can follow it."""
    selection = _selection(graph, wanted.narrowed(start.replaced))
    for features, prefixes in start.prefixes.by_features(selection.relevant).items():
        if endings := selection.endings(start.state, (start.features & selection.relevant) | features):
            yield prefixes, endings


def endings_after(start: Start, wanted: FeatureFilter, graph: SuffixGraph) -> Endings | None:
    """The endings after a start that pass the filter, or None if none does. It does not look at `start.prefixes`."""
    selection = _selection(graph, wanted.narrowed(start.replaced))
    return selection.endings(start.state, start.features & selection.relevant)


class _Selection:
    def __init__(self, graph: SuffixGraph, wanted: FeatureFilter) -> None:
        self.graph, self.wanted = graph, wanted
        # Only the features that can change the verdict are remembered, so that most paths share their states.
        self.relevant = wanted.mentioned()
        for default in reversed(graph.pack.defaults):
            if default.feature in self.relevant:
                name = feature_name(default.feature)
                self.relevant |= default.given | {other for other in graph.pack.features if feature_name(other) == name}
        self.endings = functools.cache(self._endings)
        self._rules_out = functools.cache(wanted.rules_out)
        self._intern = functools.cache(Endings)

    def _endings(self, state: SuffixState, seen: Features) -> Endings | None:
        if self._rules_out(seen):
            return None
        if state.is_final:
            return NO_ENDING if self.wanted.accepts(self.graph.with_defaults(seen)) else None
        edges: dict[tuple[str, Endings], None] = {}
        for text, affix, target in state.arcs:
            added = affix.features & self.relevant if affix else None
            if found := self.endings(target, seen | added if added else seen):
                edges[text, found] = None
        if len(edges) == 1 and not (only := next(iter(edges)))[0]:
            return only[1]
        return self._intern(False, tuple(edges)) if edges else None


@functools.lru_cache(maxsize=256)
def _selection(graph: SuffixGraph, wanted: FeatureFilter) -> _Selection:
    return _Selection(graph, wanted)
