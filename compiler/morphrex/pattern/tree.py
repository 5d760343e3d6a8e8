"""The phrase tree: what a pattern means. The reference matcher walks it, and the emitter prints it."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from morphrex.errors import Diagnostic
from morphrex.morphology.word_set import WordSet
from morphrex.pattern.script import Script
from morphrex.pattern.term_forms import Data, LemmaForms, TermForms
from morphrex.spec.features import EVERY_READING, FeatureFilter
from morphrex.spec.pattern import MatchLine, Spec, VetoRule
from morphrex.spec.phrases import Phrase


@dataclass(frozen=True)
class Harmony:
    """A test of vowel harmony between a match and the particle after it.

    It fails after a `clashing` character that only a few `across` characters follow.
    """

    clashing: frozenset[str]
    across: frozenset[str]


@dataclass(frozen=True)
class Role:
    """The term that a token is reported as a part of. The tokens of one `<term>` in a phrase share their `use`.

    `inner` names the terms inside it that hold the token, and `narrowing` is what this use asks of the token's forms.
    """

    use: object
    term: str
    data: Data
    inner: tuple[str, ...] = ()
    narrowing: FeatureFilter = EVERY_READING


@dataclass(frozen=True)
class _Reported:
    """What a match tells has no bearing on what is matched, so tokens that differ only in it are equal."""

    role: Role | None = field(default=None, compare=False, kw_only=True)


@dataclass(frozen=True)
class Words(_Reported):
    """One whole form of `accepted`, unless a form of `rejected` stands here. `term` is "" for a literal word.

    `lemmas` says which lemma a form belongs to. A verb and its particle share theirs.
    """

    accepted: WordSet
    rejected: WordSet = WordSet()  # noqa: RUF009 (immutable)
    term: str = ""
    harmony: Harmony | None = None
    lemmas: tuple[LemmaForms, ...] = field(default=(), compare=False, kw_only=True)


@dataclass(frozen=True)
class Mark(_Reported):
    """One punctuation mark."""

    character: str


@dataclass(frozen=True)
class AnyWord(_Reported):
    """The built-in term `<word>`."""


@dataclass(frozen=True)
class Number(_Reported):
    """The built-in term `<number>`."""


@dataclass(frozen=True)
class Link(_Reported):
    """The built-in term `<link>`."""

    longest: int


@dataclass(frozen=True)
class Space:
    """What may stand between two neighbours. It can be empty, since a word sees to its own end."""

    crosses_line: bool


@dataclass(frozen=True)
class Gap:
    """Up to `words` words of the clause, fewest first, with all that is not a word round them.

    It passes no place at which a phrase of one of its `vetoes` starts.
    """

    words: int
    stops_at: PhraseNode | None = None
    vetoes: tuple[Veto, ...] = ()


@dataclass(frozen=True)
class ClauseStart:
    """A place near the start of a clause: at most `words` words come before it."""

    words: int = 0


@dataclass(frozen=True)
class ClauseEnd:
    """A place near the end of a clause: at most `words` words come after it."""

    words: int = 0


@dataclass(frozen=True)
class NotAhead:
    """A place at which `node` does not fit. It takes no text."""

    node: PhraseNode


@dataclass(frozen=True)
class NodeSequence:
    """Nodes that follow one another."""

    items: tuple[PhraseNode, ...]

    # Nodes are the keys of many caches, and hashing a whole tree each time would be most of the work.
    @functools.cached_property
    def _hash(self) -> int:
        return hash(self.items)

    def __hash__(self) -> int:
        return self._hash


@dataclass(frozen=True)
class Choice:
    """The first option that lets the rest fit."""

    options: tuple[PhraseNode, ...]

    @functools.cached_property
    def _hash(self) -> int:
        return hash(self.options)

    def __hash__(self) -> int:
        return self._hash


Token = Words | Mark | AnyWord | Number | Link
PhraseNode = Token | Space | Gap | ClauseStart | ClauseEnd | NotAhead | NodeSequence | Choice
EMPTY_PHRASE = NodeSequence(())


def sequence(*items: PhraseNode) -> PhraseNode:
    flat = tuple(part for item in items for part in (item.items if isinstance(item, NodeSequence) else (item,)))
    return flat[0] if len(flat) == 1 else NodeSequence(flat)


def choice(*options: PhraseNode) -> PhraseNode:
    flat = (part for option in options for part in (option.options if isinstance(option, Choice) else (option,)))
    distinct = tuple(dict.fromkeys(flat))
    return distinct[0] if len(distinct) == 1 else Choice(distinct)


def as_term(node: PhraseNode, term: str, data: Data = ()) -> PhraseNode:
    """The node as one use of a term. What an inner term carries adds to `data`, and overrides it."""
    return with_role(node, Role(object(), term, data))


def with_role(node: PhraseNode, role: Role | None) -> PhraseNode:
    def labelled(leaf: PhraseNode) -> PhraseNode:
        if role is None or not isinstance(leaf, Token):
            return leaf
        if (own := leaf.role) is None:
            return replace(leaf, role=role)
        data = tuple(dict(role.data + own.data).items())
        return replace(leaf, role=Role(role.use, role.term, data, (own.term, *own.inner), own.narrowing))

    return mapped(node, labelled)


def mapped(node: PhraseNode, change: Callable[[PhraseNode], PhraseNode]) -> PhraseNode:
    """The node with each of its leaves changed."""
    if isinstance(node, NodeSequence):
        return NodeSequence(tuple(mapped(item, change) for item in node.items))
    if isinstance(node, Choice):
        return Choice(tuple(mapped(option, change) for option in node.options))
    return change(node)


def leaves(node: PhraseNode) -> Iterator[PhraseNode]:
    if isinstance(node, NodeSequence | Choice):
        for child in node.items if isinstance(node, NodeSequence) else node.options:
            yield from leaves(child)
    else:
        yield node


def outermost(node: PhraseNode, *, last: bool = False) -> list[PhraseNode]:
    """The leaves that can come first (or last) in the text that a node takes, and EMPTY_PHRASE if it can take none."""
    if isinstance(node, Choice):
        return [leaf for option in node.options for leaf in outermost(option, last=last)]
    if not isinstance(node, NodeSequence):
        return [EMPTY_PHRASE] if isinstance(node, ClauseStart | ClauseEnd | NotAhead) else [node]
    found: list[PhraseNode] = []
    for item in reversed(node.items) if last else node.items:
        edge = outermost(item, last=last)
        found += (leaf for leaf in edge if leaf != EMPTY_PHRASE)
        if EMPTY_PHRASE not in edge:
            return found
    return [*found, EMPTY_PHRASE]


@dataclass(frozen=True, eq=False)
class Veto:
    """A rule's phrases, each with the harmony that it needs. `pairs` are the marks of an `inside` veto."""

    rule: VetoRule
    phrases: tuple[tuple[Harmony | None, PhraseNode], ...] = ()
    pairs: tuple[str, ...] = ()

    @property
    def looks_right(self) -> bool:
        """Whether it is judged at the end of a match; the others are judged at its start."""
        return self.rule.kind in ("followed_by", "later_in_clause")


