"""The forms that a term of lemmas selects."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from morphrex.errors import Problems, did_you_mean
from morphrex.morphology import automaton
from morphrex.morphology.lexemes import Inflector, Lexeme
from morphrex.morphology.open_stems import can_spell
from morphrex.morphology.selection import NO_ENDING
from morphrex.morphology.word_set import SpellingStyle, Stem, WordSet, select
from morphrex.pattern.excepted_terms import plain_options, without_words
from morphrex.pattern.lemma_notices import lemma_notices
from morphrex.pattern.script import script_of
from morphrex.spec.pack import LENIENT, OPEN_STEM, Apart, Flags, Pack, WordClass
from morphrex.spec.pattern import Spec
from morphrex.spec.terms import ANY, MAX_TERM_DEPTH, Lemma, Term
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
    """The members of a term of lemmas, with the forms that it accepts and those that it rejects."""

    members: list[Member] = field(default_factory=list)
    accepted: WordSet = field(default_factory=WordSet)
    rejected: WordSet = field(default_factory=WordSet)
    apart: list[ApartForms] = field(default_factory=list)
    lemmas: tuple[LemmaForms, ...] = ()
    apart_lemmas: tuple[LemmaForms, ...] = ()
    excepted: tuple[TermForms, ...] = ()  # of the terms that it takes out whole

    def __bool__(self) -> bool:
        return bool(self.apart or (self.words() if self.rejected else self.accepted))

    @property
    def is_open(self) -> bool:
        return any(member.is_open for member in self.members)

    def words(self) -> automaton.Automaton:
        """The forms that are one word, or words side by side; an open stem shows its wildcards."""
        return automaton.difference(self.accepted.words, self.rejected.words)


def forms_of(term: Term, spec: Spec, problems: Problems, notices: Problems, within: tuple[str, ...] = ()) -> TermForms:
    """Builds the forms of a term of lemmas. `within` names the terms whose `except` led here."""
    before = len(problems.found)
    reader = _TermReader(term, spec, problems, notices)
    members = [member for name in term.lemmas for member in reader.members(name)]
    notices.extend(lemma_notices(term, members, spec.pack))
    path = (*within, term.name)
    excepted = (each for word in term.excepted_terms for each in _excepted(word.term_name, word, spec, problems, path))
    forms = reader.forms(members, tuple(excepted))
    if not forms and len(problems.found) == before:
        mend = "no reading has all of `with` and none of `without`; a comma means 'or', as in Tense=Past,Fut"
        mend = "`except` takes out all that it has" if forms.accepted or not forms.members else mend
        problems.add(f"the term '{term.name}' selects no form", term.position, mend)
    return forms


def narrowed_forms(forms: TermForms, term: Term, spec: Spec) -> TermForms:
    """The forms of the same members for a copy of their term that has other features. There may be none."""
    return _TermReader(term, spec, Problems(), Problems()).forms(forms.members, forms.excepted)


def _excepted(name: str, where: Lemma, spec: Spec, problems: Problems, within: tuple[str, ...]) -> Iterator[TermForms]:
    term = spec.terms.get(name)
    if name in within or len(within) > MAX_TERM_DEPTH:
        problems.add(f"the term <{name}> contains itself", where.position, "take it out of 'except'")
    elif term and not term.phrases:
        forms = forms_of(term, spec, problems, Problems(), within) if term.is_sound else TermForms()
        if forms.rejected and (forms.is_open or any(stem.is_open for stem in forms.rejected.stems)):
            message = f"<{name}> has open stems with exceptions of their own, so it cannot be taken out"
            problems.add(message, where.position, "list its lemmas, or leave its forms out with 'without'")
        yield forms
    elif term and (options := plain_options(term)) is not None:
        style = SpellingStyle.EXACT_CASE if term.exact_case else SpellingStyle.STEM
        yield TermForms(accepted=WordSet(tuple(Stem(e, NO_ENDING, style) for e in options if isinstance(e, str))))
        for inner in dict.fromkeys(option.name for option in options if not isinstance(option, str)):
            yield from _excepted(inner, where, spec, problems, (*within, name))
    else:
        mend = "each of its phrases must be plain words, or one <term> of the pattern; for more, use a veto"
        problems.add(f"{where.text} cannot be taken out of a term", where.position, mend)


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
    """The members that `<any>` stands for in a word class.

    There can be thousands, and they are the same for every term.
    """
    word_class = pack.classes[class_name]
    inflector, shapes = Inflector(pack, word_class), word_class.open_stems.shapes if word_class.open_stems else ()
    return tuple(Member(inflector.open_lexeme(shape, flags | {OPEN_STEM}), word_class, True) for shape in shapes)


class _TermReader:
    def __init__(self, term: Term, spec: Spec, problems: Problems, notices: Problems) -> None:
        self.term, self.spec, self.pack, self.problems, self.notices = term, spec, spec.pack, problems, notices
        self.key = self.pack.writing.key
        self.flags = flags_of(term)
        self.excepted = {self.key(word.text) for word in term.excepted}

    def forms(self, members: list[Member], excepted: tuple[TermForms, ...]) -> TermForms:
        forms = TermForms(members, lemmas=self.joined_forms(members), excepted=excepted)
        forms.apart_lemmas = tuple(self.less_excepted(lemma, excepted) for lemma in self.apart_forms(members))
        forms.accepted, forms.apart = _united(forms.lemmas), list(_by_particles(forms.apart_lemmas))
        forms.rejected = WordSet(self.rejected(forms).stems + tuple(self.stems_of_excepted(forms)))
        return forms

    def keyed(self, stems: Iterable[Stem]) -> automaton.Automaton:
        return WordSet(tuple(stems)).spelled(lambda stem: self.key(stem.text))

    def less_excepted(self, apart: LemmaForms, excepted: tuple[TermForms, ...]) -> LemmaForms:
        same = (lemma for forms in excepted for lemma in forms.apart_lemmas if lemma.particle == apart.particle)
        removed = self.keyed(stem for lemma in same for stem in lemma.forms.stems)
        return replace(apart, forms=without_words(apart.forms, removed, self.pack.writing)) if removed else apart

    def stems_of_excepted(self, forms: TermForms) -> Iterator[Stem]:
        """The stems of the terms under `except` that this term could match.

        Others would add to the regex for nothing.
        """
        own = self.keyed(forms.accepted.stems) if forms.excepted else automaton.NOTHING
        for inner in forms.excepted:
            for stem in without_words(inner.accepted, self.keyed(inner.rejected.stems), self.pack.writing).stems:
                if forms.is_open or stem.is_open or automaton.intersection(own, self.keyed([stem])):
                    yield stem

    def members(self, name: str) -> Iterator[Member]:
        inflector = inflector_of(name, self.spec)
        word_class = inflector.word_class
        for lemma in self.term.lemmas[name]:
            if lemma.text == ANY:
                members = self.open_members(inflector, lemma)
                yield from (replace(member, data=lemma.data) for member in members) if lemma.data else members
            elif self.is_taken(lemma, inflector) and self.key(lemma.text) not in self.excepted:
                lexemes = inflector.lexemes(lemma.text, self.flags)
                has_wildcard = not self.pack.wildcards.keys().isdisjoint(lemma.text)
                is_open = has_wildcard and not word_class.keeps_case and not lemma.termbase
                is_judged = not is_open and (self.term.strict_suffixes or not word_class.keeps_case)
                if self.pack.dictionary and is_judged and not lexemes[0].is_known and not lemma.text.isdecimal():
                    message = f"'{lemma.text}' is not in the dictionary, so it gets the regular rules"
                    self.notices.add(message, lemma.position, "check its spelling, or state it under 'lexicon'")
                yield from (Member(lexeme, word_class, is_open, lemma.text, lemma.data) for lexeme in lexemes)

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

    def style(self, member: Member) -> SpellingStyle:
        if self.term.exact_case and not member.is_open:
            return SpellingStyle.EXACT_CASE
        return (
            SpellingStyle.FOREIGN_NAME
            if member.word_class.keeps_case and member.lexeme.lemma.isascii()
            else SpellingStyle.STEM
        )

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
            stems = [*forms.accepted.stems, *(stem for apart in forms.apart for stem in apart.forms.stems)]
            own = self.keyed(stems) if words else automaton.NOTHING
            return WordSet(tuple(Stem(word.text, NO_ENDING) for word in words if self.is_form(word, own)))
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
        possible = [text for text in texts if self.can_match(forms.accepted.words, text)]
        return WordSet(_united(self.joined_forms(excepted)).stems + tuple(Stem(text, NO_ENDING) for text in possible))

    def can_match(self, words: automaton.Automaton, text: str) -> bool:
        """Whether the text is one of the words, in any spelling that the pattern accepts."""
        spell = functools.partial(script_of(self.pack, self.spec.spellings).spell, style=SpellingStyle.STEM)
        return can_spell(words, self.key(text), self.pack, spell)

    def is_form(self, word: Lemma, own: automaton.Automaton) -> bool:
        key = self.key(word.text)
        if word.is_borrowed:
            return key in own or self.can_match(own, word.text)
        if key in own:
            return True
        lemmas = [lemma.text for listed in self.term.lemmas.values() for lemma in listed]
        if key not in map(self.key, lemmas):
            mend = f"it is neither a form nor a lemma of '{self.term.name}'; {did_you_mean(word.text, lemmas)}"
            self.notices.add(f"'{word.text}' takes nothing out", word.position, mend)
        return False
