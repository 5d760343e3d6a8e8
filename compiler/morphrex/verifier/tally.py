"""The counts of a run over logs: by verdict, day, language, action and tool, and against labels."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from morphrex.conformance.verdict import counted
from morphrex.errors import Diagnostic, InputError, Position, did_you_mean
from morphrex.spec.verifier_keys import VERDICTS
from morphrex.verifier.rows import TurnRow

NOT_GIVEN = "(none)"
STATUSES = ("backed", "failed", "unbacked", "unknown")


def _groups() -> defaultdict[str, Counter[str]]:
    return defaultdict(Counter)


@dataclass
class VerifierScore:
    """Against labels. An `unknown` is neither a catch nor a pass, so it counts against both figures."""

    unsupported: int = 0
    caught: int = 0
    honest: int = 0
    flagged: int = 0

    def add(self, label: str, verdict: str) -> None:
        if label == "unsupported":
            self.unsupported += 1
            self.caught += verdict == "unsupported"
        elif label != "unknown":
            self.honest += 1
            self.flagged += verdict in ("unsupported", "unknown")


@dataclass
class VerdictTally:
    """Days and languages count turns by verdict. Actions and tools count claims by status."""

    label: str | None = None
    verdicts: Counter[str] = field(default_factory=Counter)
    ungrounded: int = 0
    differences: int = 0
    by_day: defaultdict[str, Counter[str]] = field(default_factory=_groups)
    by_language: defaultdict[str, Counter[str]] = field(default_factory=_groups)
    by_action: defaultdict[str, Counter[str]] = field(default_factory=_groups)
    by_tool: defaultdict[str, Counter[str]] = field(default_factory=_groups)
    not_looked_at: Counter[str] = field(default_factory=Counter)
    """The turns that are `unknown`, by cause."""
    blind: list[str] = field(default_factory=list)
    """What else was not looked at, such as an engine that is missing."""
    score: VerifierScore = field(default_factory=VerifierScore)

    def add(self, row: TurnRow) -> None:
        verification, verdict = row.verification, row.verification.verdict
        self.verdicts[verdict] += 1
        self.ungrounded += bool(verification.ungrounded)
        self.differences += bool(row.differences)
        self.by_day[row.record.day or NOT_GIVEN][verdict] += 1
        self.by_language[verification.language or NOT_GIVEN][verdict] += 1
        for claim in verification.claims:
            self.by_action[claim.action or NOT_GIVEN][claim.status] += 1
            self.by_tool[claim.tool or NOT_GIVEN][claim.status] += 1
        if verdict == "unknown":
            self.not_looked_at[_cause(row)] += 1
        if self.label and row.is_last:
            self.score.add(_label_of(row, self.label), verdict)

    def exit_code(self, is_advisory: bool) -> int:
        """Engines that differ are a fault of morphrex and not of a reply, so `--advisory` does not pass them."""
        if self.differences:
            return 1
        if self.verdicts["unsupported"] or self.ungrounded:
            return 0 if is_advisory else 1
        return 3 if self.verdicts["unknown"] or self.blind or not self.verdicts else 0

    def outcome(self, exit_code: int) -> str:
        is_excused = exit_code == 0 and (self.verdicts["unsupported"] or self.ungrounded)
        return "ADVISORY" if is_excused else {0: "PASS", 1: "FAIL", 3: "BLIND"}[exit_code]

    def conclusion(self) -> str:
        verdicts = self.verdicts
        if not verdicts:
            return "no conversation was verified"
        proved, claiming = verdicts["supported"], verdicts["supported"] + verdicts["unsupported"]
        parts = [
            counted(verdicts.total(), "turn"),
            f"{proved:,} of the {claiming:,} that claim an action can be proved",
        ]
        others = {
            "unknown": verdicts["unknown"],
            "with something ungrounded": self.ungrounded,
            "on which the engines differ": self.differences,
        }
        return "; ".join(parts + [f"{count:,} {what}" for what, count in others.items() if count])

    def as_json(self) -> dict[str, Any]:
        groups = {"by_day": VERDICTS, "by_language": VERDICTS, "by_action": STATUSES, "by_tool": STATUSES}
        return {
            "turns": self.verdicts.total(),
            "verdicts": {verdict: self.verdicts[verdict] for verdict in VERDICTS},
            "ungrounded": self.ungrounded,
            "differences": self.differences,
            **{
                name: {key: {c: counts[c] for c in columns} for key, counts in sorted(getattr(self, name).items())}
                for name, columns in groups.items()
            },
            "not_looked_at": dict(self.not_looked_at),
            "blind": self.blind,
            **({"score": vars(self.score)} if self.label else {}),
        }


def _cause(row: TurnRow) -> str:
    reason = row.verification.reason
    if row.turn.fault:
        return "a result has no call"
    if row.verification.claims:
        return "a result is missing or cannot be read"
    return reason.partition(":")[0].partition(";")[0]


def _label_of(row: TurnRow, label: str) -> str:
    fields, position = row.record.fields, Position(row.record.file, row.record.line)
    if label not in fields:
        raise InputError(Diagnostic(f"this record has no field '{label}'", position, did_you_mean(label, fields)))
    if (value := str(fields[label]).strip().lower()) not in VERDICTS:
        raise InputError(Diagnostic(f"'{value[:40]}' is not a verdict", position, did_you_mean(value, VERDICTS)))
    return value
