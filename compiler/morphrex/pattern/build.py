"""From a pattern file to its phrase tree."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from morphrex.errors import InputError, Position, Problems
from morphrex.pattern.fallbacks import without_fallbacks
from morphrex.pattern.overlap import Overlap
from morphrex.pattern.phrase_nodes import PhraseNodes
from morphrex.pattern.script import VETO_REACH, script_of
from morphrex.pattern.spacing import spaced
from morphrex.pattern.tree import (
    EMPTY_PHRASE,
    AnyWord,
    Choice,
    ClauseEnd,
    ClauseStart,
    Gap,
    Harmony,
    Link,
    Mark,
    MatchRule,
    NodeSequence,
    NotAhead,
    PhraseNode,
    PhraseTree,
    Space,
    Veto,
    Words,
    choice,
    leaves,
    mapped,
    outermost,
    sequence,
)
from morphrex.pattern.unmatchable import refuse_unmatchable
from morphrex.spec.pattern import MatchLine, Spec, VetoRule
from morphrex.spec.pattern_file import read_spec
from morphrex.spec.phrases import Phrase
from morphrex.spec.workspace import Workspace

_LOOKING_LEFT = ("preceded_by", "earlier_in_clause")
# Lines are compared in pairs, and so many phrases are near the limit of size in any case.
MAX_LINES = 1000
# So many words are far past the limit of size, which would take minutes to find out.
MAX_LEMMAS = 20_000


def load_tree(path: Path, workspace: Workspace) -> PhraseTree:
    """Reads a pattern file as its phrase tree, or raises InputError with all of the file's problems."""
    problems = Problems()
    return tree_of(load_spec(path, workspace, problems), problems)


def load_spec(path: Path, workspace: Workspace, problems: Problems) -> Spec:
    """Reads a pattern file.

    Raises InputError if nothing can be made of the file. Lesser problems are left in `problems`.
    """
    try:
        return read_spec(path, workspace, problems)
    except InputError as error:
        problems.extend(error.diagnostics)
        problems.raise_any()
        raise


def tree_of(spec: Spec, problems: Problems | None = None) -> PhraseTree:
    """The phrase tree of a spec.

    `problems` are those found in reading it, and are raised together with any found here.
    """
    problems = problems or Problems()
    _refuse_if_too_long(spec, problems)
    script, notices = script_of(spec.pack, spec.spellings), Problems()
    nodes = PhraseNodes(spec, overlap := Overlap(script), problems, notices)
    for term in spec.terms.values():
        if term.position.file == str(spec.path):  # a mistake in a term that is not used yet is still one
            nodes.term(term)
    vetoes = tuple(_veto(rule, nodes) for rule in spec.vetoes)
    lines = [line for source in spec.match for line in _lines(source, vetoes, nodes)]
    if not lines and not problems.found:
        problems.add("'match' holds only remarks", Position(str(spec.path), 1, 1), "add a phrase")
    problems.raise_any()
    found = tuple(dict.fromkeys([*notices.found, *nodes.homograph_notices()]))
    return PhraseTree(spec, script, without_fallbacks(lines, overlap), vetoes, nodes.uses.forms, found, nodes.used)


def _refuse_if_too_long(spec: Spec, problems: Problems) -> None:
    if len(spec.match) > MAX_LINES:
        message = f"'match' has {len(spec.match):,} lines; the limit is {MAX_LINES:,}"
        mend = "gather single words in a term, or split the pattern"
        problems.add(message, spec.match[MAX_LINES].phrase.position, mend)
        problems.raise_any()
    for term in spec.terms.values():
        if (count := sum(map(len, term.lemmas.values()))) > MAX_LEMMAS:
            message = f"the term '{term.name}' has {count:,} lemmas; the limit is {MAX_LEMMAS:,}"
            problems.add(message, term.position, "use <any>, or split the list between several patterns")
            problems.raise_any()


def _lines(source: MatchLine, vetoes: tuple[Veto, ...], nodes: PhraseNodes) -> Iterator[MatchRule]:
    own_vetoes = [veto for veto in vetoes if not veto.rule.lines or source.name in veto.rule.lines]
    in_gaps = tuple(veto for veto in own_vetoes if veto.rule.kind == "in_gap")
    at_edges = tuple(veto for veto in own_vetoes if veto not in in_gaps)
    whole = mapped(
        nodes.phrase(source.phrase, source), lambda e: replace(e, vetoes=in_gaps) if isinstance(e, Gap) else e
    )
    for clause_start, node in _by_clause_start(whole):
        if _is_usable(node, source.phrase, nodes):
            yield MatchRule(source, spaced(node, Space(crosses_line=True)), clause_start, at_edges)


