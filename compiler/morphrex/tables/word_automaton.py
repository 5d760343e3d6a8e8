"""One deterministic automaton over all the words of a pattern.

It leaves out the count of a long repeat, which would multiply its states. So it accepts a little too much, and only
in words that are long or that have a run of blanks or marks in them. A matcher gives those to the graph.
"""

from __future__ import annotations

import functools
import itertools
import operator
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from morphrex.pattern.script import Script
from morphrex.tables.characters import CharacterClasses, any_of, kind_sets
from morphrex.tables.word_graph import BOUNDARY, Label, Vertex, letter_sets, reachable

LONGEST_COUNTED = 4
"""A repeat of at most this many is counted exactly."""
_BASES_TRIED = 8
_DEEPEST_BASE = 12


class DfaState(NamedTuple):
    """A state of the word automaton.

    `row` has the next state for each class. State 0 is dead, and state 1 is the start.
    """

    tokens: tuple[int, ...]
    row: tuple[int, ...]


class _Inside(NamedTuple):
    """A place part of the way along an edge that repeats."""

    label: Label
    target: Vertex
    taken: int


_Place = Vertex | _Inside
_Places = frozenset[_Place]


class WordAutomaton:
    """The deterministic automaton over a pattern's words.

    Each word set is made deterministic by itself, and the states are the combinations that a text can reach.
    """

    def __init__(self, roots: Mapping[int, Vertex], script: Script) -> None:
        marks = any_of(script.optional_marks)
        self.classes = CharacterClasses([*kind_sets(script), marks, *letter_sets(reachable(roots.values()))])
        self._spaced, optional_marks = self.classes.members[any_of(script.word_characters)], self.classes.members[marks]
        self._moves, self._is_final = functools.cache(self._find_moves), functools.cache(self._find_is_final)
        self._subset_row = functools.cache(self._find_subset_row)
        self._subsets: dict[_Places, int] = {frozenset(): 0}
        self._places: list[_Places] = [frozenset()]
        starts = {token: self._subset(frozenset([root])) for token, root in roots.items()}
        self.first_classes = {
            token: frozenset(itertools.compress(itertools.count(), self._subset_row(start)[0]))
            for token, start in starts.items()
        }
        self.states = _merged(list(self._combinations(tuple(starts.items()))))
        # Optional marks may stand anywhere in a word, and change nothing.
        for number, (tokens, row) in enumerate(self.states[2:], 2) if optional_marks else ():
            looped = (number if each in optional_marks else target for each, target in enumerate(row))
            self.states[number] = DfaState(tokens, tuple(looped))

    def _combinations(self, start: tuple[tuple[int, int], ...]) -> Iterator[DfaState]:
        yield DfaState((), (0,) * self.classes.count)
        numbers, found = {start: 1, (): 0}, [start]
        for combination in found:
            tokens = [token for token, _ in combination]
            subsets = [self._subset_row(subset) for _, subset in combination]
            columns = list(zip(*(row for row, _ in subsets), strict=True)) or [()] * self.classes.count
            targets = {}
            for column in dict.fromkeys(columns):
                following = tuple(itertools.compress(zip(tokens, column, strict=True), column))
                if following not in numbers:
                    found.append(following)
                    numbers[following] = len(found)
                targets[column] = numbers[following]
            accepted = tuple(token for token, (_, is_final) in zip(tokens, subsets, strict=True) if is_final)
            yield DfaState(accepted, tuple(map(targets.__getitem__, columns)))

    def _subset(self, places: _Places) -> int:
        if places not in self._subsets:
            self._subsets[places] = len(self._places)
            self._places.append(places)
        return self._subsets[places]

    def _find_subset_row(self, subset: int) -> tuple[list[int], bool]:
        places = self._places[subset]
        targets: dict[int, _Places] = {}
        for place in places:
            for character_class, found in self._moves(place).items():
                targets[character_class] = found | targets[character_class] if character_class in targets else found
        row = [0] * self.classes.count
        for character_class, found in targets.items():
            row[character_class] = self._subset(found)
        return row, any(self._is_final(place) for place in places)

    def _find_moves(self, place: _Place) -> dict[int, _Places]:
        moves: dict[int, _Places] = {}
        for label, target, taken in _ways_on(place):
            found: list[tuple[int, _Places]] = []
            if label.characters and taken < label.most:
                after = frozenset([_after_one_more(label, target, taken)])
                found += ((each, after) for each in self.classes.members[label.characters])
            if label == BOUNDARY:
                found += (move for move in self._moves(target).items() if move[0] not in self._spaced)
            elif taken >= label.fewest:
                found += self._moves(target).items()
            for each, places in found:
                moves[each] = places | moves[each] if each in moves else places
        return moves

    def _find_is_final(self, place: _Place) -> bool:
        return (isinstance(place, Vertex) and place.is_final) or any(map(self._is_final, _reached_freely(place)))


