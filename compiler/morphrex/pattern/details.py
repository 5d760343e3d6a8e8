"""What a match of the reference matcher tells: its rule, and the terms that took part."""

from __future__ import annotations

from typing import NamedTuple

from morphrex.pattern.node_matcher import NodeMatcher
from morphrex.pattern.term_nodes import literal_words
from morphrex.pattern.tree import Choice, NodeSequence, PhraseNode, Token, Words
from morphrex.spec.pattern import MatchLine, Spec


class Placed(NamedTuple):
    """A leaf of a line, and the text that it took."""

    leaf: PhraseNode
    start: int
    end: int


class TermUse(NamedTuple):
    """One term of a line, where it took part in a match. `lemma` is the first listed one that has the form."""

    term: str
    start: int
    end: int
    lemma: str | None
    is_inflected: bool


def rule_name(spec: Spec, line: MatchLine) -> str:
    """The name of a `match` line, or else its number from 1."""
    return line.name or str(spec.match.index(line) + 1)


def placed_leaves(nodes: NodeMatcher, node: PhraseNode, start: int, end: int) -> list[Placed]:
    """The leaves on the first way by which the node takes the text from `start` to `end`."""
    if isinstance(node, Choice):
        return placed_leaves(nodes, next(each for each in node.options if end in nodes.ends(each, start)), start, end)
    if not isinstance(node, NodeSequence):
        return [Placed(node, start, end)]
    placed = []
    for index, item in enumerate(node.items):
        rest = NodeSequence(node.items[index + 1 :])
        middle = next(at for at in nodes.ends(item, start) if end in nodes.ends(rest, at))
        placed += placed_leaves(nodes, item, start, middle)
        start = middle
    return placed


def term_uses(nodes: NodeMatcher, body: PhraseNode, start: int, end: int) -> list[TermUse]:
    uses: dict[tuple[object, str], list[Placed]] = {}
    for placed in placed_leaves(nodes, body, start, end):
        if isinstance(placed.leaf, Token) and (role := placed.leaf.role):
            uses.setdefault((role.use, role.term), []).append(placed)
    return [TermUse(term, own[0].start, own[-1].end, *_lemma(nodes, own)) for (_, term), own in uses.items()]


def _lemma(nodes: NodeMatcher, tokens: list[Placed]) -> tuple[str | None, bool]:
    inflected = [(token, start, end) for token, start, end in tokens if isinstance(token, Words) and token.lemmas]
    if not inflected:
        return None, False
    (word, start, end), *later = inflected

    def has_particle(particle: str) -> bool:
        _, at, past = next(each for each in later if each[0].lemmas is word.lemmas)
        return past in nodes.ends(literal_words((particle,)), at)

    listed = (lemma for lemma in word.lemmas if not lemma.member.is_open)
    fitting = (lemma for lemma in listed if end in nodes.ends(Words(lemma.forms), start))
    return next(
        (lemma.member.lemma for lemma in fitting if not lemma.particle or has_particle(lemma.particle)), None
    ), True
