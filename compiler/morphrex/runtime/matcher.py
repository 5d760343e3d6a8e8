"""The matcher that runs a pattern's tables. docs/architecture.md describes them.

One automaton finds the words that start at a place, and a short backtracking program puts them together. The program
holds every rule about blanks, gaps and clauses, so this file knows none of them.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, reduce
from itertools import accumulate, compress, count, repeat
from operator import add, and_, getitem, lshift, or_
from typing import Any, NamedTuple, Optional, TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

_ACCEPT, _WORDS, _RUN, _CHOICE, _LOOK, _BOUNDARY, _LATER, _EARLIER, _ARRIVE, _REMEMBER = range(10)
# A text is searched between two line breaks, and beyond each is a character of class 0, which is in no set.
_PADDING = 2
_MOST_WORDS_IN_CHUNK = 3
_LONGEST_REMEMBERED = 40
_MOST_REMEMBERED = 30_000


class _Memo(dict[_Key, _Value]):
    """Works a value out when it is first asked for, so that the first answer need not wait for all of the tables."""

    def __init__(self, work_out: Callable[[_Key], _Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._work_out(key)
        return value


def _numbers(record: str) -> list[int]:
    """A number is any leading digits from `]` to `~`, and a last digit from `#` to `[`."""
    numbers, leading = [], 0
    for code in record.encode():
        if code < 93:
            numbers.append(leading * 57 + code - 35)
            leading = 0
        else:
            leading = leading * 34 + code - 93
    return numbers


def _records(section: str, read: Callable[[list[int]], _Value]) -> _Memo[int, _Value]:
    records = section.split(" ")
    return _Memo(lambda index: read(_numbers(records[index])))


def _bits(steps: Iterable[int]) -> int:
    """Each token is stored as its distance from the one before."""
    return sum(map(lshift, repeat(1), accumulate(steps)))


class _Tables:
    """A token is a set of words or a set of characters. Sets of tokens are the bits of an integer."""

    def __init__(self, encoded: str) -> None:
        header, ranges, classes, sets, states, program, lines, graph, labels, lists = encoded.split("!")
        self.signs, self.longest_word, loose, *rest = _numbers(header)
        *self.marks, self.lemmas, self.small_letters, _, signs, needed = rest
        self.needed = 1 << needed
        self.token_sets = _records(sets, _bits)
        pairs = _numbers(ranges)
        starts, class_from = list(accumulate(pairs[::2])), pairs[1::2]
        self.class_of = _Memo[str, int](lambda character: class_from[bisect_right(starts, ord(character)) - 1])
        in_ascii = [self.class_of[chr(code)] for code in range(128)]
        self.ascii_classes = bytes(in_ascii * 2) if max(in_ascii) < 256 else b""
        described = list(map(_numbers, classes.split(" ")))
        self.joins_next, self.joins_previous = [each[0] for each in described], [each[1] for each in described]
        self.columns = [each[2] for each in described]
        self.class_tokens = [_bits(each[3:]) for each in described]
        self.is_loose = [tokens >> loose & 1 for tokens in self.class_tokens]
        self.rows = _records(states, self._row)
        self.steps = program.split(" ")
        self.program = _Memo[int, _Step](lambda index: self._step(_numbers(self.steps[index])))
        self.graph, self.labels, self.lists = (_records(section, list) for section in (graph, labels, lists))
        self.lines = [(self.program[line[1]][1], *line) for line in map(_numbers, lines.split(" "))]
        self.sieves = _Memo[int, _Sieve](lambda index: _Sieve(self.lists[index]))
        self.in_signs = sum(1 << token for token in self.lists[signs] if token)
        self.tokens_ahead = _Memo(self._tokens_ahead)
        self.forget_chunks()

    def forget_chunks(self) -> None:
        self.chunk_states = _Memo[_SoFar, _ChunkState](lambda so_far: _ChunkState(self, so_far))
        self.chunks = _Chunks(self.chunk_states[(), 0, 0, 0])

    def _tokens_ahead(self, state: int) -> int:
        """The tokens of all the words that go on from this state."""
        tokens, seen, pending = 0, {0, state}, [state]
        while pending:
            *targets, accepted = self.rows[pending.pop()]
            tokens |= accepted
            pending += set(targets) - seen
            seen.update(targets)
        return tokens

    def _row(self, record: list[int]) -> list[int]:
        """A state's next state for each column, and last its tokens. It is stored as changes to an earlier row."""
        accepted, base, *changes = record
        row = self.rows[base].copy() if base else [0] * (max(self.columns) + 2)
        for columns, target in zip(changes[::2], changes[1::2]):
            for column in self.lists[columns]:
                row[column] = target
        row[-1] = self.token_sets[accepted]
        return row

    def _step(self, record: list[int]) -> _Step:
        """The operation, the token that must start there, the next step, and the arguments."""
        arguments: list[Any] = record[3:]
        if record[0] in (_RUN, _LATER, _EARLIER):
            at = 2 if record[0] == _RUN else 1
            leftwards, taken, fewest, most, doubtful, stop = self.lists[arguments[at]]
            arguments[at] = leftwards, 1 << taken, fewest, most, 1 << doubtful if doubtful else 0, stop
        elif record[0] == _WORDS:
            arguments[1:] = (self.lists[words] for words in arguments[1:])
        elif record[0] == _CHOICE:
            arguments = [(_numbers(self.steps[option])[1], option) for option in [*arguments, record[2]]]
            arguments = [(1 << first if first else -1, option) for first, option in arguments]
        return record[0], 1 << record[1] if record[1] else -1, record[2], arguments

    def text(self, index: int) -> str:
        return "".join(map(chr, self.lists[index]))

    def data(self, index: int) -> dict[str, str]:
        texts = list(map(self.text, self.lists[index]))
        return dict(zip(texts[::2], texts[1::2]))

    @cached_property
    def known(self) -> frozenset[str]:
        return frozenset(map(self.text, self.lists[self.lemmas]))

    @cached_property
    def to_small(self) -> dict[int, int]:
        pairs = self.lists[self.small_letters]
        return dict(zip(pairs[::2], pairs[1::2]))

    def look_up(self, node: int, form: str) -> tuple[str | None, dict[str, str]]:
        """A form's lemma and data: of a listed lemma if one fits, else of a known one, else of the shortest guess."""
        readings = _Search(self, form).classify().readings(node, _PADDING, _PADDING + len(form))
        listed = [reading for reading in readings if reading.rank]
        best = min(listed or readings, key=lambda r: r.rank or (r.lemma not in self.known, len(r.lemma)), default=None)
        return (best.lemma, self.data(best.data)) if best else (None, {})


