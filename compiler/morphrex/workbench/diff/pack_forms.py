"""The forms that a pack builds differently: of every lemma that it or its patterns name, and of its open stems."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from morphrex.errors import Problems
from morphrex.morphology.automaton import difference, union
from morphrex.morphology.lexemes import Inflector
from morphrex.pattern.script import script_of
from morphrex.pattern.term_forms import Member
from morphrex.spec.fields import Fields
from morphrex.spec.pack import OPEN_STEM, Flags, Pack
from morphrex.spec.pack_notation import is_comment
from morphrex.spec.pattern import Spec
from morphrex.spec.terms import ANY
from morphrex.workbench.diff.forms import summary
from morphrex.workbench.diff.results import FormChange, Forms
from morphrex.workbench.forms.vocabulary import TermVocabulary, members_of


def class_changes(old: Pack, new: Pack, specs: Sequence[Spec]) -> Iterator[FormChange]:
    for name in {**new.classes, **old.classes}:
        typed = (lemma.text for spec in specs for term in spec.terms.values() for lemma in term.lemmas.get(name, ()))
        lemmas = sorted({*_lemmas(old, name), *_lemmas(new, name), *typed} - {ANY, ""})
        was, now = _vocabulary(old, name, lemmas), _vocabulary(new, name, lemmas)
        gained, lost = _only_in(now, was), _only_in(was, now)
        if gained.count or lost.count:
            yield FormChange(name, (), gained, lost)


def _lemmas(pack: Pack, name: str) -> Iterator[str]:
    if word_class := pack.classes.get(name):
        yield word_class.example
        yield from (entries[0].lemma for entries in word_class.lexicon.values())
        yield from word_class.open_stems.listed if word_class.open_stems else ()
        sets = Fields(pack.examples, "'examples'", Problems()).fields(name)
        lines = (line for kind in sets for line in sets.texts(kind) if not is_comment(line))
        yield from (line.text.partition(":")[0].strip() for line in lines)


def _vocabulary(pack: Pack, name: str, lemmas: list[str]) -> TermVocabulary:
    """Names take their suffixes strictly, since otherwise a change of pronunciation would not show."""
    members: list[Member] = []
    if word_class := pack.classes.get(name):
        inflector, no_flags = Inflector(pack, word_class), Flags()
        members += (member for lemma in lemmas for member in members_of(lemma, inflector, no_flags))
        for shape in word_class.open_stems.shapes if word_class.open_stems else ():
            members.append(Member(inflector.open_lexeme(shape, frozenset([OPEN_STEM])), word_class, is_open=True))
    return TermVocabulary(name, script_of(pack, ()), tuple(members))


def _only_in(own: TermVocabulary, other: TermVocabulary) -> Forms:
    """Lemma by lemma: a form that one lemma has lost is lost, even if another has it too."""
    by_lemma = {
        lemma: (difference(own.inflect(members), other.inflect(other.by_lemma.get(lemma, ()))), members)
        for lemma, members in own.by_lemma.items()
    }
    words = union(forms for forms, _ in by_lemma.values())
    return summary(own, words, difference(own.shapes, other.shapes), by_lemma)
