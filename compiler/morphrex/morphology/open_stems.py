"""Words whose stems hold the pack's wildcards."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator

from morphrex.morphology import automaton
from morphrex.morphology.automaton import Automaton
from morphrex.morphology.word_set import SpellingStyle, Stem, WordSet
from morphrex.spec.pack import Pack

# A wildcard counts code points, and a decomposed letter has two.
_WIDEST_LETTER = 2

_Spell = Callable[[str], Iterable[str]]


def can_spell(words: Automaton, text: str, pack: Pack, spell: _Spell) -> bool:
    """Whether `text` is one of the words, when `spell` gives the ways of writing each letter."""
    return any(rest.is_final for rest in _rests_after(words, text, pack, spell, letter_width=1))


def without_covered_stems(word_set: WordSet, pack: Pack) -> WordSet:
    """The same words, less the listed stems whose every form the open ones give anyway."""
    shapes = [stem for stem in word_set.stems if stem.is_open]

    @functools.cache
    def shapes_after(prefixes: Automaton) -> Automaton:
        """Those that take all of these prefixes."""
        wider = (stem for stem in shapes if not automaton.difference(prefixes, stem.prefixes))
        return automaton.union(automaton.prefixed(stem.text, stem.endings.words) for stem in wider)

    def is_covered(stem: Stem) -> bool:
        if stem.is_open or stem.style is not SpellingStyle.STEM:
            return False
        wider = shapes_after(stem.prefixes)
        rests = _rests_after(wider, pack.writing.key(stem.text), pack, _as_it_is, _WIDEST_LETTER)
        return not automaton.difference(stem.endings.words, automaton.union(rests))

    return WordSet(tuple(stem for stem in word_set.stems if not is_covered(stem))) if shapes else word_set


def _rests_after(words: Automaton, text: str, pack: Pack, spell: _Spell, letter_width: int) -> Iterator[Automaton]:
    """What may follow `text`, for each way of reading it as the beginning of one of the words."""
    if not text:
        yield words
    moves = [(len(way), target) for way, target in _ways(words, pack, spell).get(text[:1], ()) if text.startswith(way)]
    for sign in pack.wildcards.keys() & words.edges.keys():
        wildcard = pack.wildcards[sign]
        lengths = range(wildcard.fewest, min(len(text), wildcard.most // letter_width) + 1)
        moves += ((length, words.edges[sign]) for length in lengths if wildcard.letters.issuperset(text[:length]))
    for length, target in moves:
        yield from _rests_after(target, text[length:], pack, spell, letter_width)


@functools.lru_cache(maxsize=4096)
def _ways(words: Automaton, pack: Pack, spell: _Spell) -> dict[str, list[tuple[str, Automaton]]]:
    """Each way of writing a first letter, by its first character. In a syllabary a state has hundreds of edges."""
    found: dict[str, list[tuple[str, Automaton]]] = {}
    for symbol, target in words.edges.items():
        for way in () if symbol in pack.wildcards else spell(symbol):
            found.setdefault(way[:1], []).append((way, target))
    return found


def _as_it_is(letter: str) -> list[str]:
    return [letter]
