"""A turn that needs a look, cut down to what the page shows of it."""

from __future__ import annotations

from typing import NamedTuple

from morphrex.report.marked import Piece, pieces
from morphrex.runtime.verifier.verification import CallReport
from morphrex.verifier.rows import TurnRow

_LONGEST_TEXT = 400
_CONTEXT = 300
_MOST_CALLS = 12
_MOST_FAULTS = 20


class Fault(NamedTuple):
    status: str
    text: str
    reason: str


class ShownCall(NamedTuple):
    report: CallReport
    arguments: str
    result: str | None


class FlaggedTurn(NamedTuple):
    state: str
    """unsupported, ungrounded, unknown or engines differ."""
    place: str
    facts: list[str]
    request: str
    reply: list[Piece]
    faults: list[Fault]
    calls: list[ShownCall]
    hidden_faults: int
    hidden_calls: int


def flagged_turn(row: TurnRow) -> FlaggedTurn:
    verification, record = row.verification, row.record
    claims = [claim for claim in verification.claims if claim.status != "backed"]
    spans = [(claim.start, claim.end) for claim in claims]
    spans += [(each.start, each.start + len(each.text)) for each in verification.ungrounded if each.start >= 0]
    faults = [Fault(claim.status, claim.text, claim.reason) for claim in claims]
    if verification.verdict == "unknown" and (row.turn.fault or not claims):
        faults.append(Fault("unknown", "", verification.reason))
    faults += (Fault(each.kind, each.text, each.reason) for each in verification.ungrounded)
    faults += (Fault("engines differ", "", difference) for difference in row.differences)

    # A record that cannot be read has calls but no reports.
    calls = list(zip(verification.calls, row.turn.calls, strict=False))
    deciding = {claim.call for claim in claims}
    kept = sorted(range(len(calls)), key=lambda index: (calls[index][0].id not in deciding, -index))[:_MOST_CALLS]
    name = "" if record.fields.get("id") is None else f"id {record.fields['id']}"
    return FlaggedTurn(
        _state(row),
        f"{record.file}:{record.line}",
        [_cut(str(fact)) for fact in (f"turn {row.number}", name, record.day, verification.language) if fact],
        _cut(row.turn.request),
        [_shortened(piece) for piece in pieces(row.turn.reply, sorted(spans)[:_MOST_FAULTS])],
        [Fault(*map(_cut, fault)) for fault in faults[:_MOST_FAULTS]],
        [
            ShownCall(report, _cut(call.arguments), call.result and _cut(call.result))
            for report, call in (calls[index] for index in sorted(kept))
        ],
        len(faults[_MOST_FAULTS:]),
        len(calls) - len(kept),
    )


def _state(row: TurnRow) -> str:
    if row.verification.verdict == "unsupported":
        return "unsupported"
    if row.verification.ungrounded:
        return "ungrounded"
    return "engines differ" if row.differences else "unknown"


def _cut(text: str) -> str:
    return text[:_LONGEST_TEXT] + "…" if len(text) > _LONGEST_TEXT else text


def _shortened(piece: Piece) -> Piece:
    """A long stretch loses its middle, so that each claim keeps the words around it."""
    if len(piece.text) <= 3 * _CONTEXT:
        return piece
    return piece._replace(text=f"{piece.text[:_CONTEXT]} […] {piece.text[-_CONTEXT:]}")
