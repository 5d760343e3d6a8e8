"""`morphrex diff`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from morphrex.cli import check_options as options
from morphrex.cli.corpus_options import corpus_options
from morphrex.cli.terminal import EXIT_BLIND, progress

if TYPE_CHECKING:
    from morphrex.conformance.corpora import Corpus


@click.command("diff")
@click.argument("arguments", nargs=-1, type=click.Path(), metavar="[OLD NEW | [REV] [SPEC]...]")
@click.option("--rev", "revision", metavar="REV", help="A git revision, A..B or A...B; then every argument is a SPEC.")
@click.option("--corpus", "corpora", multiple=True, type=click.Path(), metavar="PATH", help="Also compare on this.")
@click.option("--manifest/--no-manifest", default=True, help="Read the manifest's real corpora.  [default: yes]")
@click.option(
    "--max-rows",
    type=click.IntRange(min=1),
    default=10,
    show_default=True,
    metavar="N",
    help="The most rows, lemmas or features to show in one list. All are counted.",
)
@click.option("--markdown", is_flag=True, help="Print Markdown, for a pull request.")
@options.as_json
@click.option("--exit-code", is_flag=True, help="Exit with 1 when anything has changed.")
@corpus_options("corpora")
def command(
    arguments: tuple[str, ...],
    revision: str | None,
    corpora: tuple[Corpus, ...],
    manifest: bool,
    max_rows: int,
    markdown: bool,
    as_json: bool,
    exit_code: bool,
) -> None:
    """Show what a change to patterns or packs does.

    OLD and NEW are two pattern files, folders of them, workspaces or language packs. Otherwise each SPEC or pack (by
    default, the whole workspace) is compared with what it was at the git revision REV (by default, HEAD).
    """
    if markdown and as_json:
        raise click.UsageError("give only one of --markdown and --json")

    from morphrex.cli.output.diff_json import print_diff_json
    from morphrex.cli.output.diff_text import print_diff
    from morphrex.workbench.diff.run import diff

    with progress("Comparing") as advance:
        result = diff(
            arguments,
            revision,
            corpora=corpora,
            manifest=manifest,
            max_rows=max_rows,
            on_progress=lambda name: advance(description=f"Comparing {name}"),
        )
    if as_json:
        print_diff_json(result)
    else:
        print_diff(result, max_rows, markdown)
    sys.exit(1 if exit_code and result.changes else EXIT_BLIND if result.unread else 0)
