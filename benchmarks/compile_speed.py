"""Processor time and memory of `morphrex compile`, each run in a new process. Compiling keeps no cache."""

import random
import tempfile
from pathlib import Path

import click

from benchmarks.processes import run_morphrex, succeeded
from benchmarks.texts import dictionary_lemmas
from morphrex.spec.workspace import Workspace

FILTERS = {"past and future": "with: VerbForm=Fin Tense=Past,Fut\n    without: Polarity=Neg", "every form": ""}


def shipped(runs):
    timings = {}
    for path in Workspace.find().pattern_files([]):
        costs = [succeeded(run_morphrex("compile", path)) for _ in range(runs)]
        timings[f"{path.parent.name}/{path.stem}"] = min(cost.processor_seconds for cost in costs), costs[0].output
    print(f"The slowest of {len(timings)} patterns, best of {runs}")
    for name, (seconds, regex) in sorted(timings.items(), key=lambda item: -item[1][0])[:5]:
        print(f"  {name:<22} {seconds:5.2f} s  {len(regex) - 1:7,} characters")


def many_verbs(folder, count, wanted):
    verbs = ", ".join(random.Random(0).sample(dictionary_lemmas("verb"), count))
    spec = Path(folder, "verbs.yaml")
    body = f"language: tr\nabout: Many verbs.\nterms:\n  it:\n    verb: [{verbs}]\n    {wanted}\nmatch: [<it>]\n"
    spec.write_text(body, encoding="utf-8")
    return succeeded(run_morphrex("compile", spec, watch_memory=True))


@click.command(help=__doc__)
@click.option("--runs", default=3)
def main(runs):
    shipped(runs)
    with tempfile.TemporaryDirectory() as folder:
        for name, wanted in FILTERS.items():
            print(f"Turkish verbs, {name}")
            for count in (1, 100, 1000):
                cost = many_verbs(folder, count, wanted)
                size, memory = len(cost.output.splitlines()[-1]), cost.peak_megabytes["morphrex"]
                print(f"  {count:5,} {cost.processor_seconds:6.2f} s {memory:5.0f} MB  {size:7,} characters")


if __name__ == "__main__":
    main()
