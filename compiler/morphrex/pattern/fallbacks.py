"""Keeps a vetoed phrase from matching as a shorter one, which backtracking would otherwise try next.

Atomic groups would do it, but not every engine has them. So an option that can be the beginning of an earlier one
gets a lookahead that rules the earlier one out.
"""

from __future__ import annotations

from dataclasses import replace

from morphrex.pattern.overlap import Overlap
from morphrex.pattern.tree import (
    AnyWord,
    Choice,
    Gap,
    Mark,
    MatchRule,
    NodeSequence,
    NotAhead,
    PhraseNode,
    Veto,
    choice,
    leaves,
    sequence,
)


def without_fallbacks(lines: list[MatchRule], overlap: Overlap) -> tuple[MatchRule, ...]:
    guarded = []
    escapable: list[tuple[MatchRule, list[Veto]]] = []
    for line in lines:
        found = ((earlier.source, _yield_to(line, earlier, vetoes, overlap)) for earlier, vetoes in escapable)
        longer, body = tuple((source, node) for source, node in found if node), line.body
        if vetoes := _escapable_vetoes(line):
            body = _guarded(body, (), overlap)
            escapable.append((line, vetoes))
        guarded.append(replace(line, body=body, yields_to=longer))
    return tuple(guarded)


def _escapable_vetoes(line: MatchRule) -> list[Veto]:
    """What is later in the clause is so for a shorter match too, unless the line holds a mark that ends the clause."""
    has_mark = any(isinstance(leaf, Mark) for leaf in leaves(line.body))
    return [veto for veto in line.vetoes if veto.rule.kind == "followed_by" or (veto.looks_right and has_mark)]


def _yield_to(line: MatchRule, earlier: MatchRule, escapable: list[Veto], overlap: Overlap) -> PhraseNode | None:
    shared = [veto for veto in escapable if veto in line.vetoes]
    if not shared or not overlap.can_be_longer(earlier.body, line.body):
        return None
    if earlier.clause_start in (None, line.clause_start) and set(earlier.vetoes) <= set(line.vetoes):
        return earlier.body
    # The earlier line can fail for reasons of its own, and then this one is no fallback.
    following = [phrase for veto in shared if veto.rule.kind == "followed_by" for _, phrase in veto.phrases]
    return sequence(earlier.body, choice(*following)) if following else None


def _guarded(node: PhraseNode, rest: tuple[PhraseNode, ...], overlap: Overlap) -> PhraseNode:
    if isinstance(node, NodeSequence):
        return sequence(*(_guarded(item, node.items[at + 1 :] + rest, overlap) for at, item in enumerate(node.items)))
    if isinstance(node, Choice):
        options = []
        for index, option in enumerate(node.options):
            ahead = sequence(option, *rest)
            longer = [each for each in node.options[:index] if overlap.can_be_longer(sequence(each, *rest), ahead)]
            guard = [NotAhead(sequence(choice(*longer), *rest))] if longer else []
            options.append(sequence(*guard, _guarded(option, rest, overlap)))
        return Choice(tuple(options))
    if isinstance(node, Gap) and overlap.can_be_longer(sequence(*rest), sequence(AnyWord(), node, *rest)):
        return replace(node, stops_at=sequence(Gap(0), *rest))
    return node
