"""`morphrex compile`."""

import click

from morphrex.cli.terminal import print_json, print_notices


@click.command("compile")
@click.argument("specs", metavar="SPEC...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help='Print {"name", "language", "regex"} for each pattern.')
def command(specs: tuple[str, ...], as_json: bool) -> None:
    """Print each pattern's regex, one a line."""
    from morphrex.compiled.loading import compile_patterns
    from morphrex.spec.workspace import Workspace

    for pattern in compile_patterns(specs, Workspace.find()):
        print_notices(pattern.notices)
        if as_json:
            print_json({"name": pattern.spec.name, "language": pattern.spec.language, "regex": pattern.regex})
        else:
            print(pattern.regex)
