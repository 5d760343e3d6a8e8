"""What the page says of each pattern: its status, rules, sample forms and known holes."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from morphrex.compiled.pattern import Pattern
from morphrex.pattern.tree import PhraseTree
from morphrex.report.concordance import PatternUsage, RuleCount
from morphrex.report.marked import Piece, pieces
from morphrex.report.places import Places
from morphrex.report.run import Report
from morphrex.report.tables import status_of
from morphrex.spec.pattern import MatchLine
from morphrex.workbench.forms.sample import sample_by_term

_FORMS_OF_A_TERM = 6
_EXAMPLES_SHOWN = 3
# For the packs' wildcards: to a linguist a leading * means that a form is ill-formed.
_ANY_LETTERS = "…"


@dataclass(frozen=True)
class RuleCard:
    """One line or veto, as the page shows it.

    `number` counts through the rules of all patterns. `label` is a line's phrase, or a veto's name.
    """

    number: int
    is_veto: bool
    count: int
    label: str
    name: str = ""
    test: str = ""
    because: str = ""
    place: str = ""


@dataclass(frozen=True)
class Profile:
    number: int
    pattern: Pattern
    status: str
    usage: PatternUsage
    rules: Mapping[RuleCount, RuleCard]
    forms: Mapping[str, Sequence[str]]
    examples: Sequence[list[Piece]]
    misses: Sequence[list[Piece]]
    false_alarms: Sequence[list[Piece]]

    @property
    def holes(self) -> int:
        return len(self.misses) + len(self.false_alarms)

    @property
    def has_shapes(self) -> bool:
        return any(_ANY_LETTERS in form for forms in self.forms.values() for form in forms)


def profiles(report: Report) -> list[Profile]:
    found: list[Profile] = []
    for number, (pattern, usage) in enumerate(zip(report.patterns, report.concordance.usages, strict=True)):
        spec, first = pattern.spec, sum(len(each.rules) for each in found)
        rules = enumerate([*usage.lines, *usage.vetoes], first)
        profile = Profile(
            number,
            pattern,
            status_of(spec.id, report.result),
            usage,
            rules={rule: _card(index, rule, report.places) for index, rule in rules},
            forms=_sample_forms(pattern.tree),
            examples=[pieces(each.text, each.spans) for each in spec.true_positives[:_EXAMPLES_SHOWN]],
            misses=[pieces(each.text, each.spans) for each in spec.known_misses],
            false_alarms=[
                pieces(each.text, report.false_alarms.get((number, each.text), ())) for each in spec.known_false_alarms
            ],
        )
        found.append(profile)
    return found


def _sample_forms(tree: PhraseTree) -> dict[str, list[str]]:
    signs = dict.fromkeys(map(ord, tree.spec.pack.wildcards), _ANY_LETTERS)
    samples = sample_by_term(tree, _FORMS_OF_A_TERM)
    for name in (name for name, forms in tree.term_forms.items() if forms.is_open and name in samples):
        shapes = (re.sub(f"{_ANY_LETTERS}+", _ANY_LETTERS, form.translate(signs)) for form in samples[name])
        samples[name] = list(dict.fromkeys(shapes))
    return samples


def _card(number: int, rule: RuleCount, places: Places) -> RuleCard:
    source = rule.source
    if source is None:
        because = "An engine matched this, but no line of the pattern does."
        return RuleCard(number, False, rule.count, "(no line)", because=because)
    if isinstance(source, MatchLine):
        place = places.position(source.phrase.position)
        return RuleCard(number, False, rule.count, source.phrase.text, source.name, place=place)
    objects = source.enclosures or [phrase.text for phrase in source.phrases]
    test = f"{source.kind.replace('_', ' ')}: {' · '.join(objects)}"
    return RuleCard(number, True, rule.count, source.name, "", test, source.because, places.position(source.position))
