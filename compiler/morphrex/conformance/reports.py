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
    for match in pattern.find(text):
        right = next((each for each in reference.candidates_at(match.start) if not each.vetoes + each.yields_to), None)
        if not right or right.end != match.end:
            continue
        uses = term_uses(reference.nodes, right.line.body, right.start, right.end)
        said = [match.rule, *((term.term, term.start, term.end) for term in match.terms)]
        meant = [rule_name(pattern.spec, right.line.source), *((use.term, use.start, use.end) for use in uses)]
        if said != meant:
            return f"the tables say {said}, and the pattern means {meant}"
        for term, use in zip(match.terms, uses, strict=True):
            if term.lemma != use.lemma if use.lemma else (term.lemma is None) == use.is_inflected:
                return f"the tables give '{term.text}' the lemma {term.lemma}, and the pattern {use.lemma or 'another'}"
    return ""
