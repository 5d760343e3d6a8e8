"""Operations on automata that the compiler itself does not need."""

from __future__ import annotations

import functools
import heapq
from collections.abc import Iterator

from morphrex.morphology import automaton
from morphrex.morphology.automaton import NOTHING, Automaton
from morphrex.morphology.word_set import SpellingStyle
from morphrex.pattern.script import Script

_BATCH = 500

_Thread = tuple[Automaton, str, int]
"""A state; or the state behind a wildcard, with that wildcard's sign and the number of letters that it has taken."""


def batches(words: Automaton) -> Iterator[list[str]]:
    """The words in code point order. Endings that many words share are spelled out only once."""

    @functools.lru_cache(maxsize=2048)
    def endings(state: Automaton) -> list[str]:
        return list(state)

    pending = [("", words)] if words else []
    while pending:
        start, state = pending.pop()
        if automaton.count(state) <= _BATCH:
            yield [start + ending for ending in endings(state)]
            continue
        if state.is_final:
            yield [start]
        pending += [(start + letter, target) for letter, target in reversed(state.edges.items())]


def shortest(words: Automaton, most: int) -> list[str]:
    found: list[str] = []
    pending = [(0, "", words)] if words else []
    while pending and len(found) < most:
        _, start, state = heapq.heappop(pending)
        if state is automaton.EMPTY_WORD:
            found.append(start)
            continue
        if state.is_final:
            heapq.heappush(pending, (len(start), start, automaton.EMPTY_WORD))
        for letter, target in state.edges.items():
            heapq.heappush(pending, (len(start) + 1 + _least_length(target), start + letter, target))
    return found


@functools.cache
def _least_length(words: Automaton) -> int:
    return 0 if words.is_final else 1 + min(map(_least_length, words.edges.values()))


def spelled_by(
    words: Automaton,
    models: Automaton,
    script: Script,
    style: SpellingStyle = SpellingStyle.STEM,
    is_open: bool = False,
) -> Automaton:
    """Those of `words` that are a way of writing one of `models`, in which, if `is_open`, wildcards take letters."""
    wildcards = script.pack.wildcards if is_open else {}

    @functools.cache
    def entered(state: Automaton) -> frozenset[_Thread]:
        ahead = (within(state.edges[sign], sign, 0) for sign in wildcards if sign in state.edges)
        return frozenset([(state, "", 0)]).union(*ahead)

    def within(behind: Automaton, sign: str, taken: int) -> frozenset[_Thread]:
        staying = frozenset([(behind, sign, taken)] if taken < wildcards[sign].most else [])
        return staying | entered(behind) if taken >= wildcards[sign].fewest else staying

    @functools.cache
    def moved(thread: _Thread, letter: str) -> frozenset[_Thread]:
        state, sign, taken = thread
        if sign:
            fits = letter in script.wildcard_characters(wildcards[sign])
            return within(state, sign, taken + 1) if fits else frozenset()
        symbols = (symbol for symbol in state.edges if symbol not in wildcards)
        fitting = (s for s in symbols if s == letter or letter in script.spell(script.symbols(s, style), style))
        return frozenset().union(*(entered(state.edges[symbol]) for symbol in fitting))

    @functools.cache
    def kept(state: Automaton, threads: frozenset[_Thread]) -> Automaton:
        if not threads or (state, "", 0) in threads:
            return state if threads else NOTHING
        edges = [
            (letter, kept(target, frozenset().union(*(moved(thread, letter) for thread in threads))))
            for letter, target in state.edges.items()
        ]
        return automaton.state(state.is_final and any(at.is_final and not sign for at, sign, _ in threads), edges)

    return kept(words, entered(models)) if words and models else NOTHING
