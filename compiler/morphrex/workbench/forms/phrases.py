"""What phrases are made of: the terms that they reach, and their runs of literal words."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator

from morphrex.morphology import automaton
from morphrex.morphology.automaton import EMPTY_WORD, NOTHING, Automaton, joined
from morphrex.spec.pattern import Spec
from morphrex.spec.phrases import Alternatives, Element, Literal, Phrase, Reference
from morphrex.spec.terms import Term

_BREAK = "\n"  # stands for a term or a gap; no phrase can hold it
_CLOSING_MARKS = frozenset(".,;:!?)]…")


def terms_reached(phrases: Iterable[Phrase], spec: Spec) -> list[Term]:
    """Directly or through other terms, in the order of their first use."""
    found: dict[str, Term] = {}

    def visit(element: Element) -> None:
        for name in _references(element):
            if name in spec.terms and name not in found:
                found[name] = spec.terms[name]
                for phrase in found[name].phrases:
                    visit(phrase.body)

    for phrase in phrases:
        visit(phrase.body)
    return list(found.values())


def _references(element: Element) -> Iterator[str]:
    if isinstance(element, Reference):
        yield element.name
        yield from (word.text.partition("=")[2] for word in element.objects)
    elif isinstance(element, Alternatives):
        yield from (name for option in element.options for part in option for name in _references(part))


def literal_runs(phrases: Iterable[Phrase]) -> Automaton:
    """Literal words that stand side by side are one form: `[has] been <done>` gives `has been` and `been`."""
    whole = automaton.union(_written(phrase.body) for phrase in phrases)
    starts, seen, pending = [whole], {whole}, [whole]
    while pending:
        for letter, target in pending.pop().edges.items():
            starts += [target] * (letter == _BREAK)
            if target not in seen:
                seen.add(target)
                pending.append(target)
    runs = _up_to_break(automaton.union(starts))
    unspaced = automaton.state(False, [edge for edge in runs.edges.items() if edge[0] != " "])
    return _with_a_word(automaton.union([runs.after(" "), unspaced]))


def _written(element: Element) -> Automaton:
    """Each word with the blank before it."""
    if isinstance(element, Alternatives):
        return automaton.union(
            functools.reduce(lambda rest, part: joined(_written(part), rest), reversed(option), EMPTY_WORD)
            for option in element.options
        )
    if not isinstance(element, Literal):
        return automaton.of_words([_BREAK])
    return automaton.of_words([element.text if element.text in _CLOSING_MARKS else f" {element.text}"])


@functools.cache
def _up_to_break(words: Automaton) -> Automaton:
    edges = [(letter, _up_to_break(target)) for letter, target in words.edges.items() if letter != _BREAK]
    return automaton.state(words.is_final or _BREAK in words.edges, edges)


def _with_a_word(runs: Automaton) -> Automaton:
    """Marks alone are no form."""
    edges = [(letter, target if letter.isalnum() else _with_a_word(target)) for letter, target in runs.edges.items()]
    return automaton.state(False, edges) if edges else NOTHING
