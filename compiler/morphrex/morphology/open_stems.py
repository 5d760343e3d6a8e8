"""Words whose stems hold the pack's wildcards."""

from __future__ import annotations

from collections.abc import Iterator

from morphrex.morphology import automaton
from morphrex.morphology.automaton import Automaton
from morphrex.morphology.word_set import Stem, Style, WordSet
from morphrex.spec.pack import Pack

# A wildcard counts code points, and a decomposed letter has two.
_WIDEST_LETTER = 2


def rests_after(words: Automaton, text: str, pack: Pack, letter_width: int = 1) -> Iterator[Automaton]:
    """What may follow `text`, for each way of reading it as the beginning of one of the words."""
    if not text:
        yield words
    for symbol, target in words.edges.items():
        if wildcard := pack.wildcards.get(symbol):
            for length in range(wildcard.fewest, min(len(text), wildcard.most // letter_width) + 1):
                if wildcard.letters.issuperset(text[:length]):
                    yield from rests_after(target, text[length:], pack, letter_width)
        elif text[:1] == pack.writing.key(symbol):
            yield from rests_after(target, text[1:], pack, letter_width)


def without_covered_stems(word_set: WordSet, pack: Pack) -> WordSet:
    """The same words, less the listed stems whose every form the open ones give anyway."""
    shapes = WordSet(tuple(stem for stem in word_set.stems if stem.is_open)).words

    def is_covered(stem: Stem) -> bool:
        if stem.is_open or stem.style is not Style.STEM:
            return False
        given = automaton.union(rests_after(shapes, pack.writing.key(stem.text), pack, _WIDEST_LETTER))
        return not automaton.difference(stem.endings.words, given)

    return WordSet(tuple(stem for stem in word_set.stems if not is_covered(stem))) if shapes else word_set
