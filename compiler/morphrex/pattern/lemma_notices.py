"""Notices about a term's list of lemmas as a whole. A termbase can have thousands, so each kind is told once."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from morphrex.errors import Diagnostic
from morphrex.spec.pack import Pack, Partners
from morphrex.spec.terms import ANY, Lemma, Term

if TYPE_CHECKING:
    from morphrex.pattern.term_forms import Member

_MOST_NAMED = 5


def lemma_notices(term: Term, members: list[Member], pack: Pack) -> Iterator[Diagnostic]:
    for class_name, lemmas in term.lemmas.items():
        heads = {each.written: each.lexeme.guessed_head for each in members if each.word_class.name == class_name}
        if guessed := [lemma for lemma in lemmas if heads.get(lemma.text)]:
            named = _some([f"'{heads[lemma.text]}' in '{lemma.text}'" for lemma in guessed])
            first = guessed[0].text
            mend = f"to confirm or change it, write lexicon: {{{class_name}: {{{first}: head={heads[first]}}}}}"
            yield Diagnostic(f"the head, which inflects, was guessed: {named}", guessed[0].position, mend)
        if term.takes_partners and (alone := _without_partner(lemmas, pack.classes[class_name].partners, pack)):
            named = _some([f"'{lemma.text}'" for lemma in alone])
            mend = "add the partner to the list yourself, or move the lemma to a term without 'partners'"
            yield Diagnostic(f"the pack knows no partner of {named}", alone[0].position, mend)
        if repeated := list(_repeated_rows(lemmas, pack)):
            named = _some([f"'{lemma.text}' (line {line})" for lemma, line in repeated])
            mend = "a match gives the data of the first row; merge the rows, or remove one"
            yield Diagnostic(f"an earlier row has the same term: {named}", repeated[0][0].position, mend)


def _without_partner(lemmas: tuple[Lemma, ...], partners: Partners, pack: Pack) -> list[Lemma]:
    return [lemma for lemma in lemmas if lemma.text != ANY and not partners.of(pack.writing.key(lemma.text))]


def _repeated_rows(lemmas: tuple[Lemma, ...], pack: Pack) -> Iterator[tuple[Lemma, int]]:
    """The termbase rows that repeat a term with other data, each with the line of the first row that has the term."""
    seen: dict[str, Lemma] = {}
    for lemma in (lemma for lemma in lemmas if lemma.termbase):
        if (first := seen.setdefault(pack.writing.key(lemma.text), lemma)).data != lemma.data:
            yield lemma, first.position.line


def _some(items: list[str]) -> str:
    more = len(items) - _MOST_NAMED
    return ", ".join(items[:_MOST_NAMED]) + (f", and {more:,} more" if more > 0 else "")
