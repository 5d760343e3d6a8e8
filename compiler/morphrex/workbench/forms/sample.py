"""Seeded samples of forms. They are spread over terms and lemmas, and lean to the short forms that people write."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator

from morphrex.morphology import automaton
from morphrex.morphology.automaton import Automaton
from morphrex.pattern.tree import PhraseTree
from morphrex.workbench.forms.vocabulary import TermVocabulary, match_vocabularies

_WORDS_TO_A_SHAPE = 3


def sample_by_term(tree: PhraseTree, size: int = 8, seed: int = 0) -> dict[str, list[str]]:
    """Up to `size` forms of each term that the match lines use; the key "" holds the lines' own literal words.

    The forms of an open term include some shapes, such as `*ed`, which hold the pack's wildcards.
    """
    samples = {each.name: sample([each], size, seed) for each in match_vocabularies(tree)}
    return {name: forms for name, forms in samples.items() if forms}


def sample(vocabularies: Iterable[TermVocabulary], size: int, seed: int) -> list[str]:
    """`size` different forms, or all when there are fewer; sorted, with shapes last."""
    chance, vocabularies = random.Random(seed), list(vocabularies)
    found: set[str] = set()
    draws = _in_turn([_draws(each, chance) for each in chance.sample(vocabularies, len(vocabularies))])
    while len(found) < size and (form := next(draws, None)):
        found.add(form)
    return sorted(found, key=lambda form: (not any(form in each.words for each in vocabularies), form))


def _draws(vocabulary: TermVocabulary, chance: random.Random) -> Iterator[str]:
    def of_lemma(lemma: str) -> Iterator[str]:
        forms = vocabulary.inflect(vocabulary.by_lemma[lemma])
        yield from _shuffled(automaton.intersection(forms, vocabulary.words), chance)

    lemmas = chance.sample(list(vocabulary.by_lemma), len(vocabulary.by_lemma))
    words = _in_turn([*map(of_lemma, lemmas), _shuffled(vocabulary.literals, chance)])
    return _in_turn([*[words] * _WORDS_TO_A_SHAPE, _shuffled(vocabulary.shapes, chance)])


def _shuffled(words: Automaton, chance: random.Random) -> Iterator[str]:
    """Every word once. They are listed only after half of them have been drawn."""
    drawn: set[str] = set()
    while 2 * len(drawn) < automaton.count(words):
        word = automaton.random_word(words, chance)
        while word in drawn:
            word = automaton.uniform_word(words, chance)
        drawn.add(word)
        yield word
    rest = [word for word in words if word not in drawn]
    yield from chance.sample(rest, len(rest))


def _in_turn(sources: list[Iterator[str]]) -> Iterator[str]:
    while sources:
        living = []
        for source in sources:
            if (word := next(source, None)) is not None:
                living.append(source)
                yield word
        sources = living
