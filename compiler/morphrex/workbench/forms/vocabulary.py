"""The forms of one term as automata, which can be counted, compared and sampled without listing them."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterable
from dataclasses import dataclass, replace

from morphrex.morphology import automaton
from morphrex.morphology.automaton import NOTHING, Automaton, joined
from morphrex.morphology.lexemes import Inflector
from morphrex.morphology.word_set import SpellingStyle, select
from morphrex.pattern.script import Script
from morphrex.pattern.term_forms import Member
from morphrex.pattern.tree import PhraseTree
from morphrex.spec.features import EVERY_READING, FeatureFilter
from morphrex.spec.pack import Flags
from morphrex.spec.phrases import Phrase
from morphrex.spec.terms import Term
from morphrex.workbench.forms.algebra import spelled_by
from morphrex.workbench.forms.phrases import literal_runs, terms_reached


@dataclass(frozen=True, eq=False)
class TermVocabulary:
    """The words that one term can match.

    `name` is the term's, or "" for the literal words of the match lines. A term of phrases has only `literals`.
    """

    name: str
    script: Script
    members: tuple[Member, ...] = ()
    wanted: FeatureFilter = EVERY_READING
    rejected: Automaton = NOTHING
    literals: Automaton = NOTHING
    exact_case: bool = False
    narrowings: tuple[FeatureFilter, ...] = (EVERY_READING,)  # as the term is used; a form must pass one

    @functools.cached_property
    def words(self) -> Automaton:
        """The forms that can be written out."""
        listed = self.inflect(member for member in self.members if not member.is_open)
        return self._unrejected(automaton.union([listed, self.literals]))

    @functools.cached_property
    def shapes(self) -> Automaton:
        """The forms of open stems, which hold the pack's wildcards."""
        return self.inflect(member for member in self.members if member.is_open)

    @functools.cached_property
    def by_lemma(self) -> dict[str, list[Member]]:
        """Without the open stems."""
        found: dict[str, list[Member]] = {}
        for member in (member for member in self.members if not member.is_open):
            found.setdefault(member.lexeme.lemma, []).append(member)
        return found

    def inflect(self, members: Iterable[Member], also: FeatureFilter = EVERY_READING) -> Automaton:
        """The forms that have the term's features, before `except`. A particle that is apart follows after a blank."""
        pack, found = self.script.pack, []
        filters = [self.wanted.narrowed(narrowing).narrowed(also) for narrowing in self.narrowings]
        for lexeme, wanted in itertools.product((member.lexeme for member in members), filters):
            found.append(select(lexeme.starts, wanted, pack).words)
            if lexeme.particle:
                apart = select(lexeme.apart_starts, wanted.narrowed(lexeme.apart_forms), pack).words
                found.append(joined(apart, automaton.of_words([f" {lexeme.particle}"])))
        return automaton.union(found)

    def accepted(self, candidates: Automaton) -> Automaton:
        """Those that the term matches, as a listed form or through an open stem."""
        listed = spelled_by(
            candidates, self.words, self.script, SpellingStyle.EXACT_CASE if self.exact_case else SpellingStyle.STEM
        )
        open_ones = spelled_by(automaton.difference(candidates, listed), self.shapes, self.script, is_open=True)
        return self._unrejected(automaton.union([listed, open_ones]))

    def narrowed(self, wanted: FeatureFilter) -> TermVocabulary:
        """Literal words have no features, so they go."""
        return replace(self, wanted=self.wanted.narrowed(wanted), literals=NOTHING)

    def of_members(self, members: Iterable[Member]) -> TermVocabulary:
        """The forms of these that the term accepts, whether it lists them or an open stem fits."""
        chosen = replace(self, members=tuple(members), literals=NOTHING)
        unfit = automaton.difference(chosen.words, self.accepted(chosen.words))
        return replace(chosen, rejected=automaton.union([self.rejected, unfit]))

    def _unrejected(self, words: Automaton) -> Automaton:
        return automaton.difference(words, spelled_by(words, self.rejected, self.script))


def match_vocabularies(tree: PhraseTree) -> list[TermVocabulary]:
    """Of all that a match can be made of. The words that only vetoes look for are no part of it."""
    phrases = [line.phrase for line in tree.spec.match]
    terms = [term_vocabulary(term, tree, phrases) for term in terms_reached(phrases, tree.spec)]
    return [*terms, TermVocabulary("", tree.script, literals=literal_runs(phrases))]


def term_vocabulary(term: Term, tree: PhraseTree, used_in: Iterable[Phrase] = ()) -> TermVocabulary:
    """Its forms as `used_in` narrows them. A term of phrases gives its literal words, not those of inner terms."""
    if term.phrases:
        return TermVocabulary(term.name, tree.script, literals=literal_runs(term.phrases), exact_case=term.exact_case)
    forms = tree.term_forms[term.name]
    particles = automaton.of_words(f" {particle}" for apart in forms.apart for particle in apart.particles)
    rejected = joined(forms.rejected.words, automaton.union([automaton.EMPTY_WORD, particles]))
    apart = (lemma for inner in forms.excepted for lemma in inner.apart_lemmas)
    rejected = automaton.union(
        [rejected, *(joined(e.forms.words, automaton.of_words([f" {e.particle}"])) for e in apart)]
    )
    members, narrowings = tuple(forms.members), tree.narrowings(term.name, used_in)
    return TermVocabulary(
        term.name, tree.script, members, term.features, rejected, NOTHING, term.exact_case, narrowings
    )


def members_of(lemma: str, inflector: Inflector, flags: Flags) -> list[Member]:
    """Its homographs; none when it is no dictionary form of that class."""
    lexemes = inflector.lexemes(lemma, flags) if inflector.is_dictionary_form(lemma) else []
    return [Member(lexeme, inflector.word_class) for lexeme in lexemes]
