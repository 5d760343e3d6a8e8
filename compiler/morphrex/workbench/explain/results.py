"""An explanation as data. Offsets are code points into the text, end exclusive."""

from __future__ import annotations

import enum
import unicodedata
from dataclasses import dataclass

from morphrex.errors import Position
from morphrex.morphology.readings import Reading
from morphrex.runtime.matcher import Match
from morphrex.spec.pattern import MatchLine, Spec, VetoRule
from morphrex.spec.terms import Term


@dataclass(frozen=True)
class FormAnalysis:
    """The analysis of one word.

    `is_guess` when no list or dictionary has the lemma, which is "" where not even a guess could be made.

    `is_verbatim` when the text spells the form as the pack does, but for capitals.
    """

    reading: Reading
    word_class: str
    is_guess: bool
    is_verbatim: bool

    @property
    def segmented(self) -> str:
        """A morpheme that begins with an apostrophe or a hyphen shows its own boundary."""
        stem, *affixes = (morpheme.text for morpheme in self.reading.morphemes)
        prefixes = (morpheme.text for morpheme in self.reading.prefixes if morpheme.text)
        before = "".join(f"{prefix}-" if _is_letter(prefix[-1]) else prefix for prefix in prefixes)
        after = "".join(f"-{affix}" if affix and _is_letter(affix[0]) else affix for affix in affixes)
        return before + (stem + after if stem else after.removeprefix("-"))


def _is_letter(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN"


@dataclass(frozen=True)
class Part:
    """What one element of a line took. `terms` are those that it lies in, outermost first."""

    start: int
    end: int
    element: str
    terms: tuple[Term, ...] = ()
    analyses: tuple[FormAnalysis, ...] = ()
    is_gap: bool = False

    @property
    def is_literal(self) -> bool:
        return not self.is_gap and not (self.element.startswith("<") and self.element.endswith(">"))

    @property
    def is_certain(self) -> bool:
        """Whether it is a word that the pattern or the pack knows."""
        return (self.is_literal and self.element[0].isalnum()) or any(not each.is_guess for each in self.analyses)


class ReasonKind(enum.Enum):
    VETO = "veto"
    LONGER_LINE = "longer-line"
    FEATURE = "feature"
    EXCEPT = "except"
    UNLISTED = "unlisted"
    ENDING = "ending"
    CASE = "case"
    SPELLING = "spelling"
    MISSING = "missing"
    BETWEEN = "between"
    AGREEMENT = "agreement"
    MARKDOWN = "markdown"


@dataclass(frozen=True)
class Reason:
    """Why a passage did not match. `start` and `end` hold the text that is to blame, and `position` the rule."""

    kind: ReasonKind
    start: int
    end: int
    message: str
    position: Position
    veto: VetoRule | None = None
    features: tuple[str, ...] = ()


@dataclass(frozen=True)
class Passage:
    """Text that a line fits, or nearly does. A match has no `reasons` against it, and has what it `reports`."""

    start: int
    end: int
    line: MatchLine
    parts: tuple[Part, ...]
    reasons: tuple[Reason, ...] = ()
    reports: Match | None = None


@dataclass(frozen=True)
class Explanation:
    """Matches and vetoes are found in all of the text, other near misses only in its first `searched` code points."""

    spec: Spec
    text: str
    matches: tuple[Passage, ...]
    near_misses: tuple[Passage, ...]
    searched: int
