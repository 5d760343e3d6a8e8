"""What a pattern's examples demand of its matches."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from morphrex.conformance.results import Kind
from morphrex.engines.engine import Span
from morphrex.errors import Position, Problems
from morphrex.spec.examples import Example

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern


class Surprise(NamedTuple):
    kind: Kind
    message: str
    mend: str


def require_examples(patterns: Iterable[Pattern]) -> None:
    """Raises `InputError` unless each pattern has a true and a false positive: engines can agree and all be wrong."""
    problems = Problems()
    for spec in (pattern.spec for pattern in patterns):
        for name, examples, purpose in (
            ("true_positives", spec.true_positives, "that it must match, with [[ ]] around the match"),
            ("false_positives", spec.false_positives, "that comes close and must not match"),
        ):
            if not examples:
                file = f"corpora/{spec.language}/{spec.name}/{name}.txt"
                mend = f"add a sentence {purpose}, under '{name}: |' or in {file}"
                problems.add(f"{spec.id} has no {name}", Position(str(spec.path), 1, 1), mend)
    problems.raise_any()


def surprise_in(set_name: str, example: Example, spans: Sequence[Span]) -> Surprise | None:
    """None when these spans are what an example of this set should get."""
    if set_name == "true_positives" and not example.is_found_by(spans):
        message = "a true positive is matched elsewhere than marked" if spans else "a true positive is not matched"
        return Surprise(Kind.MISSED, message, "fix the pattern or the marks, or move the line to known_misses")
    if set_name == "false_positives" and spans:
        mend = "fix the pattern, or move the line to known_false_alarms"
        return Surprise(Kind.FALSE_ALARM, "a false positive is matched", mend)
    if set_name == "known_misses" and example.is_found_by(spans):
        return Surprise(Kind.HOLE_CLOSED, "a known miss is now matched", "move the line to true_positives")
    if set_name == "known_false_alarms" and not spans:
        return Surprise(Kind.HOLE_CLOSED, "a known false alarm is gone", "move the line to false_positives")
    return None
