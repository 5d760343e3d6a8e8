"""Uses of terms of lemmas, each with the features that narrow it, and the nodes that they stand for."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from dataclasses import dataclass, replace

from morphrex.errors import Problems
from morphrex.morphology.word_set import WordSet
from morphrex.pattern.objects import around, unbroken
from morphrex.pattern.overlap import Overlap
from morphrex.pattern.term_forms import TermForms, forms_of, narrowed_forms
from morphrex.pattern.term_nodes import term_node
from morphrex.pattern.tree import Choice, NodeSequence, PhraseNode, Words, choice, sequence, with_role
from morphrex.spec.features import EVERY_READING, FeatureFilter, Features, feature_name
from morphrex.spec.pattern import Spec
from morphrex.spec.terms import Term


@dataclass(frozen=True)
class PendingTerm(Words):
    """Stands in a phrase for a term of lemmas until its features are known. No finished tree holds one."""

    accepted: WordSet = WordSet()  # noqa: RUF009 (immutable)
    features: FeatureFilter = EVERY_READING
    around: PhraseNode | None = None  # an object that must stand between the verb and its particle
    is_unbroken: bool = False  # nothing may stand between them

    def narrowed(self, features: FeatureFilter) -> PendingTerm:
        return replace(self, features=self.features.narrowed(features))


class TermUses:
    """Builds each term once for each way in which it is narrowed. `forms` holds the terms as they are defined."""

    def __init__(self, spec: Spec, overlap: Overlap, problems: Problems, notices: Problems) -> None:
        self.spec, self.overlap, self.problems, self.notices = spec, overlap, problems, notices
        self.forms: dict[str, TermForms] = {}
        self.forms_of = functools.cache(self._forms_of)
        self._node = functools.cache(self._build_node)

    def build(self, term: Term) -> bool:
        """False when the term has a problem, which is then reported."""
        before = len(self.problems.found)
        self.forms[term.name] = forms_of(term, self.spec, self.problems, self.notices)
        return len(self.problems.found) == before

    def values_of(self, name: str) -> Features:
        return frozenset(value for value in self.spec.pack.features if feature_name(value) == name)

    def inflects_for(self, term: str, names: Iterable[str]) -> bool:
        """Whether some reading of the term's lemmas, selected by the term or not, has one of these features."""
        marked = FeatureFilter(((frozenset().union(*map(self.values_of, names)),),))
        return bool(narrowed_forms(self.forms[term], replace(self.spec.terms[term], features=marked), self.spec))

    def has_forms(self, use: PendingTerm) -> bool:
        return bool(self.forms_of(use.term, use.features))

    def filled(self, node: PhraseNode) -> PhraseNode | None:
        """The node with words in place of its uses, less the options that have none. None when nothing is left."""
        if isinstance(node, NodeSequence):
            items = [self.filled(item) for item in node.items]
            return None if None in items else sequence(*filter(None, items))
        if isinstance(node, Choice):
            options = list(filter(None, map(self.filled, node.options)))
            return choice(*options) if options else None
        if not isinstance(node, PendingTerm):
            return node
        if not self.has_forms(node):
            return None
        role = node.role and replace(node.role, narrowing=node.features)
        words = with_role(self._node(node.term, node.features), role)
        if node.around is None:
            return unbroken(words) if node.is_unbroken else words
        is_inner_term = node.role is not None and node.role.term != node.term
        return around(words, with_role(node.around, node.role) if is_inner_term else node.around)

    def _forms_of(self, name: str, features: FeatureFilter) -> TermForms:
        term, forms = self.spec.terms[name], self.forms[name]
        if features == EVERY_READING:
            return forms
        return narrowed_forms(forms, replace(term, features=term.features.narrowed(features)), self.spec)

    def _build_node(self, name: str, features: FeatureFilter) -> PhraseNode:
        return term_node(self.spec.terms[name], self.forms_of(name, features), self.overlap)
