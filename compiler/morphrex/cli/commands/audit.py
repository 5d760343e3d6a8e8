"""`morphrex audit`: what a pattern gets wrong, in a second opinion."""

from __future__ import annotations

import dataclasses
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypeVar

import click

from morphrex.cli.corpus_options import corpus_options
from morphrex.cli.terminal import EXIT_BLIND, print_json, print_notices, printable, progress

if TYPE_CHECKING:
    from morphrex.audit.findings import Audit, Homograph, MissedWord, UnconfirmedForm
    from morphrex.conformance.corpora import Corpus

_Row = TypeVar("_Row")
_ROWS_SHOWN = 20
_READINGS_SHOWN = 3


@click.command("audit")
@click.argument("specs", metavar="SPEC...", nargs=-1, required=True)
@click.option(
    "--corpus",
    "corpora",
    metavar="PATH",
    multiple=True,
    type=click.Path(),
    help="Real text, or a .conllu treebank. Default: the manifest's corpora of the pattern's language.",
)
@click.option(
    "--sample", metavar="N", type=click.IntRange(1, 100_000), default=200, help="Forms to draw for each term."
)
@click.option("--seed", metavar="N", type=int, default=0, help="Draw another sample.")
@click.option("--limit", metavar="N", type=click.IntRange(0), help=f"Rows a section: {_ROWS_SHOWN}, or all in JSON.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each pattern.")
@corpus_options("corpora")
def command(
    specs: tuple[str, ...], corpora: tuple[Corpus, ...], sample: int, seed: int, limit: int | None, as_json: bool
) -> None:
    """Ask an analyser or a treebank what a pattern gets wrong.

    Lists generated forms that it does not confirm, corpus words that the pattern misses, and accepted forms that are
    also another word. Findings are advice and exit with 0; with no second opinion to ask, the audit is BLIND.
    """
    from morphrex.audit.corpora import AuditCorpora
    from morphrex.compiled.loading import compile_patterns
    from morphrex.spec.workspace import Workspace

    workspace = Workspace.find()
    texts, is_blind = AuditCorpora(corpora, workspace), False
    for number, pattern in enumerate(compile_patterns(specs, workspace)):
        print_notices(pattern.notices)
        with progress(pattern.spec.id) as advance:
            audit = texts.audit(pattern, sample, seed, advance)
        is_blind |= audit.is_blind or texts.unread
        if as_json:
            found = dataclasses.asdict(audit)
            found |= {key: found[key] and found[key][:limit] for key in ("unconfirmed", "missed", "homographs")}
            print_json({"name": pattern.spec.name, "language": pattern.spec.language, **found})
        else:
            print("\n" * bool(number), end="")
            _print_audit(pattern.spec.id, audit, _ROWS_SHOWN if limit is None else limit)
    sys.exit(EXIT_BLIND if is_blind else 0)


def _print_audit(name: str, audit: Audit, limit: int) -> None:
    about = "BLIND, nothing was audited" if audit.is_blind else f"against {audit.source}, {audit.records:,} records"
    print(printable(f"{name}: {about}"))
    for note in audit.notes:
        print(printable(f"  note: {note}"))
    if audit.is_blind:
        return
    sampled = f" of {audit.sampled:,} sampled" if audit.sampled else ""
    _print_section("1. Forms that are not confirmed", sampled, audit.unconfirmed, _unconfirmed, limit)
    _print_section("2. Corpus words that the pattern misses", "", audit.missed, _missed, limit)
    _print_section("3. Accepted forms that are also another word", "", audit.homographs, _homograph, limit)


def _print_section(
    title: str, out_of: str, rows: Sequence[_Row] | None, show: Callable[[_Row], list[str]], limit: int
) -> None:
    from morphrex.cli.layout import as_line  # it loads rich, which `--help` does without

    print(f"\n{title}: " + ("not looked at" if rows is None else f"{len(rows):,}{out_of}"))
    for row in (rows or ())[:limit]:
        first, *rest = map(as_line, show(row))
        print(f"  {first}", *(f"      {line}" for line in rest), sep="\n")
    if rows and len(rows) > limit:
        print(f"  ... and {len(rows) - limit:,} more: raise --limit")


def _unconfirmed(row: UnconfirmedForm) -> list[str]:
    verdict = f"read only as {_readings(row.readings)}" if row.readings else "not known"
    return [f"{row.word}  <{row.term}> {row.lemma or '<any>'}: {verdict}"]


def _missed(row: MissedWord) -> list[str]:
    first = f", first at {row.first.file}:{row.first.line}" if row.first else ""
    return [f"{row.word}  <{row.term}> {row.count:,} in the corpus{first}", f"read as {_readings(row.readings)}"]


def _homograph(row: Homograph) -> list[str]:
    uses = f"{row.count:,} in the corpus, {row.matched:,} matched" if row.count else "not in the corpus"
    return [
        f"{row.word}  <{row.term}> {uses}",
        f"{'also' if row.is_also_wanted else 'only'} {_readings(row.readings)}",
        row.line or "a loose spelling of another form, which only a veto can take out",
    ]


def _readings(readings: Sequence[str]) -> str:
    return "; ".join(readings[:_READINGS_SHOWN]) + ("; ..." if len(readings) > _READINGS_SHOWN else "")
