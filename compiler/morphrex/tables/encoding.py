"""A pattern's tables as one ASCII string, which any language can hold as a literal and read in a few lines.

Sections are divided by `!` and their records by a space. A record is a row of numbers. Users' text is stored as code
points, so none of it can be taken for code. docs/architecture.md lists the sections.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence

from morphrex.pattern.script import MAX_MARKS, Script
from morphrex.pattern.term_forms import Data, Member
from morphrex.pattern.tree import PhraseTree
from morphrex.tables.bounds import Bounds
from morphrex.tables.characters import CharacterClasses, Characters, any_of, joins_of, none_of
from morphrex.tables.phrases import LineProgram, Programs
from morphrex.tables.program import Instruction, Operation, Stretch, TableToken, TermReport, choice, steps_from, united
from morphrex.tables.signs import Signs
from morphrex.tables.word_automaton import WordAutomaton, as_changes
from morphrex.tables.word_graph import Label, Vertex, letter_sets, reachable

# A token of 0 asks for nothing. Token 1 is in every class, even beyond the text.
_EVERYWHERE = 1

TableRecord = Sequence[int]


def tables_of(tree: PhraseTree) -> str:
    """The same tree gives the same string on every machine and hash seed."""
    members = [member for forms in tree.term_forms.values() for member in forms.members]
    return Encoder(tree.script, Programs(tree).lines, members).encoded()


@functools.cache
def _digits(number: int) -> str:
    leading, last = divmod(number, 57)
    digits = chr(35 + last)
    while leading:
        leading, digit = divmod(leading, 34)
        digits = chr(93 + digit) + digits
    return digits


class _Records:
    """A section whose records are each stored once. Record 0 is empty."""

    def __init__(self) -> None:
        self.numbers: dict[tuple[int, ...], int] = {(): 0}

    def add(self, *record: int) -> int:
        return self.numbers.setdefault(record, len(self.numbers))


class Encoder:
    """Gives everything in the programs a number. A guessed lemma should be that of one of `members`, if it can be."""

    def __init__(self, script: Script, lines: Sequence[LineProgram], members: Sequence[Member] = ()) -> None:
        self.script, self.lines, self.members = script, lines, members
        self.steps = steps_from(step for line in lines for step in (line.body, line.start_test))
        self.step_number = {step: number for number, step in enumerate(self.steps)}
        self.bounds = Bounds(self.script, self.steps)
        self.word_sets = list(dict.fromkeys(words for step in self.steps for words in step.words))
        reports = [step.report for step in self.steps if step.report]
        doubted = [words for words in self.word_sets if self.bounds.longest_sure(words) is not None]
        self.vertices = reachable([*doubted, *(report.lemmas for report in reports if report.lemmas)])
        self.vertex_number = {vertex: number for number, vertex in enumerate(self.vertices, 1)}
        self.signs = Signs(self.steps, self.bounds)
        self.in_signs: set[int] = set()
        self.unions: dict[frozenset[int], int] = {}
        self.sets, self.labels, self.lists = _Records(), _Records(), _Records()
        self.marks, self.bearers = any_of(self.script.optional_marks), any_of(self.script.word_characters)
        self.loose = none_of(self.script.kinds.all - self.script.optional_marks)
        # Only what a matcher tests gets a number. The letters of the automaton just divide the classes.
        stretches = [step.stretch for step in self.steps if step.stretch]
        taken = [each for stretch in stretches for each in (stretch.characters, stretch.doubtful) if each]
        tested = dict.fromkeys([*taken, self.loose, self.marks, self.bearers, *letter_sets(self.vertices)])
        self.token = {token: number for number, token in enumerate([*self.word_sets, *tested], _EVERYWHERE + 1)}
        self.automaton = WordAutomaton({self.token[words]: words for words in self.word_sets}, self.script)
        self.classes = CharacterClasses([*tested, any_of(" "), *self.automaton.classes.members])
        self.columns = self.classes.inside(self.automaton.classes)

    def encoded(self) -> str:
        states, program, graph = list(self._states()), list(self._program()), list(self._graph())
        lines = [
            (self._text(line.rule), self.step_number[line.body], self.step_number[line.start_test])
            for line in self.lines
        ]
        header = self._header()
        sets = map(self._with_unions, self.sets.numbers)
        sections: list[Iterable[TableRecord]] = [[header], [self._ranges()], self._classes(), sets, states, program]
        sections += [lines, graph, self.labels.numbers, self.lists.numbers]
        return "!".join(" ".join("".join(map(_digits, record)) for record in section) for section in sections)

    def _header(self) -> TableRecord:
        signs = self._signs(choice(*(line.body for line in self.lines)))
        longest = max((self.bounds.of_words(words).characters for words in self.word_sets), default=0)
        needed = self._any_of(united((line.after_gaps or line.body).first for line in self.lines))
        self.in_signs.add(needed)
        in_signs = self.lists.add(*sorted(self.in_signs))
        marks = self.token[self.bearers], self.token[self.marks], MAX_MARKS
        return (
            signs,
            longest,
            self.token[self.loose],
            *marks,
            *self._for_guesses(),
            self._last_token(),
            in_signs,
            needed,
        )

    def _last_token(self) -> int:
        return _EVERYWHERE + len(self.token) + len(self.unions)

    def _any_of(self, tokens: Iterable[TableToken] | None) -> int:
        """Several tokens get one more, which stands wherever one of them does. So each test is of a single bit."""
        if tokens is None:
            return _EVERYWHERE
        numbers = frozenset(map(self.token.__getitem__, tokens))
        return min(numbers) if len(numbers) == 1 else self.unions.setdefault(numbers, self._last_token() + 1)

    def _with_unions(self, tokens: Sequence[int]) -> TableRecord:
        """The tokens and the unions that hold one of them, each as its distance from the one before."""
        unions = [number for members, number in self.unions.items() if not members.isdisjoint(tokens)]
        return [after - before for before, after in itertools.pairwise([0, *tokens, *unions])]

    def _signs(self, phrase: Instruction) -> int:
        """The tokens that open any of them and any that is not common, and then five numbers for each."""
        signs, numbers = self.signs.of(phrase), []
        for sign in signs:
            tokens = self._any_of(sign.first), self._any_of(sign.second) if sign.second else 0
            self.in_signs.update(tokens)
            numbers += [*tokens, sign.distance.characters, sign.distance.words, sign.is_common]
        rare = united(sign.first for sign in signs if not sign.is_common)
        return self.lists.add(self._any_of(phrase.first), self._any_of(rare), *numbers)

    def _for_guesses(self) -> TableRecord:
        """The lemmas that a guess should prefer, and the pairs of a capital and its small letter."""
        members = self.members
        if not any(label.copies for vertex in self.vertices for label, _ in vertex.edges):
            return 0, 0
        writing, guessed = self.script.writing, {member.word_class for member in members if member.is_open}
        known = {member.lexeme.lemma for member in members if member.word_class in guessed and not member.is_open}
        known.update(*(word_class.lexicon for word_class in guessed))
        capitals = [(writing.capital(letter), letter) for letter in writing.alphabet]
        pairs = (ord(each) for pair in capitals if pair[0] != pair[1] for each in pair)
        return self.lists.add(*map(self._text, sorted(known))), self.lists.add(*pairs)

    def _ranges(self) -> TableRecord:
        pairs = itertools.pairwise([(0, 0), *self.classes.ranges()])
        return [number for (before, _), (start, each) in pairs for number in (start - before, each)]

    def _classes(self) -> list[list[int]]:
        tokens = [[_EVERYWHERE] for _ in range(self.classes.count)]
        for token, number in self.token.items():
            for each in self.classes.members[token] if isinstance(token, Characters) else ():
                tokens[each].append(number)
        joins = joins_of(self.classes, self.script)
        return [[*joins[each], self.columns[each], *self._with_unions(own)] for each, own in enumerate(tokens)]

    def _states(self) -> Iterator[TableRecord]:
        states = self.automaton.states
        for state, (base, changes) in zip(states, as_changes(states), strict=True):
            pairs = ((self.lists.add(*columns), target) for target, columns in changes.items())
            yield self.sets.add(*sorted(state.tokens)), base, *itertools.chain(*pairs)

    def _program(self) -> Iterator[TableRecord]:
        """A step keeps its first tokens only where the test is likely to save work."""
        tested = {line.body for line in self.lines}
        for step in self.steps:
            tested.update([*step.programs, step.then] if step.operation is Operation.CHOICE and step.then else ())
        for step in self.steps:
            first = self._any_of(step.first) if step in tested and step.first is not None else 0
            yield step.operation, first, self.step_number[step.then or step], *self._arguments(step)

    def _arguments(self, step: Instruction) -> TableRecord:
        programs = [self.step_number[program] for program in step.programs]
        if step.operation is Operation.WORDS:
            accepted, rejected, *_ = *map(self._word_set, step.words), 0
            return self._report(step.report), accepted, rejected
        if step.operation is Operation.LOOK:
            return *programs, step.flag
        if not step.stretch:
            return programs
        if step.operation is Operation.RUN:
            return self._report(step.report), self._gives_back(step, step.stretch), self._stretch(step.stretch)
        length = self.bounds.of_step[step.programs[0]]
        return *programs, self._stretch(step.stretch), self._signs(step.programs[0]), length.characters, length.words

    def _gives_back(self, step: Instruction, stretch: Stretch) -> bool:
        """Whether a run should backtrack. It is of no use to give back a character with which the rest cannot start."""
        if not step.flag or stretch.fewest == stretch.most:
            return False
        if stretch.leftwards or not step.then or step.then.first is None:
            return True
        taken = self.classes.members[stretch.characters]
        return not all(taken.isdisjoint(self._first_classes(token)) for token in step.then.first)

    def _first_classes(self, token: TableToken) -> Iterable[int]:
        if isinstance(token, Characters):
            return self.classes.members[token]
        first = self.automaton.first_classes[self.token[token]]
        return [each for each, column in enumerate(self.columns) if column in first]

    def _stretch(self, stretch: Stretch) -> int:
        doubt = (
            (self.token[stretch.doubtful], self.step_number[stretch.stop])
            if stretch.doubtful and stretch.stop
            else (0, 0)
        )
        return self.lists.add(stretch.leftwards, self.token[stretch.characters], stretch.fewest, stretch.most, *doubt)

    def _word_set(self, words: Vertex) -> int:
        sure = self.bounds.longest_sure(words)
        return self.lists.add(self.token[words], *((0, 0) if sure is None else (sure, self.vertex_number[words])))

    def _report(self, report: TermReport | None) -> int:
        if not report:
            return 0
        lemmas = self.vertex_number[report.lemmas] if report.lemmas else 0
        return self.lists.add(report.use, self._text(report.term), self._data(report.data), lemmas, report.has_particle)

    def _graph(self) -> Iterator[TableRecord]:
        """Most edges lead to the very next vertex, which is written as 0."""
        label_number = functools.cache(self._label)
        yield (0,)
        for vertex, own in self.vertex_number.items():
            edges = [(label_number(label), self.vertex_number[target]) for label, target in vertex.edges]
            yield vertex.is_final, *(n for label, to in edges for n in (label, 0 if to == own + 1 else to))

    def _label(self, label: Label) -> int:
        if label.characters:
            return self.labels.add(self.token[label.characters], label.fewest, label.most, label.copies)
        output = label.output
        added = self.lists.add(output.rank, self._data(output.data), self._text(output.text)) if output else 0
        return self.labels.add(0, label.fewest, 0, added)

    def _text(self, text: str) -> int:
        return self.lists.add(*map(ord, text))

    def _data(self, data: Data) -> int:
        return self.lists.add(*map(self._text, itertools.chain(*data)))
