"""The forms that `morphrex forms` was asked for."""

from __future__ import annotations

import functools
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from morphrex.errors import Diagnostic, InputError, Position, Problems, did_you_mean
from morphrex.morphology import automaton
from morphrex.morphology.automaton import Automaton
from morphrex.pattern.term_forms import Member, flags_of, forms_of, inflector_of
from morphrex.pattern.tree import PhraseTree
from morphrex.spec.features import FeatureFilter, read_filter
from morphrex.spec.pack import Pack, Wildcard
from morphrex.spec.phrases import MAX_WORD_LENGTH
from morphrex.spec.yaml_nodes import Scalar
from morphrex.workbench.forms.phrases import terms_reached
from morphrex.workbench.forms.vocabulary import TermVocabulary, match_vocabularies, members_of, term_vocabulary


@dataclass(frozen=True, eq=False)
class FormListing:
    tree: PhraseTree
    vocabularies: tuple[TermVocabulary, ...]

    @functools.cached_property
    def words(self) -> Automaton:
        return automaton.union(each.words for each in self.vocabularies)

    @functools.cached_property
    def shapes(self) -> Automaton:
        return automaton.difference(automaton.union(each.shapes for each in self.vocabularies), self.words)

    def terms_of(self, form: str) -> list[str]:
        return [each.name for each in self.vocabularies if each.name and (form in each.words or form in each.shapes)]

    def legend(self, letters: Iterable[str]) -> dict[str, str]:
        """What each wildcard among these letters stands for."""
        pack, used = self.tree.spec.pack, set(letters)
        return {sign: describe_wildcard(wildcard, pack) for sign, wildcard in pack.wildcards.items() if sign in used}


def describe_wildcard(wildcard: Wildcard, pack: Pack) -> str:
    sound = next((name for name, letters in pack.sounds.items() if letters == wildcard.letters), None)
    how_many = f"{wildcard.fewest} to {wildcard.most}" if wildcard.fewest < wildcard.most else str(wildcard.most)
    return f"{how_many} of {sound or ''.join(sorted(wildcard.letters))}"


def list_forms(
    tree: PhraseTree, terms: Sequence[str] = (), lemmas: Sequence[str] = (), features: Sequence[str] = ()
) -> FormListing:
    """The forms of the match lines, or else of `terms`; `features` are lines as in a term's `with`."""
    if terms:
        tree, vocabularies = _named_terms(tree, [name.removeprefix("<").removesuffix(">") for name in terms])
    else:
        vocabularies = match_vocabularies(tree)
    if features:
        wanted = _read_features(features, tree.spec.pack)
        vocabularies = [each.narrowed(wanted) for each in vocabularies]
    if lemmas:
        vocabularies = _only_lemmas(vocabularies, [unicodedata.normalize("NFC", lemma) for lemma in lemmas], tree)
    return FormListing(tree, tuple(each for each in vocabularies if each.words or each.shapes))


def _named_terms(tree: PhraseTree, names: list[str]) -> tuple[PhraseTree, list[TermVocabulary]]:
    spec, problems = tree.spec, Problems()
    for name in (name for name in names if name not in spec.terms):
        problems.add(f"{spec.id} has no term <{name}>", Position("--term"), did_you_mean(name, spec.terms))
    problems.raise_any()
    named = [spec.terms[name] for name in names]
    terms = dict.fromkeys([*named, *terms_reached([phrase for term in named for phrase in term.phrases], spec)])
    # A shared term, or one of the pack's, is not built until something uses it.
    unbuilt = [term for term in terms if not term.phrases and term.name not in tree.term_forms]
    built = {term.name: forms_of(term, spec, problems, Problems()) for term in unbuilt}
    problems.raise_any()
    tree = replace(tree, term_forms={**tree.term_forms, **built})
    return tree, [term_vocabulary(term, tree) for term in terms]


def _read_features(lines: Sequence[str], pack: Pack) -> FeatureFilter:
    problems = Problems()
    wanted = read_filter([Scalar(line, Position("--with")) for line in lines], (), pack.features, problems)
    if problems.found:
        raise InputError(*(replace(found, position=Position("--with")) for found in problems.found))
    return wanted


def _only_lemmas(vocabularies: list[TermVocabulary], lemmas: list[str], tree: PhraseTree) -> list[TermVocabulary]:
    members = {(each, lemma): lemma_members(each, lemma, tree) for each in vocabularies for lemma in lemmas}
    for lemma in lemmas:
        if not any(members[each, lemma] for each in vocabularies):
            mend = did_you_mean(lemma, (known for each in vocabularies for known in each.by_lemma))
            raise InputError(Diagnostic(f"no term here has the lemma '{lemma}'", Position("--lemma"), mend))
    return [each.of_members(member for lemma in lemmas for member in members[each, lemma]) for each in vocabularies]


def lemma_members(vocabulary: TermVocabulary, lemma: str, tree: PhraseTree) -> list[Member]:
    """The term's own entries for a lemma; failing those, what it would be in each class that has open stems."""
    key = tree.spec.pack.writing.key
    listed = [member for member in vocabulary.members if not member.is_open and key(member.lexeme.lemma) == key(lemma)]
    classes = dict.fromkeys(member.word_class.name for member in vocabulary.members if member.is_open)
    if listed or not classes or not 0 < len(lemma) <= MAX_WORD_LENGTH:
        return listed
    flags = flags_of(tree.spec.terms[vocabulary.name])
    return [member for name in classes for member in members_of(lemma, inflector_of(name, tree.spec), flags)]
