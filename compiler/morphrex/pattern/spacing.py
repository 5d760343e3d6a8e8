"""Puts a Space between every two tokens that can become neighbours, and nowhere else."""

from __future__ import annotations

import itertools

from morphrex.pattern.tree import (
    EMPTY_PHRASE,
    Choice,
    ClauseEnd,
    ClauseStart,
    Gap,
    NodeSequence,
    PhraseNode,
    Space,
    Token,
    choice,
    leaves,
    outermost,
    sequence,
)

_Ways = list[tuple[PhraseNode, bool]]
"""Options in order of preference, each with whether it ends in a token, which the next token needs a space after."""


def spaced(node: PhraseNode, space: Space, *, after_token: bool = False, before_token: bool = False) -> PhraseNode:
    """The two flags say that the phrase has a neighbour of its own on that side."""
    ways = _ways(node, after_token, space)
    return choice(*(sequence(way, space) if before_token and ends_in_token else way for way, ends_in_token in ways))


def _ways(node: PhraseNode, after_token: bool, space: Space) -> _Ways:
    if isinstance(node, Choice):
        return _merged([way for option in node.options for way in _ways(option, after_token, space)])
    if isinstance(node, NodeSequence):
        return _series_ways(node.items, after_token, space)
    if isinstance(node, Gap | ClauseStart | ClauseEnd):
        return [(node, after_token and isinstance(node, ClauseEnd))]
    return [(sequence(space, node) if after_token else node, True)]


def _series_ways(items: tuple[PhraseNode, ...], after_token: bool, space: Space) -> _Ways:
    done: list[PhraseNode] = []
    for index, item in enumerate(items):
        ways, rest = _ways(item, after_token, space), items[index + 1 :]
        if len(ways) > 1 and _starts_with_token(rest):
            # The space goes to the options that need it, so that the rest is not repeated for each.
            ways = [(choice(*(sequence(way, space) if in_token else way for way, in_token in ways)), False)]
        if len(ways) > 1:
            tails = [
                (sequence(way, tail), end) for way, state in ways for tail, end in _series_ways(rest, state, space)
            ]
            return [(sequence(*done, way), end) for way, end in _merged(tails)]
        done.append(ways[0][0])
        after_token = ways[0][1]
    return [(sequence(*done), after_token)]


def _starts_with_token(items: tuple[PhraseNode, ...]) -> bool:
    leading = itertools.takewhile(lambda item: EMPTY_PHRASE in outermost(item), items)
    is_anchored = any(isinstance(leaf, ClauseStart | ClauseEnd) for item in leading for leaf in leaves(item))
    return not is_anchored and all(isinstance(leaf, Token) for leaf in outermost(NodeSequence(items)))


def _merged(ways: _Ways) -> _Ways:
    groups = itertools.groupby(ways, key=lambda way: way[1])
    return [(choice(*(node for node, _ in group)), ends_in_token) for ends_in_token, group in groups]
