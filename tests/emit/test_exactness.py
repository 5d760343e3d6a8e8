"""The regex of a term accepts the words of its automaton, and no others."""

import random

import pytest
import regex

from differential.random_texts import near_miss
from morphrex.emit.printer import nesting
from morphrex.morphology.automaton import random_word, uniform_word
from specs import compile_term

TERMS = [
    ("tr", "verb: [kurmak]"),
    ("tr", 'verb: [demek, gitmek, başlamak, görmek], with: "VerbForm=Fin Tense=Past,Fut", without: Polarity=Neg'),
    ("tr", "noun: [kitap, burun, göz, buzdolabı]"),
    ("en", "verb: [be, send, stop, try]"),
    ("de", "verb: [verstehen, senden, nehmen]"),
    ("es", "verb: [enviar, poner, pedir]"),
    ("fi", "verb: [lähettää, tulla, tavata]"),
]


@pytest.mark.parametrize(("language", "term"), TERMS)
def test_the_regex_accepts_exactly_the_automatons_words(tmp_path, language, term):
    pattern, chance = compile_term(tmp_path, term, language), random.Random(term)
    words, alphabet = pattern.tree.term_forms["it"].words(), pattern.spec.pack.writing.alphabet
    forms = [draw(words, chance) for draw in (random_word, uniform_word) for _ in range(1000)]
    # The head of one form with the tail of another tests the places where the regex shares its endings.
    spliced = [one[:cut] + chance.choice(forms)[cut:] for one in forms for cut in [chance.randrange(len(one) + 1)]]
    near = [near_miss(form, alphabet, chance) for form in forms]
    compiled, tried = regex.compile(pattern.regex), set(forms + spliced + near)
    assert len([word for word in tried if word not in words]) > 500
    assert [word for word in tried if bool(compiled.fullmatch(word)) != (word in words)] == []


def test_an_unrestricted_verb_fits_in_an_app(tmp_path):
    printed = compile_term(tmp_path, "verb: [kurmak]").regex
    assert len(printed) <= 50_000
    assert nesting(printed) <= 50
