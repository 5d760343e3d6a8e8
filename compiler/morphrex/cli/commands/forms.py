"""`morphrex forms`."""

import click

from morphrex.cli import check_options as options
from morphrex.cli.terminal import print_notices
from morphrex.errors import Diagnostic


@click.command("forms")
@click.argument("spec", type=click.Path())
@click.option("--term", "terms", multiple=True, metavar="NAME", help="Only this term, which may be a veto's.")
@click.option("--lemma", "lemmas", multiple=True, metavar="WORD", help="Only this lemma, listed or taken by <any>.")
@click.option("--with", "features", multiple=True, metavar="FEATURES", help="Only these, as in 'Tense=Past Person=1'.")
@click.option("--count", is_flag=True, help="Print only how many forms there are.")
@click.option("--sample", type=click.IntRange(min=1), metavar="N", help="Print N forms, spread over terms and lemmas.")
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same sample.  [default: 0]")
@click.option("--table", is_flag=True, help="Print each lemma's paradigm.")
@click.option(
    "--max-tables", type=click.IntRange(min=1), metavar="N", help="The most tables for one lemma.  [default: 24]"
)
@options.as_json
def command(
    spec: str,
    terms: tuple[str, ...],
    lemmas: tuple[str, ...],
    features: tuple[str, ...],
    count: bool,
    sample: int | None,
    seed: int | None,
    table: bool,
    max_tables: int | None,
    as_json: bool,
) -> None:
    """List the accepted forms, one a line.

    These are the forms of the terms in the match lines, and the lines' literal words. The forms of <any> come last, as
    shapes with wildcards. --term, --lemma and --with can be repeated.
    """
    if count + bool(sample) + table > 1:
        raise click.UsageError("give only one of --count, --sample and --table")
    if seed is not None and not sample:
        raise click.UsageError("--seed goes with --sample")
    if max_tables and not table:
        raise click.UsageError("--max-tables goes with --table")

    from morphrex.cli.output import forms as output
    from morphrex.pattern.build import load_tree
    from morphrex.spec.workspace import Workspace
    from morphrex.workbench.forms.listing import list_forms

    workspace = Workspace.find()
    paths = workspace.pattern_files([spec])
    if len(paths) > 1 and (terms or lemmas):
        raise click.BadParameter(f"it stands for {len(paths)} patterns; --term and --lemma need one", param_hint="SPEC")
    for path in paths:
        listing = list_forms(load_tree(path, workspace), terms, lemmas, features)
        print_notices(listing.tree.notices)
        if not listing.vocabularies:
            print_notices([Diagnostic(f"{listing.tree.spec.id} has no such forms")])
        if count:
            output.print_count(listing, as_json, is_named=len(paths) > 1)
        elif sample:
            output.print_sample(listing, sample, seed or 0, as_json)
        elif table:
            output.print_paradigms(listing, max_tables or 24, as_json)
        else:
            output.print_forms(listing, as_json)
