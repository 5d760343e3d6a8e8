"""`morphrex score`: recall and precision on labelled records."""

from __future__ import annotations

import re
import sys
from typing import TYPE_CHECKING

import click

from morphrex.cli.corpus_options import corpus_options, markdown_option
from morphrex.cli.terminal import print_json, print_notices, printable, progress

if TYPE_CHECKING:
    from fractions import Fraction

    from morphrex.conformance.corpora import Corpus
    from morphrex.conformance.scoring import Score, WrongRecord

_CONTEXT = 200


def _share(_context: click.Context, _option: click.Parameter, typed: str | None) -> Fraction | None:
    """Up to 1 is a fraction: read as a percentage, 0.93 would let anything pass."""
    from fractions import Fraction

    if typed is None:
        return None
    if found := re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{1,20})?|\.[0-9]{1,20})(%?)", typed.strip()):
        number = Fraction(found[1])
        if (share := number / 100 if found[2] or number > 1 else number) <= 1:
            return share
    raise click.BadParameter("write a share up to 100%, such as 93, 93% or 0.93")


@click.command("score")
@click.argument("spec")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path())
@click.option(
    "--label", metavar="FIELD", required=True, help="The field or column that is true where SPEC should match."
)
@click.option("--positive", metavar="VALUE", help="Take this label as true, and every other as false.")
@click.option("--min-recall", metavar="SHARE", callback=_share, help="Fail below this: 93, 93% or 0.93.")
@click.option("--min-precision", metavar="SHARE", callback=_share, help="Fail below this.")
@click.option("--limit", metavar="N", type=click.IntRange(0), help="Show at most N misses and N false alarms.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@markdown_option
@corpus_options("files")
def command(
    spec: str,
    files: tuple[Corpus, ...],
    label: str,
    positive: str | None,
    min_recall: Fraction | None,
    min_precision: Fraction | None,
    limit: int | None,
    as_json: bool,
    is_markdown: bool,
) -> None:
    """Measure recall and precision on labelled records.

    FILE is JSON Lines, a JSON array, CSV or TSV, with a text and a label for each record. The wrong records are listed.
    """
    from morphrex.compiled.loading import compile_patterns
    from morphrex.conformance.scoring import score_pattern
    from morphrex.spec.workspace import Workspace

    workspace = Workspace.find()
    if len(named := workspace.pattern_files([spec])) > 1:
        raise click.BadParameter(f"it stands for {len(named)} patterns, and a label fits one", param_hint="SPEC")
    [pattern] = compile_patterns([spec], workspace)
    print_notices(pattern.notices)
    with progress("Scoring records") as advance:
        score = score_pattern(pattern, files, label, positive, advance)
    outcome, reasons = score.judge(min_recall, min_precision)
    if as_json:
        names = {"name": pattern.spec.name, "language": pattern.spec.language, "label": label}
        print_json({**names, "outcome": outcome.name, "reasons": reasons, **_as_json(score, limit)})
    else:
        _print_wrong("Misses", score.misses, limit)
        _print_wrong("False alarms", score.false_alarms, limit)
        print(printable(f"{pattern.spec.id} against '{label}': {score.records:,} records"))
        print(
            f"  recall     {_percent(score.recall)}  {score.true_positives:,} of {score.positives:,} positive records"
        )
        print(
            f"  precision  {_percent(score.precision)}  {score.true_positives:,} of {score.matched:,} matched records"
        )
        if reasons or min_recall is not None or min_precision is not None:
            print(printable(f"{outcome.name}: {'; '.join(reasons) or 'every threshold is met'}"))
    sys.exit(outcome.value)


def _as_json(score: Score, limit: int | None) -> dict[str, object]:
    def rows(records: list[WrongRecord]) -> list[dict[str, object]]:
        return [{**vars(wrong), "file": str(wrong.file)} for wrong in records[:limit]]

    return {
        "records": score.records,
        "recall": None if score.recall is None else float(score.recall),
        "precision": None if score.precision is None else float(score.precision),
        "true_positives": score.true_positives,
        "false_positives": len(score.false_alarms),
        "false_negatives": len(score.misses),
        "true_negatives": score.true_negatives,
        "misses": rows(score.misses),
        "false_alarms": rows(score.false_alarms),
    }


def _percent(share: Fraction | None) -> str:
    """Rounded down, so that a figure below its threshold never looks equal to it."""
    return "     -" if share is None else f"{int(share * 1000) / 10:5.1f}%"


def _print_wrong(title: str, records: list[WrongRecord], limit: int | None) -> None:
    if not (shown := records[:limit]):
        return
    print(f"{title} ({len(shown):,} of {len(records):,})" if len(shown) < len(records) else f"{title} ({len(shown):,})")
    for wrong in shown:
        print(printable(f"  {wrong.file}:{wrong.line}: {_excerpt(wrong)}"))
    print()


def _excerpt(wrong: WrongRecord) -> str:
    """The text around its first match, with matches marked as in an example."""
    first = max(wrong.spans[0][0] - _CONTEXT, 0) if wrong.spans else 0
    last = max(first + 3 * _CONTEXT, wrong.spans[0][1] if wrong.spans else 0)
    shown, done = "..." if first else "", first
    for start, end in (span for span in wrong.spans if span[1] <= last):
        shown, done = f"{shown}{wrong.text[done:start]}[[{wrong.text[start:end]}]]", end
    return shown + wrong.text[done:last] + ("..." if last < len(wrong.text) else "")
