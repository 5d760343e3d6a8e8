"""Joining one affix to a word: allomorphs, buffers, archiphonemes, and the rules that look at what comes next."""

from __future__ import annotations

import functools
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from morphrex.spec.pack import Affix, Flags, Pack, Rewrite

WORD_END = "$"


class Sound(NamedTuple):
    """All that later affixes need to know of the letters so far."""

    outcomes: tuple[str, ...]
    last_letter: str


class Expectation(NamedTuple):
    """What a word's spelling so far demands of the next letters.

    What follows is judged by the first of `noticed` that it starts with, or by ""; that must be in `allowed`.
    """

    noticed: tuple[str, ...] = ()
    allowed: frozenset[str] = frozenset([""])

    def allows(self, following: str) -> bool:
        return next((start for start in self.noticed if following.startswith(start)), "") in self.allowed


class Phonology(NamedTuple):
    """The phonological state of a word under construction: all that the next affix depends on."""

    sound: Sound
    flags: Flags
    expects: Expectation


class Joiner:
    """Attaches the affixes of one pack by its sound rules."""

    def __init__(self, pack: Pack, affixes: list[Affix]) -> None:
        self.pack = pack
        self.vowels = pack.sounds.get("Vowel", frozenset())
        self.index_of = {name: index for index, name in enumerate(pack.archiphonemes)}
        allomorphs = [allomorph for affix in affixes for allomorph in affix.allomorphs]
        self.contexts = [self.vowels, *{allomorph.after for allomorph in allomorphs if allomorph.after}]
        self.tested_flags = frozenset().union(*(allomorph.condition.flags for allomorph in allomorphs))
        named = (letters for name, letters in pack.sounds.items() if name != "Letter")
        self._in_some_sound = frozenset().union(*named, *self.contexts)
        self._stand_ins: dict[tuple[bool, ...], str] = {}
        self.silence = Sound(tuple(archiphoneme.otherwise for archiphoneme in pack.archiphonemes.values()), "")
        self.attach = functools.cache(self._attach)
        self._then = functools.cache(self._sound_after)

    def stem_alternants(self, stem: str, pronounced: str, flags: Flags) -> Iterator[tuple[str, Phonology]]:
        sound = functools.reduce(self._then, pronounced, self.silence)
        return self._alternants(stem, sound, flags)

    def _attach(self, phonology: Phonology, affix: Affix) -> tuple[tuple[str, Phonology], ...]:
        """Each way of writing the affix here, with the phonology that it leaves."""
        for allomorph in affix.allomorphs:
            if allomorph.condition.holds(phonology.flags) and (
                allomorph.after is None or phonology.sound.last_letter in allomorph.after
            ):
                return tuple(found for form in allomorph.forms for found in self._write(phonology, form, affix.flags))
        return ()

    def _write(
        self, phonology: Phonology, form: tuple[tuple[str, bool], ...], flags: Flags
    ) -> Iterator[tuple[str, Phonology]]:
        text, sound = "", phonology.sound
        for symbol, is_buffer in form:
            letter = sound.outcomes[self.index_of[symbol]] if symbol in self.index_of else symbol
            if not is_buffer or (letter in self.vowels) != (sound.last_letter in self.vowels):
                text, sound = text + letter, self._then(sound, letter)
        if not text:
            yield "", phonology._replace(flags=phonology.flags | (flags & self.tested_flags))
            return
        for written, next_phonology in self._alternants(
            text, sound, (phonology.flags & self.pack.lasting_flags) | flags
        ):
            if written and phonology.expects.allows(written):
                yield written, next_phonology

    def _sound_after(self, sound: Sound, letter: str) -> Sound:
        if not self._is_pronounced(letter):
            return sound
        archiphonemes = self.pack.archiphonemes.values()
        outcomes = tuple(each.after(letter, so_far) for each, so_far in zip(archiphonemes, sound.outcomes, strict=True))
        # Letters that no context tells apart share one stand-in, which keeps the number of states small.
        return Sound(outcomes, self._stand_ins.setdefault(tuple(letter in each for each in self.contexts), letter))

    def _is_pronounced(self, letter: str) -> bool:
        """An apostrophe or a hyphen is not. A mark is when it takes room or is in a sound, as a vowel sign is."""
        category = unicodedata.category(letter)
        return letter.isalnum() or category == "Mc" or (category == "Mn" and letter in self._in_some_sound)

    def _alternants(self, text: str, sound: Sound, flags: Flags) -> Iterator[tuple[str, Phonology]]:
        """The text as the `joins` rules leave it before each suffix. Harmony still follows the text as it was."""
        rules = [rule for rule in self.pack.joins if rule.results and rule.condition.holds(flags)]
        if not any(rule.shape.search(text) for rule in rules):
            rules = []
        noticed = tuple(sorted({start for rule in rules for start in rule.before or ()}, key=lambda s: (-len(s), s)))
        allowed: dict[str, set[str]] = {}
        for following in ("", *noticed):
            for written in _rewritten(text, rules, following):
                allowed.setdefault(written, set()).add(following)
        for written, starts in allowed.items():
            expects = Expectation(noticed, frozenset(starts)) if len(starts) <= len(noticed) else Expectation()
            yield written, Phonology(sound, flags & self.tested_flags, expects)


def _rewritten(text: str, rules: list[Rewrite], following: str) -> list[str]:
    texts = [text]
    for rule in rules:
        if rule.before is None or following.startswith(tuple(rule.before)):
            texts = [result for each in texts for result in (rule.apply(each) if rule.shape.search(each) else [each])]
    return texts
