"""The options of `check`, most of which other commands share. This loads for `--help`, so it imports only click."""

import math
from pathlib import Path

import click

# `engines.registry.ALL`, repeated so that `--help` need not load the engines.
ENGINE_NAMES = ("python", "swift", "python-re", "swift-regex", "javascript", "java")


def _complete_engine(_context: click.Context, _option: click.Parameter, typed: str) -> list[str]:
    return [name for name in (*ENGINE_NAMES, "icu", "tables", "reference", "all") if name.startswith(typed)]


def _refuse_nan(_context: click.Context, _option: click.Parameter, seconds: float) -> float:
    if math.isnan(seconds):
        raise click.BadParameter("give a number of seconds")
    return seconds


engines = click.option(
    "--engine",
    "engines",
    multiple=True,
    metavar="E",
    shell_complete=_complete_engine,
    help=f"One of {', '.join(ENGINE_NAMES)}, all (those six), icu or tables. Repeat it for more."
    "  [default: python and swift]",
)
one_engine = click.option(
    "--engine",
    default="tables",
    show_default=True,
    metavar="E",
    shell_complete=_complete_engine,
    help=f"One of tables (the exports' matcher), {', '.join(ENGINE_NAMES)}, icu, or reference (slow and plain).",
)
corpora = click.option(
    "--corpus",
    "corpora",
    multiple=True,
    type=click.Path(),
    help="A file or folder of real text, for every pattern being checked. Repeat it for more.",
)
manifest = click.option(
    "--manifest/--no-manifest",
    default=None,
    help="Read the corpora of corpora/manifest.yaml.  [default: on when no SPEC and no --corpus is given]",
)
timeout = click.option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    callback=_refuse_nan,
    default=60,
    show_default=True,
    metavar="SECONDS",
    help="How long an engine may take for one pattern on up to a million characters.",
)
max_rows = click.option(
    "--max-rows",
    type=click.IntRange(min=1),
    default=20,
    show_default=True,
    metavar="N",
    help="The most rows to show for one pattern and corpus. All are counted.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print only JSON, one object a line.")
junit = click.option(
    "--junit", type=click.Path(dir_okay=False, path_type=Path), metavar="FILE", help="Also write JUnit XML."
)
annotations = click.option(
    "--annotations/--no-annotations",
    envvar="GITHUB_ACTIONS",
    help="Also print GitHub annotations.  [default: on in GitHub Actions]",
)
