"""A gate may let too much through, but never too little."""

import random
import unicodedata

import pytest
import regex

from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.printer import print_regex
from morphrex.emit.word_outlines import Outliner
from morphrex.morphology.automaton import random_word
from specs import compile_term

PAST = "with: VerbForm=Fin Tense=Past Person=3, without: Polarity=Neg Mood=Cnd Tense=Pres Tense=Fut"
SPANISH = "abrir, borrar, crear, decir, enviar, fijar, guardar, hacer, iniciar, leer, mover, poner, quitar, ver"
RHYMES = ", ".join(f"{one}{two}{one}landı" for one in "bcdfgkmpst" for two in "aeiou")
TERMS = {
    "stems that begin others": ("tr", f"verb: [almak, alışmak, açmak, çözmek, ölçmek, üşümek], {PAST}"),
    "open and known stems": ("tr", f"verb: <any>, {PAST} Voice=Cau Mood=Pot Aspect=Rapid"),
    "a known word that ends like open ones": ("tr", 'uninflected: ["*landı", "*lendi", "*undu", okundu, yendi, sındı]'),
    "a list with one ending": ("tr", f"uninflected: [{RHYMES}, iptal edildi]"),
    "an affix in mid-word": ("tr", "verb: <any>, with: VerbForm=Fin Polarity=Neg Mood=Pot Tense=Past"),
    "a list of participles": ("es", f"verb: [{SPANISH}, llevar a cabo], with: VerbForm=Part"),
    "a final accent": ("es", "verb: <any>, with: Mood=Ind Tense=Past Person=1 Number=Sing"),
    "irregular forms": ("en", "verb: <any>, with: VerbForm=Part Tense=Past"),
}


def written_forms(word_set, pack, chance):
    fillers = {ord(sign): "ta"[: wildcard.most] for sign, wildcard in pack.wildcards.items()}
    for stem in word_set.stems:
        for _ in range(8):
            form = stem.text.translate(fillers) + random_word(stem.endings.words, chance)
            for cased in (form, "".join(map(pack.writing.capital, form))):
                yield from (cased, unicodedata.normalize("NFD", cased))


@pytest.mark.parametrize("name", TERMS)
def test_every_outline_admits_every_form(tmp_path, name):
    language, term = TERMS[name]
    tree = compile_term(tmp_path, term, language).tree
    word_set, nodes = tree.term_forms["it"].accepted, NodeEmitter(tree.script)
    exact = regex.compile(print_regex(nodes.forms(word_set)))
    forms = set(filter(exact.fullmatch, written_forms(word_set, tree.spec.pack, random.Random(name))))
    assert len(forms) > 10
    gates = [Outliner(nodes, 1).coarse([word_set]).regex]
    for fine in (Outliner(nodes, budget).fine(word_set) for budget in (0.1, 2)):
        gates += fine.beginning, fine.whole
    for gate in filter(None, gates):
        admits = regex.compile(print_regex(gate)).match
        assert sorted(form for form in forms if not admits(form)) == []
