"""A pack's suffix graph, unfolded on demand: a point is what may still follow, with the sound of the word so far."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple

from morphrex.morphology.joining import WORD_END, Edge, Expectation, Joiner
from morphrex.morphology.prefixes import Prefixer
from morphrex.spec.features import Features, feature_name
from morphrex.spec.pack import Affix, Flags, Pack, Step


class Arc(NamedTuple):
    """`affix` is None where the path only skips an optional step or enters a sequence."""

    text: str
    affix: Affix | None
    target: Point


class Point:
    """Rules may see the parts of letters, but arcs hold written text: `held` is a letter for a suffix to finish."""

    def __init__(self, graph: SuffixGraph, steps: tuple[Step, ...], edge: Edge, held: str) -> None:
        self._graph, self._steps, self._edge, self._held = graph, steps, edge, held
        self.is_final = not steps and not held and edge.expects.allows(WORD_END)

    @functools.cached_property
    def arcs(self) -> tuple[Arc, ...]:
        if not self._steps:
            return ()
        graph, step, rest = self._graph, self._steps[0], self._steps[1:]
        arcs = [Arc("", None, graph.point(rest, self._edge, self._held))] if step.optional else []
        arcs += (Arc("", None, graph.point(line + rest, self._edge, self._held)) for line in step.lines)
        for affix in step.affixes:
            for letters, edge in graph.joiner.attach(self._edge, affix):
                cuts = graph.cuts(self._held, letters)
                arcs += (Arc(text, affix, graph.point(rest, edge, held)) for text, held in cuts)
        return tuple(arcs)


class SuffixGraph:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        frames = [frame for word_class in pack.classes.values() for frame in word_class.words]
        self.joiner = Joiner(pack, [affix for frame in frames for affix in frame.suffixes.all_affixes])
        prefixes = [affix for frame in frames for step in frame.prefixes for affix in step.all_affixes]
        self.prefixer = Prefixer(
            pack, prefixes, self.joiner.tested_flags.union(*(j.condition.flags for j in pack.joins))
        )
        self.cuts = functools.cache(pack.decomposition.cuts)
        self._points: dict[tuple[tuple[Step, ...], Edge, str], Point] = {}
        self.end = self.point((), Edge(self.joiner.silence, frozenset(), Expectation()))

    def point(self, steps: tuple[Step, ...], edge: Edge, held: str = "") -> Point:
        if (known := self._points.get((steps, edge, held))) is None:
            known = self._points[steps, edge, held] = Point(self, steps, edge, held)
        return known

    def after_stem(self, stem: str, pronounced: str, flags: Flags, step: Step) -> Iterator[tuple[str, Point]]:
        """Each way of writing the stem, with the point that it leads to."""
        for letters, edge in self.joiner.stem_edges(stem, pronounced, flags):
            yield from ((text, self.point((step,), edge, held)) for text, held in self.cuts("", letters))

    def with_defaults(self, features: Features) -> Features:
        """A finished reading's features: those of its affixes, and the pack's defaults."""
        for default in self.pack.defaults:
            if default.given <= features and feature_name(default.feature) not in map(feature_name, features):
                features |= {default.feature}
        return features


@functools.lru_cache(maxsize=16)
def suffix_graph(pack: Pack) -> SuffixGraph:
    return SuffixGraph(pack)
