"""Prints every figure of docs/reference/accuracy.md for which the folder DATA has the test data."""

import sys
from functools import partial
from pathlib import Path

import click

from benchmarks.accuracy import guards, paradigms, treebanks, turns, zeyrek_agreement
from morphrex.spec.workspace import Workspace


def zeyrek(_, languages, listing):
    for draw in ([], ["--by-choice"]) if "tr" in languages else ():
        print(*draw or ["each form as likely as any other"])
        zeyrek_agreement.main(draw + ["--list"] * listing)


PARTS = {
    "treebanks": treebanks.treebanks,
    "unimorph": paradigms.unimorph,
    "hard-forms": paradigms.hard_forms,
    "zeyrek": zeyrek,
    "replies": partial(guards.labelled, "replies", markdown=True),
    "messages": partial(guards.labelled, "messages"),
    "hard-claims": partial(guards.labelled, "hard-claims"),
    "chat": guards.chat,
    "turns": turns.turns,
}


@click.command(help=__doc__)
@click.argument("data", type=click.Path(file_okay=False, path_type=Path))
@click.option("--only", multiple=True, type=click.Choice(list(PARTS)))
@click.option("--language", "languages", multiple=True)
@click.option("--list", "listing", is_flag=True, help="Print the rows that are wrong.")
def main(data, only, languages, listing):
    packs = Workspace.find().languages()
    if lacking := sorted(set(languages) - set(packs)):
        raise click.UsageError(f"there is no pack for {', '.join(lacking)}")
    sys.stdout.reconfigure(line_buffering=True)
    if not data.is_dir():
        print(f"There is no {data}. docs/reference/accuracy.md says how to get the data.")
    for name in only or PARTS:
        print(f"\n== {name}")
        PARTS[name](data, languages or packs, listing)


main()
