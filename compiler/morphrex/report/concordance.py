"""Gathers the matches and vetoed near-matches of a run, each with the text around it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from morphrex.compiled.pattern import Pattern
from morphrex.conformance.corpora import Record
from morphrex.conformance.text_sets import Answers, Batch, first_answers
from morphrex.engines.process import well_formed
from morphrex.pattern.tree import PhraseTree
from morphrex.report.rules import RuleFinder, RuleHit
from morphrex.runtime.matcher import TermMatch
from morphrex.spec.pattern import MatchLine, VetoRule

MOST_ENTRIES = 200_000
# Past that limit each rule still gets these, so that the corpora that are read last are not left out.
ENTRIES_FOR_EVERY_RULE = 200

_CONTEXT = 160
_LONGEST_PASSAGE = 1200


@dataclass(eq=False)
class RuleCount:
    """A line or a veto, and how often it applied. None stands for an engine's match that no line accounts for."""

    source: MatchLine | VetoRule | None
    count: int = 0


class Excerpt(NamedTuple):
    """A record, or the part of it from `offset` on."""

    set: str
    file: str
    line: int
    text: str
    offset: int
    is_cut_short: bool


class ConcordanceLine(NamedTuple):
    """One match or near-match in the concordance.

    `start` and `end` count from the start of the record. `rules` are one line, or all the vetoes that apply.
    """

    start: int
    end: int
    rules: tuple[RuleCount, ...]
    terms: tuple[TermMatch, ...]


class PatternUsage:
    """What one pattern did in the `records` that an engine looked at."""

    def __init__(self, tree: PhraseTree) -> None:
        self.tree, self.finder = tree, RuleFinder(tree)
        self.records = self.matches = self.vetoed = 0
        self._of_line = {source: RuleCount(source) for source in (*tree.spec.match, None)}
        self._of_veto = {veto: RuleCount(veto.rule) for veto in tree.vetoes}

    @property
    def lines(self) -> list[RuleCount]:
        return [rule for rule in self._of_line.values() if rule.source or rule.count]

    @property
    def vetoes(self) -> list[RuleCount]:
        return list(self._of_veto.values())

    def count(self, hit: RuleHit) -> ConcordanceLine:
        rules = tuple(self._of_veto[veto] for veto in hit.vetoes) or (self._of_line[hit.line],)
        for rule in rules:
            rule.count += 1
        self.vetoed += bool(hit.vetoes)
        self.matches += not hit.vetoes
        return ConcordanceLine(hit.start, hit.end, rules, hit.terms)


class Concordance:
    """Give `add` every batch. The counts are whole, even when some entries are `left_out`."""

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self.usages = [PatternUsage(pattern.tree) for pattern in patterns]
        self.passages: list[tuple[Excerpt, list[ConcordanceLine]]] = []
        self.kept = self.left_out = 0

    def add(self, batch: Batch, answers: Answers) -> None:
        """A record that the engine gave up on yields nothing."""
        first = first_answers(answers)
        said = [(self.usages[query], found.by_text(), found.failures) for query, found in first.items()]
        for index, (file, record) in enumerate(batch.records):
            text, searched = well_formed(record.text), well_formed(record.searched)
            entries: list[ConcordanceLine] = []
            for usage, spans, failures in said:
                if index not in failures:
                    usage.records += 1
                    hits = usage.finder.hits(searched, spans.get(index, ()), text)
                    entries += filter(self._admits, map(usage.count, hits))
            self._keep(entries, batch.text_set.name, file, record, text)

    def _admits(self, entry: ConcordanceLine) -> bool:
        has_room = self.kept < MOST_ENTRIES or any(rule.count <= ENTRIES_FOR_EVERY_RULE for rule in entry.rules)
        self.kept += has_room
        self.left_out += not has_room
        return has_room

    def _keep(self, entries: list[ConcordanceLine], set_name: str, file: str, record: Record, text: str) -> None:
        for group in _neighbours(sorted(entries, key=lambda entry: entry.start)):
            left, right = max(0, group[0].start - _CONTEXT), max(entry.end for entry in group) + _CONTEXT
            passage = Excerpt(set_name, file, record.line, text[left:right], left, right < len(text))
            self.passages.append((passage, group))


def _neighbours(entries: list[ConcordanceLine]) -> Iterator[list[ConcordanceLine]]:
    """Entries that are close together share one passage."""
    group: list[ConcordanceLine] = []
    for entry in entries:
        if group and (entry.start - group[-1].end > 2 * _CONTEXT or entry.start - group[0].start > _LONGEST_PASSAGE):
            yield group
            group = []
        group.append(entry)
    if group:
        yield group
