"""`morphrex init`."""

import shlex
from pathlib import Path

import click

from morphrex.cli import completion
from morphrex.cli.terminal import printable


@click.command("init")
@click.argument("folder", metavar="[DIR]", type=click.Path(file_okay=False, path_type=Path), default=".")
@click.option(
    "--language",
    "languages",
    metavar="CODE",
    multiple=True,
    shell_complete=completion.languages,
    help="The language of a starter pattern. Repeat it for more.  [default: each that has a pack]",
)
def command(folder: Path, languages: tuple[str, ...]) -> None:
    """Make a workspace that passes `check`.

    It gets a starter pattern, a manifest for real corpora, and schemas for your editor. No file is overwritten.
    """
    from morphrex.workbench.starter.scaffold import plan_workspace

    for path, is_new in plan_workspace(folder, languages).write().items():
        print(printable(f"{'created' if is_new else 'kept':<7}  {path}"))
    move = "" if folder.resolve() == Path.cwd() else f"cd {shlex.quote(str(folder))} && "
    print("", printable(f"Next: {move}morphrex check"), sep="\n")
