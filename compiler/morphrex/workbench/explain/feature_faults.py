"""Which of a term's `with` and `without` a reading fails, in words."""

from __future__ import annotations

from dataclasses import dataclass

from morphrex.morphology.readings import Reading
from morphrex.spec.features import FeatureFilter, FeatureLine, Features, feature_name
from morphrex.workbench.forms.features import in_order, written

# A finite verb is further from a participle than from a finite verb of another tense and mood.
_WEIGHTS = {"VerbForm": 3}


@dataclass(frozen=True)
class FeatureFaults:
    """`banned` are features that the reading has; `lacking` is what it misses of the nearest line of `with`."""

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
