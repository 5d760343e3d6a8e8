"""A gate: a short, loose lookahead that most words fail, so that the exact regex and its lookbehinds seldom run."""

from __future__ import annotations

from collections.abc import Iterable

from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.regex_tree import EMPTY, Regex
from morphrex.pattern.tree import Node


def gate(bodies: Iterable[Node], nodes: NodeEmitter) -> Regex:
    return EMPTY
