"""The prefixes that a stem takes. They are worked out once for all stems that begin alike, and shared."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import NamedTuple

from morphrex.morphology import automaton
from morphrex.morphology.automaton import Automaton
from morphrex.spec.features import Features
from morphrex.spec.pack import Affix, Flags, Pack, Slot


class Chain(NamedTuple):
    """Prefixes in a row, each with its text."""

    prefixes: tuple[tuple[str, Affix], ...] = ()

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.prefixes)

    @property
    def features(self) -> Features:
        return frozenset().union(*(affix.features for _, affix in self.prefixes))

    @property
    def flags(self) -> Flags:
        return frozenset().union(*(affix.flags for _, affix in self.prefixes))


class Prefixes:
    """The chains of which one stands before a stem."""

    def __init__(self, chains: tuple[Chain, ...]) -> None:
        self.chains = chains
        self.by_features = functools.cache(self._by_features)

    def _by_features(self, relevant: Features) -> dict[Features, Automaton]:
        """Their texts, by those of their features that matter."""
        texts: dict[Features, list[str]] = {}
        for chain in self.chains:
            texts.setdefault(chain.features & relevant, []).append(chain.text)
        return {features: automaton.of_words(found) for features, found in texts.items()}


NO_PREFIX = Prefixes((Chain(),))


class Prefixer:
    """Prefixes attach from the stem outwards. Each sees the flags of the stem and of the prefixes between."""

    def __init__(self, pack: Pack, prefixes: list[Affix], seen_by_suffixes: Flags) -> None:
        self.decomposition, self._seen_by_suffixes = pack.decomposition, seen_by_suffixes
        allomorphs = [allomorph for affix in prefixes for allomorph in affix.allomorphs]
        self._noticed = frozenset().union(*(allomorph.before or () for allomorph in allomorphs))
        self._tested = frozenset().union(*(allomorph.condition.flags for allomorph in allomorphs))
        self._grouped = functools.cache(self._group)
        self._intern = functools.cache(Prefixes)

    def before(self, stem: str, flags: Flags, steps: tuple[Slot, ...]) -> dict[Flags, Prefixes]:
        """The prefixes, by the flags that they hand to the suffixes."""
        return self._grouped(steps, stem[:1] if stem[:1] in self._noticed else "", flags & self._tested)

    def _group(self, steps: tuple[Slot, ...], letter: str, flags: Flags) -> dict[Flags, Prefixes]:
        groups: dict[Flags, dict[Chain, None]] = {}
        for chain in self._chains(steps, Chain(), letter, flags):
            groups.setdefault(chain.flags & self._seen_by_suffixes, {})[chain] = None
        return {handed: self._intern(tuple(chains)) for handed, chains in groups.items()}

    def _chains(self, steps: tuple[Slot, ...], inner: Chain, letter: str, flags: Flags) -> Iterator[Chain]:
        if not steps:
            yield inner
            return
        outer, step = steps[:-1], steps[-1]
        for line in ((),) * step.optional + step.lines:
            yield from self._chains(outer + line, inner, letter, flags)
        for affix in step.affixes:
            for text in _texts(affix, letter, flags):
                longer = Chain(((self.decomposition.join(text), affix), *inner.prefixes))
                yield from self._chains(outer, longer, text[:1] or letter, flags | affix.flags)


def _texts(prefix: Affix, following: str, flags: Flags) -> list[str]:
    for allomorph in prefix.allomorphs:
        if allomorph.condition.holds(flags) and (allomorph.before is None or following in allomorph.before):
            return ["".join(letter for letter, _ in form) for form in allomorph.forms]
    return []
