import random

from hypothesis import given, settings
from hypothesis import strategies as st

from morphrex.morphology import automaton

word_sets = st.sets(st.text("abç", max_size=4), max_size=12)


@settings(derandomize=True, deadline=None, database=None)
@given(word_sets, word_sets)
def test_automata_behave_as_sets(one, other):
    mine, theirs = automaton.of_words(one), automaton.of_words(other)
    assert list(mine) == sorted(one)
    assert automaton.count(mine) == len(one)
    assert automaton.union([mine, theirs]) is automaton.of_words(one | other)
    assert automaton.difference(mine, theirs) is automaton.of_words(one - other)
    assert automaton.intersection(mine, theirs) is automaton.of_words(one & other)


def test_both_draws_reach_every_word_and_no_other():
    words, chance = {"", "a", "ab", "abc", "b"}, random.Random(0)
    for draw in (automaton.random_word, automaton.uniform_word):
        assert {draw(automaton.of_words(words), chance) for _ in range(200)} == words
