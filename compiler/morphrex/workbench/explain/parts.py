"""What each element of a line took, on the way by which the reference matcher fits it."""

from __future__ import annotations

from collections.abc import Iterator

from morphrex.pattern.details import Placed, placed_leaves
from morphrex.pattern.reference import Candidate, without_gap_vetoes
from morphrex.pattern.tree import AnyWord, Gap, Link, Mark, Number, Token, Words
from morphrex.workbench.explain.results import Part
from morphrex.workbench.explain.terms import TermJudge, literal

_BUILT_IN = {AnyWord: "<word>", Number: "<number>", Link: "<link>"}


def parts_of(found: Candidate, judge: TermJudge) -> Iterator[Part]:
    """A verb and its particle are one part, unless an object stands between them."""
    body = without_gap_vetoes(found.line.body) if found.vetoes else found.line.body
    placed = placed_leaves(judge.analyser, body, found.start, found.end)
    particles: list[Placed] = []
    done = found.start
    for index, each in enumerate(placed):
        if each.start < done:
            continue
        if isinstance(each.leaf, Gap):
            yield Part(each.start, each.end, f"...{each.leaf.words}", is_gap=True)
        elif isinstance(token := each.leaf, Token):
            names = (token.role.term, *token.role.inner) if token.role else ()
            terms = tuple(judge.spec.terms[name] for name in names if name in judge.spec.terms)
            if not isinstance(token, Words) or not token.term or each in particles:
                yield Part(each.start, each.end, _element(token, each, judge), terms)
                continue
            later = [other for other in placed[index + 1 :] if isinstance(other.leaf, Token)]
            particle = next((other for other in later if _is_particle_of(token, other)), None)
            particles += [particle] if particle else []
            done = particle.end if particle and particle is later[0] else each.end
            analyses = judge.analyses(token, each.start, each.end, particle.start if particle else None)
            yield Part(each.start, done, f"<{token.term}>", terms, analyses)


def _is_particle_of(verb: Words, other: Placed) -> bool:
    is_apart = bool(verb.lemmas and verb.lemmas[0].particle)
    return is_apart and isinstance(other.leaf, Words) and other.leaf.lemmas is verb.lemmas


def _element(token: Token, placed: Placed, judge: TermJudge) -> str:
    """As the line has it."""
    if isinstance(token, Mark):
        return token.character
    if not isinstance(token, Words):
        return _BUILT_IN[type(token)]
    words = [stem.text for stem in token.accepted.stems]
    return next((word for word in words if placed.end in judge.analyser.ends(literal(word), placed.start)), words[0])
