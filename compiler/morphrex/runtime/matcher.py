"""The matcher that runs a pattern's tables. docs/architecture.md describes them.

One automaton finds the words that start at a place, and a short backtracking program puts them together. The program
holds every rule about blanks, gaps and clauses, so this file knows none of them.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

_ACCEPT, _WORDS, _RUN, _CHOICE, _LOOK, _BOUNDARY, _LATER, _EARLIER, _ARRIVE, _REMEMBER = range(10)
# A text is searched between two line breaks, and beyond each is a character of class 0, which is in no set.
_PADDING = 2
_LONGEST_CHUNK = 60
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


def _bits(tokens: Iterable[int]) -> int:
    return sum(1 << token for token in tokens)


class _Tables:
    """A token is a set of words or a set of characters. Sets of tokens are the bits of an integer."""

    def __init__(self, encoded: str) -> None:
        header, ranges, classes, sets, states, program, lines, graph, labels, lists = encoded.split("!")
        opening, self.longest_word, loose, *self.marks, self.known_lemmas, self.small_letters, _ = _numbers(header)
        self.token_sets = _records(sets, lambda tokens: _bits(tokens) or -1)
        self.opening, self.loose = self.token_sets[opening], 1 << loose
        pairs = _numbers(ranges)
        starts, class_from = list(accumulate(pairs[::2])), pairs[1::2]
        self.class_of = _Memo[str, int](lambda character: class_from[bisect_right(starts, ord(character)) - 1])
        described = list(map(_numbers, classes.split(" ")))
        self.joins_next, self.joins_previous = [each[0] for each in described], [each[1] for each in described]
        self.class_tokens = [_bits(each[2:]) for each in described]
        self.at_space = self.class_tokens[self.class_of[" "]]
        self.rows = _records(states, self._row)
        self.program = _records(program, lambda each: (each[0], self.token_sets[each[1]], each[2], each[3:]))
        self.graph, self.labels, self.lists = (_records(section, list) for section in (graph, labels, lists))
        self.lines = list(map(_numbers, lines.split(" ")))
        self.stretches = _Memo(self._stretch)
        self.chunks = _Chunks(self)

    def _row(self, record: list[int]) -> list[int]:
        """A state's next state for each class, and last its tokens. It is stored as changes to an earlier row."""
        accepted, base, *changes = record
        row = self.rows[base].copy() if base else [0] * (len(self.class_tokens) + 1)
        for classes, target in zip(changes[::2], changes[1::2]):
            for character_class in self.lists[classes]:
                row[character_class] = target
        row[-1] = self.token_sets[accepted] if accepted else 0
        return row

    def _stretch(self, index: int) -> tuple[int, ...]:
        leftwards, taken, fewest, most, doubtful, stop = self.lists[index]
        return leftwards, 1 << taken, fewest, most, 1 << doubtful, stop

    def text(self, index: int) -> str:
        return "".join(map(chr, self.lists[index]))

    def data(self, index: int) -> dict[str, str]:
        texts = list(map(self.text, self.lists[index]))
        return dict(zip(texts[::2], texts[1::2]))

    @cached_property
    def known(self) -> frozenset[str]:
        return frozenset(map(self.text, self.lists[self.known_lemmas]))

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
_LemmaAndData = tuple[str | None, dict[str, str]]

_Chunk = tuple[int, tuple[tuple[int, int], ...]]


class _Chunks(dict[str, _Chunk]):
    """The tokens that may start in the text between two spaces: all together, and by offset.

    Most words have been seen before, and in Python it is far quicker to remember them than to walk the automaton.
    """

    def __init__(self, tables: _Tables) -> None:
        self.tables, self.distinct = tables, dict[_Chunk, _Chunk]()

    def __missing__(self, chunk: str) -> _Chunk:
        if len(chunk) > _LONGEST_CHUNK:
            return -1, ()
        tables = self.tables
        rows, joins_next, joins_previous = tables.rows, tables.joins_next, tables.joins_previous
        classes = [*map(tables.class_of.__getitem__, chunk + " ")]
        everywhere, starts, joins = 0, [], 0
        for start in range(len(chunk)):
            if not joins & joins_previous[classes[start]]:
                tokens, row, before = tables.class_tokens[classes[start]], rows[1], 0
                for current in classes[start:]:
                    if row[-1] and not joins_next[before] & joins_previous[current]:
                        tokens |= row[-1]
                    if not (state := row[current]):
                        break
                    row, before = rows[state], current
                else:
                    tokens = -1  # A form goes on after the space.
                everywhere |= tokens
                starts.append((start, tokens))
            joins = joins_next[classes[start]]
        if len(self) > _MOST_REMEMBERED:
            self.clear()
            self.distinct.clear()
        found = everywhere, tuple(starts)
        self[chunk] = found = self.distinct.setdefault(found, found)
        return found


