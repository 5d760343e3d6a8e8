"""The order in which people read features. The names are those of Universal Dependencies; others come last."""

from __future__ import annotations

from collections.abc import Iterable

from morphrex.spec.features import FeatureLine, feature_name

_NAMES = (
    *("Tense", "Aspect", "Evident", "Mood", "VerbForm", "Voice", "Polarity"),
    *("Degree", "Case", "Gender", "Person", "Number"),
)
_VALUES = (
    *("VerbForm=Fin", "VerbForm=Inf", "Voice=Act", "Voice=Pass", "Polarity=Pos", "Degree=Pos", "Mood=Ind", "Mood=Sub"),
    *("Tense=Pres", "Tense=Imp", "Tense=Past", "Gender=Masc", "Number=Sing"),
    *(f"Case={case}" for case in ("Nom", "Gen", "Par", "Dat", "Acc", "Loc", "Ine", "Ela", "Ill", "Ade", "Abl", "All")),
)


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
