"""Explains one pattern on one text."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace

from morphrex.compiled.pattern import Pattern
from morphrex.errors import Diagnostic, InputError, MorphrexError, Position
from morphrex.files import SURROGATE
from morphrex.pattern.reference import Candidate, ReferenceMatcher
from morphrex.pattern.script import script_of
from morphrex.pattern.text import Text
from morphrex.pattern.tree import PhraseTree
from morphrex.runtime.markdown import blank_markdown
from morphrex.spec.pattern import MatchLine, Spec
from morphrex.workbench.explain.alignment import Aligner, Missing, Way, notation, options_of
from morphrex.workbench.explain.analyser import FormFinder
from morphrex.workbench.explain.parts import parts_of
from morphrex.workbench.explain.results import Explanation, Passage, Reason, ReasonKind
from morphrex.workbench.explain.terms import TermJudge
from morphrex.workbench.explain.vetoes import VetoFinder

_SEARCHED = 600
_LEAST_SCORE = 2
_CLOSE_SECOND = 1
_MOST_NEAR_MISSES = 3


def explainer(pattern: Pattern, markdown: bool = False) -> Callable[[str], Explanation]:
    """Each explanation is held against the pattern's tables; where the two differ, it raises MorphrexError."""
    return lambda text: _explain(pattern, text, markdown)


def _explain(pattern: Pattern, shown: str, markdown: bool) -> Explanation:
    tree, text = pattern.tree, blank_markdown(shown) if markdown else shown
    if SURROGATE.search(text):
        raise InputError(Diagnostic("TEXT is not valid UTF-8", mend="convert it, or type it in a UTF-8 terminal"))
    matcher = VetoFinder(tree, text)
    verdicts = list(matcher.verdicts())
    expected = tuple((found.start, found.end) for found, is_match in verdicts if is_match)
    told = pattern.find(shown, markdown=markdown)
    if (spans := tuple((match.start, match.end) for match in told)) != expected:
        raise MorphrexError(
            f"the tables of {tree.spec.id} find {list(spans)}, but its rules give {list(expected)}; please report this"
        )
    judge = TermJudge(tree, FormFinder(matcher.text))
    passages = (_passage(found, judge) for found, is_match in verdicts if is_match)
    matches = tuple(replace(passage, reports=match) for passage, match in zip(passages, told, strict=True))
    dropped: list[Passage] = []
    for found in (found for found, is_match in verdicts if not is_match):
        if not any(other.start <= found.start and found.end <= other.end for other in dropped[-1:]):
            dropped.append(replace(_passage(found, judge), reasons=tuple(_reasons_against(found, matcher))))
    dropped += _in_unasserted_markdown(tree, shown, text) if text != shown else ()
    if matches or dropped:
        return Explanation(tree.spec, shown, matches, tuple(dropped), len(text))
    searched = min(len(text), _SEARCHED)
    near = list(_in_other_spellings(tree, text[: 2 * searched])) or _nearest(tree, judge, searched)
    return Explanation(tree.spec, shown, (), tuple(near[:_MOST_NEAR_MISSES]), searched)


def _passage(found: Candidate, judge: TermJudge) -> Passage:
    return Passage(found.start, found.end, found.line.source, tuple(parts_of(found, judge)))


def _in_unasserted_markdown(tree: PhraseTree, shown: str, searched: str) -> Iterator[Passage]:
    """The matches of the plain text that reading it as Markdown blanks."""
    reference = ReferenceMatcher(tree, shown)
    judge = TermJudge(tree, FormFinder(reference.text))
    for found in reference.matches():
        if shown[found.start] != searched[found.start] and shown[found.end - 1] != searched[found.end - 1]:
            message = "it stands in Markdown that asserts nothing, such as code, a block quote or an unticked task"
            reason = Reason(ReasonKind.MARKDOWN, found.start, found.end, message, found.line.source.phrase.position)
            yield replace(_passage(found, judge), reasons=(reason,))


def _reasons_against(found: Candidate, matcher: VetoFinder) -> Iterator[Reason]:
    yield from (matcher.reason(veto, found) for veto in found.vetoes)
    for line in found.yields_to if not found.vetoes else ():
        message = f"the earlier line `{line.phrase.text}` fits here too and is vetoed; a match never falls back"
        yield Reason(ReasonKind.LONGER_LINE, found.start, found.end, message, line.phrase.position)


def _in_other_spellings(tree: PhraseTree, text: str) -> Iterator[Passage]:
    spec = tree.spec
    for name in (name for name in spec.pack.writing.spellings if name not in spec.spellings):
        lenient = replace(tree, script=script_of(spec.pack, (*spec.spellings, name)))
        judge = TermJudge(lenient, FormFinder(Text(text, lenient.script)))
        for found in ReferenceMatcher(lenient, text).matches():
            message = f"'{text[found.start : found.end]}' would match if the pattern had `spelling: [{name}]`"
            reason = Reason(ReasonKind.SPELLING, found.start, found.end, message, Position(str(spec.path)))
            passage = _passage(found, judge)
            if not any(each.is_guess and not each.is_verbatim for part in passage.parts for each in part.analyses):
                yield replace(passage, reasons=(reason,))


def _nearest(tree: PhraseTree, judge: TermJudge, limit: int) -> list[Passage]:
    """The best, and those elsewhere in the text that are about as good."""
    ways = [(line, way) for line in tree.spec.match for way in Aligner(line, judge, limit).near_ways()]
    ways.sort(key=lambda found: -_nearness(found[1]))
    near: list[Passage] = []
    for line, way in ways:
        if _nearness(way) < max(_LEAST_SCORE, _nearness(ways[0][1]) - _CLOSE_SECOND):
            break
        passage = _near_passage(line, way, judge.text.text, tree.spec)
        if all(passage.end <= other.start or other.end <= passage.start for other in near):
            near.append(passage)
    if near:
        return near
    # Short words say little, but that the rest of their phrase is missing is still the nearest reason.
    begun = (_near_passage(line, way, judge.text.text, tree.spec) for line, way in ways if _is_only_incomplete(way))
    return list(itertools.islice(begun, 1))


def _is_only_incomplete(way: Way) -> bool:
    return all(isinstance(fault, Missing) for fault in way.faults) and any(part.is_certain for part in way.parts)


def _nearness(way: Way) -> float:
    return way.score - 3 * (len(way.faults) - 1)


def _near_passage(line: MatchLine, way: Way, text: str, spec: Spec) -> Passage:
    tokens = [part for part in way.parts if not part.is_gap]
    parts = tuple(part for part in way.parts if part.end <= tokens[-1].end)

    def reason(missing: Missing) -> Reason:
        before = next((part for part in reversed(tokens) if part.end <= missing.at), None)
        at, neighbour = (before.end, before) if before else (tokens[0].start, tokens[0])
        word, wanted = text[neighbour.start : neighbour.end], " ".join(missing.elements)
        message = {
            "<clause-start>": f"'{word}' must be the first word of its clause",
            "<clause-end>": f"'{word}' must be the last word of its clause",
        }.get(wanted, f"the line needs `{wanted}` {'after' if before else 'before'} '{word}'")
        if (term := spec.terms.get(wanted[1:-1])) and term.phrases and wanted == f"<{term.name}>":
            message += f", which is {notation(options_of(term))}"
        return Reason(ReasonKind.MISSING, at, at, message, line.phrase.position)

    reasons = tuple(reason(fault) if isinstance(fault, Missing) else fault for fault in way.faults)
    return Passage(tokens[0].start, tokens[-1].end, line, parts, reasons)
