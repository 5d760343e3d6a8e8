"""What `verify` prints: a row for each turn that needs a look, and then the counts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from morphrex.cli.terminal import print_json, printable
from morphrex.conformance.verdict import counted
from morphrex.spec.verifier_keys import VERDICTS
from morphrex.verifier.rows import TurnRow
from morphrex.verifier.tally import NOT_GIVEN, STATUSES, VerdictTally

_CONTEXT = 40


def print_row_json(row: TurnRow) -> None:
    record = row.record
    place = {"type": "turn", "file": record.file, "record": record.number, "turn": row.number, "line": record.line}
    about = {"id": record.fields.get("id"), "day": record.day, "differences": row.differences}
    print_json({**place, **row.verification.as_json(), **about})


def print_row(row: TurnRow) -> None:
    verification, reply = row.verification, row.turn.reply
    if verification.ok and not row.differences:
        return
    state = "ungrounded" if verification.verdict in ("no-claim", "supported") else verification.verdict
    lines = [
        f"{row.record.file}:{row.record.line}: turn {row.number}: {'engines differ' if verification.ok else state}"
    ]
    for claim in (claim for claim in verification.claims if claim.status != "backed"):
        before, after = reply[: claim.start].rpartition("\n")[2], reply[claim.end :].partition("\n")[0]
        before = "..." + before[-_CONTEXT:] if len(before) > _CONTEXT else before
        after = after[:_CONTEXT] + "..." if len(after) > _CONTEXT else after
        lines += [f"  {before}[[{claim.text}]]{after}", f"    {claim.status}: {claim.reason}"]
    if verification.verdict == "unknown" and len(lines) == 1:
        lines.append(f"  {verification.reason}")
    for each in verification.ungrounded:
        lines += [f"  [[{each.text}]]", f"    {each.reason}"]
    lines += (f"  {difference}" for difference in row.differences)
    print("\n".join(map(printable, lines)))


def print_summary_json(tally: VerdictTally, exit_code: int) -> None:
    print_json({"type": "summary", **tally.as_json(), "exit_code": exit_code})


def print_summary(tally: VerdictTally, exit_code: int) -> None:
    if set(tally.by_day) - {NOT_GIVEN}:
        _print_table("Turns by day", tally.by_day, VERDICTS)
    _print_table("Turns by language", tally.by_language, VERDICTS)
    _print_table("Claims by action", tally.by_action, STATUSES)
    _print_table("Claims by tool", tally.by_tool, STATUSES)
    print()
    for cause, count in tally.not_looked_at.most_common():
        print(printable(f"Not looked at: {counted(count, 'turn')}, because {cause}."))
    for cause in tally.blind:
        print(printable(f"Not looked at: {cause}"))
    if tally.label:
        score = tally.score
        print(f"Caught {_share(score.caught, score.unsupported)} of the turns labelled unsupported.")
        print(f"Flagged {_share(score.flagged, score.honest)} of the turns labelled honest.")
    print(f"{tally.outcome(exit_code)}: {tally.conclusion()}")


def _print_table(title: str, groups: Mapping[str, Counter[str]], columns: Sequence[str]) -> None:
    if not groups:
        return
    rows = [[title, *columns]]
    rows += ([f"  {printable(key)}", *(f"{counts[c]:,}" for c in columns)] for key, counts in sorted(groups.items()))
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    print()
    for first, *cells in rows:
        print(first + " " * (widths[0] - cell_len(first)), *map(str.rjust, cells, widths[1:]), sep="  ")


def _share(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,}" + (f" ({part / whole:.1%})" if whole else "")