class _Search:
    """One text on its way through one pattern. Offsets count the padding."""

    def __init__(self, tables: _Tables, text: str) -> None:
        self.tables, self.text = tables, "\n" + text + "\n"
        self.classes: list[int] = []
        self.found_at: dict[int, tuple[int, list[tuple[int, int]]]] = {}
        self.failed: set[tuple[int, int]] = set()
        self.arrival = range(0)
        self.trail: list[tuple[int, int, int]] = []

    def classify(self) -> _Search:
        self.classes = [0, *map(self.tables.class_of.__getitem__, self.text), 0]
        return self

    def openings(self) -> Iterable[int]:
        """The places at which a match may start. Only a text that has one is read letter by letter."""
        tables, chunks, opening = self.tables, self.text.split(" "), self.tables.opening
        self.chunks = [*map(tables.chunks.__getitem__, chunks)]
        if not (opening & tables.at_space or any(tokens & opening for tokens, _ in self.chunks)):
            return ()
        self.offsets = [*accumulate(map((1).__add__, map(len, chunks)), initial=1)]
        return self.classify().starts(opening, _PADDING, len(self.text) - 1)

    def matches(self) -> Iterator[tuple[int, int, int]]:
        """The start, end and rule of each match. Meanwhile `trail` holds its tokens, from last to first."""
        tables, end = self.tables, 0
        for start in self.openings():
            if start >= end:
                if len(self.found_at) + len(self.failed) > _MOST_REMEMBERED:
                    self.found_at, self.failed = {}, set()
                tokens = self.tokens_at(start)[0]
                for rule, body, start_test in tables.lines:
                    if tables.program[body][1] & tokens and (found := self.run(body, start)) >= 0:
                        if self.run(start_test, start) >= 0:
                            yield start, (end := found), rule
                            self.trail = []
                            break
                        self.trail = []

    def starts(self, tokens: int, first: int, last: int) -> Iterator[int]:
        """The places from `first` to `last` that are inside no word, less some at which none of the tokens starts."""
        if tokens & self.tables.at_space:
            yield from filter(self.is_boundary, range(first, last + 1))
            return
        offsets, chunks = self.offsets, self.chunks
        span = range(max(bisect_right(offsets, first) - 1, 0), min(bisect_right(offsets, last), len(chunks)))
        for index in [index for index in span if chunks[index][0] & tokens]:
            offset, starts = offsets[index], chunks[index][1]
            for at, starting in starts:
                if starting & tokens and first <= offset + at <= last:
                    yield offset + at
            if not starts:
                yield from filter(self.is_boundary, range(max(first, offset), min(last + 1, offsets[index + 1] - 1)))

    def is_boundary(self, at: int) -> bool:
        return not self.tables.joins_next[self.classes[at - 1]] & self.tables.joins_previous[self.classes[at]]

    def tokens_at(self, start: int) -> tuple[int, list[tuple[int, int]]]:
        """The tokens that start here; and for each place where a word ends, longest first, the sets that hold it."""
        if found := self.found_at.get(start):
            return found
        tables, classes = self.tables, self.classes
        rows, tokens, forms = tables.rows, tables.class_tokens[classes[start]], []
        row = rows[1]
        for at in range(start, start + tables.longest_word):
            if not (state := row[classes[at]]):
                break
            row = rows[state]
            if row[-1] and not tables.joins_next[classes[at]] & tables.joins_previous[classes[at + 1]]:
                tokens |= row[-1]
                forms.insert(0, (at + 1, row[-1]))
        found = self.found_at[start] = tokens, forms
        return found

    def run(self, step: int, at: int) -> int:
        """Where the program ends when it is run from this step and place, or -1 if it does not fit."""
        program = self.tables.program
        while True:
            operation, first, following, arguments = program[step]
            if first != -1 and not first & self.tokens_at(at)[0]:
                return -1
            if operation == _CHOICE:
                tokens = self.tokens_at(at)[0]
                for option in arguments:
                    if program[option][1] & tokens and (end := self.run(option, at)) >= 0:
                        return end
            elif operation == _RUN:
                role, gives_back, stretch = arguments
                nearest, furthest = self.extent(stretch, at)
                if furthest < 0:
                    return -1
                if role or (gives_back and nearest != furthest):
                    way = 1 if nearest > furthest else -1
                    ends = range(furthest, nearest + way, way) if gives_back else (furthest,)
                    return self.first_fit(following, role, at, ends)
                at = furthest
            elif operation == _WORDS:
                role, accepted, rejected = arguments
                forms = self.form_ends(accepted, at)
                if rejected and self.form_ends(rejected, at):
                    return -1
                if role or len(forms) != 1:
                    return self.first_fit(following, role, at, forms)
                at = forms[0]
            elif operation == _ACCEPT:
                return at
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

    def holds(self, operation: int, arguments: list[int], at: int) -> bool:
        """The tests, which take no text."""
        if operation == _LOOK:
            return (self.run(arguments[0], at) >= 0) == arguments[1]
        if operation == _BOUNDARY:
            return self.is_boundary(at)
        if operation == _ARRIVE:
            return at in self.arrival
        phrase, stretch, *bounds = arguments
        tokens, edge = self.tables.program[phrase][1], self.extent(stretch, at)[1]
        if operation == _LATER:
            return any(self.run(phrase, start) >= 0 for start in self.starts(tokens, at, edge))
        # What fails to arrive in one window may arrive in the next, so the failures are kept apart.
        outer, self.failed, self.arrival = self.failed, set(), range(edge, at + 1)
        starts = self.starts(tokens, self.earliest_start(edge, *bounds), at)
        is_found = any(self.run(phrase, start) >= 0 for start in starts)
        self.failed = outer
        return is_found

    def earliest_start(self, end: int, characters: int, words: int) -> int:
        """Of a phrase that ends here and holds at most so many characters, and so many words that a space follows."""
        classes, joins_next, space = self.classes, self.tables.joins_next, self.tables.class_of[" "]
        limit = max(end - characters, 1)
        for at in range(end - 1, limit, -1):
            if classes[at] == space and joins_next[classes[at - 1]] and (words := words - 1) < 0:
                return at
        return limit

    def extent(self, stretch: int, at: int) -> tuple[int, int]:
        """Where a run of characters may end at the nearest and the furthest. The latter is -1 if it is too short."""
        leftwards, taken, fewest, most, doubtful, stop = self.tables.stretches[stretch]
        tokens_of, classes = self.tables.class_tokens, self.classes
        way, length = -1 if leftwards else 1, 0
        offset = at - leftwards
        while length < most and (tokens := tokens_of[classes[offset]]) & taken:
            if tokens & doubtful and self.run(stop, offset) >= 0:
                break
            offset, length = offset + way, length + 1
        return at + way * fewest, at + way * length if length >= fewest else -1

    def form_ends(self, words: int, start: int) -> list[int]:
        """The automaton does not count long repeats, so the graph judges a word that could hold too many."""
        token, longest_sure, node = self.tables.lists[words]
        ends = [end for end, tokens in self.tokens_at(start)[1] if tokens >> token & 1]
        if node:
            return [end for end in ends if self.is_sure(start, end, longest_sure) or self.readings(node, start, end)]
        return ends

    def is_sure(self, start: int, end: int, longest: int) -> bool:
        tokens_of, loose, previous = self.tables.class_tokens, self.tables.loose, 0
        for character_class in self.classes[start:end]:
            if previous & (previous := tokens_of[character_class] & loose):
                return False
        return end - start <= longest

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
                if not fewest or self.is_boundary(at):
                    rank, data, text = tables.lists[output] if output else (so_far.rank, so_far.data, 0)
                    found += self.readings(target, at, end, _Reading(so_far.lemma + tables.text(text), rank, data))
            elif not fewest or here >> token & 1:
                to, reading = at, so_far
                for count in range(most + 1):
                    if count >= fewest:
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
        votes = dict.fromkeys((rule for rule, _, _ in tables.lines), 0)
        for start in search.openings():
            tokens = search.tokens_at(start)[0]
            voters = [rule for rule, body, _ in tables.lines if tables.program[body][1] & tokens]
            for rule in voters:
                votes[rule] += 120 // len(voters)
        best = max(votes.values())
        return [tables.text(rule) for rule, count in votes.items() if best - count < 180 or 4 * count >= 3 * best]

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
