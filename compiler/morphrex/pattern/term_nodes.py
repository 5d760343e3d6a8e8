"""A term's forms as nodes of the phrase tree."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterator
from dataclasses import replace

from morphrex.morphology.automaton import Automaton, of_words
from morphrex.morphology.open_stems import without_covered_stems
from morphrex.morphology.selection import NO_ENDING, Endings
from morphrex.morphology.word_set import SpellingStyle, Stem, WordSet, select
from morphrex.pattern.form_ends import longest_first
from morphrex.pattern.letter_kinds import LetterKind
from morphrex.pattern.overlap import Overlap
from morphrex.pattern.script import Script
from morphrex.pattern.term_forms import TermForms
from morphrex.pattern.tree import ClauseEnd, Gap, Harmony, PhraseNode, Words, choice, sequence
from morphrex.spec.features import EVERY_READING
from morphrex.spec.terms import Agreement, Term


def literal_words(texts: tuple[str, ...], exact_case: bool = False) -> Words:
    def style(text: str) -> SpellingStyle:
        is_foreign_name = text.isascii() and not text.islower() and not text.isupper() and not text.istitle()
        return (
            SpellingStyle.EXACT_CASE
            if exact_case
            else SpellingStyle.FOREIGN_NAME
            if is_foreign_name
            else SpellingStyle.STEM
        )

    return Words(WordSet(tuple(Stem(text, NO_ENDING, style(text)) for text in texts)))


def term_node(term: Term, forms: TermForms, overlap: Overlap) -> PhraseNode:
    """Its options stand longest first."""
    options: list[PhraseNode] = []
    lemmas, apart_lemmas = (forms.lemmas, forms.apart_lemmas) if term.reports_lemma else ((), ())
    for apart in forms.apart:
        gap = [Gap(apart.rule.gap)] if apart.rule and apart.rule.gap else []
        end = [ClauseEnd()] if apart.rule and apart.rule.ends_clause else []
        particle = replace(literal_words(apart.particles), term=term.name, lemmas=apart_lemmas)
        verb = Words(apart.forms, forms.rejected, term.name, lemmas=apart_lemmas)
        options.append(sequence(verb, *gap, particle, *end))
    accepted = without_covered_stems(forms.accepted, overlap.script.pack)
    whole = Words(accepted, forms.rejected, term.name, lemmas=lemmas)
    for words in _by_harmony(whole, term.agreement, overlap.script) if term.agreement else [whole]:
        if not overlap.script.kinds.are_all_spaced:
            layers = longest_first(words.accepted, words.rejected, _paradigms(forms, overlap.script), overlap.script)
            options += (replace(words, accepted=accepted, rejected=rejected) for accepted, rejected in layers)
        elif words.accepted:
            options += _by_length(words, overlap.script) if overlap.can_be_longer(words, words) else [words]
    return choice(*options)


def _paradigms(forms: TermForms, script: Script) -> WordSet:
    """Every form of a term's lemmas, whatever its features. Only unspaced text needs them."""
    members = forms.members if script.kinds.characters[LetterKind.UNSPACED] else []
    sets = (select(member.lexeme.starts, EVERY_READING, script.pack, is_open=member.is_open) for member in members)
    return WordSet(tuple(dict.fromkeys(stem for found in sets for stem in found.stems)))


def _by_harmony(words: Words, agreement: Agreement, script: Script) -> Iterator[Words]:
    archiphoneme = agreement.archiphoneme
    deciding = archiphoneme.look_at or frozenset()
    groups: dict[str, list[Stem]] = {}
    for stem in words.accepted.stems:
        groups.setdefault(next((letter for letter in stem.text if letter in deciding), ""), []).append(stem)
    for vowel, stems in groups.items():
        agreeing = frozenset(letter for letter in deciding if archiphoneme.after(letter, "") == vowel)
        clashing = script.last_characters(deciding - agreeing) - script.last_characters(agreeing)
        harmony = Harmony(clashing, script.characters(agreement.across) - clashing) if agreeing and clashing else None
        yield replace(words, accepted=WordSet(tuple(stems)), harmony=harmony)


def _by_length(words: Words, script: Script) -> Iterator[Words]:
    """Splits a set of words by how many hyphens, apostrophes and blanks a form has.

    Those with more come first, since a shorter form can be the start of one.
    """

    def joiners(text: str, is_open: bool = False) -> int:
        return sum(not script.is_letter(each) and not (is_open and each in script.pack.wildcards) for each in text)

    @functools.cache
    def split(endings: Endings) -> dict[int, Endings]:
        edges: dict[int, list[tuple[str, Endings]]] = {0: []} if endings.is_final else {}
        for text, target in endings.edges:
            for count, part in split(target).items():
                edges.setdefault(count + joiners(text), []).append((text, part))
        if list(edges) == [0]:
            return {0: endings}
        return {count: Endings(endings.is_final and not count, tuple(found)) for count, found in edges.items()}

    @functools.cache
    def split_prefixes(prefixes: Automaton) -> dict[int, Automaton]:
        groups = itertools.groupby(sorted(prefixes, key=joiners), joiners)
        return {count: of_words(texts) for count, texts in groups}

    def by_count(word_set: WordSet) -> dict[int, WordSet]:
        stems: dict[int, list[Stem]] = {}
        for stem in word_set.stems:
            around = itertools.product(split_prefixes(stem.prefixes).items(), split(stem.endings).items())
            for (before, prefixes), (after, endings) in around:
                count = before + joiners(stem.text, stem.is_open) + after
                stems.setdefault(count, []).append(stem._replace(prefixes=prefixes, endings=endings))
        return {count: WordSet(tuple(found)) for count, found in stems.items()}

    accepted, rejected = by_count(words.accepted), by_count(words.rejected)
    for count in sorted(accepted, reverse=True):
        yield replace(words, accepted=accepted[count], rejected=rejected.get(count, WordSet()))
