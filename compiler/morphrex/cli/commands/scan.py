"""`morphrex scan`."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from morphrex.cli import check_options as options
from morphrex.cli.corpus_options import corpus_options, markdown_option
from morphrex.cli.terminal import print_notices

if TYPE_CHECKING:
    from morphrex.conformance.corpora import Corpus


@click.command("scan")
@click.argument("spec", type=click.Path())
@click.argument("files", nargs=-1, required=True, type=click.Path(), metavar="FILE...")
@options.one_engine
@options.as_json
@options.timeout
@markdown_option
@corpus_options("files")
def command(
    spec: str, files: tuple[Corpus, ...], engine: str, as_json: bool, is_markdown: bool, timeout: float
) -> None:
    """Print a pattern's matches in corpus files.

    Offsets are code points into the record, end exclusive. It exits with 0 whether or not anything matches.
    """
    from morphrex.cli.output.scan import print_findings, print_match, print_match_json
    from morphrex.conformance.check import scan
    from morphrex.emit.compiled import compile_patterns
    from morphrex.spec.workspace import Workspace

    patterns = compile_patterns([spec], Workspace.find())
    print_notices(notice for pattern in patterns for notice in pattern.notices)
    result = scan(patterns, files, print_match_json if as_json else print_match, engine=engine, timeout=timeout)
    print_findings(result)
    sys.exit(result.outcome.value)
