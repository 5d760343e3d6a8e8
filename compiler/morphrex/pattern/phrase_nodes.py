"""Phrases as nodes of the phrase tree, with their terms filled in."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import replace

from morphrex.errors import Diagnostic, Problems, did_you_mean
from morphrex.pattern.agreement import agreeing
from morphrex.pattern.homograph_notices import homograph_notices
from morphrex.pattern.overlap import Overlap
from morphrex.pattern.script import MAX_LINK
from morphrex.pattern.term_nodes import literal_words
from morphrex.pattern.term_uses import PendingTerm, TermUses
from morphrex.pattern.tree import (
    AnyWord,
    ClauseEnd,
    ClauseStart,
    Gap,
    Link,
    Mark,
    Number,
    PhraseNode,
    as_term,
    choice,
    leaves,
    mapped,
    sequence,
)
from morphrex.spec.features import FeatureFilter, feature_name, read_narrowing
from morphrex.spec.pattern import MatchLine, Spec
from morphrex.spec.phrase_signs import sign_notices
from morphrex.spec.phrases import Alternatives, Element, Literal, Phrase, Reference, Skip
from morphrex.spec.terms import HOMOGRAPHS, MAX_TERM_DEPTH, Term

OBJECT_REACH = 4  # the most words between a verb and an object outside it
MAX_TOKENS = 5_000

_BUILT_IN: dict[str, PhraseNode] = {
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
        self.uses = TermUses(spec, overlap, problems, notices)
        self.used: dict[Phrase, tuple[tuple[str, FeatureFilter], ...]] = {}
        self._objects: dict[PhraseNode, PhraseNode] = {}
        self._terms: dict[str, PhraseNode] = {}
        self._literals: dict[tuple[tuple[str, ...], bool], PhraseNode] = {}
        self._open: list[str] = []

    def phrase(self, phrase: Phrase, line: MatchLine | None = None) -> PhraseNode:
        """The finished node of a match line, or of a veto's phrase."""
        self.notices.extend(sign_notices(phrase))
        node = self._node(phrase.body)
        self.used[phrase] = tuple(dict.fromkeys((use.term, use.features) for use in self._uses_in(node)))
        if line and line.agree and not self.problems.found:  # a broken term would seem not to inflect
            node = agreeing(node, line, self.uses)
        return self.uses.filled(node) or _STAND_IN

    def homograph_notices(self) -> Iterator[Diagnostic]:
        """Warns of homographs in the terms of the match lines. In a veto, such a form can only drop a match."""
        used = dict.fromkeys(use for line in self.spec.match for use in self.used[line.phrase])
        for name in dict.fromkeys(name for name, _ in used):
            forms = [self.uses.forms_of(name, features) for term, features in used if term == name]
            yield from homograph_notices(self.spec.terms[name], forms, self.overlap.script)

    def _uses_in(self, node: PhraseNode) -> Iterator[PendingTerm]:
        for leaf in leaves(node):
            if isinstance(leaf, PendingTerm):
                yield leaf
                yield from self._uses_in(self._objects[leaf.around]) if leaf.around else ()

    def _node(self, element: Element, exact_case: bool = False) -> PhraseNode:
        """Its terms of lemmas are still TermUses."""
        if isinstance(element, Alternatives):
            return self._options(element, exact_case)
        if isinstance(element, Literal):
            return self._words((element.text,), exact_case) if element.is_word else Mark(element.text)
        return Gap(element.words) if isinstance(element, Skip) else self._reference(element)

    def term(self, term: Term) -> PhraseNode:
        if term.name not in self._terms:
            self._open.append(term.name)
            self._terms[term.name] = self._build_term(term)
            self._open.pop()
        return self._terms[term.name]

    def _options(self, element: Alternatives, exact_case: bool) -> PhraseNode:
        """Neighbouring options of one plain word cannot both fit, so they become one set."""
        options: list[PhraseNode] = []
        for are_words, group in itertools.groupby(element.options, lambda option: bool(self._plain_word(option))):
            if are_words:
                options.append(self._words(tuple(map(self._plain_word, group)), exact_case))
            else:
                options += (_anchored([self._node(part, exact_case) for part in option]) for option in group)
        return choice(*options)

    def _plain_word(self, option: tuple[Element, ...]) -> str:
        is_word = len(option) == 1 and isinstance(only := option[0], Literal) and only.is_word
        return only.text if is_word and all(map(self.overlap.script.is_letter, only.text)) else ""  # type: ignore[union-attr]

    def _words(self, texts: tuple[str, ...], exact_case: bool) -> PhraseNode:
        return self._literals.setdefault((texts, exact_case), literal_words(texts, exact_case))

    def _reference(self, reference: Reference) -> PhraseNode:
        name, position = reference.name, reference.position
        if name in _BUILT_IN:
            if reference.settings:
                self.problems.add(f"<{name}> has no features", position, "use a term of lemmas, such as 'verb: <any>'")
            return as_term(_BUILT_IN[name], name)
        if name == "any":
            self.problems.add("<any> belongs in a term", position, "write 'verb: <any>' there, or use <word> here")
        elif name == HOMOGRAPHS and name not in self.spec.terms:
            self.problems.add("<homographs> belongs in a term", position, "write 'except: [<homographs>]' there")
        elif name not in self.spec.terms:
            self.problems.add(f"unknown term <{name}>", position, did_you_mean(name, [*self.spec.terms, *_BUILT_IN]))
        elif name in self._open:
            self.problems.add(f"the term <{name}> contains itself", position, "write the repeats out, or use a gap")
        elif len(self._open) >= MAX_TERM_DEPTH:
            self.problems.add(f"terms are nested more than {MAX_TERM_DEPTH} deep", position, "write some of them out")
        else:
            return self._use(self.spec.terms[name], reference)
        return _STAND_IN

    def _use(self, term: Term, reference: Reference) -> PhraseNode:
        before = len(self.problems.found)
        node = self.term(term)
        objects = reference.objects
        words = (word for word in reference.settings if word not in objects)
        features = read_narrowing(words, self.spec.pack.features, self.problems)
        if node is _STAND_IN or len(self.problems.found) > before:
            return _STAND_IN
        node = as_term(self._narrowed(node, features, term, reference), term.name, tuple(term.data.items()))
        if not objects or len(self.problems.found) > before:
            return node
        key, _, name = objects[0].text.partition("=")
        if len(objects) > 1:
            self.problems.add("a verb takes one object", objects[1].position, "gather the objects in one term")
        elif not name:
            self.problems.add(f"'{key}' names no term", objects[0].position, f"write {key}=NAME, with no blank inside")
        elif not isinstance(node, PendingTerm):
            mend = "give the object to a term of lemmas inside it"
            self.problems.add(f"<{term.name}> is a term of phrases, and takes no object", objects[0].position, mend)
        elif key == "around" and not self.uses.filled(replace(node, around=_STAND_IN)):
            mend = f"write object={name}, which may also stand before or after the verb"
            self.problems.add(f"no form of <{term.name}> has a particle that stands apart", objects[0].position, mend)
        else:
            return self._with_object(node, Reference(name, objects[0].position), is_only_inside=key == "around")
        return _STAND_IN

    def _narrowed(self, node: PhraseNode, features: FeatureFilter, term: Term, reference: Reference) -> PhraseNode:
        """A term of phrases with features applied: they narrow each inner term that inflects for one of them."""
        if not (names := sorted({feature_name(feature) for feature in features.mentioned()})):
            return node
        inner = (leaf.term for leaf in leaves(node) if isinstance(leaf, PendingTerm))
        inflecting = {name for name in set(inner) if not term.phrases or self.uses.inflects_for(name, names)}
        narrowed = mapped(
            node, lambda e: e.narrowed(features) if isinstance(e, PendingTerm) and e.term in inflecting else e
        )
        if not inflecting:
            message = f"nothing in <{term.name}> inflects for {' or '.join(names)}"
            self.problems.add(message, reference.position, "only terms of lemmas have features; plain words have none")
        elif self.uses.filled(narrowed) is None:
            mend = "they narrow the term's own `with` and `without`; a comma means 'or', as in Tense=Past,Fut"
            self.problems.add(f"no form of <{term.name}> has these features", reference.position, mend)
        return narrowed

    def _with_object(self, verb: PendingTerm, reference: Reference, is_only_inside: bool) -> PhraseNode:
        """The object is filled in at once, so that `agree` and the features of an outer term leave it alone."""
        unfilled = self._reference(reference)
        thing = self.uses.filled(unfilled) or _STAND_IN
        self._objects[thing] = unfilled
        inside, gap = replace(verb, around=thing), Gap(OBJECT_REACH)
        if is_only_inside:
            return inside
        return choice(inside, sequence(replace(verb, is_unbroken=True), gap, thing), sequence(thing, gap, verb))

    def _build_term(self, term: Term) -> PhraseNode:
        if not term.is_sound:
            return _STAND_IN
        if not term.phrases:
            return PendingTerm(term=term.name) if self.uses.build(term) else _STAND_IN
        self.notices.extend(notice for phrase in term.phrases for notice in sign_notices(phrase))
        options = Alternatives(tuple(option for phrase in term.phrases for option in phrase.body.options))
        node = self._node(options, term.exact_case)
        if next(itertools.islice(leaves(self.uses.filled(node) or node), MAX_TOKENS, None), None):
            message = f"the term '{term.name}' unfolds to more than {MAX_TOKENS:,} words"
            self.problems.add(message, term.position, "use its inner terms fewer times")
            return _STAND_IN
        return node


def _anchored(items: list[PhraseNode]) -> PhraseNode:
    """A gap next to a clause's edge is part of that test, not of the match."""
    joined: list[PhraseNode] = []
    for item in items:
        previous = joined[-1] if joined else None
        if isinstance(previous, ClauseStart) and isinstance(item, Gap):
            joined[-1] = ClauseStart(previous.words + item.words)
        elif isinstance(previous, Gap) and isinstance(item, ClauseEnd):
            joined[-1] = ClauseEnd(previous.words + item.words)
        else:
            joined.append(item)
    return sequence(*joined)
