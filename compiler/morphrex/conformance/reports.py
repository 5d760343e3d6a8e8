"""Holds what the tables say of a match to what the reference matcher says.

All the table matchers read the same tables, so they would agree on a wrong rule or lemma.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from morphrex.pattern.details import rule_name, term_uses
from morphrex.pattern.reference import ReferenceMatcher

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern


def misreport(pattern: Pattern, text: str) -> str:
    """The first difference in a match that both find, or "". A guessed lemma is only held to being there."""
    reference = ReferenceMatcher(pattern.tree, text)
    by_span = {(match.start, match.end): match for match in pattern.find(text)}
    for right in reference.matches():
        if not (match := by_span.get((right.start, right.end))):
            continue
        uses = term_uses(reference.nodes, right.line.body, right.start, right.end)
        listed = [next((member.lemma for member in use.members if not member.is_open), None) for use in uses]
        said = [match.rule, *((term.term, term.start, term.end) for term in match.terms)]
        meant = [rule_name(pattern.spec, right.line.source), *((use.term, use.start, use.end) for use in uses)]
        if said != meant:
            return f"the tables say {said}, and the pattern means {meant}"
        for term, use, lemma in zip(match.terms, uses, listed, strict=True):
            if term.lemma != lemma if lemma else (term.lemma is None) == bool(use.members):
                return f"the tables give '{term.text}' the lemma {term.lemma}, and the pattern {lemma or 'another'}"
    return ""
