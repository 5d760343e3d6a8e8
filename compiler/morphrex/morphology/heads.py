"""Finds the head of a lemma of several words, and the words that agree with it, by the pack's `several_words`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from morphrex.spec.pack import Flags, LexiconEntry, Pack, SeveralWords

_MOST_MODIFIERS = 3  # each that only may agree doubles the forms


class Modifier(NamedTuple):
    """The word at `place` is a form of `lemma`, and agrees with the head. Unless `is_sure`, it may also stay."""

    place: int
    class_name: str
    lemmas: tuple[str, ...]
    flags: Flags
    is_sure: bool


class Headed(NamedTuple):
    """A lemma's words as they were typed, with the place of its head."""

    words: list[str]
    head: int
    is_guess: bool
    modifiers: list[Modifier]


def headed(lemma: str, entry: LexiconEntry, rules: SeveralWords, pack: Pack) -> Headed:
    """What the lemma's `entry` states comes before the rules."""
    words = lemma.split()
    letters = [pack.decomposition.split(pack.writing.unmarked(word)) for word in words]
    keys = [pack.writing.key(word) for word in words]
    possible = [at for at, word in enumerate(letters) if not (rules.not_head and rules.not_head.search(word))]
    possible = possible or list(range(len(words)))
    stated = keys.index(pack.writing.key(entry.head)) if entry.head else None
    after = range((possible[0] if stated is None else stated) + 1, len(words) - 1)
    link = next((at for at in after if rules.links and rules.links.search(letters[at])), len(words))
    possible = [at for at in possible if at < link]
    head = stated if stated is not None else possible[0 if rules.head == "first" else -1]
    is_guess = stated is None and (link < len(words) if rules.head == "always last" else len(possible) > 1)

    modifiers: list[Modifier] = []
    for at in sorted((at for at in range(len(words)) if at != head), key=lambda at: abs(at - head)):
        found = next(_modifiers(at, letters[at], rules, pack), None)
        if entry.agreeing is not None:
            if keys[at] in map(pack.writing.key, entry.agreeing):
                unlisted = Modifier(at, next(iter(rules.agreeing), ""), (words[at],), frozenset(), True)
                modifiers.append(found._replace(is_sure=True) if found else unlisted)
        elif found and at < link:
            modifiers.append(found)
        elif found and found.is_sure and rules.agree_past_links and at > link + 1:
            modifiers.append(found._replace(is_sure=False))
    return Headed(words, head, is_guess, modifiers if entry.agreeing else modifiers[:_MOST_MODIFIERS])


def _modifiers(place: int, word: str, rules: SeveralWords, pack: Pack) -> Iterator[Modifier]:
    for is_sure, by_class in ((True, rules.agreeing), (False, rules.maybe_agreeing)):
        for class_name, change in by_class.items():
            rule = next((rule for rule in change if rule.shape.search(word)), None)
            if rule and (lemmas := tuple(map(pack.decomposition.join, rule.apply(word)))):
                yield Modifier(place, class_name, lemmas, rule.adds, is_sure)
