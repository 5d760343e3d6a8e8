"""Finds near misses: lays a match line over a text with the few faults that make it fit best.

It follows the line as it was typed, so that it can name what is missing. Whether a word fits is asked of the reference
matcher.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from morphrex.errors import Problems
from morphrex.pattern.phrase_nodes import OBJECT_REACH
from morphrex.pattern.script import MAX_LINK
from morphrex.pattern.tree import AnyWord, ClauseEnd, ClauseStart, Gap, Link, Mark, Number, PhraseNode
from morphrex.spec.features import Features, read_narrowing
from morphrex.spec.pattern import MatchLine
from morphrex.spec.phrases import Alternatives, Element, Literal, Reference, Skip
from morphrex.spec.terms import Term
from morphrex.workbench.explain.feature_faults import disagreement
from morphrex.workbench.explain.results import Part, Reason, ReasonKind
from morphrex.workbench.explain.terms import TermJudge, TokenFit, literal

_MOST_FAULTS = 2
_MOST_WORDS_BETWEEN = 6
_LONGEST_NOTATION = 70
_BUILT_IN: dict[str, tuple[PhraseNode, float]] = {
    "word": (AnyWord(), 0),
    "number": (Number(), 1),
    "link": (Link(MAX_LINK), 5),
}


class Missing(NamedTuple):
    """Neighbouring elements of the line that the text lacks."""

    at: int
    elements: tuple[str, ...]


class Way(NamedTuple):
    """The line so far. It has taken the text up to `end`; `score` is its evidence less the cost of its faults."""

    end: int
    parts: tuple[Part, ...] = ()
    faults: tuple[Reason | Missing, ...] = ()
    score: float = 0

    @property
    def follows_token(self) -> bool:
        return bool(self.parts) and not self.parts[-1].is_gap


class _Within(NamedTuple):
    """The terms of phrases that an element stands in, and the features that their uses mention."""

    terms: tuple[Term, ...] = ()
    features: Features = frozenset()
    depth: int = 0


class Aligner:
    """Finds where one line fits the text, or nearly does, at the places before `limit`."""

    def __init__(self, line: MatchLine, judge: TermJudge, limit: int) -> None:
        self._line, self.judge, self.spec, self.analyser, self.text = (
            line,
            judge,
            judge.spec,
            judge.analyser,
            judge.text,
        )
        self._starts = [
            at for at in range(limit) if not self.text.is_inside_word(at) and not self.text.at(at).isspace()
        ]
        self._fits = functools.cache(self._find_fits)
        self._occurs = functools.cache(self._find_anywhere)

    def near_ways(self) -> list[Way]:
        """Those with faults."""
        ways = self._take(self._line.phrase.body, [Way(start) for start in self._starts], _Within())
        ways = [way if way.faults else self._with_disagreement(way) for way in ways]
        return [way for way in ways if way.faults and any(not part.is_gap for part in way.parts)]

    def _with_disagreement(self, way: Way) -> Way:
        reason = disagreement(self._line, way.parts, self.text.text)
        return way._replace(faults=(reason,)) if reason else way

    def _take(self, element: Element, ways: list[Way], within: _Within) -> list[Way]:
        if isinstance(element, Alternatives):
            return _best(way for option in element.options for way in self._take_all(option, ways, within))
        if isinstance(element, Skip):
            return _best(longer for way in ways for longer in self._take_gap(element, way))
        if isinstance(element, Reference) and element.name == "clause-start":
            return [way for way in ways if self._opens_clause(way.end, 0)]
        if isinstance(element, Reference) and element.name == "clause-end":
            return [ended for way in ways if (ended := self._at_clause_end(way))]
        if isinstance(element, Reference) and element.objects:
            return self._take_with_object(element, ways, within)
        owner = within.terms[-1] if within.terms and within.terms[-1].exact_case else None
        token, terms = element if isinstance(element, Literal) else element.name, within.terms
        if isinstance(element, Reference) and (term := self.spec.terms.get(element.name)):
            features = (
                within.features | read_narrowing(element.settings, self.spec.pack.features, Problems()).mentioned()
            )
            terms = (*terms, term)
            if term.phrases:
                return self._take(options_of(term), ways, _Within(terms, features, within.depth + 1))
            return self._take_tokens(element, self.judge.as_used(term, self._line, features), owner, terms, ways)
        return self._take_tokens(element, token, owner, terms, ways)

    def _take_tokens(
        self,
        element: Element,
        token: Term | Literal | str,
        owner: Term | None,
        terms: tuple[Term, ...],
        ways: list[Way],
    ) -> list[Way]:
        if not self._occurs(token, owner):
            return []
        return _best(longer for way in ways for longer in self._take_token(element, token, owner, terms, way))

    def _take_with_object(self, element: Reference, ways: list[Way], within: _Within) -> list[Way]:
        key, _, name = element.objects[0].text.partition("=")
        verb = replace(element, settings=tuple(word for word in element.settings if word not in element.objects))
        thing, gap = Reference(name, element.position), Skip(OBJECT_REACH)
        inside = []
        for way in self._take(verb, ways, within):
            part = way.parts[-1]
            inner = self._take(thing, [Way(at) for at in self._starts if part.start < at < part.end], _Within())
            if fitting := [each for each in inner if each.parts and each.end < part.end]:
                best = max(fitting, key=lambda each: (-len(each.faults), each.score))
                inside.append(way._replace(faults=way.faults + best.faults, score=way.score + best.score))
            elif key == "around":
                message = f"the line needs `<{name}>` between the verb and its particle"
                reason = Reason(ReasonKind.MISSING, part.start, part.end, message, self._line.phrase.position)
                inside.append(way._replace(faults=(*way.faults, reason), score=way.score - 2))
        outside = Alternatives(((verb, gap, thing), (thing, gap, verb)) if key == "object" else ())
        return _best([*inside, *self._take(outside, ways, within)])

    def _take_all(self, items: tuple[Element, ...], ways: list[Way], within: _Within) -> list[Way]:
        for item, written, opening_words in _with_opening_gap(items):
            if opening_words:
                taken = [way for way in ways if self._opens_clause(way.end, opening_words)]
            else:
                taken = self._take(item, ways, within._replace(depth=within.depth + 1))
            # Where all of an inner part is absent, that it is absent as a whole must score better.
            may_lack = len(items) > 1 and not isinstance(item, Skip)
            lacking = [_without(written, way, 2 + within.depth / 10) for way in ways if may_lack]
            if not (ways := _best([*taken, *lacking])):
                break
        return ways

    def _take_gap(self, gap: Skip, way: Way) -> Iterator[Way]:
        if not way.parts:  # what should stand before it is missing
            yield way
            return
        for end in self.analyser.ends(Gap(gap.words), way.end):
            yield way._replace(end=end, parts=(*way.parts, Part(way.end, end, notation(gap), is_gap=True)))

    def _opens_clause(self, at: int, words: int) -> bool:
        edge = next(edge for edge in range(at, -1, -1) if self.text.ends_clause(edge - 1))
        return at in self.analyser.ends(ClauseStart(words), edge)

    def _at_clause_end(self, way: Way) -> Way | None:
        """A gap before it is part of this test, not of the match."""
        if not self.analyser.ends(ClauseEnd(), way.end):
            return None
        while way.parts and way.parts[-1].is_gap:
            way = way._replace(end=way.parts[-1].start, parts=way.parts[:-1])
        return way

    def _take_token(
        self, element: Element, token: Term | Literal | str, owner: Term | None, terms: tuple[Term, ...], way: Way
    ) -> Iterator[Way]:
        near = list(self.text.space_ends(way.end, crosses_line=True)) if way.follows_token else [way.end]
        may_jump = way.parts and len(way.faults) < _MOST_FAULTS
        later = [at for at in self._starts if at > near[0] and self.text.is_letter(at)] if may_jump else []
        for skipped, at in [*((0, at) for at in near), *enumerate(later[:_MOST_WORDS_BETWEEN], 1)]:
            for fit in self._fits(token, owner, at):
                between = [self._between(way, at, element)] if skipped else []
                faults = (*way.faults, *between, *filter(None, [fit.reason]))
                part = Part(at, fit.end, notation(element), terms, fit.analyses)
                cost = 1 + skipped / 2 if skipped else 0
                yield Way(fit.end, (*way.parts, part), faults, way.score + fit.evidence - cost)

    def _between(self, way: Way, at: int, element: Element) -> Reason:
        last = next(part for part in reversed(way.parts) if not part.is_gap)
        between = self.text.text[last.end : at]
        start, found = last.end + len(between) - len(between.lstrip()), between.strip()
        allowed = f"{way.parts[-1].element} within one clause" if way.parts[-1].is_gap else "nothing"
        subject = f"'{found}'" if found else "more than one line break or a long blank"
        message = f"{subject} stands between {last.element} and {notation(element)}, where the line allows {allowed}"
        return Reason(ReasonKind.BETWEEN, start, start + len(found), message, self._line.phrase.position)

    def _find_anywhere(self, token: Term | Literal | str, owner: Term | None) -> bool:
        return any(self._fits(token, owner, at) for at in self._starts)

    def _find_fits(self, token: Term | Literal | str, owner: Term | None, at: int) -> list[TokenFit]:
        """`owner` is the term that asks for a literal word's exact case."""
        if isinstance(token, Term):
            return self.judge.fits_or_nearest(token, at)
        if isinstance(token, str):
            node, evidence = _BUILT_IN[token]
            return [TokenFit(end, evidence) for end in self.analyser.ends(node, at)]
        if not token.is_word:
            return [TokenFit(end, 0) for end in self.analyser.ends(Mark(token.text), at)]
        evidence = min(len(token.text), 7) if len(token.text) > 1 or not owner else 4
        fits = [TokenFit(end, evidence) for end in self.analyser.ends(literal(token.text, bool(owner)), at)]
        if fits or not owner:
            return fits
        for end in self.analyser.ends(literal(token.text), at):
            message = f"'{self.text.text[at:end]}' is not written as {token.text}, and <{owner.name}> has `case: exact`"
            fits.append(TokenFit(end, evidence, (), Reason(ReasonKind.CASE, at, end, message, owner.position)))
        return fits


