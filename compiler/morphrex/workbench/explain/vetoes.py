"""The text that set a veto off."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from morphrex.pattern.reference import Candidate, ReferenceMatcher
from morphrex.pattern.script import MAX_LINK, VETO_REACH
from morphrex.pattern.tree import PhraseNode, Veto
from morphrex.workbench.explain.results import Reason, ReasonKind

_WHERE = {
    "followed_by": "it is followed by {}",
    "preceded_by": "it is preceded by {}",
    "later_in_clause": "{} comes later in its clause",
    "earlier_in_clause": "{} comes earlier in its clause",
}


class VetoFinder(ReferenceMatcher):
    def reason(self, veto: Veto, candidate: Candidate) -> Reason:
        edge = candidate.end if veto.looks_right else candidate.start
        if veto.rule.kind == "inside":
            opening, closing = tuple(next(pair for pair in veto.pairs if self.text.is_enclosed(edge, pair)))
            start, end = self.text.text.rfind(opening, 0, edge), self.text.text.find(closing, edge) + 1
            what = f"it stands inside {opening}…{closing}"
        elif veto.rule.kind == "in_gap":
            inner = (at for at in range(candidate.start + 1, candidate.end) if not self.text.is_inside_word(at))
            spans = ((at, end) for at in inner for _, node in veto.phrases for end in self.nodes.ends(node, at))
            start, end = next(spans, (edge, edge))
            what = f"'{self.text.text[start:end]}' stands in a gap"
        else:
            nodes = [phrase[1] for phrase in veto.phrases if self.hits(replace(veto, phrases=(phrase,)), edge)]
            start, end = self._trimmed(*next(self._spans(veto, nodes, edge), (edge, edge)))
            clause_edge = "the end of the clause" if veto.looks_right else "the start of the clause"
            what = _WHERE[veto.rule.kind].format(f"'{self.text.text[start:end]}'" if start < end else clause_edge)
        message = f"the veto '{veto.rule.name}' drops it: {what}"
        return Reason(ReasonKind.VETO, start, end, message, veto.rule.position, veto=veto.rule)

    def _spans(self, veto: Veto, nodes: list[PhraseNode], edge: int) -> Iterator[tuple[int, int]]:
        """Nearest first. The veto is known to hit, so the nearest is within its reach."""
        reach = VETO_REACH + MAX_LINK
        starts = range(edge, edge + reach) if veto.looks_right else range(edge, max(edge - reach, 0) - 1, -1)
        for start in (start for start in starts if start == edge or not self.text.is_inside_word(start)):
            for end in (end for node in nodes for end in self.nodes.ends(node, start)):
                if veto.looks_right or end == edge or (end < edge and veto.rule.kind == "earlier_in_clause"):
                    yield start, end

    def _trimmed(self, start: int, end: int) -> tuple[int, int]:
        found = self.text.text[start:end]
        start += len(found) - len(found.lstrip())
        return start, start + len(found.strip())
