"""Word sets cut apart by where their forms end, for text in which more than a space can end a word."""

from __future__ import annotations

import functools
from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

from morphrex.morphology import automaton
from morphrex.morphology.automaton import NOTHING, Automaton
from morphrex.morphology.selection import NO_ENDING, Endings
from morphrex.morphology.word_set import Stem, Style, WordSet
from morphrex.pattern.letter_kinds import Kind
from morphrex.pattern.script import Script

_State = TypeVar("_State", bound=Hashable)
_Key = TypeVar("_Key")
# Where a walk through all the forms stands, its last symbol, and how many whole forms it has passed.
_Place = tuple[Automaton, str, int]


def by_last_kind(word_set: WordSet, script: Script) -> dict[Kind | None, WordSet]:
    """By the kind of each form's last character. Under None are bare stems in which that depends on the spelling."""

    def kind_of(symbol: str, style: Style, is_open: bool = False) -> Kind | None:
        if is_open and (wildcard := script.pack.wildcards.get(symbol)):
            kinds = script.kinds_among(script.wildcard_characters(wildcard))
        else:
            kinds = script.kinds_among(frozenset(way[-1] for way in script.spell(symbol, style)))
        return kinds[0] if len(kinds) == 1 else None

    split = _splitter(lambda kind, text: script.kinds.of(text[-1]) if text else kind, lambda kind: kind)
    found: dict[Kind | None, list[Stem]] = {}
    for stem in word_set.stems:
        last = script.symbols(stem.text, stem.style)[-1:]
        bare = kind_of(last, stem.style, stem.is_open) if last and "" in stem.endings.words else Kind.SPACED
        for kind, endings in split(stem.endings, bare).items():
            found.setdefault(kind, []).append(stem._replace(endings=endings))
    return {kind: WordSet(tuple(found[kind])) for kind in (*Kind, None) if kind in found}


def longest_first(accepted: WordSet, rejected: WordSet, script: Script) -> Iterator[tuple[WordSet, WordSet]]:
    """Sets in each of which at most one form fits at a place, each with the forms that rule it out.

    A form's depth is the number of other forms that can stand as a word at its beginning. A rejected form rules out
    itself and its beginnings, but not the longer forms that go on from it.
    """
    groups: dict[str, list[Stem]] = {}
    for stem in accepted.stems:
        groups.setdefault(_up_to_last_wildcard(stem, script), []).append(stem)
    for head in sorted(groups, key=lambda head: -len(head)):
        words = WordSet(tuple(groups[head]))
        all_forms = words.spelled(lambda stem: script.writing.key(stem.text))
        layers, ruled_out = _by_depth(words, all_forms, script), _by_depth(rejected, all_forms, script)
        for depth in sorted(layers, reverse=True):
            deeper = [stem for other in sorted(ruled_out) if other >= depth for stem in ruled_out[other]]
            yield WordSet(tuple(layers[depth])), rejected if head else WordSet(tuple(deeper))


def _up_to_last_wildcard(stem: Stem, script: Script) -> str:
    """In unspaced text the forms of two shapes can end apart, and their letters do not show which is longer."""
    if not stem.is_open or not script.kinds.characters[Kind.UNSPACED]:
        return ""
    return stem.text[: max((at + 1 for at, sign in enumerate(stem.text) if sign in script.pack.wildcards), default=0)]


def _by_depth(word_set: WordSet, all_forms: Automaton, script: Script) -> dict[int, list[Stem]]:
    samples = {sign: max(wildcard.letters) for sign, wildcard in script.pack.wildcards.items()}

    def walk(place: _Place, text: str) -> _Place:
        state, last, depth = place
        for symbol in text:
            letter = samples.get(symbol, symbol)
            depth += state.is_final and not script.kinds.are_joined(last, letter)
            state, last = state.edges.get(symbol, NOTHING), letter
        return state, last if state.is_final else "", depth

    split = _splitter(walk, lambda place: place[2])
    found: dict[int, list[Stem]] = {}
    for stem in word_set.stems:
        prefixes: dict[_Place, list[str]] = {}
        for prefix in automaton.shortest_first(stem.prefixes):
            prefixes.setdefault(walk((all_forms, "", 0), prefix + script.writing.key(stem.text)), []).append(prefix)
        for place, texts in prefixes.items():
            for depth, endings in split(stem.endings, place).items():
                found.setdefault(depth, []).append(stem._replace(endings=endings, prefixes=automaton.of_words(texts)))
    return found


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
