"""`morphrex compare`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from morphrex.cli import check_options as options
from morphrex.cli.corpus_options import corpus_options

if TYPE_CHECKING:
    from morphrex.conformance.corpora import Corpus


@click.command("compare")
@click.argument("regex")
@click.argument("files", nargs=-1, required=True, type=click.Path(), metavar="FILE...")
@options.engines
@options.as_json
@options.junit
@options.annotations
@options.max_rows
@options.timeout
@corpus_options("files")
def command(
    regex: str,
    files: tuple[Corpus, ...],
    engines: tuple[str, ...],
    as_json: bool,
    junit: Path | None,
    annotations: bool,
    max_rows: int,
    timeout: float,
) -> None:
    """Check that engines find the same spans with a hand-written regex.

    REGEX goes to every engine as it is. Put -- before one that starts with a hyphen.
    """
    from morphrex.cli.output.check import Output
    from morphrex.conformance.check import compare

    result = Output(as_json, junit, annotations).run(
        lambda advance: compare(regex, files, engines=engines, timeout=timeout, max_rows=max_rows, on_progress=advance)
    )
    sys.exit(result.outcome.value)
