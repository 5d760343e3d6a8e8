"""`morphrex verify`."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from morphrex.cli import check_options as options


@click.command("verify")
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path, allow_dash=True), metavar="FILE...")
@click.option("--tools", metavar="FILE", type=click.Path(path_type=Path), help="Says what each tool does.")
@click.option("--language", metavar="CODE", help="The replies' language. Else each record's, else each reply's own.")
@click.option(
    "--engine", "engines", multiple=True, type=click.Choice(["python", "swift"]), help="Repeat it to compare the two."
)
@click.option("--advisory", is_flag=True, help="Exit with 0 even if a turn is unsupported.")
@click.option("--label", metavar="FIELD", help="Score against the verdict that this field gives a record's last turn.")
@click.option("--list-tools", is_flag=True, help="Only print what each tool was taken to be, as a tools.yaml.")
@click.option("--html", metavar="FILE", type=click.Path(path_type=Path), help="Also write the result as one page.")
@options.as_json
def command(
    files: tuple[Path, ...],
    tools: Path | None,
    language: str | None,
    engines: tuple[str, ...],
    advisory: bool,
    label: str | None,
    list_tools: bool,
    html: Path | None,
    as_json: bool,
) -> None:
    """Check each claim in logged conversations against the call that should back it.

    It exits with 1 if a turn is unsupported or has something ungrounded, else with 3 if one is unknown.
    """
    from morphrex.cli.output import verify as output
    from morphrex.cli.terminal import printable
    from morphrex.report.verify_page import VerifyPage
    from morphrex.spec.tools_file import tools_text
    from morphrex.verifier.engines import start_engines
    from morphrex.verifier.interface import Verifier
    from morphrex.verifier.logs import read_logs
    from morphrex.verifier.rows import tools_in, verify_records
    from morphrex.verifier.tally import VerdictTally

    if list_tools and (as_json or label or engines or html):
        raise click.UsageError(
            "--list-tools prints only a tools.yaml, so it cannot go with --json, --label, --engine or --html"
        )
    page = VerifyPage(html) if html else None
    verifier, tally = Verifier(tools or ()), VerdictTally(label)
    if list_tools:
        deeds, unread = tools_in(read_logs(files), verifier, language)
        print(tools_text(deeds), end="")
        if unread:
            print(
                f"BLIND: records that cannot be read: {unread:,}; run without --list-tools to see why", file=sys.stderr
            )
        sys.exit(3 if unread else 0)
    started, tally.blind = start_engines(engines or ("python",), verifier)
    for row in verify_records(read_logs(files), started, language) if started else ():
        tally.add(row)
        if page:
            page.add(row)
        (output.print_row_json if as_json else output.print_row)(row)
    exit_code = tally.exit_code(advisory)
    if page:
        page.write(tally, exit_code)
        print(printable(f"Wrote {html}"), file=sys.stderr)
    (output.print_summary_json if as_json else output.print_summary)(tally, exit_code)
    sys.exit(exit_code)
