"""From stems and their graph of endings to one regex.

The graph's edges are whole suffixes, and an optional slot is an empty edge, so eliminating its states keeps the slots
in view (`stem voice? tense person`). Eliminating all of them still copies each slot for every harmony class before
it. So the states that are dear to remove are cut into stages, and a lookahead carries the state across each cut.
"""

from __future__ import annotations

import functools
from collections.abc import Callable

from morphrex.emit.elimination import END, START, Graph
from morphrex.emit.factoring import union
from morphrex.emit.junctions import Junctions
from morphrex.emit.regex_tree import EMPTY_REGEX, Regex, concat
from morphrex.morphology import automaton
from morphrex.morphology.automaton import Automaton
from morphrex.morphology.selection import Endings

# A state that costs fewer characters than this to remove is not worth a lookahead.
_CHEAP = 200
_MOST_LAYERS_IN_A_STAGE = 5


def word_regex(stems: list[tuple[Regex, Endings]], spell: Callable[[str], Regex], junctions: Junctions) -> Regex:
    graph = Graph()
    states: dict[Automaton, int] = {automaton.EMPTY_WORD: END}

    def state_of(endings: Endings) -> int:
        """States with the same endings are one."""
        if endings.words not in states:
            edges = [(text, state_of(target)) for text, target in _needed_edges(endings)]
            if endings.words not in states:  # else an empty edge has led to its equal
                state = states[endings.words] = len(states) + 1
                for text, target in edges + [("", END)] * endings.is_final:
                    graph.connect(state, target, spell(text))
        return states[endings.words]

    for stem, endings in stems:
        graph.connect(START, state_of(endings), stem)
    graph.eliminate(_CHEAP)
    return _Stages(graph, {state: words for words, state in states.items()}, junctions).shortest()


def prefix_regex(prefixes: Automaton, spell: Callable[[str], Regex]) -> Regex:
    @functools.cache
    def after(state: Automaton) -> Regex:
        options = [concat(spell(symbol), after(target)) for symbol, target in state.edges.items()]
        return union(options + [EMPTY_REGEX] * state.is_final)

    return after(prefixes)


def _needed_edges(endings: Endings) -> list[tuple[str, Endings]]:
    """Many forms have two readings, but the regex needs only one path to each."""
    edges = {automaton.prefixed(text, target.words): (text, target) for text, target in endings.edges}
    for words in sorted(edges, key=automaton.count):
        others = (other for other in edges if other is not words)
        if not automaton.difference(words, automaton.union(others)):
            del edges[words]
    return list(edges.values())


class _Stages:
    """A state's layer is its longest distance from the start. Cut n runs just before layer n."""

    def __init__(self, graph: Graph, endings: dict[int, Automaton], junctions: Junctions) -> None:
        self.graph, self.endings, self.junctions = graph, endings, junctions
        self.layer: dict[int, int] = {}
        self.last = self._find_layer(END)
        self.tests = functools.cache(self._tests)

    def _find_layer(self, state: int) -> int:
        if state not in self.layer:
            self.layer[state] = max((self._find_layer(source) + 1 for source in self.graph.incoming[state]), default=0)
        return self.layer[state]

    def shortest(self) -> Regex:
        cuts = [0, *(cut for cut in range(1, self.last) if self.tests(cut) is not None), self.last]
        best = {0: EMPTY_REGEX}
        for index, cut in enumerate(cuts[1:], 1):
            earlier = [first for first in cuts[: index - 1] if cut - first <= _MOST_LAYERS_IN_A_STAGE]
            ways = (concat(best[first], self._stage(first, cut)) for first in (*earlier, cuts[index - 1]))
            best[cut] = min(ways, key=self.junctions.cost)
        return best[self.last]

    def _frontier(self, cut: int) -> list[int]:
        """The states that the edges across a cut lead to."""
        sources = (state for state in self.graph.outgoing if self.layer[state] < cut)
        targets = (target for source in sources for target in self.graph.outgoing[source] if self.layer[target] >= cut)
        return list(dict.fromkeys(targets)) if cut else [START]

    def _written(self, states: list[int]) -> Automaton:
        return automaton.union(self.junctions.as_written(self.endings[state]) for state in states)

    def _tests(self, cut: int) -> dict[int, Regex] | None:
        """The lookahead for each state at the cut, which admits that state's endings and no other's.

        None if there are no such tests.
        """
        if cut == self.last:
            return {END: EMPTY_REGEX}
        frontier = self._frontier(cut)
        if not all(self.junctions.can_tell(self.endings[state]) for state in frontier):
            return None
        tests, wider = {}, self._written(frontier)
        for state in frontier:
            if (test := self.junctions.lookahead(self._written([state]), wider)) is None:
                return None
            tests[state] = test
        return tests

    def _stage(self, first: int, cut: int) -> Regex:
        tests = self.tests(cut) or {}
        stage = Graph()
        for source in (state for state in self.graph.outgoing if first <= self.layer[state] < cut):
            for target, options in self.graph.outgoing[source].items():
                stage.connect(source, -target if target in tests else target, *options)
        for state in (state for state in tests if -state in stage.incoming):
            stage.connect(-state, END, tests[state])
        entries = self._frontier(first) if first else []
        for state in (state for state in entries if state not in tests):
            stage.connect(START, state, EMPTY_REGEX)
        if passing := [state for state in entries if state in tests]:
            wider = self._written(list(tests))
            for_all = self.junctions.lookahead(self._written(passing), wider) if cut < self.last else EMPTY_REGEX
            stage.connect(START, END, *([for_all] if for_all else [tests[state] for state in passing]))
        stage.eliminate()
        return stage.label(START, END)
