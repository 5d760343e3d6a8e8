"""Refuses a pattern that some engine could not take, and says what to cut."""

from __future__ import annotations

from morphrex.emit.assembly import one_string
from morphrex.emit.gates.gate import Gates
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.printer import nesting
from morphrex.errors import Diagnostic, InputError, Position
from morphrex.pattern.tree import PhraseTree, Words, leaves

MAX_SIZE = 400_000
MAX_NESTING = 90


def regex_within_limits(tree: PhraseTree, nodes: NodeEmitter) -> str:
    """The fast regex or, where only that fits, a shorter one with the same matches."""
    # Putting a hopeless regex together would take long. Lines can share their ends, so their sum is only a rough guide.
    sizes = [nodes.emit(line.body).size for line in tree.lines]
    if max(sizes) > MAX_SIZE or sum(sizes) > 2 * MAX_SIZE:
        raise _too_large(f"about {sum(sizes):,}", tree, nodes)
    for are_thrifty in (False, True):
        regex = one_string(tree, nodes, Gates(nodes, are_thrifty=are_thrifty))
        if len(regex) <= MAX_SIZE and nesting(regex) <= MAX_NESTING:
            return regex
    if len(regex) > MAX_SIZE:
        raise _too_large(f"{len(regex):,}", tree, nodes)
    message = f"the regex would be nested {nesting(regex)} deep; the limit is {MAX_NESTING}"
    mend = "shorten the gaps of preceded_by and earlier_in_clause, or use fewer brackets within brackets"
    raise InputError(Diagnostic(message, Position(str(tree.spec.path), 1, 1), mend))


def _too_large(size: str, tree: PhraseTree, nodes: NodeEmitter) -> InputError:
    bodies = [line.body for line in tree.lines] + [node for veto in tree.vetoes for _, node in veto.phrases]
    sizes: dict[str, int] = {}
    for leaf in (leaf for body in bodies for leaf in leaves(body) if isinstance(leaf, Words) and leaf.term):
        sizes[leaf.term] = sizes.get(leaf.term, 0) + nodes.emit(leaf).size
    position, mend = Position(str(tree.spec.path), 1, 1), "split the pattern in two"
    if sizes:
        largest = max(sizes, key=sizes.__getitem__)
        position = tree.spec.terms[largest].position
        mend = (
            f"<{largest}> takes about {sizes[largest]:,}, over all its uses: narrow it with 'with' or 'without', "
            f"use it on fewer lines, replace a long list by <any>, or {mend}"
        )
    return InputError(Diagnostic(f"the regex would have {size} characters; the limit is {MAX_SIZE:,}", position, mend))
