"""`morphrex report`."""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from morphrex.cli import check_options as options
from morphrex.cli.corpus_options import corpus_options, markdown_option
from morphrex.cli.terminal import print_notices, printable, progress

if TYPE_CHECKING:
    from morphrex.conformance.corpora import Corpus


@click.command("report")
@click.argument("specs", nargs=-1, type=click.Path(), metavar="[SPEC]...")
@click.option(
    "--out", required=True, type=click.Path(dir_okay=False, path_type=Path), metavar="FILE", help="The page to write."
)
@options.engines
@options.corpora
@options.manifest
@markdown_option
@options.max_rows
@options.timeout
@corpus_options("corpora")
def command(
    specs: tuple[str, ...],
    out: Path,
    engines: tuple[str, ...],
    corpora: tuple[Corpus, ...],
    manifest: bool | None,
    is_markdown: bool,
    max_rows: int,
    timeout: float,
) -> None:
    """Run a check, and write it as one HTML page that needs no network.

    The page has the verdict, a searchable concordance of matches and vetoed near-matches, and a box to try text in.
    It quotes the corpora, so share it only where they may go.

    Exit codes: 0 PASS, 1 FAIL, 2 bad input, 3 BLIND (something was not looked at). Only 2 writes no page.
    """
    from morphrex.conformance.manifest import reads_manifest
    from morphrex.conformance.packs import compile_to_check
    from morphrex.conformance.remarks import with_workspace_remarks
    from morphrex.conformance.verdict import verdict
    from morphrex.engines.registry import engines_named
    from morphrex.files import write_atomically
    from morphrex.report.page import render, require_replaceable
    from morphrex.report.run import run_report
    from morphrex.spec.workspace import Workspace

    require_replaceable(out)
    workspace, chosen = Workspace.find(), engines_named(engines)
    with progress("compiling the patterns") as advance:
        patterns, packs = compile_to_check(specs, workspace)
        print_notices(notice for pattern in patterns for notice in pattern.notices)
        report = run_report(
            patterns,
            workspace,
            engines=chosen,
            corpora=corpora,
            manifest=reads_manifest(manifest, specs, corpora),
            markdown=is_markdown,
            packs=packs,
            timeout=timeout,
            max_rows=max_rows,
            on_progress=lambda name, records: advance(records, description=name),
        )
        read = [pattern.spec for pattern in patterns]
        report = replace(report, result=with_workspace_remarks(report.result, specs, read, workspace, corpora))
        advance(0, description="writing the page")
        write_atomically(out, render(report))
    outcome = report.result.outcome
    print(printable(f"Wrote {out}"), file=sys.stderr)
    print(printable(f"{outcome.name}: {verdict(report.result)}"))
    sys.exit(outcome.value)
