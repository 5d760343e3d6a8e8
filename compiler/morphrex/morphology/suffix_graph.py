"""A pack's suffix graph, unfolded on demand: a state is what may still follow, with the sound of the word so far."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple

from morphrex.morphology.joining import WORD_END, Expectation, Joiner, Phonology
from morphrex.morphology.prefixes import Prefixer
from morphrex.spec.features import Features, feature_name
from morphrex.spec.pack import Affix, Flags, Pack, Slot


class Arc(NamedTuple):
    """A step from one state to the next, with the text that it writes.

    `affix` is None where the path only skips an optional step or enters a sequence.
    """

    text: str
    affix: Affix | None
    target: SuffixState


class SuffixState:
    """A state of the suffix graph: the slots that are left, and the phonology of the word so far.

    Rules may see the parts of letters, but arcs hold written text: `held` is a letter for a suffix to finish.
    """

    def __init__(self, graph: SuffixGraph, steps: tuple[Slot, ...], phonology: Phonology, held: str) -> None:
        self._graph, self._steps, self._phonology, self._held = graph, steps, phonology, held
        self.is_final = not steps and not held and phonology.expects.allows(WORD_END)

    @functools.cached_property
    def arcs(self) -> tuple[Arc, ...]:
        if not self._steps:
            return ()
        graph, step, rest = self._graph, self._steps[0], self._steps[1:]
        arcs = [Arc("", None, graph.state(rest, self._phonology, self._held))] if step.optional else []
        arcs += (Arc("", None, graph.state(line + rest, self._phonology, self._held)) for line in step.lines)
        for affix in step.affixes:
            for letters, phonology in graph.joiner.attach(self._phonology, affix):
                cuts = graph.cuts(self._held, letters)
                arcs += (Arc(text, affix, graph.state(rest, phonology, held)) for text, held in cuts)
        return tuple(arcs)


class SuffixGraph:
    """All the suffixes of a pack as one graph, whose states are made when they are first reached."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        frames = [frame for word_class in pack.classes.values() for frame in word_class.words]
        self.joiner = Joiner(pack, [affix for frame in frames for affix in frame.suffixes.all_affixes])
        prefixes = [affix for frame in frames for step in frame.prefixes for affix in step.all_affixes]
        self.prefixer = Prefixer(
            pack, prefixes, self.joiner.tested_flags.union(*(j.condition.flags for j in pack.joins))
        )
        self.cuts = functools.cache(pack.decomposition.cuts)
        self._states: dict[tuple[tuple[Slot, ...], Phonology, str], SuffixState] = {}
        self.end = self.state((), Phonology(self.joiner.silence, frozenset(), Expectation()))

    def state(self, steps: tuple[Slot, ...], phonology: Phonology, held: str = "") -> SuffixState:
        if (known := self._states.get((steps, phonology, held))) is None:
            known = self._states[steps, phonology, held] = SuffixState(self, steps, phonology, held)
        return known

    def after_stem(self, stem: str, pronounced: str, flags: Flags, step: Slot) -> Iterator[tuple[str, SuffixState]]:
        """Each way of writing the stem, with the state that it leads to."""
        for letters, phonology in self.joiner.stem_alternants(stem, pronounced, flags):
            yield from ((text, self.state((step,), phonology, held)) for text, held in self.cuts("", letters))

    def with_defaults(self, features: Features) -> Features:
        """A finished reading's features: those of its affixes, and the pack's defaults."""
        for default in self.pack.defaults:
            if default.given <= features and feature_name(default.feature) not in map(feature_name, features):
                features |= {default.feature}
        return features


@functools.lru_cache(maxsize=16)
def suffix_graph(pack: Pack) -> SuffixGraph:
    return SuffixGraph(pack)
