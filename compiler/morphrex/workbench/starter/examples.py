"""Starter examples: forms that the pack builds, each tried on the reference matcher before it is written down."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from morphrex.morphology import automaton
from morphrex.morphology.automaton import shortest_first
from morphrex.morphology.lexemes import Inflector, Lexeme
from morphrex.morphology.readings import readings_of
from morphrex.morphology.word_set import select
from morphrex.pattern.reference import reference_spans
from morphrex.pattern.tree import PhraseTree
from morphrex.spec.features import FeatureFilter
from morphrex.spec.pack import Pack
from morphrex.spec.terms import ANY, Term

_MOST_WORDS = 6
_MOST_TRIED = 100
_SHORT_FORMS = 20


class StarterExamples(NamedTuple):
    """The first two are in the notation of examples. `formless` are the words of which nothing is matched."""

    true_positives: list[str]
    false_positives: list[str]
    formless: list[str]


def starter_examples(tree: PhraseTree, term: Term) -> StarterExamples:
    pack, wanted = tree.spec.pack, term.features
    tried = itertools.islice(_words(term, pack), _MOST_TRIED)
    words = [(lemma, lexemes, _own_forms(tree, lemma, lexemes, wanted)) for lemma, lexemes in tried]
    matching: list[str] = []
    near: list[str] = []
    for _, lexemes, forms in [word for word in words if word[2]][:_MOST_WORDS]:
        matching += [forms[0], min(forms[1:] or forms, key=lambda form: (_pieces(form, lexemes, pack), -len(form)))]
        # What only `without` rules out, and what only `with` does, come closest.
        for looser in (FeatureFilter(wanted=wanted.wanted), FeatureFilter(unwanted=wanted.unwanted)):
            others = _short_forms(lexemes, looser, pack, leave_out=wanted)
            near += itertools.islice((form for form in others if not reference_spans(tree, form)), 1)
    if not near:
        # Every form is wanted, so the nearest miss is a longer word.
        letters = pack.writing.alphabet[-1] * 2
        longer = [*(text for form in matching for text in (form + letters, letters + form)), "?"]
        near = [next(text for text in longer if not reference_spans(tree, text))]
    return StarterExamples(
        [f"[[{_escaped(form)}]]" for form in dict.fromkeys(matching)],
        [_escaped(form) for form in dict.fromkeys(near)],
        [lemma for lemma, _, forms in words if not forms],
    )


def _words(term: Term, pack: Pack) -> Iterator[tuple[str, list[Lexeme]]]:
    """Each lemma with its homographs. The class's own example stands in for <any>."""
    for name, lemmas in term.lemmas.items():
        inflector = Inflector(pack, pack.classes[name])
        texts = (inflector.word_class.example if lemma.text == ANY else lemma.text for lemma in lemmas)
        yield from ((text, inflector.lexemes(text)) for text in texts if text)


def _own_forms(tree: PhraseTree, lemma: str, lexemes: list[Lexeme], wanted: FeatureFilter) -> list[str]:
    writing = tree.spec.pack.writing
    forms = _short_forms(lexemes, wanted, tree.spec.pack)
    if lemma[0].isupper():
        forms = [writing.capital(form[0]) + form[1:] for form in forms]
    return [form for form in dict.fromkeys([lemma, *forms]) if reference_spans(tree, form) == [(0, len(form))]]


def _pieces(form: str, lexemes: list[Lexeme], pack: Pack) -> int:
    """A stem with one ending makes the plainest example."""
    readings = (reading for lexeme in lexemes for reading in readings_of(form, lexeme, pack))
    return max(2, min((sum(bool(each.text) for each in reading.morphemes) for reading in readings), default=2))


def _short_forms(
    lexemes: list[Lexeme], wanted: FeatureFilter, pack: Pack, leave_out: FeatureFilter | None = None
) -> list[str]:
    words = _forms(lexemes, wanted, pack)
    if leave_out:
        words = automaton.difference(words, _forms(lexemes, leave_out, pack))
    fillers = {ord(sign): min(each.letters) * max(each.fewest, 1) for sign, each in pack.wildcards.items()}
    return [form.translate(fillers) for form in itertools.islice(shortest_first(words), _SHORT_FORMS)]


def _forms(lexemes: list[Lexeme], wanted: FeatureFilter, pack: Pack) -> automaton.Automaton:
    found = [select(lexeme.starts, wanted, pack).words for lexeme in lexemes]
    for lexeme in (lexeme for lexeme in lexemes if lexeme.particle):
        bases = select(lexeme.apart_starts, wanted.narrowed(lexeme.apart_forms), pack).words
        short = itertools.islice(shortest_first(bases), _SHORT_FORMS)
        found.append(automaton.of_words(f"{base} {lexeme.particle}" for base in short))
    return automaton.union(found)


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")
