"""A pack's suffix graph, unfolded on demand: a point is what may still follow, with the sound of the word so far."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from morphrex.morphology.joining import WORD_END, Edge, Expectation, Joiner
from morphrex.spec.features import Features, feature_name
from morphrex.spec.pack import Affix, Flags, Pack, Step


class Arc(NamedTuple):
    """`affix` is None where the path only skips an optional step or enters a sequence."""

    text: str
    affix: Affix | None
    target: Point


class Point:
    def __init__(self, graph: SuffixGraph, steps: tuple[Step, ...], edge: Edge) -> None:
        self._graph, self._steps, self._edge = graph, steps, edge
        self.is_final = not steps and edge.expects.allows(WORD_END)

    @functools.cached_property
    def arcs(self) -> tuple[Arc, ...]:
        if not self._steps:
            return ()
        graph, step, rest = self._graph, self._steps[0], self._steps[1:]
        arcs = [Arc("", None, graph.point(rest, self._edge))] if step.optional else []
        arcs += (Arc("", None, graph.point(line + rest, self._edge)) for line in step.lines)
        for affix in step.affixes:
            arcs += (Arc(text, affix, graph.point(rest, edge)) for text, edge in graph.joiner.attach(self._edge, affix))
        return tuple(arcs)


class SuffixGraph:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        steps = [step for word_class in pack.classes.values() for step in word_class.words.values()]
        self.joiner = Joiner(pack, list(_affixes_in(steps, set())))
        self._points: dict[tuple[tuple[Step, ...], Edge], Point] = {}
        self.end = self.point((), Edge(self.joiner.silence, frozenset(), Expectation()))

    def point(self, steps: tuple[Step, ...], edge: Edge) -> Point:
        if (known := self._points.get((steps, edge))) is None:
            known = self._points[steps, edge] = Point(self, steps, edge)
        return known

    def after_stem(self, stem: str, pronounced: str, flags: Flags, step: Step) -> Iterator[tuple[str, Point]]:
        """Each way of writing the stem, with the point that it leads to."""
        for written, edge in self.joiner.stem_edges(stem, pronounced, flags):
            yield written, self.point((step,), edge)

    def with_defaults(self, features: Features) -> Features:
        """A finished reading's features: those of its affixes, and the pack's defaults."""
        for default in self.pack.defaults:
            if default.given <= features and feature_name(default.feature) not in map(feature_name, features):
                features |= {default.feature}
        return features


def _affixes_in(steps: Iterable[Step], seen: set[Step]) -> Iterator[Affix]:
    for step in steps:
        if step not in seen:
            seen.add(step)
            yield from step.affixes
            for line in step.lines:
                yield from _affixes_in(line, seen)


@functools.lru_cache(maxsize=16)
def suffix_graph(pack: Pack) -> SuffixGraph:
    return SuffixGraph(pack)
