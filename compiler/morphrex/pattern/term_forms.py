"""The forms that a term of lemmas selects."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from dataclasses import dataclass, field

from morphrex.errors import Problems, did_you_mean
from morphrex.morphology import automaton
from morphrex.morphology.lexemes import Inflector, Lexeme
from morphrex.morphology.open_stems import can_spell
from morphrex.morphology.selection import NO_ENDING
from morphrex.morphology.word_set import Stem, Style, WordSet, select
from morphrex.pattern.script import script_of
from morphrex.spec.pack import LENIENT, OPEN_STEM, Apart, Flags, Pack, WordClass
from morphrex.spec.pattern import Spec
from morphrex.spec.terms import ANY, Term
from morphrex.spec.yaml_nodes import Scalar

Data = tuple[tuple[str, str], ...]
"""Text by key, as a match reports it."""


@dataclass(frozen=True)
class Member:
    """One lexeme of a term. It is open when its lemma holds a wildcard, as a shape of `<any>` does.

    `written` is the lemma as the spec gives it, and `data` is what its matches carry.
    """

    lexeme: Lexeme
    word_class: WordClass
    is_open: bool = False
    written: str = ""
    data: Data = ()

    @property
    def lemma(self) -> str:
        return self.lexeme.lemma if self.is_open else self.written or self.lexeme.lemma


@dataclass(frozen=True)
class LemmaForms:
    """The forms that one member gives to its term. With a `particle`, they are those that it follows apart."""

    member: Member
    forms: WordSet
    particle: str = ""


@dataclass(frozen=True)
class ApartForms:
    """Forms that one of `particles` follows."""

    forms: WordSet
    particles: tuple[str, ...]
    rule: Apart | None


@dataclass
class TermForms:
    members: list[Member] = field(default_factory=list)
    accepted: WordSet = field(default_factory=WordSet)
    rejected: WordSet = field(default_factory=WordSet)
    apart: list[ApartForms] = field(default_factory=list)
    lemmas: tuple[LemmaForms, ...] = ()
    apart_lemmas: tuple[LemmaForms, ...] = ()

    @property
    def is_open(self) -> bool:
        return any(member.is_open for member in self.members)

    def words(self) -> automaton.Automaton:
        """The forms that are one word, or words side by side; an open stem shows its wildcards."""
        return automaton.difference(self.accepted.words, self.rejected.words)


def forms_of(term: Term, spec: Spec, problems: Problems, notices: Problems) -> TermForms:
    before = len(problems.found)
    reader = _Reader(term, spec, problems, notices)
    forms = TermForms([member for name in term.lemmas for member in reader.members(name)])
    forms.lemmas, forms.apart_lemmas = reader.joined_forms(forms.members), reader.apart_forms(forms.members)
    forms.accepted, forms.apart = _united(forms.lemmas), list(_by_particles(forms.apart_lemmas))
    forms.rejected = reader.rejected(forms)
    if not forms.apart and not forms.words() and len(problems.found) == before:
        mend = "no reading has all of `with` and none of `without`; a comma means 'or', as in Tense=Past,Fut"
        mend = "`except` takes out all that it has" if forms.accepted or not forms.members else mend
        problems.add(f"the term '{term.name}' selects no form", term.position, mend)
    return forms


def _united(lemmas: tuple[LemmaForms, ...]) -> WordSet:
    return WordSet(tuple(dict.fromkeys(stem for lemma in lemmas for stem in lemma.forms.stems)))


def _by_particles(lemmas: tuple[LemmaForms, ...]) -> Iterator[ApartForms]:
    """Stems that take the same particles share one entry."""
    particles: dict[tuple[Stem, Apart | None], dict[str, None]] = {}
    for lemma in lemmas:
        for stem in lemma.forms.stems:
            particles.setdefault((stem, lemma.member.word_class.apart), {})[lemma.particle] = None
    grouped: dict[tuple[tuple[str, ...], Apart | None], list[Stem]] = {}
    for (stem, rule), taken in particles.items():
        grouped.setdefault((tuple(sorted(taken)), rule), []).append(stem)
    return (ApartForms(WordSet(tuple(stems)), taken, rule) for (taken, rule), stems in grouped.items())


def inflector_of(class_name: str, spec: Spec) -> Inflector:
    return Inflector(spec.pack, spec.pack.classes[class_name], spec.lexicon.get(class_name, {}))


def flags_of(term: Term) -> Flags:
    return frozenset() if term.strict_suffixes else frozenset([LENIENT])


@functools.lru_cache(maxsize=32)
def _shapes(pack: Pack, class_name: str, flags: Flags) -> tuple[Member, ...]:
    """There can be thousands, and they are the same for every term."""
    word_class = pack.classes[class_name]
    inflector, shapes = Inflector(pack, word_class), word_class.open_stems.shapes if word_class.open_stems else ()
    return tuple(Member(inflector.open_lexeme(shape, flags | {OPEN_STEM}), word_class, True) for shape in shapes)


class _Reader:
    def __init__(self, term: Term, spec: Spec, problems: Problems, notices: Problems) -> None:
        self.term, self.spec, self.pack, self.problems, self.notices = term, spec, spec.pack, problems, notices
        self.key = self.pack.writing.key
        self.flags = flags_of(term)
        self.excepted = {self.key(word.text) for word in term.excepted}

    def members(self, name: str) -> Iterator[Member]:
        inflector = inflector_of(name, self.spec)
        word_class = inflector.word_class
        for lemma in self.term.lemmas[name]:
            if lemma.text == ANY:
                yield from self.open_members(inflector, lemma)
            elif self.is_taken(lemma, inflector) and self.key(lemma.text) not in self.excepted:
                lexemes = inflector.lexemes(lemma.text, self.flags)
                is_open = not word_class.keeps_case and not self.pack.wildcards.keys().isdisjoint(lemma.text)
                is_judged = not is_open and (self.term.strict_suffixes or not word_class.keeps_case)
                if self.pack.dictionary and is_judged and not lexemes[0].is_known and not lemma.text.isdecimal():
                    message = f"'{lemma.text}' is not in the dictionary, so it gets the regular rules"
                    self.notices.add(message, lemma.position, "check its spelling, or state it under 'lexicon'")
                yield from (Member(lexeme, word_class, is_open, lemma.text) for lexeme in lexemes)

    def is_taken(self, lemma: Scalar, inflector: Inflector) -> bool:
        if inflector.is_dictionary_form(lemma.text):
            return True
        word_class = inflector.word_class
        told = self.problems if word_class.refuses_other_forms else self.notices
        mend = f"write it as a dictionary does, like '{word_class.example}'"
        told.add(f"'{lemma.text}' is not the dictionary form of a {word_class.name}", lemma.position, mend)
        return not word_class.refuses_other_forms

    def open_members(self, inflector: Inflector, where: Scalar) -> Iterator[Member]:
        word_class = inflector.word_class
        if (open_stems := word_class.open_stems) is None:
            mend = "list the lemmas, or give the class an 'any' section in the pack"
            self.problems.add(f"this pack does not say what any {word_class.name} looks like", where.position, mend)
            return
        yield from _shapes(self.pack, word_class.name, self.flags)
        for lemma in (lemma for lemma in open_stems.listed if self.key(lemma) not in self.excepted):
            yield from (Member(lexeme, word_class) for lexeme in inflector.lexemes(lemma, self.flags))

    def style(self, member: Member) -> Style:
        if self.term.exact_case and not member.is_open:
            return Style.EXACT_CASE
        return Style.FOREIGN_NAME if member.word_class.keeps_case and member.lexeme.lemma.isascii() else Style.STEM

    def joined_forms(self, members: list[Member]) -> tuple[LemmaForms, ...]:
        return tuple(
            LemmaForms(m, select(m.lexeme.starts, self.term.features, self.pack, self.style(m), m.is_open))
            for m in members
        )

    def apart_forms(self, members: list[Member]) -> tuple[LemmaForms, ...]:
        def forms(member: Member) -> WordSet:
            wanted = self.term.features.narrowed(member.lexeme.apart_forms)
            return select(member.lexeme.apart_starts, wanted, self.pack, self.style(member), member.is_open)

        return tuple(LemmaForms(m, forms(m), m.lexeme.particle) for m in members if m.lexeme.particle)

    def rejected(self, forms: TermForms) -> WordSet:
        words = [*self.term.excepted, *self.term.excepted_forms]
        if not forms.is_open:
            return WordSet(tuple(Stem(word.text, NO_ENDING) for word in words if self.is_form(word, forms)))
        texts = [word.text for word in words]
        excepted: list[Member] = []
        for word_class in dict.fromkeys(member.word_class for member in forms.members if member.is_open):
            texts += word_class.open_stems.not_words if word_class.open_stems else ()
            inflector = inflector_of(word_class.name, self.spec)
            lemmas = filter(inflector.is_dictionary_form, (word.text for word in self.term.excepted))
            excepted += (
                Member(found, word_class) for lemma in lemmas for found in inflector.lexemes(lemma, self.flags)
            )
        # A word that the term could not match anyway would only add to the regex.
        spell = functools.partial(script_of(self.pack, self.spec.spellings).spell, style=Style.STEM)
        possible = [text for text in texts if can_spell(forms.accepted.words, self.key(text), self.pack, spell)]
        return WordSet(_united(self.joined_forms(excepted)).stems + tuple(Stem(text, NO_ENDING) for text in possible))

    def is_form(self, word: Scalar, forms: TermForms) -> bool:
        key = self.key(word.text)
        stems = [*forms.accepted.stems, *(stem for apart in forms.apart for stem in apart.forms.stems)]
        if any(
            key in WordSet((stem,)).spelled(lambda each: self.key(each.text))
            for stem in stems
            if self.key(stem.text) in key
        ):
            return True
        lemmas = [lemma.text for listed in self.term.lemmas.values() for lemma in listed]
        if key not in map(self.key, lemmas):
            mend = f"it is neither a form nor a lemma of '{self.term.name}'; {did_you_mean(word.text, lemmas)}"
            self.notices.add(f"'{word.text}' takes nothing out", word.position, mend)
        return False
