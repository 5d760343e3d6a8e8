"""Word sets cut apart by where their forms end, for text in which more than a space can end a word."""

from __future__ import annotations

import functools
from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

from morphrex.morphology import automaton
from morphrex.morphology.automaton import NOTHING, Automaton
from morphrex.morphology.selection import NO_ENDING, Endings
from morphrex.morphology.word_set import SpellingStyle, Stem, WordSet
from morphrex.pattern.letter_kinds import LetterKind
from morphrex.pattern.script import Script

_State = TypeVar("_State", bound=Hashable)
_Key = TypeVar("_Key")
# Where a walk through all the forms stands, its last symbol, and how many whole forms it has passed.
_Place = tuple[Automaton, str, int]


def by_last_kind(word_set: WordSet, script: Script) -> dict[LetterKind | None, WordSet]:
    """Splits a word set by the kind of each form's last character.

    Under None are bare stems in which that depends on the spelling.
    """

    def kind_of(symbol: str, style: SpellingStyle, is_open: bool = False) -> LetterKind | None:
        if is_open and (wildcard := script.pack.wildcards.get(symbol)):
            kinds = script.kinds_among(script.wildcard_characters(wildcard))
        else:
            kinds = script.kinds_among(frozenset(way[-1] for way in script.spell(symbol, style)))
        return kinds[0] if len(kinds) == 1 else None

    def kind_after(kind: LetterKind | None, text: str) -> LetterKind | None:
        return script.kinds.of(text[-1]) if text else kind

    split = _splitter(kind_after, lambda kind: kind)
    found: dict[LetterKind | None, list[Stem]] = {}
    for stem in word_set.stems:
        last = script.symbols(stem.text, stem.style)[-1:]
        bare = kind_of(last, stem.style, stem.is_open) if last and "" in stem.endings.words else LetterKind.SPACED
        for kind, endings in split(stem.endings, bare).items():
            found.setdefault(kind, []).append(stem._replace(endings=endings))
    return {kind: WordSet(tuple(found[kind])) for kind in (*LetterKind, None) if kind in found}


def longest_first(
    accepted: WordSet, rejected: WordSet, paradigms: WordSet, script: Script
) -> Iterator[tuple[WordSet, WordSet]]:
    """Sets in each of which at most one form fits at a place, each with the forms that rule it out.

    A form's depth is the number of accepted forms that can stand as a word at its beginning. A rejected form rules out
    itself and its beginnings, but not the longer forms that go on from it. So does a form of `paradigms` that is not
    accepted: a past tense is not cut out of a conditional that begins with the same letters.
    """
    heads, whole = _by_head(accepted, script), _by_head(paradigms, script)
    for head in sorted(heads, key=lambda head: -len(head)):
        depths = _Depths(heads[head], script)
        layers, ruled_out = depths.layers(heads[head]), depths.layers(rejected)
        for depth in sorted(layers, reverse=True):
            deeper = [stem for other in sorted(ruled_out) if other >= depth for stem in ruled_out[other]]
            longer = depths.others_beyond(depth, whole.get(head, WordSet()))
            yield WordSet(tuple(layers[depth])), WordSet((*(rejected.stems if head else deeper), *longer))


def _by_head(word_set: WordSet, script: Script) -> dict[str, WordSet]:
    groups: dict[str, list[Stem]] = {}
    for stem in word_set.stems:
        groups.setdefault(_up_to_last_wildcard(stem, script), []).append(stem)
    return {head: WordSet(tuple(stems)) for head, stems in groups.items()}


def _up_to_last_wildcard(stem: Stem, script: Script) -> str:
    """The stem as far as its last wildcard, or "" if it has none or the script has no unspaced letters.

    In unspaced text the forms of two shapes can end apart, and their letters do not show which is longer.
    """
    if not stem.is_open or not script.kinds.characters[LetterKind.UNSPACED]:
        return ""
    return stem.text[: max((at + 1 for at, sign in enumerate(stem.text) if sign in script.pack.wildcards), default=0)]