class _Reading(NamedTuple):
    """One way to read a form. Only a listed lemma has a `rank`, which is its place in the spec."""

    lemma: str = ""
    rank: int = 0
    data: int = 0


_NO_READING = _Reading()
_Step = tuple[int, int, int, list[Any]]
_Stretch = tuple[int, int, int, int, int, int]
_LemmaAndData = tuple[Optional[str], dict[str, str]]


class _Sieve(dict[int, list[tuple[int, int, int]]]):
    """The signs of a phrase. Each is met from its first token or, where that is common, from its second.

    For the tokens of a chunk it gives what else must be near: the way to look, the tokens, and how many words off.
    """

    def __init__(self, numbers: list[int]) -> None:
        self.opening, signs = 1 << numbers[0], list(zip(*[iter(numbers[2:])] * 5))
        self.signs = [
            (1 << second, -1, 1 << first, words)
            if second and is_common
            else (1 << first, 1, 1 << (second or first), words)
            for first, second, _, words, is_common in signs
        ]
        self.anchors, self.most_characters = sum({sign[0] for sign in self.signs}), max(sign[2] for sign in signs)

    def __missing__(self, tokens: int) -> list[tuple[int, int, int]]:
        near: dict[tuple[int, int], int] = {}
        for anchor, way, other, words in self.signs:
            if anchor & tokens:
                near[way, words] = near.get((way, words), 0) | other
        found = self[tokens] = [(way, other, words) for (way, words), other in near.items()]
        return found


