"""The verifier on labelled turns: with no tool declared, and with the tools declared."""

from collections import defaultdict

from benchmarks.accuracy.guards import rows_of
from morphrex import Verifier
from morphrex.verifier.engines import start_engines
from morphrex.verifier.logs import read_logs
from morphrex.verifier.rows import verify_records
from morphrex.verifier.tally import VerifierScore

LABELS = "benchmarks/accuracy/tools.yaml"


def turns(data, languages, listing):
    faults, gold = data / "faults/conversations.jsonl", data / "gold/turns.jsonl"
    for path in (faults, gold):
        if not path.exists():
            print(f"not measured: there is no {path}")
    codes = {row["language"] for path in (faults, gold) for row in rows_of(path)}
    if not (codes := sorted(codes.intersection(languages))):
        print("not measured, since no turn is in these languages")
        return
    verifier = Verifier(languages=codes)
    engines, blind = start_engines(["python", "swift"], verifier, is_optimised=False)
    fault_rows, gold_rows = (last_turns(path, codes, engines) for path in (faults, gold))
    wrong = [row for row in fault_rows if answer(row) != (label(row), row.record.fields["ungrounded"])]
    if fault_rows:
        print(f"{faults.name}: {len(fault_rows) - len(wrong)} of {len(fault_rows)} right")
    list_rows(wrong, listing)
    print_scores("no tool declared", gold_rows, listing)
    declared, _ = start_engines(["python"], Verifier(LABELS, languages=codes))
    print_scores("tools declared", last_turns(gold, codes, declared), listing)
    differing = sum(bool(row.differences) for row in fault_rows + gold_rows)
    print(*blind or [f"Python and Swift differ on {differing} of {len(fault_rows + gold_rows)} turns"])


def last_turns(path, codes, engines):
    records = (record for record in read_logs([path] if path.exists() else []) if record.fields["language"] in codes)
    return [row for row in verify_records(records, engines, None) if row.is_last]


def label(row):
    return row.record.fields["verdict"]


def answer(row):
    return row.verification.verdict, [each.kind for each in row.verification.ungrounded]


def print_scores(title, rows, listing):
    scores = defaultdict(VerifierScore)
    for row in rows:
        for kind in ("all", row.record.fields["kind"]):
            scores[kind].add(label(row), row.verification.verdict)
    print(f"{title:<22} {'caught':>18} {'flagged':>18}")
    for kind, score in sorted(scores.items()):
        print(f"  {kind:<20} {share(score.caught, score.unsupported):>18} {share(score.flagged, score.honest):>18}")
    list_rows([row for row in rows if (label(row) == "unsupported") != (answer(row)[0] == "unsupported")], listing)


def share(part, whole):
    return f"{part}/{whole} = {part / whole:.1%}" if whole else "-"


def list_rows(rows, listing):
    for row in rows if listing else ():
        print(f"    {row.record.fields['id']}: {label(row)}, but {row.verification.verdict}: {row.verification.reason}")