class _Depths:
    """Walks other forms alongside the accepted ones, and counts those that they pass."""

    def __init__(self, accepted: WordSet, script: Script) -> None:
        self.script = script
        self._start = accepted.spelled(lambda stem: script.writing.key(stem.text)), "", 0
        self._key, self._after_prefixes = functools.cache(script.writing.key), functools.cache(self._group_prefixes)
        self._walk, self._are_joined = functools.cache(self._place_after), functools.cache(script.kinds.are_joined)
        self._split = _splitter(self._walk, lambda place: place[2])
        self._beyond = functools.cache(self._first_beyond)

    def layers(self, word_set: WordSet) -> dict[int, list[Stem]]:
        found: dict[int, list[Stem]] = {}
        for stem, place in self._after_stems(word_set):
            for depth, endings in self._split(stem.endings, place).items():
                found.setdefault(depth, []).append(stem._replace(endings=endings))
        return found

    def others_beyond(self, depth: int, word_set: WordSet) -> list[Stem]:
        """The forms that are deeper than this and not accepted; none of them begins with another of its stem."""
        found = ((stem, self._beyond(stem.endings.words, place, depth)) for stem, place in self._after_stems(word_set))
        return [stem._replace(endings=endings) for stem, endings in found if endings]

    def _first_beyond(self, words: Automaton, place: _Place, depth: int) -> Endings | None:
        state, _, passed = place
        if words.is_final and passed > depth and not state.is_final:
            return NO_ENDING
        if words is state or (state is NOTHING and passed <= depth):
            return None
        found = ((symbol, self._beyond(rest, self._walk(place, symbol), depth)) for symbol, rest in words.edges.items())
        edges = tuple((symbol, rest) for symbol, rest in found if rest)
        return Endings(False, edges) if edges else None

    def _after_stems(self, word_set: WordSet) -> Iterator[tuple[Stem, _Place]]:
        for stem in word_set.stems:
            key, groups = self._key(stem.text), self._after_prefixes(stem.prefixes)
            found: dict[_Place, list[Automaton]] = {}
            for place, prefixes in groups:
                found.setdefault(self._walk(place, key), []).append(prefixes)
            for place, parts in found.items():
                yield stem if len(found) == 1 else stem._replace(prefixes=automaton.union(parts)), place

    def _group_prefixes(self, prefixes: Automaton) -> list[tuple[_Place, Automaton]]:
        """Groups prefixes by the place at which each leaves the walk. Many stems share them."""
        groups: dict[_Place, list[str]] = {}
        for prefix in automaton.shortest_first(prefixes):
            groups.setdefault(self._walk(self._start, prefix), []).append(prefix)
        return [(place, automaton.of_words(texts)) for place, texts in groups.items()]

    def _place_after(self, place: _Place, text: str) -> _Place:
        state, last, passed = place
        for symbol in text:
            wildcard = self.script.pack.wildcards.get(symbol)
            letter = _sample(wildcard.letters) if wildcard else symbol
            passed += state.is_final and not self._are_joined(last, letter)
            state, last = state.edges.get(symbol, NOTHING), letter
        return state, last if state.is_final else "", passed


@functools.cache
def _sample(letters: frozenset[str]) -> str:
    return max(letters)


def _splitter(
    step: Callable[[_State, str], _State], key_of: Callable[[_State], _Key]
) -> Callable[[Endings, _State], dict[_Key, Endings]]:
    """A function that sorts endings by the key of the state in which `step` leaves each, and keeps their slots."""

    @functools.cache
    def split(endings: Endings, state: _State) -> dict[_Key, Endings]:
        edges: dict[_Key, list[tuple[str, Endings]]] = {key_of(state): []} if endings.is_final else {}
        for text, target in endings.edges:
            for key, part in split(target, step(state, text)).items():
                edges.setdefault(key, []).append((text, part))
        if len(edges) == 1:
            return dict.fromkeys(edges, endings)
        return {
            key: Endings(endings.is_final and key == key_of(state), tuple(found)) if found else NO_ENDING
            for key, found in edges.items()
        }

    return split
