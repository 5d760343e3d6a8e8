"""Features such as `Tense=Past`, and the notation of `with` and `without`."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from morphrex.errors import Problems, did_you_mean
from morphrex.spec.fields import split_words
from morphrex.spec.yaml_nodes import Scalar

Features = frozenset[str]
"""Values with their names, such as {"Tense=Past", "Person=1"}."""

FeatureLine = tuple[Features, ...]
"""`Tense=Past,Fut Person=1`: a reading must have one value of every set."""


@dataclass(frozen=True)
class FeatureFilter:
    """A reading passes when it fits one line of `wanted` (or there is none) and no line of `unwanted`."""

    wanted: tuple[FeatureLine, ...] = ()
    unwanted: tuple[FeatureLine, ...] = ()

    def accepts(self, features: Features) -> bool:
        return (not self.wanted or any(_fits(line, features) for line in self.wanted)) and not self.rules_out(features)

    def rules_out(self, features: Features) -> bool:
        """True also of every reading that has more features than these."""
        return any(_fits(line, features) for line in self.unwanted)

    def mentioned(self) -> Features:
        return frozenset(value for line in self.wanted + self.unwanted for values in line for value in values)

    def narrowed(self, other: FeatureFilter) -> FeatureFilter:
        """The filter that passes what both pass."""
        both = tuple(mine + theirs for mine in self.wanted for theirs in other.wanted)
        return FeatureFilter(both or self.wanted or other.wanted, self.unwanted + other.unwanted)


EVERY_READING = FeatureFilter()


def _fits(line: FeatureLine, features: Features) -> bool:
    return all(not values.isdisjoint(features) for values in line)


def feature_name(feature: str) -> str:
    return feature.partition("=")[0]


def read_filter(
    wanted: Iterable[Scalar], unwanted: Iterable[Scalar], known: Collection[str] | None, problems: Problems
) -> FeatureFilter:
    """Each value under `without` rules a reading out on its own."""
    banned = frozenset(value for line in unwanted for values in _read_line(line, known, problems) for value in values)
    return FeatureFilter(tuple(_read_line(line, known, problems) for line in wanted), ((banned,),) if banned else ())


def read_narrowing(words: Iterable[Scalar], known: Collection[str], problems: Problems) -> FeatureFilter:
    """The features in `<act Tense=Past Polarity!=Neg>`: `=` works as `with` does, and `!=` as `without`."""
    wanted: list[Features] = []
    banned: Features = frozenset()
    for word in words:
        values = read_feature(Scalar(word.text.replace("!=", "=", 1), word.position), known, problems)
        if "!=" in word.text:
            banned |= values
        else:
            wanted.append(values)
    return FeatureFilter((tuple(wanted),) if wanted else (), ((banned,),) if banned else ())


def read_feature_names(lines: Iterable[Scalar], known: Collection[str] | None, problems: Problems) -> tuple[str, ...]:
    """Reads feature names such as `Case Number`, with blanks or commas between them."""
    names = []
    for line in lines:
        for found in re.finditer(r"[^\s,]+", line.text):
            if known is None or found[0] in map(feature_name, known):
                names.append(found[0])
            else:
                mend = did_you_mean(feature_name(found[0]), map(feature_name, known))
                problems.add(f"'{found[0]}' is not the name of a feature", line.position.shifted(found.start()), mend)
    return tuple(dict.fromkeys(names))


def _read_line(line: Scalar, known: Collection[str] | None, problems: Problems) -> FeatureLine:
    return tuple(read_feature(word, known, problems) for word in split_words(line))


def read_feature(word: Scalar, known: Collection[str] | None, problems: Problems) -> Features:
    """Reads `Name=One,Other`. Without `known`, only the shape is checked."""
    name, _, values = word.text.partition("=")
    if not name or not all(values.split(",")):
        mend = "write Name=Value or Name=One,Other, with no blank inside and no comma between features"
        problems.add(f"'{word.text}' is not a feature", word.position, mend)
        return frozenset()
    if known is not None:
        values_of_name = [feature.partition("=")[2] for feature in known if feature_name(feature) == name]
        if not values_of_name:
            problems.add(f"unknown feature '{name}'", word.position, did_you_mean(name, map(feature_name, known)))
        for value in values.split(",") if values_of_name else ():
            if value not in values_of_name:
                position = word.position.shifted(word.text.index(value, len(name)))
                problems.add(f"unknown value '{value}' of {name}", position, did_you_mean(value, values_of_name))
    return frozenset(f"{name}={value}" for value in values.split(","))