def _ways_on(place: _Place) -> list[tuple[Label, Vertex, int]]:
    return [(label, target, 0) for label, target in place.edges] if isinstance(place, Vertex) else [place]


def _reached_freely(place: _Place) -> list[Vertex]:
    return [target for label, target, taken in _ways_on(place) if taken >= label.fewest or label == BOUNDARY]


def _after_one_more(label: Label, target: Vertex, taken: int) -> _Place:
    if label.most > LONGEST_COUNTED:
        return _Inside(label._replace(fewest=max(label.fewest - 1, 0)), target, 0)
    return target if taken + 1 == label.most else _Inside(label, target, taken + 1)


def _merged(states: list[DfaState]) -> list[DfaState]:
    """Makes equal states one, by Moore's refinement. The dead state and the start keep their numbers."""

    def numbered(signatures: Sequence[object]) -> list[int]:
        numbers: dict[object, int] = {}
        return [numbers.setdefault(signature, len(numbers)) for signature in signatures]

    # States whose rows have the same shape need only their few distinct targets compared.
    targets = [tuple(dict.fromkeys(state.row)) for state in states]
    shapes = [(state.tokens, tuple(map(own.index, state.row))) for state, own in zip(states, targets, strict=True)]
    blocks, count = numbered([0, 1, *shapes[2:]]), 0
    while count < (count := max(blocks)):
        block_of = blocks.__getitem__
        blocks = numbered([(block, *map(block_of, own)) for block, own in zip(blocks, targets, strict=True)])
    kept = dict(zip(blocks, states, strict=True))
    return [DfaState(state.tokens, tuple(map(blocks.__getitem__, state.row))) for state in kept.values()]


def as_changes(states: list[DfaState]) -> Iterator[tuple[int, dict[int, list[int]]]]:
    """Each row as an earlier state, and the classes in which it differs from that one's row, by their next state."""
    states_with: dict[tuple[int, int], deque[int]] = defaultdict(lambda: deque(maxlen=_BASES_TRIED))
    depths: list[int] = []
    for number, (_, row) in enumerate(states):
        moves = list(itertools.compress(enumerate(row), row))
        similar = (
            Counter(itertools.chain.from_iterable(map(states_with.__getitem__, moves))) if moves[1:] else Counter()
        )
        bases = [0, *(state for state, _ in similar.most_common(3))]
        base = min(bases, key=lambda state: sum(map(operator.ne, row, states[state].row)))
        changes: dict[int, list[int]] = {}
        for character_class in itertools.compress(itertools.count(), map(operator.ne, row, states[base].row)):
            changes.setdefault(row[character_class], []).append(character_class)
        depths.append(depths[base] + 1 if base else 0)
        # The Python matcher unpacks a row's bases one inside another, so their chain is kept short.
        for move in moves if depths[number] < _DEEPEST_BASE else ():
            states_with[move].append(number)
        yield base, changes