def _by_clause_start(node: PhraseNode) -> Iterator[tuple[ClauseStart | None, PhraseNode]]:
    """The options of a phrase, cut apart where some open with <clause-start>."""
    head, *rest = node.items if isinstance(node, NodeSequence) and node.items else (node,)
    if isinstance(head, ClauseStart):
        yield head, sequence(*rest)
    elif isinstance(head, Choice) and any(isinstance(leaf, ClauseStart) for leaf in leaves(head)):
        for option in head.options:
            yield from _by_clause_start(sequence(option, *rest))
    else:
        yield None, node


def _is_usable(node: PhraseNode, phrase: Phrase, nodes: PhraseNodes, open_side: str = "") -> bool:
    """Whether a phrase can be matched as it stands.

    `open_side` is where a veto's phrase touches the match; there it may have a gap.
    """
    refuse_unmatchable(node, nodes.overlap.script, phrase.position, nodes.problems)
    first, last = outermost(node), outermost(node, last=True)
    loose_ends = (first if open_side != "left" else []) + (last if open_side != "right" else [])
    if any(isinstance(leaf, ClauseStart) for leaf in leaves(node)):
        message, mend = "<clause-start> is out of place", "it opens a match line, preceded_by or earlier_in_clause"
    elif EMPTY_PHRASE in first:
        message, mend = "this phrase can match nothing at all", "make at least one word of it required"
    elif any(isinstance(leaf, Gap) for leaf in loose_ends):
        message, mend = "a gap needs a word on each side", "remove it, or add the word that it leads to"
    else:
        return True
    nodes.problems.add(message, phrase.position, mend)
    return False


def _veto(rule: VetoRule, nodes: PhraseNodes) -> Veto:
    pairs = {"quotes": nodes.spec.pack.writing.quotes, "code": ("``",), "brackets": ("()",)}
    phrases = [found for phrase in rule.phrases for found in _veto_phrases(phrase, rule.kind, nodes)]
    return Veto(rule, tuple(phrases), tuple(pair for name in rule.enclosures for pair in pairs[name]))


def _veto_phrases(phrase: Phrase, kind: str, nodes: PhraseNodes) -> Iterator[tuple[Harmony | None, PhraseNode]]:
    whole = _with_short_links(nodes.phrase(phrase)) if kind in _LOOKING_LEFT else nodes.phrase(phrase)
    open_side = {"followed_by": "left", "preceded_by": "right"}.get(kind, "")
    space = Space(crosses_line=bool(open_side))
    for clause_start, node in _by_clause_start(whole) if kind in _LOOKING_LEFT else [(None, whole)]:
        for harmony, option in _by_harmony(node) if kind == "followed_by" else [(None, node)]:
            is_clause_edge = (
                bool(clause_start) and option == EMPTY_PHRASE if open_side == "right" else isinstance(option, ClauseEnd)
            )
            if (open_side and is_clause_edge) or _is_usable(option, phrase, nodes, open_side):
                body = spaced(option, space, after_token=open_side == "left", before_token=open_side == "right")
                body = _without_queries(body) if kind == "later_in_clause" else body
                yield harmony, sequence(clause_start, body) if clause_start else body


def _by_harmony(node: PhraseNode) -> Iterator[tuple[Harmony | None, PhraseNode]]:
    """The options of a `followed_by` phrase, cut apart where they must be judged one by one."""
    head, *rest = node.items if isinstance(node, NodeSequence) and node.items else (node,)
    has_harmony = any(isinstance(leaf, Words) and leaf.harmony for leaf in outermost(head))
    if isinstance(head, Choice) and (has_harmony or (not rest and ClauseEnd() in head.options)):
        for option in head.options:
            yield from _by_harmony(sequence(option, *rest))
    else:
        yield head.harmony if isinstance(head, Words) else None, node


def _with_short_links(node: PhraseNode) -> PhraseNode:
    """Looking back costs some engines as much as the longest thing that might be there."""
    if isinstance(node, NodeSequence):
        return sequence(*map(_with_short_links, node.items))
    if isinstance(node, Choice):
        return choice(*map(_with_short_links, node.options))
    return Link(VETO_REACH) if isinstance(node, Link) else node


def _without_queries(node: PhraseNode) -> PhraseNode:
    """The question mark in front of a link's parameters, as in `up?id=4`, asks nothing."""
    if isinstance(node, NodeSequence):
        return sequence(*map(_without_queries, node.items))
    if isinstance(node, Choice):
        return choice(*map(_without_queries, node.options))
    return sequence(node, NotAhead(sequence(AnyWord(), choice(*map(Mark, "=_&[/"))))) if node == Mark("?") else node
