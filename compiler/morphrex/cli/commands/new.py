"""`morphrex new`."""

from pathlib import Path

import click

from morphrex.cli import completion
from morphrex.cli.terminal import print_notices, printable


@click.command("new")
@click.argument("name", metavar="LANGUAGE/NAME", shell_complete=completion.language_folders)
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option(
    "--from",
    "termbase",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Take the words from this CSV or TSV file, which the pattern then reads each time.",
)
@click.option("--column", metavar="NAME", default="", help="Its column of terms.  [default: term]")
@click.option(
    "--class",
    "word_class",
    metavar="CLASS",
    default="",
    shell_complete=completion.word_classes,
    help="The words' class, such as verb, noun or name.  [default: guessed for each word; noun with --from]",
)
@click.option(
    "--with",
    "wanted",
    metavar="FEATURES",
    multiple=True,
    help='Keep only forms that have all of these, as in "VerbForm=Fin Tense=Past,Fut". Repeat it for "or".',
)
@click.option("--without", "unwanted", metavar="FEATURES", multiple=True, help="Drop forms that have any of these.")
@click.option("--about", metavar="TEXT", default="", help="What a match means, in a sentence.")
def command(
    name: str,
    words: tuple[str, ...],
    termbase: Path | None,
    column: str,
    word_class: str,
    wanted: tuple[str, ...],
    unwanted: tuple[str, ...],
    about: str,
) -> None:
    """Start a pattern from a language and a few words, or a termbase.

    Give each WORD as a dictionary does, and put one of several words in quotes. The file gets examples from the
    language pack, and passes `check` at once. No file is overwritten.
    """
    from morphrex.spec.workspace import Workspace
    from morphrex.workbench.starter.pattern_text import Wish
    from morphrex.workbench.starter.scaffold import plan_pattern

    if bool(words) == bool(termbase) or (column and not termbase):
        raise click.UsageError("give either WORD..., or --from FILE with its --column")
    wish = Wish(words, word_class, wanted, unwanted, about, termbase, column)
    scaffold = plan_pattern(name, wish, Workspace.find())
    print_notices(scaffold.notices)
    for path, is_new in scaffold.write().items():
        if is_new:
            print(printable(f"created  {path}"))
    print("", printable(f"Next: add real sentences to it, and run: morphrex check {name}"), sep="\n")
