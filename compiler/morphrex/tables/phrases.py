"""From the lines and vetoes of a phrase tree to a program."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from morphrex.pattern import tree as nodes
from morphrex.pattern.details import rule_name
from morphrex.pattern.script import VETO_REACH
from morphrex.pattern.tree import PhraseNode, PhraseTree, Veto
from morphrex.tables import program
from morphrex.tables.characters import any_of
from morphrex.tables.pieces import ProgramPieces, clashes
from morphrex.tables.program import ACCEPT, ARRIVE, Instruction, TermReport, choice, given, unless
from morphrex.tables.word_graph import Vertex, WordGraph

# A row of choices can be passed in very many ways, so failures are remembered after every few.
_CHOICES_BETWEEN_MEMOS = 4


class LineProgram(NamedTuple):
    """The program of one match line.

    `body` takes the match, and ends with the vetoes on its right. `start_test` must then fit at its start.
    """

    rule: str
    body: Instruction
    start_test: Instruction
    after_gaps: Instruction | None = None
    """What follows the last gap. A text without it need not be tried in all the ways that the gaps allow."""


class Programs:
    """The programs of a pattern's lines, and the graph of all the words that they take."""

    def __init__(self, tree: PhraseTree) -> None:
        self.script, self.graph = tree.script, WordGraph(tree.script)
        self.pieces = ProgramPieces(tree.script, self.graph)
        self._uses: dict[object, int] = {}
        self._lemmas: dict[int, Vertex] = {}
        self.lines = [self._line(line, rule_name(tree.spec, line.source)) for line in tree.lines]

    def _line(self, line: nodes.MatchRule, rule: str) -> LineProgram:
        self._uses = {}
        body = self._steps(line.body, _none_of(self._on_the_right(line.vetoes)), reports=True)
        longer = [self._steps(node, ACCEPT) for _, node in line.yields_to]
        test = _none_of([*longer, *self._on_the_left(line.vetoes)])
        if line.clause_start:
            body = given(self.pieces.at_clause_start(line.clause_start.words), body)
        return LineProgram(rule, body, test, self._after_gaps(line.body))

    def _after_gaps(self, body: PhraseNode) -> Instruction | None:
        items = body.items if isinstance(body, nodes.NodeSequence) else ()
        gaps = [index for index, item in enumerate(items) if isinstance(item, nodes.Gap)]
        return self._steps(nodes.NodeSequence(items[gaps[-1] + 1 :]), ACCEPT) if gaps else None

    def _on_the_right(self, vetoes: Sequence[Veto]) -> list[Instruction]:
        found = []
        for harmony, node in (phrase for veto in vetoes if veto.rule.kind == "followed_by" for phrase in veto.phrases):
            phrase = self._steps(node, ACCEPT)
            found.append(unless(clashes(harmony), phrase) if harmony else phrase)
        if phrases := self._any_phrase(_of_kind(vetoes, "later_in_clause"), ACCEPT):
            found.append(program.later(phrases, self.pieces.in_clause(VETO_REACH)))
        return found

    def _on_the_left(self, vetoes: Sequence[Veto]) -> list[Instruction]:
        found = [
            program.earlier(phrases, self.pieces.in_clause(reach))
            for kind, reach in (("preceded_by", 0), ("earlier_in_clause", VETO_REACH))
            if (phrases := self._any_phrase(_of_kind(vetoes, kind), ARRIVE))
        ]
        return found + [self.pieces.enclosed(pair) for veto in vetoes for pair in veto.pairs]

    def _any_phrase(self, vetoes: Iterable[Veto], then: Instruction) -> Instruction | None:
        options = [self._steps(node, then) for veto in vetoes for _, node in veto.phrases]
        return choice(*options) if options else None

    def _steps(self, node: PhraseNode, then: Instruction, reports: bool = False) -> Instruction:
        pieces = self.pieces
        report = self._report(node) if reports and isinstance(node, nodes.Token) else None
        match node:
            case nodes.NodeSequence(items):
                choices = 0
                for item in reversed(items):
                    choices += isinstance(item, nodes.Choice)
                    if isinstance(item, nodes.Choice) and choices % _CHOICES_BETWEEN_MEMOS == 0:
                        then = program.remembered(then)
                    then = self._steps(item, then, reports)
                return then
            case nodes.Choice(options):
                return choice(*(self._steps(option, then, reports) for option in options))
            case nodes.Words():
                rejected = self.graph.words(node.rejected) if node.rejected else None
                return program.words(self.graph.words(node.accepted), rejected, then, report)
            case nodes.Mark(character):
                return program.one(any_of(self.script.mark_characters(character)), then, report)
            case nodes.AnyWord():
                return pieces.any_word(then, report)
            case nodes.Number():
                return pieces.number(then, report)
            case nodes.Link(longest):
                return pieces.link(longest, then, report)
            case nodes.Space(crosses_line):
                return pieces.space(crosses_line, then)
            case nodes.Gap(count, stops_at, vetoes):
                stop = self._steps(stops_at, ACCEPT) if stops_at else None
                return pieces.gap(count, then, stop, self._any_phrase(vetoes, ACCEPT))
            case nodes.ClauseStart(count):
                return given(pieces.at_clause_start(count), then)
            case nodes.ClauseEnd(count):
                return given(pieces.at_clause_end(count), then)
            case nodes.NotAhead(unwanted):
                return unless(self._steps(unwanted, ACCEPT), then)

    def _report(self, token: nodes.Token) -> TermReport | None:
        if not (role := token.role):
            return None
        report = TermReport(self._uses.setdefault(role.use, len(self._uses)), role.term, role.data)
        if not isinstance(token, nodes.Words) or not token.lemmas:
            return report
        if id(token.lemmas) not in self._lemmas:
            self._lemmas[id(token.lemmas)] = self.graph.lemmas(token.lemmas)
        return report._replace(lemmas=self._lemmas[id(token.lemmas)], has_particle=bool(token.lemmas[0].particle))


def _of_kind(vetoes: Iterable[Veto], kind: str) -> list[Veto]:
    return [veto for veto in vetoes if veto.rule.kind == kind]


def _none_of(programs: Sequence[Instruction]) -> Instruction:
    return unless(choice(*programs)) if programs else ACCEPT
