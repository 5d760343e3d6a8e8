"""The forms that one version has and the other lacks. They are never listed: all is done on automata."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from morphrex.morphology import automaton
from morphrex.morphology.automaton import NOTHING, Automaton, difference, intersection, union
from morphrex.pattern.term_forms import Member, flags_of, inflector_of
from morphrex.pattern.tree import PhraseTree
from morphrex.spec.features import EVERY_READING, FeatureFilter
from morphrex.workbench.diff.results import FormChange, Forms, Share
from morphrex.workbench.diff.rules import used_terms
from morphrex.workbench.forms.algebra import shortest, spelled_by
from morphrex.workbench.forms.features import in_order
from morphrex.workbench.forms.phrases import terms_reached
from morphrex.workbench.forms.vocabulary import TermVocabulary, match_vocabularies, members_of, term_vocabulary

_EXAMPLES = 4
_LITERAL_EXAMPLES = 12
NO_FORMS = Forms(0, 0, ())

ByLemma = Mapping[str, tuple[Automaton, Sequence[Member]]]
"""Some forms of each lemma, with its members."""


def term_changes(old: PhraseTree | None, new: PhraseTree | None, renames: Mapping[str, str]) -> Iterator[FormChange]:
    """`renames` gives the new name of a term for its old one."""
    before = {renames.get(name, name): each for name, each in _vocabularies(old).items()}
    after = _vocabularies(new)
    for name in {**after, **before}:
        was, now = before.get(name), after.get(name)
        gained, lost = _only_in(now, was, new, old), _only_in(was, now, old, new)
        if gained.count or lost.count:
            yield FormChange(name, _users(name, new if now else old), gained, lost)


def count_only_in(tree: PhraseTree | None, other: PhraseTree | None) -> int:
    """Forms of the match lines. One that only moved to another term is not among them."""
    others = {each.name: each for each in match_vocabularies(other)} if other else {}
    own = match_vocabularies(tree) if tree else []
    words = union(_words_only_in(each, others.get(each.name)) for each in own)
    for each in others.values():
        words = difference(words, each.accepted(words))
    shapes = difference(union(each.shapes for each in own), union(each.shapes for each in others.values()))
    return automaton.count(words) + automaton.count(shapes)


def _vocabularies(tree: PhraseTree | None) -> dict[str, TermVocabulary]:
    if tree is None:
        return {}
    found = {each.name: each for each in match_vocabularies(tree)}
    in_vetoes = (term for term in used_terms(tree.spec) if term.name not in found)
    return found | {term.name: term_vocabulary(term, tree, tree.term_uses) for term in in_vetoes}


def _users(name: str, tree: PhraseTree | None) -> tuple[str, ...]:
    """`match`, and `unless.NAME` for each veto."""
    if not name or not tree:
        return ("match",)
    phrases = {"match": [line.phrase for line in tree.spec.match]}
    phrases |= {f"unless.{veto.name}": list(veto.phrases) for veto in tree.spec.vetoes}
    return tuple(user for user, own in phrases.items() if tree.spec.terms[name] in terms_reached(own, tree.spec))


def _words_only_in(own: TermVocabulary, other: TermVocabulary | None) -> Automaton:
    """Besides its listed forms, an open term can gain those that the other version took out."""
    if other is None:
        return own.words
    words = union([difference(own.words, other.words), own.accepted(difference(other.rejected, own.rejected))])
    return difference(words, other.accepted(words))


def _only_in(
    own: TermVocabulary | None, other: TermVocabulary | None, tree: PhraseTree | None, other_tree: PhraseTree | None
) -> Forms:
    if own is None or tree is None:
        return NO_FORMS
    words, shapes = _words_only_in(own, other), difference(own.shapes, other.shapes if other else NOTHING)
    if not words and not shapes:
        return NO_FORMS
    members = dict(own.by_lemma)
    if own.shapes and other and other_tree:  # an open term takes the lemmas that it no longer excepts, unlisted
        term = tree.spec.terms[own.name]
        for lemma in (word.text for word in other_tree.spec.terms[other.name].excepted):
            found = [
                m for name in term.lemmas for m in members_of(lemma, inflector_of(name, tree.spec), flags_of(term))
            ]
            members.setdefault(lemma, found)
    by_lemma = {lemma: (intersection(own.inflect(found), words), found) for lemma, found in members.items()}
    return summary(own, words, shapes, by_lemma)


def summary(vocabulary: TermVocabulary, words: Automaton, shapes: Automaton, by_lemma: ByLemma) -> Forms:
    """Of some of a vocabulary's words and shapes."""
    by_lemma = {lemma: found for lemma, found in by_lemma.items() if found[0]}
    open_members = [member for member in vocabulary.members if member.is_open]
    unlisted = difference(words, union(forms for forms, _ in by_lemma.values())) if open_members else NOTHING
    lemmas = [_share(lemma, forms) for lemma, (forms, _) in by_lemma.items()]
    lemmas.sort(key=lambda share: -share.count)
    lemmas += [_share("", unlisted, shapes)] if unlisted or shapes else []

    def with_feature(feature: str) -> tuple[float, Share]:
        """Also how much of all that has the feature is among these forms: the larger, the more it tells."""
        wanted = EVERY_READING if _always_has(vocabulary.wanted, feature) else _only(feature)
        pairs = [(forms, vocabulary.inflect(members, wanted)) for forms, members in by_lemma.values()]
        models = vocabulary.inflect(open_members, wanted) if unlisted or shapes else NOTHING
        fitting = spelled_by(unlisted, models, vocabulary.script, is_open=True)
        share = _share(
            feature, union([*(intersection(*pair) for pair in pairs), fitting]), intersection(shapes, models)
        )
        return share.count / (automaton.count(models) + sum(automaton.count(having) for _, having in pairs) or 1), share

    def may_have(feature: str) -> bool:
        """A quick test: all terms share the selection by a feature alone, while each needs its own with the rest."""
        if vocabulary.wanted == EVERY_READING:
            return True
        if vocabulary.wanted.rules_out(frozenset([feature])):
            return False
        unfiltered = replace(vocabulary, wanted=_only(feature))
        models = unfiltered.inflect(open_members) if unlisted or shapes else NOTHING
        return bool(
            intersection(shapes, models)
            or spelled_by(unlisted, models, vocabulary.script, is_open=True)
            or any(intersection(forms, unfiltered.inflect(members)) for forms, members in by_lemma.values())
        )

    candidates = in_order(vocabulary.script.pack.features) if vocabulary.members else []
    features = [with_feature(feature) for feature in candidates if may_have(feature)]
    features.sort(key=lambda found: (-found[0], -found[1].count))
    whole = _share("", words, shapes, _EXAMPLES if vocabulary.members else _LITERAL_EXAMPLES)
    by_feature = tuple(share for _, share in features if share.count)
    return Forms(whole.count, automaton.count(shapes), whole.examples, tuple(lemmas), by_feature)


def _only(feature: str) -> FeatureFilter:
    return FeatureFilter(((frozenset([feature]),),))


def _always_has(wanted: FeatureFilter, feature: str) -> bool:
    return bool(wanted.wanted) and all(frozenset([feature]) in line for line in wanted.wanted)


def _share(name: str, words: Automaton, shapes: Automaton = NOTHING, most: int = _EXAMPLES) -> Share:
    examples = [*shortest(words, most), *shortest(shapes, most)][:most]
    return Share(name, automaton.count(words) + automaton.count(shapes), tuple(examples))
