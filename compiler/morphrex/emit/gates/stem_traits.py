"""What gates need to know of stems and their endings."""

from __future__ import annotations

import functools
from collections.abc import Iterable

from morphrex.morphology import automaton
from morphrex.morphology.automaton import Automaton
from morphrex.morphology.word_set import SpellingStyle, Stem
from morphrex.pattern.script import Script


def is_one_word(stem: Stem, script: Script) -> bool:
    """Whether no form of the stem holds a blank, a hyphen or an apostrophe."""
    wildcards = script.pack.wildcards if stem.is_open else {}
    symbols = {each for sign in stem.text for each in (wildcards[sign].letters if sign in wildcards else sign)}
    return all(map(script.is_letter, symbols | automaton.letters(stem.endings.words)))


def widest_style(stems: Iterable[Stem]) -> SpellingStyle:
    return SpellingStyle.STEM if all(stem.style is SpellingStyle.STEM for stem in stems) else SpellingStyle.FOREIGN_NAME


@functools.cache
def first_letters(words: Automaton, length: int) -> tuple[str, ...]:
    """The beginnings of the words, of at most `length` letters. None of them begins with another."""
    if not length or words.is_final:
        return ("",)
    found = (symbol + rest for symbol, target in words.edges.items() for rest in first_letters(target, length - 1))
    return tuple(dict.fromkeys(each.partition(" ")[0] for each in found))


@functools.cache
def last_letters(words: Automaton, length: int) -> frozenset[str]:
    """A word that is shorter comes whole."""
    found = {""} if words.is_final else set()
    for symbol, target in words.edges.items():
        found.update(end if len(end) == length else symbol + end for end in last_letters(target, length))
    return frozenset(found)


def last_letters_after(stem: str, endings: Automaton, length: int) -> tuple[frozenset[str], frozenset[str]]:
    """Those that lie within an ending, which thousands of stems can share, and those that reach into the stem."""
    within, shorter = _by_length(endings, length)
    return within, frozenset((stem + ending)[-length:] for ending in shorter)


@functools.cache
def _by_length(endings: Automaton, length: int) -> tuple[frozenset[str], frozenset[str]]:
    ends = last_letters(endings, length)
    shorter = frozenset(end for end in ends if len(end) < length)
    return ends - shorter, shorter


@functools.cache
def letters_around(words: Automaton, letter: str, previous: str, length: int) -> frozenset[str] | None:
    """The letter before each word's first `letter`, with `length` letters from there on.

    None if some word lacks them.
    """
    if words.is_final or (letter in words.edges and not previous):
        return None
    found: set[str] = set()
    for symbol, target in words.edges.items():
        if symbol == letter:
            found.update(previous + letter + rest for rest in first_letters(target, length - 1))
        elif (later := letters_around(target, letter, symbol, length)) is None:
            return None
        else:
            found |= later
    return frozenset(found)
