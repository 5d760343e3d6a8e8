"""`morphrex check`."""

from __future__ import annotations

import functools
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from morphrex.cli import check_options as options
from morphrex.cli.corpus_options import corpus_options, markdown_option
from morphrex.cli.terminal import print_notices

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern
    from morphrex.conformance.check import CheckProgress
    from morphrex.conformance.corpora import Corpus
    from morphrex.conformance.results import CheckResult, Shard
    from morphrex.spec.pack import Pack


def _read_shard(_context: click.Context, _option: click.Parameter, typed: str | None) -> Shard | None:
    from morphrex.conformance.results import Shard

    if typed is None:
        return None
    try:
        index, count = map(int, typed.split("/"))
        return Shard(index, count)
    except ValueError:
        raise click.BadParameter("write I/N with I from 1 to N, such as 2/4") from None


@click.command("check")
@click.argument("specs", nargs=-1, type=click.Path(), metavar="[SPEC]...")
@options.engines
@options.corpora
@options.manifest
@markdown_option
@click.option("--exports", is_flag=True, help="Also build each code export, and run it as one more engine.")
@click.option("--watch", is_flag=True, help="Stay, and check again whatever a saved file affects.")
@click.option(
    "--keep-script",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Leave a script and its data that repeat this check with `swift` alone, on a Mac for instance.",
)
@click.option("--shard", callback=_read_shard, metavar="I/N", help="Take only part I of N of each corpus.")
@options.as_json
@options.junit
@options.annotations
@options.max_rows
@options.timeout
@corpus_options("corpora")
def command(
    specs: tuple[str, ...],
    engines: tuple[str, ...],
    corpora: tuple[Corpus, ...],
    manifest: bool | None,
    is_markdown: bool,
    exports: bool,
    watch: bool,
    keep_script: Path | None,
    shard: Shard | None,
    as_json: bool,
    junit: Path | None,
    annotations: bool,
    max_rows: int,
    timeout: float,
) -> None:
    """Run examples and real text through the engines, and compare every span.

    With no SPEC it takes every pattern and language pack of the workspace, or outside one the shipped patterns. A SPEC
    may also name a pack, as languages/CODE, or the verifier's example conversations, as CODE/verifier.

    Exit codes: 0 PASS, 1 FAIL, 2 bad input, 3 BLIND (something was not looked at).
    """
    from morphrex.cli.output.check import Output
    from morphrex.conformance.check import check
    from morphrex.conformance.manifest import reads_manifest
    from morphrex.engines.registry import engines_named
    from morphrex.spec.workspace import Workspace
    from morphrex.verifier.whole_check import whole_check

    workspace = Workspace.find()
    chosen = engines_named(engines)
    output = Output(as_json, junit, annotations)

    def check_compiled(advance: CheckProgress, patterns: list[Pattern], packs: list[Pack]) -> CheckResult:
        print_notices(notice for pattern in patterns for notice in pattern.notices)
        built = []
        if exports and patterns:
            from morphrex.export.engines import export_engines

            built = export_engines(patterns)
        return check(
            patterns,
            workspace,
            engines=[*chosen, *built],
            corpora=corpora,
            manifest=reads_manifest(manifest, specs, corpora),
            markdown=is_markdown,
            packs=packs,
            shard=shard,
            timeout=timeout,
            max_rows=max_rows,
            keep_script=keep_script,
            on_progress=advance,
        )

    def check_once(advance: CheckProgress) -> CheckResult:
        engine_names = [engine.name for engine in chosen]
        return whole_check(specs, workspace, engine_names, corpora, functools.partial(check_compiled, advance))

    if watch:
        from morphrex.cli.output.check_watch import watch_forever
        from morphrex.conformance.watched_check import WatchedCheck

        watch_forever(WatchedCheck(specs, corpora, workspace), output, check_compiled)
    sys.exit(output.run(check_once).outcome.value)
