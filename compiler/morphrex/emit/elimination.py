"""A graph whose edges are regexes, and its reduction to one regex by eliminating the cheapest state first."""

from __future__ import annotations

import math

from morphrex.emit.factoring import union
from morphrex.emit.regex_tree import Regex, concat

START, END = 0, 1


class Graph:
    """An automaton whose edges are regexes, from which states are removed until one regex is left."""

    def __init__(self) -> None:
        # An edge keeps its options apart until it is used, so that they are factored all at once.
        self.outgoing: dict[int, dict[int, list[Regex]]] = {START: {}, END: {}}
        self.incoming: dict[int, dict[int, None]] = {START: {}, END: {}}

    def connect(self, source: int, target: int, *options: Regex) -> None:
        for state in (target, source):
            self.outgoing.setdefault(state, {})
            self.incoming.setdefault(state, {})
        self.outgoing[source].setdefault(target, []).extend(options)
        self.incoming[target][source] = None

    def label(self, source: int, target: int) -> Regex:
        return union(self.outgoing[source][target])

    def eliminate(self, up_to_cost: float = math.inf) -> None:
        costs = {state: self._cost(state) for state in self.outgoing if state not in (START, END)}
        while costs and costs[state := min(costs, key=costs.__getitem__)] <= up_to_cost:
            del costs[state]
            neighbours = [*self.incoming[state], *self.outgoing[state]]
            self._remove(state)
            costs.update((other, self._cost(other)) for other in neighbours if other in costs)

    def _cost(self, state: int) -> int:
        """How much longer the labels get when the state goes."""
        into = [self.label(source, state).size + 1 for source in self.incoming[state]]
        out_of = [self.label(state, target).size + 1 for target in self.outgoing[state]]
        return sum(into) * (len(out_of) - 1) + sum(out_of) * (len(into) - 1)

    def _remove(self, state: int) -> None:
        onward = {target: self.label(state, target) for target in self.outgoing[state]}
        for source in self.incoming.pop(state):
            before = self.label(source, state)
            del self.outgoing[source][state]
            for target, after in onward.items():
                self.connect(source, target, concat(before, after))
        for target in self.outgoing.pop(state):
            del self.incoming[target][state]