_SoFar = tuple[tuple[int, ...], int, int, int]
"""What has been read of a chunk: the states of the words under way, the last `joins_next`, words, and tokens."""


class _Chunks(dict[str, int]):
    """For the text up to a space, the tokens that may start in it or at that space. Bit 0 says that it has a letter.

    Most words have been seen before, and in Python it is far quicker to remember them than to read them again.
    """

    def __init__(self, start: _ChunkState) -> None:
        self.start = start

    def __missing__(self, chunk: str) -> int:
        tokens: int = reduce(getitem, chunk, self.start)[" "]
        if len(chunk) <= _LONGEST_REMEMBERED:
            self[chunk] = tokens
        return tokens


class _ChunkState(dict[str, Any]):
    """A state of the automaton that reads a chunk. It is built as it is used, and runs at the speed of a dict.

    A character leads to the next state, and the space to the chunk's tokens.
    """

    __slots__ = ("so_far", "tables")

    def __init__(self, tables: _Tables, so_far: _SoFar) -> None:
        self.tables, self.so_far = tables, so_far

    def __missing__(self, character: str) -> Any:
        tables, (states, joins, words, tokens) = self.tables, self.so_far
        current, rows = tables.class_of[character], tables.rows
        if not joins & tables.joins_previous[current]:
            for state in states:
                tokens |= rows[state][-1]
            states, words = (*states, 1), words + bool(tables.joins_previous[current])
            tokens = (tokens | tables.class_tokens[current]) & tables.in_signs | bool(words)
        states = tuple(filter(None, [rows[state][tables.columns[current]] for state in states]))
        if words > _MOST_WORDS_IN_CHUNK:  # Anything may start in it.
            self[character] = -2 if character == " " else tables.chunk_states[(), 0, _MOST_WORDS_IN_CHUNK + 1, 0]
        elif character == " ":
            self[character] = reduce(or_, map(tables.tokens_ahead.__getitem__, states), tokens)
        else:
            self[character] = tables.chunk_states[states, tables.joins_next[current], words, tokens]
        return self[character]


