"""From stems and their graph of endings to one regex.

The graph's edges are whole suffixes, and an optional slot is an empty edge. Eliminating its states, cheapest first,
keeps the slots in view (`stem voice? tense person`), where a letter-by-letter automaton has dissolved them.
"""

from __future__ import annotations

from collections.abc import Callable

from morphrex.emit.factoring import union
from morphrex.emit.regex_tree import Regex, concat
from morphrex.morphology import automaton
from morphrex.morphology.automaton import Automaton
from morphrex.morphology.selection import Endings

_START, _END = 0, 1


def eliminate(stems: list[tuple[Regex, Endings]], spell: Callable[[str], Regex]) -> Regex:
    graph = _Graph(spell)
    for stem, endings in stems:
        graph.connect(_START, graph.state(endings), [stem])
    return graph.reduce()


class _Graph:
    def __init__(self, spell: Callable[[str], Regex]) -> None:
        self.spell = spell
        self.states: dict[Automaton, int] = {automaton.EMPTY_WORD: _END}
        # An edge keeps its options apart until it is used, so that they are factored all at once.
        self.outgoing: list[dict[int, list[Regex]]] = [{}, {}]
        self.incoming: list[dict[int, None]] = [{}, {}]

    def state(self, endings: Endings) -> int:
        """States with the same endings are one."""
        if endings.words not in self.states:
            edges = [(text, self.state(target)) for text, target in _needed_edges(endings)]
            if endings.words not in self.states:  # else an empty edge has led to its equal
                state = self.states[endings.words] = len(self.outgoing)
                self.outgoing.append({})
                self.incoming.append({})
                for text, target in edges + [("", _END)] * endings.is_final:
                    self.connect(state, target, [self.spell(text)])
        return self.states[endings.words]

    def connect(self, source: int, target: int, options: list[Regex]) -> None:
        self.outgoing[source].setdefault(target, []).extend(options)
        self.incoming[target][source] = None

    def label(self, source: int, target: int) -> Regex:
        return union(self.outgoing[source][target])

    def reduce(self) -> Regex:
        costs = {state: self.cost(state) for state in range(_END + 1, len(self.outgoing))}
        while costs:
            state = min(costs, key=costs.__getitem__)
            del costs[state]
            neighbours = [*self.incoming[state], *self.outgoing[state]]
            self.remove(state)
            costs.update((other, self.cost(other)) for other in neighbours if other in costs)
        return self.label(_START, _END)

    def cost(self, state: int) -> float:
        """How much longer the labels get when the state goes."""
        into = [self.label(source, state).size + 1 for source in self.incoming[state]]
        out_of = [self.label(state, target).size + 1 for target in self.outgoing[state]]
        return sum(into) * (len(out_of) - 1) + sum(out_of) * (len(into) - 1)

    def remove(self, state: int) -> None:
        onward = {target: self.label(state, target) for target in self.outgoing[state]}
        for source in self.incoming[state]:
            before = self.label(source, state)
            del self.outgoing[source][state]
            for target, after in onward.items():
                self.connect(source, target, [concat(before, after)])
        for target in onward:
            del self.incoming[target][state]


def _needed_edges(endings: Endings) -> list[tuple[str, Endings]]:
    """Many forms have two readings, but the regex needs only one path to each."""
    edges = {automaton.prefixed(text, target.words): (text, target) for text, target in endings.edges}
    for words in sorted(edges, key=automaton.count):
        others = (other for other in edges if other is not words)
        if not automaton.difference(words, automaton.union(others)):
            del edges[words]
    return list(edges.values())
