"""Phrases as nodes of the phrase tree, with their terms filled in."""

from __future__ import annotations

import itertools

from morphrex.errors import Problems, did_you_mean
from morphrex.pattern.overlap import Overlap
from morphrex.pattern.script import MAX_LINK
from morphrex.pattern.term_forms import TermForms, forms_of
from morphrex.pattern.term_nodes import literal_words, term_node
from morphrex.pattern.tree import (
    AnyWord,
    ClauseEnd,
    ClauseStart,
    Gap,
    Link,
    Mark,
    Node,
    Number,
    as_term,
    choice,
    leaves,
    series,
)
from morphrex.spec.pattern import Spec
from morphrex.spec.phrases import Element, Literal, Options, Reference, Skip
from morphrex.spec.terms import Term

MAX_TERM_DEPTH = 10
MAX_TOKENS = 5_000

_BUILT_IN: dict[str, Node] = {
    "word": AnyWord(),
    "number": Number(),
    "link": Link(MAX_LINK),
    "clause-start": ClauseStart(),
    "clause-end": ClauseEnd(),
}
_STAND_IN = AnyWord()  # for a term whose problem is already reported


class PhraseNodes:
    """The nodes have no spaces in them yet."""

    def __init__(self, spec: Spec, overlap: Overlap, problems: Problems, notices: Problems) -> None:
        self.spec, self.overlap, self.problems, self.notices = spec, overlap, problems, notices
        self.forms: dict[str, TermForms] = {}
        self._terms: dict[str, Node] = {}
        self._literals: dict[tuple[tuple[str, ...], bool], Node] = {}
        self._open: list[str] = []

    def node(self, element: Element, exact_case: bool = False) -> Node:
        if isinstance(element, Options):
            return self._options(element, exact_case)
        if isinstance(element, Literal):
            return self._words((element.text,), exact_case) if element.is_word else Mark(element.text)
        return Gap(element.words) if isinstance(element, Skip) else self._reference(element)

    def term(self, term: Term) -> Node:
        if term.name not in self._terms:
            self._open.append(term.name)
            self._terms[term.name] = self._build_term(term)
            self._open.pop()
        return self._terms[term.name]

    def _options(self, element: Options, exact_case: bool) -> Node:
        """Neighbouring options of one plain word cannot both fit, so they become one set."""
        options: list[Node] = []
        for are_words, group in itertools.groupby(element.options, lambda option: bool(self._plain_word(option))):
            if are_words:
                options.append(self._words(tuple(map(self._plain_word, group)), exact_case))
            else:
                options += (_anchored([self.node(part, exact_case) for part in option]) for option in group)
        return choice(*options)

    def _plain_word(self, option: tuple[Element, ...]) -> str:
        is_word = len(option) == 1 and isinstance(only := option[0], Literal) and only.is_word
        return only.text if is_word and all(map(self.overlap.script.is_letter, only.text)) else ""  # type: ignore[union-attr]

    def _words(self, texts: tuple[str, ...], exact_case: bool) -> Node:
        return self._literals.setdefault((texts, exact_case), literal_words(texts, exact_case))

    def _reference(self, reference: Reference) -> Node:
        name, position = reference.name, reference.position
        if name in _BUILT_IN:
            return as_term(_BUILT_IN[name], name)
        if name == "any":
            self.problems.add("<any> belongs in a term", position, "write 'verb: <any>' there, or use <word> here")
        elif name not in self.spec.terms:
            self.problems.add(f"unknown term <{name}>", position, did_you_mean(name, [*self.spec.terms, *_BUILT_IN]))
        elif name in self._open:
            self.problems.add(f"the term <{name}> contains itself", position, "write the repeats out, or use a gap")
        elif len(self._open) >= MAX_TERM_DEPTH:
            self.problems.add(f"terms are nested more than {MAX_TERM_DEPTH} deep", position, "write some of them out")
        else:
            return as_term(self.term(self.spec.terms[name]), name)
        return _STAND_IN

    def _build_term(self, term: Term) -> Node:
        if not term.is_sound:
            return _STAND_IN
        if not term.phrases:
            before = len(self.problems.found)
            forms = self.forms[term.name] = forms_of(term, self.spec, self.problems, self.notices)
            return term_node(term, forms, self.overlap) if len(self.problems.found) == before else _STAND_IN
        options = Options(tuple(option for phrase in term.phrases for option in phrase.body.options))
        node = self.node(options, term.exact_case)
        if next(itertools.islice(leaves(node), MAX_TOKENS, None), None):
            message = f"the term '{term.name}' unfolds to more than {MAX_TOKENS:,} words"
            self.problems.add(message, term.position, "use its inner terms fewer times")
            return _STAND_IN
        return node


def _anchored(items: list[Node]) -> Node:
    """A gap next to a clause's edge is part of that test, not of the match."""
    joined: list[Node] = []
    for item in items:
        previous = joined[-1] if joined else None
        if isinstance(previous, ClauseStart) and isinstance(item, Gap):
            joined[-1] = ClauseStart(previous.words + item.words)
        elif isinstance(previous, Gap) and isinstance(item, ClauseEnd):
            joined[-1] = ClauseEnd(previous.words + item.words)
        else:
            joined.append(item)
    return series(*joined)