class _Search:
    """One text on its way through one pattern. Offsets count the padding."""

    def __init__(self, tables: _Tables, text: str) -> None:
        self.tables, self.text = tables, "\n" + text + "\n"
        self.classes: list[int] = []
        self.found_at: dict[int, tuple[int, list[tuple[int, int]]]] = {}
        self.stops: dict[tuple[int, int], bool] = {}
        self.failed: set[tuple[int, int]] = set()
        self.arrival = range(0)
        self.trail: list[tuple[int, int, int]] = []

    def classify(self) -> _Search:
        text, class_of = self.text, self.tables.class_of
        in_ascii = text.encode("ascii", "replace")
        if not self.tables.ascii_classes or in_ascii.count(b"?") * 10 > len(text):
            self.classes = [0, *map(class_of.__getitem__, text), 0]
            return self
        # Bytes are translated many times as fast, so the few other characters are put in afterwards.
        self.classes, at = [0, *in_ascii.translate(self.tables.ascii_classes), 0], 0
        while at := in_ascii.find(b"?", at) + 1:
            self.classes[at] = class_of[text[at - 1]]
        return self

    def openings(self) -> Iterable[int]:
        """The places at which a match may start. Only a text that has one is read letter by letter."""
        tables, chunks = self.tables, self.text.split(" ")
        if len(tables.chunks) + len(tables.chunk_states) > 2 * _MOST_REMEMBERED:
            tables.forget_chunks()
        self.chunks = [*map(tables.chunks.__getitem__, chunks)]
        sieve = tables.sieves[tables.signs]
        sifted = self.sift(sieve, 0, len(chunks) - 1, len(chunks) - 1)
        if not sifted or not any(map(and_, self.chunks, repeat(tables.needed))):
            return ()
        self.offsets = [*map(add, accumulate(map(len, chunks), initial=1), count())]
        return self.classify().places(sifted, sieve.opening, _PADDING, len(self.text) - 1)

    def matches(self) -> Iterator[tuple[int, int, int]]:
        """The start, end and rule of each match. Meanwhile `trail` holds its tokens, from last to first."""
        tables, end = self.tables, 0
        for start in self.openings():
            if start >= end:
                if len(self.failed) > _MOST_REMEMBERED:
                    self.failed = set()
                tokens = (self.found_at.get(start) or self.tokens_at(start))[0]
                for first, rule, body, start_test in tables.lines:
                    if first & tokens and (found := self.run(body, start)) >= 0:
                        if self.run(start_test, start) >= 0:
                            yield start, (end := found), rule
                            self.trail = []
                            break
                        self.trail = []

    def sift(self, sieve: _Sieve, low: int, high: int, furthest: int) -> list[int]:
        """The chunks from `low` to `high` in which a sign of the phrase is met. None reaches past `furthest`."""
        chunks, anchors, reach = self.chunks, sieve.anchors, sieve.most_characters
        found: set[int] = set()
        for anchor in compress(count(low), map(and_, chunks[low : furthest + 1], repeat(anchors))):
            for way, other, words in sieve[chunks[anchor]]:
                index = anchor
                while low <= index <= furthest and words >= 0 and abs(index - anchor) <= reach:
                    if chunks[index] & other:
                        found.add(anchor if way > 0 else index)
                    # What counts is the words that lie between, or at the left end.
                    words -= chunks[index if way > 0 else index - 1] & 1
                    index += way
        return sorted(index for index in found if index <= high) if found else []

    def starts(self, signs: int, first: int, last: int) -> list[int]:
        """The places from `first` to `last` at which the phrase with these signs may start."""
        sieve, offsets = self.tables.sieves[signs], self.offsets
        low, high = bisect_right(offsets, first) - 1, bisect_right(offsets, last) - 1
        furthest = bisect_right(offsets, last + sieve.most_characters) - 1
        return [
            *self.places(self.sift(sieve, low, high, min(furthest, len(self.chunks) - 1)), sieve.opening, first, last)
        ]

    def places(self, chunks: list[int], opening: int, first: int, last: int) -> Iterator[int]:
        classes, joins_next, joins_previous = self.classes, self.tables.joins_next, self.tables.joins_previous
        for index in chunks:
            for at in range(max(first, self.offsets[index]), min(last + 1, self.offsets[index + 1])):
                is_boundary = not joins_next[classes[at - 1]] & joins_previous[classes[at]]
                if is_boundary and (self.found_at.get(at) or self.tokens_at(at))[0] & opening:
                    yield at

    def is_boundary(self, at: int) -> bool:
        return not self.tables.joins_next[self.classes[at - 1]] & self.tables.joins_previous[self.classes[at]]

    def tokens_at(self, start: int) -> tuple[int, list[tuple[int, int]]]:
        """The tokens that start here; and for each place where a word ends, longest first, the sets that hold it."""
        if len(self.found_at) > _MOST_REMEMBERED:
            self.found_at, self.stops = {}, {}
        tables, classes = self.tables, self.classes
        rows, columns, tokens = tables.rows, tables.columns, tables.class_tokens[classes[start]]
        forms: list[tuple[int, int]] = []
        at, state, limit = start, rows[1][columns[classes[start]]], start + tables.longest_word
        while state and at < limit:
            row = rows[state]
            if row[-1] and not tables.joins_next[classes[at]] & tables.joins_previous[classes[at + 1]]:
                tokens |= row[-1]
                forms.insert(0, (at + 1, row[-1]))
            at += 1
            state = row[columns[classes[at]]]
        found = self.found_at[start] = tokens, forms
        return found

    def run(self, step: int, at: int) -> int:
        """Where the program ends when it is run from this step and place, or -1 if it does not fit."""
        program, tokens_of, classes = self.tables.program, self.tables.class_tokens, self.classes
        while True:
            operation, _, following, arguments = program[step]
            if operation == _RUN:
                role, gives_back, stretch = arguments
                leftwards, taken, fewest, most, doubtful, _ = stretch
                tokens = tokens_of[classes[at - leftwards]]
                way = -1 if leftwards else 1
                if not tokens & taken:
                    length = 0
                elif tokens & doubtful or (most > 1 and tokens_of[classes[at - leftwards + way]] & taken):
                    length = self.length(stretch, at, most)
                else:
                    length = 1
                if length < fewest:
                    return -1
                if role or (gives_back and length > fewest):
                    nearest = fewest if gives_back else length
                    return self.first_fit(following, role, at, range(at + way * length, at + way * (nearest - 1), -way))
                at += way * length
            elif operation == _CHOICE:
                tokens = (self.found_at.get(at) or self.tokens_at(at))[0]
                for first, option in arguments:
                    if first & tokens:
                        if option == following:
                            break
                        if (end := self.run(option, at)) >= 0:
                            return end
                else:
                    return -1
            elif operation == _ACCEPT:
                return at
            elif operation == _WORDS:
                role, accepted, rejected = arguments
                ends = self.form_ends(accepted, at)
                if not ends or (rejected and self.form_ends(rejected, at)):
                    return -1
                if role or len(ends) > 1:
                    return self.first_fit(following, role, at, ends)
                at = ends[0]
            elif operation == _LOOK:
                if (self.run(arguments[0], at) >= 0) != arguments[1]:
                    return -1
            elif operation == _REMEMBER:
                if (step, at) in self.failed:
                    return -1
                if (end := self.run(following, at)) < 0:
                    self.failed.add((step, at))
                return end
            elif not self.holds(operation, arguments, at):
                return -1
            step = following

    def first_fit(self, step: int, role: int, start: int, places: Iterable[int]) -> int:
        for at in places:
            if (end := self.run(step, at)) >= 0:
                if role:
                    self.trail.append((role, start, at))
                return end
        return -1

    def holds(self, operation: int, arguments: list[Any], at: int) -> bool:
        """The tests of a place and of the clause round it, which take no text."""
        if operation == _BOUNDARY:
            return self.is_boundary(at)
        if operation == _ARRIVE:
            return at in self.arrival
        phrase, stretch, signs, *bounds = arguments
        # The edge of the clause takes long to find, so it is sought only when the phrase may stand within reach.
        most = stretch[3]
        if operation == _LATER:
            starts = self.starts(signs, at, min(at + most, len(self.text)))
            start = next((start for start in starts if self.run(phrase, start) >= 0), None)
            return start is not None and self.length(stretch, at, start - at) == start - at
        if not (starts := self.starts(signs, self.earliest(max(at - most, 1), *bounds), at)):
            return False
        edge = at - self.length(stretch, at, min(most, at - starts[0]))
        # What fails to arrive in one window may arrive in the next, so the failures are kept apart.
        outer, self.failed, self.arrival = (self.failed, self.arrival), set(), range(edge, at + 1)
        is_found = any(self.run(phrase, start) >= 0 for start in reversed(starts))
        self.failed, self.arrival = outer
        return is_found

    def earliest(self, end: int, characters: int, words: int) -> int:
        """Of a phrase that ends here and holds at most so many characters, and so many words that a space follows."""
        classes, joins_next, space = self.classes, self.tables.joins_next, self.tables.class_of[" "]
        limit = max(end - characters, 1)
        for at in range(end - 1, limit, -1):
            if classes[at] == space and joins_next[classes[at - 1]] and (words := words - 1) < 0:
                return at
        return limit

    def length(self, stretch: _Stretch, at: int, most: int) -> int:
        """How many characters a stretch can take from here."""
        leftwards, taken, _, _, doubtful, stop = stretch
        tokens_of, classes, length = self.tables.class_tokens, self.classes, 0
        for offset in range(at - 1, at - 1 - most, -1) if leftwards else range(at, at + most):
            tokens = tokens_of[classes[offset]]
            if not tokens & taken:
                break
            if tokens & doubtful:
                if (stops := self.stops.get((stop, offset))) is None:
                    stops = self.stops[stop, offset] = self.run(stop, offset) >= 0
                if stops:
                    break
            length += 1
        return length

    def form_ends(self, words: list[int], start: int) -> list[int]:
        """The automaton does not count long repeats, so the graph judges a word that could hold too many."""
        (token, longest_sure, node), ends = words, []
        for end, tokens in (self.found_at.get(start) or self.tokens_at(start))[1]:
            if tokens >> token & 1 and (
                not node or self.is_sure(start, end, longest_sure) or self.readings(node, start, end)
            ):
                ends.append(end)
        return ends

    def is_sure(self, start: int, end: int, longest: int) -> bool:
        pairs = map(self.tables.is_loose.__getitem__, self.classes[start:end])
        return end - start <= longest and b"\1\1" not in bytes(pairs)

    def after_marks(self, start: int) -> int:
        """Where the marks end that a text may add to a letter, such as the vowels of an abjad."""
        tokens_of, classes, at = self.tables.class_tokens, self.classes, start
        bearers, marks, most = self.tables.marks
        while (
            tokens_of[classes[at]] >> marks & 1 and at - start < most and tokens_of[classes[start - 1]] >> bearers & 1
        ):
            at += 1
        return at

    def readings(self, node: int, at: int, end: int, so_far: _Reading = _NO_READING) -> list[_Reading]:
        """Each way through the graph from this node that takes exactly the text up to `end`."""
        tables, classes = self.tables, self.classes
        is_final, *edges = tables.graph[node]
        found, here = [so_far] if is_final and at == end else [], tables.class_tokens[classes[at]]
        for label, target in zip(edges[::2], edges[1::2]):
            token, fewest, most, output = tables.labels[label]
            target = target or node + 1
            if not token:
                if not fewest or not here >> tables.marks[0] & 1:  # No spaced word may go on.
                    rank, data, text = tables.lists[output] if output else (so_far.rank, so_far.data, 0)
                    found += self.readings(target, at, end, _Reading(so_far.lemma + tables.text(text), rank, data))
            elif not fewest or here >> token & 1:
                to, reading = at, so_far
                for taken in range(most + 1):
                    if taken >= fewest:
                        found += self.readings(target, to, end, reading)
                    if to >= end or not tables.class_tokens[classes[to]] >> token & 1:
                        break
                    if output:
                        reading = _Reading(
                            reading.lemma + self.text[to - 1].translate(tables.to_small), 0, reading.data
                        )
                    to = self.after_marks(to + 1)
        return found


