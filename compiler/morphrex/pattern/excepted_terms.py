"""The forms that `except: [<term>]` takes out, where the term is more than a list of lemmas."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from morphrex.morphology.automaton import Automaton, of_words
from morphrex.morphology.selection import Endings
from morphrex.morphology.word_set import WordSet
from morphrex.spec.phrases import Alternatives, Element, Literal, Reference
from morphrex.spec.terms import Term
from morphrex.spec.writing import Writing

MAX_PHRASES = 5_000


def plain_options(term: Term) -> list[str | Reference] | None:
    """What a term of phrases can be: texts, and other terms. None when it holds anything else, or too many."""
    found: list[str | Reference] = []
    ways = (way for phrase in term.phrases for way in _ways(phrase.body))
    for way in itertools.islice(ways, MAX_PHRASES + 1):
        if len(way) == 1 and isinstance(only := way[0], Reference) and not only.settings:
            found.append(only)
        elif len(words := [part.text for part in way if isinstance(part, Literal) and part.is_word]) == len(way):
            found.append(" ".join(words))
        else:
            return None
    return found if len(found) <= MAX_PHRASES else None


def _ways(element: Element) -> Iterator[tuple[Element, ...]]:
    if not isinstance(element, Alternatives):
        yield (element,)
        return
    for option in element.options:
        parts = (itertools.islice(_ways(part), MAX_PHRASES + 1) for part in option)
        yield from (tuple(itertools.chain(*way)) for way in itertools.product(*parts))


def without_words(word_set: WordSet, removed: Automaton, writing: Writing) -> WordSet:
    """The set less some words, which are given by their lookup keys."""
    kept = []
    for stem in word_set.stems:
        prefixes: dict[Automaton, list[str]] = {}
        for prefix in stem.prefixes:
            prefixes.setdefault(removed.after(prefix + writing.key(stem.text)), []).append(prefix)
        kept += [
            stem._replace(prefixes=of_words(group), endings=_without(stem.endings, removed_endings))
            for removed_endings, group in prefixes.items()
        ]
    return WordSet(tuple(stem for stem in kept if stem.endings.words))


def _without(endings: Endings, removed: Automaton) -> Endings:
    if not removed:
        return endings
    edges = ((text, _without(target, removed.after(text))) for text, target in endings.edges)
    return Endings(endings.is_final and not removed.is_final, tuple(edge for edge in edges if edge[1].words))
