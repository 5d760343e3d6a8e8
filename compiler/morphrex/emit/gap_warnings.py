"""Warns of a phrase whose gaps multiply: a regex engine tries every length of each with every length of the others."""

from __future__ import annotations

import math
from collections.abc import Iterator

from morphrex.errors import Diagnostic
from morphrex.pattern.tree import Choice, Gap, NodeSequence, PhraseNode, PhraseTree

MANY_WAYS = 1_000


def gap_warnings(tree: PhraseTree) -> Iterator[Diagnostic]:
    phrases = [(line.source.phrase.position, line.body) for line in tree.lines]
    phrases += [(veto.rule.position, node) for veto in tree.vetoes for _, node in veto.phrases]
    # A line of the file may have become several phrases; the one with the most ways comes last, and stays.
    most = dict(sorted(((position, _ways(node)) for position, node in phrases), key=lambda each: each[1]))
    for position, ways in most.items():
        if ways > MANY_WAYS:
            message = f"these gaps multiply: a regex engine may try {ways:,} ways to fill them, at each word"
            mend = f"use fewer or shorter gaps, for at most {MANY_WAYS:,} ways; the regex can be very slow otherwise"
            yield Diagnostic(message, position, mend)


def _ways(node: PhraseNode) -> int:
    """Along the one choice of options that has the most."""
    match node:
        case Gap():
            return node.words + 1
        case NodeSequence(items):
            return math.prod(map(_ways, items))
        case Choice(options):
            return max(map(_ways, options), default=1)
    return 1