class TermMatch:
    """One term of a line, where it took part in a match. `text` is the searched text's [start:end]."""

    def __init__(self, term: str, start: int, end: int, text: str, look_up: Callable[[], _LemmaAndData]) -> None:
        self.term, self.start, self.end, self.text, self._look_up = term, start, end, text, look_up

    @cached_property
    def _looked_up(self) -> _LemmaAndData:
        return self._look_up()

    @property
    def lemma(self) -> str | None:
        """The dictionary form as the spec gives it; under `<any>` the best guess; None where there is none."""
        return self._looked_up[0]

    @property
    def data(self) -> Mapping[str, str]:
        """What the term's `data`, or the lemma's row in a termbase, carries."""
        return self._looked_up[1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TermMatch) and self.__getstate__() == other.__getstate__()

    def __hash__(self) -> int:
        return hash((self.term, self.start, self.end))

    def __getstate__(self) -> dict[str, Any]:
        """A pickled term leaves the tables behind."""
        return {name: getattr(self, name) for name in ("term", "start", "end", "text", "_looked_up")}

    def __repr__(self) -> str:
        return f"<TermMatch {self.term} at {self.start}..{self.end}: {self.text!r}, lemma {self.lemma!r}>"


class _Span(NamedTuple):
    pattern: str
    language: str
    start: int
    end: int
    text: str


