"""The tests round a match: vetoes, and the start of a clause."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from morphrex.emit.factoring import union
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.regex_tree import (
    EMPTY_REGEX,
    TEXT_START,
    Regex,
    ahead,
    behind,
    chars,
    concat,
    either,
    not_ahead,
    not_behind,
    not_chars,
    optional,
    repeat,
)
from morphrex.pattern import script as characters
from morphrex.pattern.script import APOSTROPHES, LINE_BREAKS, MAX_AFTER_VOWEL, VETO_REACH
from morphrex.pattern.tree import ClauseStart, Harmony, NodeSequence, PhraseNode, Veto


@dataclass(frozen=True)
class LeftTest:
    """A test of the text before a place: `regex` must end there, or must not.

    `faster` is the same test as a cheaper lookaround.
    """

    regex: Regex
    wanted: bool = False
    faster: Regex | None = None

    def as_lookaround(self) -> Regex:
        return self.faster or (behind(self.regex) if self.wanted else not_behind(self.regex))


class VetoEmitter:
    """Builds the tests that stand before and after a match.

    `consumes` is for parts, which have no lookbehind: they run on a text with a line break in front of it.
    """

    def __init__(self, nodes: NodeEmitter, consumes: bool) -> None:
        self.nodes, self.consumes = nodes, consumes
        self.pieces, self.script = nodes.pieces, nodes.script

    def after(self, previous: Regex) -> Regex:
        """Inside a left-hand test: takes the previous character, if the text does not start here."""
        return previous if self.consumes else either(previous, TEXT_START)

    def match_start(self, bodies: Iterable[PhraseNode]) -> Regex:
        """A match does not start inside a word."""
        if self.consumes:
            return self._not_inside_word(bodies)
        if not self.script.kinds.are_all_spaced:
            return self.pieces.letters.not_inside_word
        after_other = not_behind(self.pieces.word_character)
        return (
            after_other
            if all(map(self.nodes.starts_with_letter, bodies))
            else either(after_other, self.pieces.word_end)
        )

    def _not_inside_word(self, nodes: Iterable[PhraseNode]) -> Regex:
        after_other = self.after(self.pieces.other_character)
        if all(map(self.nodes.starts_with_letter, nodes)):
            return after_other
        return either(after_other, *self.pieces.letters.letter_at_word_end)

    def clause_start(self, start: ClauseStart) -> LeftTest:
        return LeftTest(self._from_left_edge([start]), wanted=True)

    def left_tests(self, vetoes: Iterable[Veto]) -> list[LeftTest]:
        """One test a kind, the cheapest first."""
        tests = []
        if pairs := list(dict.fromkeys(pair for veto in vetoes for pair in veto.pairs)):
            tests.append(self._not_enclosed(pairs))
        if phrases := _phrases(vetoes, "preceded_by"):
            tests.append(LeftTest(self._from_left_edge(phrases)))
        if phrases := _phrases(vetoes, "earlier_in_clause"):
            # ICU tries every length up to its estimate, which counts a lookahead's text but not a lookbehind's.
            in_clause = concat(not_chars(LINE_BREAKS), not_behind(self.pieces.clause_mark))
            way_here = repeat(self.pieces.clause_character if self.consumes else in_clause, 0, VETO_REACH)
            tests.append(LeftTest(concat(self._from_left_edge(phrases), way_here)))
        return tests

    def _not_enclosed(self, pairs: list[str]) -> LeftTest:
        sides = [self._sides(pair) for pair in pairs]
        whole = either(*(concat(opened, ahead(closed)) for opened, closed in sides))
        # Looking ahead is cheap, and mostly finds no closing mark.
        closers = frozenset(pair[1] for pair in pairs)
        any_closer = ahead(concat(repeat(not_chars(closers | LINE_BREAKS), 0, VETO_REACH), chars(closers)))
        each = either(*(concat(ahead(closed), behind(opened)) for opened, closed in sides))
        return LeftTest(whole, faster=not_ahead(concat(any_closer if len(pairs) > 1 else EMPTY_REGEX, each)))

    def _from_left_edge(self, phrases: list[PhraseNode]) -> Regex:
        def opens_clause(node: PhraseNode) -> bool:
            return isinstance(node.items[0] if isinstance(node, NodeSequence) else node, ClauseStart)

        opening, others = list(filter(opens_clause, phrases)), [node for node in phrases if not opens_clause(node)]
        clause_edge = either(self.after(chars(LINE_BREAKS)), self.pieces.clause_mark)
        kinds = (self._not_inside_word(others), others), (clause_edge, opening)
        return either(*(concat(edge, self._any_of(nodes)) for edge, nodes in kinds if nodes))

    def _any_of(self, nodes: Iterable[PhraseNode]) -> Regex:
        return union(map(self.nodes.emit, nodes))

    def _sides(self, pair: str) -> tuple[Regex, Regex]:
        """Two regexes for a pair of marks: from the opening mark to here, and from here to the closing one."""
        opening, closing = chars(pair[0]), chars(pair[1])
        closes: Regex = closing
        within: Regex = not_chars(LINE_BREAKS | {pair[1]})
        if pair[1] in APOSTROPHES and pair[1] != "`":
            closes = concat(closing, self.pieces.word_end)
            within = concat(not_ahead(closes), not_ahead(concat(chars(" "), opening)), not_chars(LINE_BREAKS))
        opens: Regex = opening
        if opening is closing:
            leads_on = concat(
                not_ahead(self.pieces.clause_mark), ahead(not_chars(LINE_BREAKS | characters.PLAIN_BLANKS))
            )
            opens = concat(self.after(chars(characters.BEFORE_OPENING_QUOTE)), opening, leads_on)
        inside = repeat(within, 0, VETO_REACH)
        return concat(opens, inside), concat(inside, closes)

    def right_test(self, vetoes: Iterable[Veto], agrees: Callable[[Harmony], Regex] | None) -> Regex:
        """The test that no veto follows the match.

        Without `agrees`, the phrases that need harmony are left to `harmony_tests`.
        """
        next_to = [self._any_of(nodes) for harmony, nodes in _followers(vetoes).items() if harmony is None]
        tests = [not_ahead(next_to[0])] if next_to else []
        if agrees and (agreeing := self._agreeing(vetoes, agrees)):
            tests.append(not_ahead(union(agreeing)))
        if later := _phrases(vetoes, "later_in_clause"):
            pieces = self.pieces
            edge = either(pieces.other_character, *pieces.letters.letter_at_word_end)
            edge = pieces.other_character if all(map(self.nodes.starts_with_letter, later)) else edge
            way_there = concat(repeat(pieces.clause_character, 0, VETO_REACH - 1), not_ahead(pieces.clause_mark))
            last_step = concat(not_ahead(chars(LINE_BREAKS)), edge)
            tests.append(not_ahead(concat(optional(concat(way_there, last_step)), self._any_of(later))))
        return concat(*tests)

    def _agreeing(self, vetoes: Iterable[Veto], agrees: Callable[[Harmony], Regex]) -> list[Regex]:
        return [concat(agrees(each), self._any_of(nodes)) for each, nodes in _followers(vetoes).items() if each]

    def harmony_tests(self, vetoes: Iterable[Veto]) -> list[LeftTest]:
        """The vetoes that need harmony, as tests at the end of the match, for an engine with no lookbehind at all."""
        tests = []
        for harmony, nodes in _followers(vetoes).items():
            if harmony:
                across = chars(harmony.across)
                deciding = concat(not_chars(harmony.clashing | harmony.across), repeat(across, 0, MAX_AFTER_VOWEL))
                no_clash = either(deciding, repeat(across, MAX_AFTER_VOWEL + 1, MAX_AFTER_VOWEL + 1))
                tests.append(concat(no_clash, ahead(self._any_of(nodes))))
        return [LeftTest(either(*tests))] if tests else []


def agrees_by_lookbehind(harmony: Harmony) -> Regex:
    return not_behind(concat(chars(harmony.clashing), repeat(chars(harmony.across), 0, MAX_AFTER_VOWEL)))


def agrees_by_fixed_lookbehinds(harmony: Harmony) -> Regex:
    clashing, across = chars(harmony.clashing), chars(harmony.across)
    return concat(*(not_behind(concat(clashing, repeat(across, count, count))) for count in range(MAX_AFTER_VOWEL + 1)))


def _phrases(vetoes: Iterable[Veto], kind: str) -> list[PhraseNode]:
    return [node for veto in vetoes if veto.rule.kind == kind for _, node in veto.phrases]


def _followers(vetoes: Iterable[Veto]) -> dict[Harmony | None, list[PhraseNode]]:
    found: dict[Harmony | None, list[PhraseNode]] = {}
    for harmony, node in (phrase for veto in vetoes if veto.rule.kind == "followed_by" for phrase in veto.phrases):
        found.setdefault(harmony, []).append(node)
    return found
