"""The forms of a lemma of several words: its head inflects, its modifiers agree, and the other words stay.

Every word is spelled out into the stem, except a head that comes last, which keeps its graph of endings.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from morphrex.errors import Diagnostic, InputError
from morphrex.morphology.prefixes import NO_PREFIX
from morphrex.morphology.suffix_graph import SuffixState, suffix_graph
from morphrex.spec.features import EVERY_READING, FeatureFilter, Features, feature_name
from morphrex.spec.pack import Pack

if TYPE_CHECKING:
    from morphrex.morphology.lexemes import Lexeme, Start

MAX_FORMS = 20_000

Form = tuple[str, Features]


def modifier_forms(word: str, lexemes: list[Lexeme], agree: Features, pack: Pack) -> list[Form]:
    """The forms of a word that agrees with the head, each with its values out of `agree`.

    A form has no other feature that `word` lacks, so it keeps its degree.
    """
    starts = [start for lexeme in lexemes for start in lexeme.starts]
    cited = [features for text, features in _forms(starts, pack, lambda text, _: word.startswith(text)) if text == word]
    # A reading that shows none of the agreeing features is not the one that stands beside a head.
    allowed = agree.union(*([features for features in cited if features & agree] or cited))
    forms = _forms(starts, pack, lambda _, features: features <= allowed) if cited else ()
    return list(dict.fromkeys((text, features & agree) for text, features in forms))


def group_starts(
    words: list[str], head: int, lexeme: Lexeme, modifiers: Mapping[int, list[Form]], agree: Features, pack: Pack
) -> tuple[Start, ...]:
    """The ways to begin a form of a lemma of several words.

    `lexeme` is that of the word at `head`, and `modifiers` has the forms of some others by their place.
    """
    ways: list[tuple[dict[int, str], Features]] = [({}, frozenset())]
    for place, forms in modifiers.items():
        pairs = itertools.product(ways, forms)
        ways = [
            ({**texts, place: text}, had | more) for (texts, had), (text, more) in pairs if _are_compatible(had, more)
        ]

    def written(texts: dict[int, str], head_text: str) -> str:
        return " ".join(head_text if at == head else texts.get(at, word) for at, word in enumerate(words))

    if head == len(words) - 1 and all(start.prefixes is NO_PREFIX for start in lexeme.starts):
        return tuple(
            replace(start, text=before + start.text, replaced=start.replaced.narrowed(agreeing))
            for before, agreeing in _filters(((written(texts, ""), values) for texts, values in ways), agree)
            for start in lexeme.starts
        )
    if len(forms := list(itertools.islice(_forms(lexeme.starts, pack, lambda *_: True), MAX_FORMS + 1))) > MAX_FORMS:
        message = f"'{words[head]}' has more than {MAX_FORMS:,} forms, too many for the head of '{' '.join(words)}'"
        raise InputError(Diagnostic(message, mend="give each word a term of its own, and join them in a phrase"))
    whole = {
        (written(texts, text), features): None
        for (text, features), (texts, values) in itertools.product(forms, ways)
        if _are_compatible(features & agree, values)
    }
    end = suffix_graph(pack).end
    return tuple(
        replace(lexeme.starts[0], text=text, state=end, features=features, replaced=EVERY_READING, prefixes=NO_PREFIX)
        for text, features in whole
    )


def _are_compatible(one: Features, other: Features) -> bool:
    """A form need not show every feature, but those that both show must be the same."""
    return set(map(feature_name, one)) & set(map(feature_name, other)) <= set(map(feature_name, one & other))


def _filters(ways: Iterable[Form], agree: Features) -> Iterator[tuple[str, FeatureFilter]]:
    """Pairs each text of the modifiers with the readings of the head that may follow it.

    Merging the values of one feature saves stems.
    """
    merged_name = min(map(feature_name, agree), default="")
    of_that_name = frozenset(value for value in agree if feature_name(value) == merged_name)
    groups: dict[Form, Features] = {}
    for text, values in ways:
        key = text, values - of_that_name
        groups[key] = groups.get(key, key[1]) | (values & of_that_name or of_that_name)
    for (text, _), values in groups.items():
        shown = set(map(feature_name, values))
        others = frozenset(value for value in agree - values if feature_name(value) in shown)
        yield text, FeatureFilter(unwanted=((others,),) if others else ())


def _forms(starts: Iterable[Start], pack: Pack, goes_on: Callable[[str, Features], bool]) -> Iterator[Form]:
    """The whole forms of which `goes_on` passes every beginning."""
    graph = suffix_graph(pack)

    def walk(start: Start, state: SuffixState, text: str, features: Features) -> Iterator[Form]:
        if not goes_on(text, features):
            return
        if state.is_final and goes_on(text, whole := graph.with_defaults(features)) and start.replaced.accepts(whole):
            yield text, whole
        for letters, affix, target in state.arcs:
            yield from walk(start, target, text + letters, features | affix.features if affix else features)

    for start in starts:
        for chain in start.prefixes.chains:
            yield from walk(start, start.state, chain.text + start.text, start.features | chain.features)
