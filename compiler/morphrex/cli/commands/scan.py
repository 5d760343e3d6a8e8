"""`morphrex scan`."""

from __future__ import annotations

import functools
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
@click.option("--count-by", type=click.Choice(["lemma", "term", "rule"]), help="Print frequencies instead of matches.")
@options.as_json
@options.timeout
@markdown_option
@corpus_options("files")
def command(
    spec: str,
    files: tuple[Corpus, ...],
    engine: str,
    count_by: str | None,
    as_json: bool,
    is_markdown: bool,
    timeout: float,
) -> None:
    """Print a pattern's matches in corpus files.

    Offsets are code points into the record, end exclusive. It exits with 0 whether or not anything matches.
    """
    from morphrex.cli.output.scan import print_findings, print_frequencies, print_match, print_match_json
    from morphrex.compiled.loading import compile_patterns
    from morphrex.conformance.scan import Details, Frequencies, scan
    from morphrex.spec.workspace import Workspace

    patterns = compile_patterns([spec], Workspace.find())
    print_notices(notice for pattern in patterns for notice in pattern.notices)
    run = functools.partial(scan, patterns, files, engine=engine, timeout=timeout)
    if count_by:
        result = run((frequencies := Frequencies(patterns, count_by)).add)
        print_frequencies(frequencies, as_json)
    else:
        result = run(functools.partial(print_match_json, Details(patterns)) if as_json else print_match)
    print_findings(result)
    sys.exit(result.outcome.value)