def _with_opening_gap(items: tuple[Element, ...]) -> Iterator[tuple[Element, str, int]]:
    """Each with its notation. A gap after <clause-start> is part of that test; it comes as a number of words."""
    first, second, *_ = *items[:2], None, None
    if isinstance(first, Reference) and first.name == "clause-start" and isinstance(second, Skip):
        yield first, f"{notation(first)} {notation(second)}", second.words
        items = items[2:]
    yield from ((item, notation(item), 0) for item in items)


def _without(element: str, way: Way, cost: float) -> Way:
    last = way.faults[-1] if way.faults else None
    at = next((part.end for part in reversed(way.parts) if not part.is_gap), way.end)
    if isinstance(last, Missing) and last.at == at:
        faults = (*way.faults[:-1], Missing(at, (*last.elements, element)))
    else:
        faults = (*way.faults, Missing(at, (element,)))
    return way._replace(faults=faults, score=way.score - cost)


def _best(ways: Iterable[Way]) -> list[Way]:
    """Of the ways that can go on alike: the first when it has no fault, as a match takes it, else the best."""
    kept: dict[tuple[int, bool, bool, int], Way] = {}
    for way in (way for way in ways if len(way.faults) <= _MOST_FAULTS):
        key = way.end, bool(way.parts), way.follows_token, len(way.faults)
        if key not in kept or (way.faults and way.score > kept[key].score):
            kept[key] = way
    return list(kept.values())


def options_of(term: Term) -> Alternatives:
    return Alternatives(tuple(option for phrase in term.phrases for option in phrase.body.options))


@functools.lru_cache(maxsize=4096)
def notation(element: Element) -> str:
    """As it is typed, or its beginning."""
    if isinstance(element, Alternatives):
        options = "|".join(" ".join(map(notation, option)) for option in element.options if option)
        options = options if len(options) <= _LONGEST_NOTATION else options[:_LONGEST_NOTATION] + "…"
        return f"({options})" if all(element.options) else f"[{options}]"
    if isinstance(element, Reference):
        return f"<{' '.join([element.name, *(word.text for word in element.settings)])}>"
    return f"...{element.words}" if isinstance(element, Skip) else element.text
