"""Refuses a pattern that some engine could not take, and says what to cut."""

from __future__ import annotations

from morphrex.emit.assembly import one_string
from morphrex.emit.gates.gate import Gates
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.printer import nesting
from morphrex.errors import Diagnostic, InputError, Position
from morphrex.pattern.tree import PhraseTree, Words, leaves

MAX_SIZE = 400_000
# The limit is there to catch forms that multiply. A termbase only adds up, so it brings its own room.
SIZE_OF_A_ROW = 1000
_SHORT_TERMBASE = 500
MAX_REGEX_NESTING = 90


def regex_within_limits(tree: PhraseTree) -> tuple[str, NodeEmitter]:
    """The fast regex or, where only that fits, a shorter one with the same matches; and what emitted it."""
    lists = (each for term in tree.spec.terms.values() for each in term.lemmas.values())
    rows = {lemma.text for lemmas in lists for lemma in lemmas if lemma.termbase}
    most = MAX_SIZE + SIZE_OF_A_ROW * max(0, len(rows) - _SHORT_TERMBASE)
    for is_thrifty in (False, True):
        nodes = NodeEmitter(tree.script, is_thrifty=is_thrifty)
        # Putting a hopeless regex together would take long. Lines can share their ends, so their sum is only a guide.
        sizes = [nodes.emit(line.body).size for line in tree.lines]
        if max(sizes) > most or sum(sizes) > 2 * most:
            refusal = _too_large(f"about {sum(sizes):,}", most, tree, nodes)
        elif len(regex := one_string(tree, nodes, Gates(nodes))) > most:
            refusal = _too_large(f"{len(regex):,}", most, tree, nodes)
        elif (depth := nesting(regex)) > MAX_REGEX_NESTING:
            refusal = _too_deep(depth, tree)
        else:
            return regex, nodes
    raise refusal


def _too_deep(depth: int, tree: PhraseTree) -> InputError:
    message = f"the regex would be nested {depth} deep; the limit is {MAX_REGEX_NESTING}"
    mend = "shorten the gaps of preceded_by and earlier_in_clause, or use fewer brackets within brackets"
    return InputError(Diagnostic(message, Position(str(tree.spec.path), 1, 1), mend))


def _too_large(size: str, most: int, tree: PhraseTree, nodes: NodeEmitter) -> InputError:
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
    return InputError(Diagnostic(f"the regex would have {size} characters; the limit is {most:,}", position, mend))