@dataclass(frozen=True, eq=False)
class MatchRule:
    """A match line, or one of its options when only some start a clause.

    It does not apply where one of `yields_to` fits: an earlier line, and what it would otherwise be a fallback from.
    """

    source: MatchLine
    body: PhraseNode
    clause_start: ClauseStart | None
    vetoes: tuple[Veto, ...]
    yields_to: tuple[tuple[MatchLine, PhraseNode], ...] = ()


@dataclass(frozen=True, eq=False)
class PhraseTree:
    """The meaning of one pattern: its match rules and vetoes, with every term filled in."""

    spec: Spec
    script: Script
    lines: tuple[MatchRule, ...]
    vetoes: tuple[Veto, ...]
    term_forms: Mapping[str, TermForms]
    notices: tuple[Diagnostic, ...]
    # For each match line and each phrase of a veto: its terms of lemmas, with the features that narrow them there.
    term_uses: Mapping[Phrase, tuple[tuple[str, FeatureFilter], ...]] = field(default_factory=dict)

    def narrowings(self, term: str, phrases: Iterable[Phrase]) -> tuple[FeatureFilter, ...]:
        """The features that these phrases ask of a term. A form is used when it passes one of the filters."""
        found = {features: None for each in phrases for name, features in self.term_uses[each] if name == term}
        return (EVERY_READING,) if EVERY_READING in found or not found else tuple(found)
