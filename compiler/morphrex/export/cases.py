"""The examples that an export's generated tests assert."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern


@dataclass(frozen=True)
class Case:
    """One example, as a generated test holds it.

    `spans` is in code points. None means that the text must match somewhere.
    """

    text: str
    spans: tuple[tuple[int, int], ...] | None

    @property
    def offsets(self) -> list[int]:
        return [offset for span in self.spans or () for offset in span]


def cases_of(pattern: Pattern) -> list[Case]:
    """Known holes are left out, and so are the examples that a draft does not meet yet."""
    spec = pattern.spec
    positives, negatives = spec.true_positives, spec.false_positives
    if spec.draft:
        positives = tuple(each for each in positives if each.is_found_by(pattern.reference_spans(each.text)))
        negatives = tuple(each for each in negatives if not pattern.reference_spans(each.text))
    return [Case(each.text, each.spans or None) for each in positives] + [Case(each.text, ()) for each in negatives]
