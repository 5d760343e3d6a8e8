"""A gate may let too much through, but never too little."""

import random
import unicodedata

import pytest
import regex

from differential.run import random_cases
from morphrex.emit.assembly import one_string
from morphrex.emit.gates.gate import NoGates
from morphrex.emit.gates.word_outlines import Outliner
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.printer import print_regex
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


def test_the_matches_are_the_same_with_the_gates_switched_off(tmp_path):
    gated = matches = 0
    for pattern, texts in random_cases(range(8), 40, tmp_path):
        nodes = NodeEmitter(pattern.tree.script)
        exact = one_string(pattern.tree, nodes, NoGates(nodes))
        gated += len(exact) < len(pattern.regex)
        finders = regex.compile(pattern.regex).finditer, regex.compile(exact).finditer
        for text in texts:
            with_gates, without = ([found.span() for found in finder(text)] for finder in finders)
            assert with_gates == without, (pattern.spec.path, text)
            matches += len(without)
    assert gated >= 4
    assert matches >= 100
