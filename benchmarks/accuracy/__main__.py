"""Prints every figure of docs/accuracy.md. DATA is the folder of test data that the page describes."""

import subprocess
import sys
from pathlib import Path

import click

from benchmarks.accuracy import guards, paradigms, turns, zeyrek_agreement
from morphrex.spec.workspace import Workspace


def treebanks(data, languages, _):
    for language in languages:
        files = sorted(data.glob(f"gold/ud/{language}_*"))
        print(language if files else f"{language}: not measured, since there is no treebank", flush=True)
        if files:
            subprocess.run([sys.executable, data / "tools/score_treebank.py", language, *files], check=True)


def zeyrek(_, languages, listing):
    for draw in ([], ["--by-choice"]) if "tr" in languages else ():
        print(*draw or ["each form as likely as any other"])
        zeyrek_agreement.main(draw + ["--list"] * listing)


PARTS = {
    "treebanks": treebanks,
    "unimorph": paradigms.unimorph,
    "hard-forms": paradigms.hard_forms,
    "zeyrek": zeyrek,
    "messages": guards.messages,
    "chat": guards.chat,
    "turns": turns.turns,
}


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--only", multiple=True, type=click.Choice(list(PARTS)))
@click.option("--language", "languages", multiple=True)
@click.option("--list", "listing", is_flag=True, help="Print the rows that are wrong.")
def main(data, only, languages, listing):
    packs = Workspace.find().languages()
    if lacking := sorted(set(languages) - set(packs)):
        raise click.UsageError(f"there is no pack for {', '.join(lacking)}")
    for name in only or PARTS:
        print(f"\n== {name}", flush=True)
        PARTS[name](data, languages or packs, listing)


main()
