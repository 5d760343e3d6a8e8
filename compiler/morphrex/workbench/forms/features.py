"""The order in which people read features. The names are those of Universal Dependencies; others come last."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterable

from morphrex.spec.features import FeatureLine, Features, feature_name

_NAMES = (
    *("Tense", "Aspect", "Evident", "Mood", "VerbForm", "Voice", "Polarity"),
    *("Degree", "Case", "Gender", "Person", "Number"),
)
_VALUES = (
    *("VerbForm=Fin", "VerbForm=Inf", "Voice=Act", "Voice=Pass", "Polarity=Pos", "Degree=Pos", "Mood=Ind", "Mood=Sub"),
    *("Tense=Pres", "Tense=Imp", "Tense=Past", "Gender=Masc", "Number=Sing"),
    *(f"Case={case}" for case in ("Nom", "Gen", "Par", "Dat", "Acc", "Loc", "Ine", "Ela", "Ill", "Ade", "Abl", "All")),
)


@functools.cache
def feature_order(feature: str) -> tuple[int, str, int, str]:
    name = feature_name(feature)
    return _place(name, _NAMES), name, _place(feature, _VALUES), feature


def _place(item: str, order: tuple[str, ...]) -> int:
    return order.index(item) if item in order else len(order)


def in_order(features: Iterable[str]) -> list[str]:
    return sorted(features, key=feature_order)


def written(line: FeatureLine) -> str:
    """As in a term's `with`: `Tense=Past,Fut Person=1`."""
    words: list[str] = []
    for values in line:
        by_name: dict[str, list[str]] = {}
        for feature in in_order(values):
            by_name.setdefault(feature_name(feature), []).append(feature.partition("=")[2])
        words += (f"{name}={','.join(found)}" for name, found in by_name.items())
    return " ".join(words)


def merged(readings: Iterable[Features]) -> list[FeatureLine]:
    """The same readings in fewer lines: two that differ in the value of one feature become `Person=1,2`."""
    lines = [frozenset(frozenset([feature]) for feature in features) for features in dict.fromkeys(readings)]
    while True:
        for one, other in itertools.combinations(lines, 2):
            differing = frozenset().union(*(one ^ other))
            if len(one - other) == len(other - one) == len(set(map(feature_name, differing))) == 1:
                lines[lines.index(one)] = one & other | {differing}
                lines.remove(other)
                break
        else:
            return [tuple(sorted(line, key=lambda values: min(map(feature_order, values)))) for line in lines]
