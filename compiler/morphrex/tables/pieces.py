"""The fixed parts of every program: spaces, clause ends, gaps, `<word>`, `<number>` and `<link>`.

Each says in steps what a method of `pattern.text.Text` says in Python.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterable, Sequence

from morphrex.pattern import clauses
from morphrex.pattern import script as limits
from morphrex.pattern.letter_kinds import LetterKind
from morphrex.pattern.script import APOSTROPHES, BLANKS, LINE_BREAKS, MAX_BLANKS, VETO_REACH, Script
from morphrex.pattern.tree import Harmony
from morphrex.tables.characters import any_of, none_of
from morphrex.tables.program import (
    ACCEPT,
    ARRIVE,
    Instruction,
    Stretch,
    TermReport,
    boundary,
    choice,
    earlier,
    given,
    later,
    one,
    one_back,
    remembered,
    run,
    unless,
    words,
)
from morphrex.tables.word_graph import Label, Vertex, WordGraph

ALL_CHARACTERS = none_of("")


class ProgramPieces:
    """Builds the steps for the spaces, clause ends, gaps and built-in terms of one script."""

    def __init__(self, script: Script, graph: WordGraph) -> None:
        self.script, self.graph = script, graph
        self.word_character = any_of(script.word_characters)
        rules, marks, firm = script.clauses.rules, script.clauses.marks, script.clauses.firm_marks | LINE_BREAKS
        self.may_end_clause = marks.union(*(rule.at for rule in rules))
        self.clause_end = choice(one(any_of(firm)), *self._clause_ends())
        self._firm, self._in_word = firm, any_of(script.word_characters | script.joiners)
        self.filler = self.in_clause(limits.MAX_FILLER, besides=script.kinds.all)

    def in_clause(self, most: int, besides: frozenset[str] = frozenset()) -> Stretch:
        doubtful = any_of(self.may_end_clause)
        return Stretch(none_of(self._firm | besides), 0, most, doubtful=doubtful, stop=self.clause_end)

    def at_clause_start(self, count: int) -> Instruction:
        """Fits where at most so many words come earlier in the clause. The text has a line break in front of it."""
        if not count:
            edge = one_back(ALL_CHARACTERS, self.clause_end)
            return run(self.filler._replace(leftwards=True), edge, gives_back=False)
        edge = one(any_of(self.may_end_clause | self._firm), self.gap(count, ARRIVE))
        return earlier(given(self.clause_end, edge), self.in_clause(0))

    def at_clause_end(self, count: int) -> Instruction:
        return self.gap(count, self.clause_end) if count else run(self.filler, self.clause_end, gives_back=False)

    def _clause_ends(self) -> list[Instruction]:
        marks, rules = self.script.clauses.marks, self.script.clauses.rules
        exceptions = self._rules([rule for rule in rules if rule.at <= marks])
        usual = one(any_of(marks), unless(one(self.word_character)))
        ends = given(usual, unless(choice(*exceptions))) if exceptions else usual
        return [ends, *self._rules([rule for rule in rules if not rule.at <= marks])]

    def _rules(self, rules: Sequence[clauses.ClauseRule]) -> list[Instruction]:
        """One program for each set of characters, so that a character is tested once."""
        by_characters: dict[frozenset[str], list[Instruction]] = {}
        for rule in rules:
            before = one_back(ALL_CHARACTERS, self._context(rule.before[::-1], leftwards=True))
            after = self._context(rule.after, leftwards=False)
            by_characters.setdefault(rule.at, []).append(given(after, before) if rule.before else after)
        return [one(any_of(characters), choice(*options)) for characters, options in by_characters.items()]

    def _context(self, steps: Sequence[clauses.ClausePiece], leftwards: bool) -> Instruction:
        """The steps stand in the order in which they are met."""
        program = ACCEPT
        for step, following in reversed(list(itertools.zip_longest(steps, steps[1:]))):
            if isinstance(step, clauses.Run):
                characters = (none_of if step.negated else any_of)(step.characters)
                program = run(Stretch(characters, step.fewest, step.most, leftwards), program)
            elif following == {" "} and not leftwards and all(step) and not self.script.optional_marks:
                # Whole words go to the automaton, which tries them all at once. It would pass over optional marks.
                program = words(self._any_text(sorted(step)), None, program)
            else:
                program = _letter_by_letter(sorted(way[::-1] if leftwards else way for way in step), leftwards, program)
        return program

    def _any_text(self, texts: Iterable[str], spell: Callable[[str], str] = str) -> Vertex:
        graph, ways = self.graph, [[Label(any_of(spell(each)), 1, 1) for each in text] for text in texts]
        return graph.vertex(False, tuple((first, graph.chain(*rest, then=graph.end)) for first, *rest in ways))

    def space(self, crosses_line: bool, then: Instruction) -> Instruction:
        blanks = Stretch(any_of(BLANKS), 0, MAX_BLANKS)
        if crosses_line:
            next_line = run(blanks, then)
            then = choice(one(any_of("\r"), one(any_of("\n"), next_line)), one(any_of(LINE_BREAKS), next_line), then)
        return run(blanks, then)

    def gap(
        self, count: int, then: Instruction, stops_at: Instruction | None = None, avoided: Instruction | None = None
    ) -> Instruction:
        """The steps for a gap.

        It takes no further word where `stops_at` fits, and passes no place at which `avoided` does.
        """
        filler = self.filler
        if avoided:
            stop = choice(self.clause_end, avoided)
            filler = filler._replace(doubtful=ALL_CHARACTERS, stop=stop)
        rest = step = run(filler, self._part_of_gap_word(then, avoided) if count else then)
        for _ in range(count):
            word = self._gap_word(step, avoided)
            more = run(filler, word, gives_back=False)
            step = choice(rest, unless(stops_at, more) if stops_at else more)
            step = remembered(step) if count > 1 else step
        return step

    def _unspaced(self, fewest: int, most: int, avoided: Instruction | None = None) -> Stretch:
        letters = any_of(self.script.kinds.with_marks[LetterKind.UNSPACED])
        return Stretch(letters, fewest, most, doubtful=letters if avoided else None, stop=avoided)

    def _gap_word(self, then: Instruction, avoided: Instruction | None) -> Instruction:
        whole = self._whole_word(then, None)
        whole = unless(avoided, whole) if avoided else whole
        if not self.script.kinds.characters[LetterKind.UNSPACED]:
            return whole
        stretch = self._unspaced(1, self.script.writing.rules.unspaced.gap_word, avoided)
        return choice(run(stretch, then, gives_back=False), whole)

    def _part_of_gap_word(self, then: Instruction, avoided: Instruction | None) -> Instruction:
        step = then
        if self.script.kinds.characters[LetterKind.UNSPACED]:
            for _ in range(self.script.writing.rules.unspaced.gap_word - 1):
                step = choice(then, run(self._unspaced(1, 1, avoided), step))
        return step

    def any_word(self, then: Instruction, report: TermReport | None) -> Instruction:
        if not (unspaced := self.script.kinds.characters[LetterKind.UNSPACED]):
            return self._whole_word(then, report)
        letters = run(self._unspaced(1, self.script.writing.rules.unspaced.longest_word), boundary(then), report)
        return choice(given(one(any_of(unspaced)), letters), self._whole_word(then, report))

    def _whole_word(self, then: Instruction, report: TermReport | None) -> Instruction:
        kinds = self.script.kinds
        if not kinds.characters[LetterKind.RUN]:
            return self._spaced_word(then, report)
        letters = any_of(kinds.with_marks[LetterKind.RUN])
        whole_run = run(Stretch(letters, 1, limits.MAX_WORD), unless(one(letters), then), report, gives_back=False)
        whole_run = given(one(any_of(kinds.characters[LetterKind.RUN])), whole_run)
        return choice(self._spaced_word(choice(whole_run, then), report), whole_run)

    def _spaced_word(self, then: Instruction, report: TermReport | None) -> Instruction:
        letter, joiners = self.word_character, self.script.joiners
        goes_on = run(Stretch(any_of(joiners), 0, limits.MAX_JOINERS), one(letter))
        ends_here = unless(goes_on, one_back(letter))
        return given(one(letter), run(Stretch(self._in_word, 1, limits.MAX_WORD), given(ends_here, then), report))

    def number(self, then: Instruction, report: TermReport | None) -> Instruction:
        digits, separators = any_of(self.script.digits), any_of(self.script.number_separators)
        goes_on = run(Stretch(separators, 0, 1), one(digits))
        taken = any_of(digits.listed | separators.listed)
        rest = Stretch(taken, 0, limits.MAX_NUMBER - 1, doubtful=separators, stop=unless(goes_on))
        ended = unless(choice(goes_on, one(self.word_character)), then)
        return one(digits, run(rest, ended, report, gives_back=False), report)

    def link(self, longest: int, then: Instruction, report: TermReport | None) -> Instruction:
        inner = none_of(self.script.not_in_links)
        solid = none_of(self.script.not_in_links | limits.NOT_LAST_IN_LINKS)
        trail = Stretch(any_of(limits.NOT_LAST_IN_LINKS), 0, limits.MAX_LINK_TRAIL)
        ends_here = unless(run(trail, one(solid)), one_back(solid))
        cut = run(Stretch(inner, longest, longest), then, report)
        whole = choice(cut, run(Stretch(inner, 1, longest), given(ends_here, then), report))
        return given(self._link_start, whole)

    @functools.cached_property
    def _link_start(self) -> Instruction:
        graph = self.graph
        opening = self._any_text(limits.LINK_STARTS, lambda letter: letter + letter.upper())
        endings = self._any_text(f".{ending}" for ending in self.script.link_endings)
        first = Label(any_of(limits.HOST_CHARACTERS & self.word_character.listed), 1, 1)
        domain = graph.chain(first, Label(any_of(limits.HOST_CHARACTERS), 0, limits.MAX_HOST - 1), then=endings)
        start = choice(words(opening, None, one(self.word_character)), words(domain, None, ACCEPT))
        return given(start, self._exact_link_start()) if self.script.optional_marks else start

    def _exact_link_start(self) -> Instruction:
        """The automaton passes over optional marks, but the start of a link has none."""
        openings = []
        for opening in limits.LINK_STARTS:
            step = one(self.word_character)
            for letter in reversed(opening):
                step = one(any_of(letter + letter.upper()), step)
            openings.append(step)
        endings = [f".{ending}" for ending in self.script.link_endings]
        ended = _letter_by_letter(endings, leftwards=False, then=unless(one(self.word_character)))
        host = run(Stretch(any_of(limits.HOST_CHARACTERS), 1, limits.MAX_HOST), ended)
        return choice(*openings, given(one(self.word_character), host))

    def enclosed(self, pair: str) -> Instruction:
        opening, closing = any_of(pair[0]), any_of(pair[1])
        closes, within = one(closing), Stretch(none_of(LINE_BREAKS | {pair[1]}), 0, VETO_REACH)
        if pair[1] in APOSTROPHES and pair[1] != "`":
            closes = one(closing, unless(one(self.word_character)))
            stop = choice(closes, one(any_of(" "), one(opening)))
            within = Stretch(none_of(LINE_BREAKS), 0, VETO_REACH, doubtful=any_of(" " + pair[1]), stop=stop)
        opens = one_back(opening)
        if opening == closing:
            leads_on = unless(choice(self.clause_end, one(any_of(limits.PLAIN_BLANKS))))
            opens = given(one_back(opening, one_back(any_of(limits.BEFORE_OPENING_QUOTE))), leads_on)
        return given(later(closes, within), run(within._replace(leftwards=True), opens))


def clashes(harmony: Harmony) -> Instruction:
    across = Stretch(any_of(harmony.across), 0, limits.MAX_AFTER_VOWEL, leftwards=True)
    return run(across, one_back(any_of(harmony.clashing)), gives_back=False)


def _letter_by_letter(texts: Sequence[str], leftwards: bool, then: Instruction) -> Instruction:
    rests: dict[str, list[str]] = {}
    for text in texts:
        rests.setdefault(text[:1], []).append(text[1:])
    options = (
        run(Stretch(any_of(first), leftwards=leftwards), _letter_by_letter(rest, leftwards, then)) if first else then
        for first, rest in rests.items()
    )
    return choice(*options)
