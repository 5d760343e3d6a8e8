"""The regex for a character that ends a clause, and its forms for the engines that lack some kind of lookbehind."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Iterable
from typing import TypeVar

from morphrex.emit.factoring import union
from morphrex.emit.parts import DISGUISE_OFFSET
from morphrex.emit.regex_tree import (
    EMPTY_REGEX,
    Chars,
    Concat,
    Either,
    Letter,
    Look,
    Regex,
    Repeat,
    ahead,
    behind,
    chars,
    concat,
    either,
    letter,
    not_ahead,
    not_behind,
    not_chars,
    optional,
    repeat,
)
from morphrex.pattern.clauses import ClausePiece, ClauseRule, Clauses, Run

_Key = TypeVar("_Key")
_UNROLLED = 10


class ClauseMarks:
    """The regexes for the characters that end a clause.

    `regex` takes one character that ends a clause and is no line break.

    What a rule sees ahead stands inside a lookbehind. ICU would otherwise add its length to the reach of every
    lookbehind that holds this regex, once for each repeat.
    """

    def __init__(self, clauses: Clauses, word_end: Regex) -> None:
        self.clauses, self._word_end = clauses, word_end
        inside = [rule for rule in clauses.rules if rule.at <= clauses.marks]
        between = [rule for rule in clauses.rules if rule not in inside]
        options = self._usual(not_behind(_any_rule(inside)) if inside else EMPTY_REGEX)
        for at, rules in _grouped(between, lambda rule: rule.at):
            if any(rule.before for rule in rules):
                options.append(concat(chars(at), behind(_any_rule(rules))))
            else:  # ICU leaves a lookbehind soonest when its inside fits, and these rules are tried at every blank
                options.append(concat(chars(at), not_behind(not_ahead(_any_after(rules)))))
        self.regex, self._options = either(*options), frozenset(options)

    def _usual(self, unless: Regex) -> list[Regex]:
        marks, firm = self.clauses.marks, self.clauses.firm_marks
        return [concat(chars(marks), self._word_end, unless)] * bool(marks) + [chars(firm)] * bool(firm)

    def with_fixed_lookbehinds(self, regex: Regex) -> Regex:
        """The same regex with only lookbehinds of a fixed length, as Python's `re` needs."""
        return _rewritten(regex, _split_lookbehind)

    def with_disguises(self, regex: Regex) -> Regex:
        """The same regex for Swift's Regex, which gets a text in which each character that a rule fits is disguised."""
        at = frozenset(each for rule in self.clauses.rules for each in rule.at)

        def disguised(characters: frozenset[str]) -> frozenset[str]:
            return frozenset(chr(ord(each) + DISGUISE_OFFSET) for each in characters & at)

        ending = disguised(at - self.clauses.marks)
        plain = either(*self._usual(EMPTY_REGEX), *[chars(ending)] * bool(ending))

        def change(node: Regex) -> Regex | None:
            if isinstance(node, Chars):
                return (not_chars if node.negated else chars)(node.characters | disguised(node.characters))
            # The options of `regex` may have been merged into a larger choice, which drops the repeats again.
            return plain if node in self._options else None

        return _rewritten(regex, change)

    def disguise_tests(self) -> list[tuple[Regex, Regex]]:
        """The tests that find the characters to disguise.

        For each set of rules: what stands before the character, and the character with what follows it.
        """
        groups = _grouped(self.clauses.rules, lambda rule: (rule.at, rule.before))
        return [(_steps(before), concat(chars(at), _followed(rules))) for (at, before), rules in groups]


def _grouped(rules: Iterable[ClauseRule], key: Callable[[ClauseRule], _Key]) -> list[tuple[_Key, list[ClauseRule]]]:
    return [(shared, list(group)) for shared, group in itertools.groupby(rules, key)]


def _any_rule(rules: list[ClauseRule]) -> Regex:
    options = []
    for (at, before), group in _grouped(rules, lambda rule: (rule.at, rule.before)):
        options.append(concat(chars(at), _followed(group), behind(_up_to(before, at)) if before else EMPTY_REGEX))
    return either(*options)


def _followed(rules: list[ClauseRule]) -> Regex:
    return ahead(_any_after(rules)) if all(rule.after for rule in rules) else EMPTY_REGEX


def _any_after(rules: list[ClauseRule]) -> Regex:
    return union(_steps(rule.after) for rule in rules)


def _up_to(before: tuple[ClausePiece, ...], at: frozenset[str]) -> Regex:
    """A first character that may be a line feed may also be the start of the text."""
    first = before[0]
    if isinstance(first, Run) and ("\n" in first.characters) != first.negated:
        edge = not_behind((chars if first.negated else not_chars)(first.characters))
        return concat(edge, _steps(before[1:]), chars(at))
    return concat(_steps(before), chars(at))


def _steps(steps: tuple[ClausePiece, ...]) -> Regex:
    return concat(*map(_step, steps))


def _step(step: ClausePiece) -> Regex:
    if isinstance(step, Run):
        return _run((not_chars if step.negated else chars)(step.characters), step.fewest, step.most)
    return union(concat(*(letter(frozenset(each)) for each in way)) for way in sorted(step))


def _run(character: Regex, fewest: int, most: int) -> Regex:
    """ICU unrolls a repeat of up to ten, and is slowed everywhere by each longer one. So a word is taken in tens."""
    if fewest != 1 or most % _UNROLLED:
        return repeat(character, fewest, most)
    tens: Regex = EMPTY_REGEX
    for _ in range(most // _UNROLLED - 1):
        tens = optional(concat(repeat(character, _UNROLLED, _UNROLLED), tens))
    return concat(tens, repeat(character, 1, _UNROLLED))


def _split_lookbehind(node: Regex) -> Regex | None:
    if not (isinstance(node, Look) and node.behind and node.item.shortest != node.item.longest):
        return None
    any_length = either(*(behind(each) for _, each in sorted(_by_length(node.item).items())))
    return not_ahead(any_length) if node.negative else any_length


def _by_length(node: Regex) -> dict[int, Regex]:
    if node.shortest == node.longest:
        return {node.longest: node}
    ways: list[Regex]
    match node:
        case Concat():
            ways = [concat(*items) for items in itertools.product(*(_by_length(i).values() for i in node.items))]
        case Either():
            ways = [way for option in node.options for way in _by_length(option).values()]
        case Repeat(item=item) if item.shortest == item.longest:
            ways = [repeat(item, count, count) for count in range(node.fewest, node.most + 1)]
        case Repeat(fewest=0, most=1):
            ways = [*_by_length(node.item).values(), EMPTY_REGEX]
        case _:
            raise TypeError(node)
    return {length: union(way for way in ways if way.longest == length) for length in {way.longest for way in ways}}


def _rewritten(regex: Regex, change: Callable[[Regex], Regex | None]) -> Regex:
    """A copy of the regex, in which each node is replaced if `change` gives another for it."""

    @functools.cache
    def visit(node: Regex) -> Regex:
        if (changed := change(node)) is not None:
            return changed
        match node:
            case Concat():
                return concat(*map(visit, node.items))
            case Either():
                options = tuple(map(visit, node.options))
                return node if options == node.options else either(*options)
            case Repeat():
                return repeat(visit(node.item), node.fewest, node.most, node.lazy)
            case Look():
                looks = (not_behind, behind) if node.behind else (not_ahead, ahead)
                return looks[not node.negative](visit(node.item))
            case Letter():
                return node if (spelled := visit(node.spelled)) is node.spelled else spelled
        return node

    return visit(regex)