class Match(_Span):
    """One place where a pattern matched. Offsets are code points, and `text` is the searched text's [start:end].

    It unpacks, compares and hashes as the tuple (pattern, language, start, end, text).
    """

    rule: str = ""
    """The name of the `match` line, or else its number from 1."""
    terms: tuple[TermMatch, ...] = ()
    """Each term of that line that took part, in order."""

    @property
    def lemma(self) -> str | None:
        """That of the first term that has one."""
        return next((term.lemma for term in self.terms if term.lemma is not None), None)

    @property
    def data(self) -> Mapping[str, str]:
        """That of all its terms. Where two have the same key, the first counts."""
        return dict(sorted({key: value for term in self.terms[::-1] for key, value in term.data.items()}.items()))


class Matcher:
    """One pattern in one language. It reads its tables when it is first used, and is safe to use from any thread."""

    def __init__(self, pattern: str, language: str, tables: str) -> None:
        self.pattern, self.language, self._encoded = pattern, language, tables

    @cached_property
    def _tables(self) -> _Tables:
        return _Tables(self._encoded)

    def matches(self, text: str) -> bool:
        return next(_Search(self._tables, text).matches(), None) is not None

    def find(self, text: str, shown: str | None = None) -> list[Match]:
        """The matches quote `shown`, if it is given: the text as it was before parts of it were blanked."""
        search, found, shown = _Search(self._tables, text), [], text if shown is None else shown
        for start, end, rule in search.matches():
            start, end = start - _PADDING, end - _PADDING
            found.append(match := Match(self.pattern, self.language, start, end, shown[start:end]))
            uses: dict[int, list[tuple[int, int, int]]] = {}
            for role, first, last in reversed(search.trail):
                uses.setdefault(self._tables.lists[role][0], []).append((role, first - _PADDING, last - _PADDING))
            match.rule = self._tables.text(rule)
            match.terms = tuple(self._term(tokens, text, shown) for tokens in uses.values())
        return found

    def likeliest_rules(self, text: str) -> list[str]:
        """The rules whose words the text's opening has most of. Where that says little, they are all there."""
        tables, search = self._tables, _Search(self._tables, text[:400])
        votes = dict.fromkeys((line[1] for line in tables.lines), 0)
        for start in search.openings():
            tokens = search.tokens_at(start)[0]
            voters = [rule for first, rule, _, _ in tables.lines if first & tokens]
            for rule in voters:
                votes[rule] += 120 // len(voters)
        best = max(votes.values())
        return [tables.text(rule) for rule, own in votes.items() if best - own < 180 or 4 * own >= 3 * best]

    def _term(self, tokens: list[tuple[int, int, int]], text: str, shown: str) -> TermMatch:
        tables, start, end = self._tables, tokens[0][1], tokens[-1][2]
        parts = [(tables.lists[role], text[first:last]) for role, first, last in tokens]

        def look_up() -> _LemmaAndData:
            data = {key: value for role, _ in parts[::-1] for key, value in tables.data(role[2]).items()}
            inflected = [(role, form) for role, form in parts if role[3]]
            if not inflected:
                return None, data
            (*_, node, _), form = inflected[0]
            # The graph reads a particle first, so that all verbs share their endings.
            form = next((particle + " " for role, particle in inflected[1:] if role[3:] == [node, 1]), "") + form
            lemma, own = tables.look_up(node, form)
            return lemma, {**data, **own}

        return TermMatch(tables.text(parts[0][0][1]), start, end, shown[start:end], look_up)
