"""Which of a term's `with` and `without` a reading fails, or how a line's terms disagree, in words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from morphrex.morphology.readings import Reading
from morphrex.spec.features import FeatureFilter, FeatureLine, Features, feature_name
from morphrex.spec.pattern import MatchLine
from morphrex.workbench.explain.results import Part, Reason, ReasonKind
from morphrex.workbench.forms.features import in_order, written

# A finite verb is further from a participle than from a finite verb of another tense and mood.
_WEIGHTS = {"VerbForm": 3}


@dataclass(frozen=True)
class FeatureFaults:
    """Why a reading fails a term's features.

    `banned` are features that the reading has; `lacking` is what it misses of the nearest line of `with`.
    """

    reading: Reading
    banned: Features
    lacking: FeatureLine

    @property
    def weight(self) -> int:
        """0 when the reading passes. A banned value that stands in the place of a wanted one is one fault."""
        names = {feature_name(each) for values in (self.banned, *self.lacking) for each in values}
        return sum(_WEIGHTS.get(name, 1) for name in names)

    @property
    def culprits(self) -> tuple[str, ...]:
        """The reading's own features that rule it out."""
        return tuple(in_order(self.banned.union(*map(self._instead_of, self.lacking))))

    def describe(self, term: str) -> str:
        banned = " ".join(map(self._with_source, in_order(self.banned)))
        clauses = [f"it has {banned}, which is under `without` of <{term}>"] if banned else []
        for values in self.lacking:
            instead = " ".join(map(self._with_source, in_order(self._instead_of(values))))
            own = f"it has {instead}" if instead else f"it has no {feature_name(min(values))}"
            clauses.append(f"{own}, where <{term}> needs {written((values,))}")
        return "; ".join(clauses)

    def _instead_of(self, values: Features) -> Features:
        return frozenset(each for each in self.reading.features if feature_name(each) == feature_name(min(values)))

    def _with_source(self, feature: str) -> str:
        affixes = (shown for shown, each in self.reading.written_affixes if feature in each.features)
        return f"{feature} (from {affix})" if (affix := next(affixes, "")) else feature


def feature_faults(reading: Reading, wanted: FeatureFilter) -> FeatureFaults:
    has = reading.features
    fitting = (line for line in wanted.unwanted if all(values & has for values in line))
    banned = frozenset(feature for line in fitting for values in line for feature in values & has)
    lacking = (tuple(values for values in line if not values & has) for line in wanted.wanted)
    return FeatureFaults(reading, banned, min(lacking, key=len, default=()))


def disagreement(line: MatchLine, parts: Sequence[Part], text: str) -> Reason | None:
    """For parts that each fit their term, where the line as a whole does not."""

    def values_of(part: Part) -> list[str]:
        readings = (in_order(each.reading.features) for each in part.analyses)
        found = (" ".join(value for value in reading if feature_name(value) in line.agree) for reading in readings)
        return list(filter(None, dict.fromkeys(found)))

    if len(inflected := [part for part in parts if values_of(part)]) < 2:
        return None
    each_has = "; ".join(f"'{text[part.start : part.end]}' has {' or '.join(values_of(part))}" for part in inflected)
    message = f"the words do not agree in {' and '.join(line.agree)}: {each_has}"
    return Reason(ReasonKind.AGREEMENT, inflected[0].start, inflected[-1].end, message, line.phrase.position)
