"""`morphrex explain`."""

import sys

import click

from morphrex.cli import check_options as options
from morphrex.cli.corpus_options import markdown_option
from morphrex.cli.terminal import print_notices


@click.command("explain")
@click.argument("spec", type=click.Path())
@click.argument("text")
@markdown_option
@options.as_json
def command(spec: str, text: str, is_markdown: bool, as_json: bool) -> None:
    """Say why a pattern matches a text, or the nearest reason why not.

    With - as TEXT, it is read from standard input. Put -- before a text that starts with a hyphen. It exits with 0
    whether or not anything matches.
    """
    from morphrex.cli.output.explain import print_explanation, print_explanation_json
    from morphrex.compiled.loading import compile_patterns
    from morphrex.spec.workspace import Workspace
    from morphrex.workbench.explain.run import explainer

    patterns = compile_patterns([spec], Workspace.find())
    if text == "-":
        text = sys.stdin.buffer.read().decode("utf-8-sig", errors="surrogateescape")
    for number, pattern in enumerate(patterns):
        print_notices(pattern.notices)
        if as_json:
            print_explanation_json(explainer(pattern, is_markdown)(text))
        else:
            print(end="\n" if number else "")
            print_explanation(explainer(pattern, is_markdown)(text))
