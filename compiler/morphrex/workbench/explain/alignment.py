"""Lays a match line over a text, element by element: exactly, or with the few faults that make it fit best.

It follows the line as it was typed, so that it can name its terms. It only describes: the reference matcher decides.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from morphrex.pattern.script import MAX_LINK
from morphrex.pattern.tree import AnyWord, ClauseEnd, ClauseStart, Gap, Link, Mark, Node, Number, PhraseTree
from morphrex.spec.pattern import MatchLine
from morphrex.spec.phrases import Element, Literal, Options, Reference, Skip
from morphrex.spec.terms import Term
from morphrex.workbench.explain.analyser import Analyser
from morphrex.workbench.explain.results import Kind, Part, Reason
from morphrex.workbench.explain.terms import Fit, TermJudge, literal

_MOST_FAULTS = 2
_MOST_WORDS_BETWEEN = 6
_LONGEST_NOTATION = 70
_BUILT_IN: dict[str, tuple[Node, float]] = {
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


class Aligner:
    def __init__(self, tree: PhraseTree, analyser: Analyser) -> None:
        self.spec, self.analyser, self.text = tree.spec, analyser, analyser.text
        self.judge = TermJudge(tree, analyser)
        self._fits = functools.cache(self._find_fits)
        self._occurs = functools.cache(self._find_anywhere)
        self._line = self.spec.match[0]
        self._starts: list[int] = []  # the places to try; none while a known span is traced

    def parts_of(self, line: MatchLine, start: int, end: int) -> tuple[Part, ...]:
        """For a span that the line is known to fit."""
        self._line, self._starts = line, []
        return next((way.parts for way in self._take(line.phrase.body, [Way(start)], ()) if way.end == end), ())

    def near_ways(self, line: MatchLine, limit: int) -> list[Way]:
        """Those with faults that begin before `limit`."""
        text = self.text
        self._line = line
        self._starts = [at for at in range(limit) if not text.is_inside_word(at) and not text.at(at).isspace()]
        ways = self._take(line.phrase.body, [Way(start) for start in self._starts], ())
        return [way for way in ways if way.faults and any(not part.is_gap for part in way.parts)]

    def _take(self, element: Element, ways: list[Way], terms: tuple[Term, ...], depth: int = 0) -> list[Way]:
        if isinstance(element, Options):
            return _best(way for option in element.options for way in self._take_all(option, ways, terms, depth))
        if isinstance(element, Skip):
            return _best(longer for way in ways for longer in self._take_gap(element, way))
        if isinstance(element, Reference) and element.name == "clause-start":
            return [way for way in ways if self._opens_clause(way.end, 0)]
        if isinstance(element, Reference) and element.name == "clause-end":
            return [ended for way in ways if (ended := self._at_clause_end(way))]
        term = self.spec.terms.get(element.name) if isinstance(element, Reference) else None
        if term and term.phrases:
            return self._take(options_of(term), ways, (*terms, term), depth + 1)
        token = term or (element if isinstance(element, Literal) else element.name)
        owner = terms[-1] if terms and terms[-1].exact_case else None
        if self._starts and not self._occurs(token, owner):
            return []
        inside = (*terms, term) if term else terms
        return _best(longer for way in ways for longer in self._take_token(element, token, owner, inside, way))

    def _take_all(self, items: tuple[Element, ...], ways: list[Way], terms: tuple[Term, ...], depth: int) -> list[Way]:
        may_lack = bool(self._starts) and len(items) > 1
        for item, written, opening_words in _with_opening_gap(items):
            if opening_words:
                taken = [way for way in ways if self._opens_clause(way.end, opening_words)]
            else:
                taken = self._take(item, ways, terms, depth + 1)
            # Where all of an inner part is absent, that it is absent as a whole must score better.
            lacking = [
                _without(written, way, 2 + depth / 10) for way in ways if may_lack and not isinstance(item, Skip)
            ]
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
            for fit in self._fits(token, owner, at, bool(self._starts)):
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
        return Reason(Kind.BETWEEN, start, start + len(found), message, self._line.phrase.position)

    def _find_anywhere(self, token: Term | Literal | str, owner: Term | None) -> bool:
        return any(self._fits(token, owner, at, True) for at in self._starts)

    def _find_fits(self, token: Term | Literal | str, owner: Term | None, at: int, is_loose: bool) -> list[Fit]:
        """`owner` is the term that asks for a literal word's exact case."""
        if isinstance(token, Term):
            fits = self.judge.fits(token, at)
            return fits if fits or not is_loose else list(filter(None, [self.judge.near_fit(token, at)]))
        if isinstance(token, str):
            node, evidence = _BUILT_IN[token]
            return [Fit(end, evidence) for end in self.analyser.ends(node, at)]
        if not token.is_word:
            return [Fit(end, 0) for end in self.analyser.ends(Mark(token.text), at)]
        evidence = min(len(token.text), 7) if len(token.text) > 1 or not owner else 4
        fits = [Fit(end, evidence) for end in self.analyser.ends(literal(token.text, bool(owner)), at)]
        if fits or not owner or not is_loose:
            return fits
        for end in self.analyser.ends(literal(token.text), at):
            message = f"'{self.text.text[at:end]}' is not written as {token.text}, and <{owner.name}> has `case: exact`"
            fits.append(Fit(end, evidence, (), Reason(Kind.CASE, at, end, message, owner.position)))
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


def options_of(term: Term) -> Options:
    return Options(tuple(option for phrase in term.phrases for option in phrase.body.options))


@functools.lru_cache(maxsize=4096)
def notation(element: Element) -> str:
    """As it is typed, or its beginning."""
    if isinstance(element, Options):
        options = "|".join(" ".join(map(notation, option)) for option in element.options if option)
        options = options if len(options) <= _LONGEST_NOTATION else options[:_LONGEST_NOTATION] + "…"
        return f"({options})" if all(element.options) else f"[{options}]"
    if isinstance(element, Reference):
        return f"<{element.name}>"
    return f"...{element.words}" if isinstance(element, Skip) else element.text
