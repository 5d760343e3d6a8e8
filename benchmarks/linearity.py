"""How much longer each engine takes on an awkward text ten times as long. Linear is about 10; quadratic is 100."""

import re
import time
from dataclasses import replace

import click

from morphrex.compiled.loading import compile_patterns
from morphrex.engines.engine import Query
from morphrex.engines.registry import engines_named
from morphrex.export.engines import export_engines
from morphrex.spec.workspace import Workspace

# Below this the pipe to the engine is what is being timed.
SHORTEST_SECONDS = 0.001
SUSPECT = 13


def units(pattern):
    """What each kind of text repeats."""
    spec = pattern.spec
    word = next(match.text for example in spec.true_positives for match in pattern.find(example.text))
    near_misses = " ".join(example.text for example in spec.false_positives)
    return {
        "one letter": word[0],
        "blanks": " ",
        "emphasis marks": "*_",
        "a matching word": f"{word} ",
        "that word without blanks": word.replace(" ", ""),
        "a chain of it with hyphens": f"{word}-",
        "that word cut short": f"{word[:-1]} ",
        "near misses": near_misses[:500],
        "one clause": re.sub(r"[^\w ]", "", f"{word} {near_misses}")[:500],
    }


def best_seconds(session, index, text, runs):
    timings = []
    for _ in range(runs):
        start = time.perf_counter()
        [found] = session.find([text], [index])
        timings.append(time.perf_counter() - start)
        if found.failures:
            raise SystemExit(f"the engine gave up: {found.failures[0]}")
    return min(timings)


def growth(session, index, unit, length, runs):
    texts = ((unit * size)[:size] for size in (length, 10 * length))
    short, long = (best_seconds(session, index, text, runs) for text in texts)
    return long / max(short, SHORTEST_SECONDS), long


@click.command(help=__doc__)
@click.argument("specs", nargs=-1)
@click.option("--engine", "engines", multiple=True, default=["all"])
@click.option("--exports", is_flag=True, help="The four exported matchers, in place of the engines.")
@click.option("--length", default=2000, help="Of the shorter text.")
def main(specs, engines, exports, length):
    patterns = compile_patterns(specs, Workspace.find())
    print(f"{len(patterns)} patterns, {length:,} against {10 * length:,} characters")
    for engine in export_engines(patterns) if exports else engines_named(engines):
        rows = []
        with engine.start([replace(Query.of(pattern), tables=None) for pattern in patterns]) as session:
            for index, pattern in enumerate(patterns):
                for kind, unit in units(pattern).items():
                    ratio, seconds = growth(session, index, unit, length, runs=1)
                    if ratio > SUSPECT:  # noise goes away in more runs, and real growth stays
                        ratio, seconds = growth(session, index, unit, length, runs=5)
                    rows.append((ratio, seconds, f"{pattern.spec.id}, {kind}"))
        steepest, slowest = max(rows), max(rows, key=lambda row: row[1])
        print(f"  {engine.name:<12} steepest {steepest[0]:4.1f}x ({steepest[2]})")
        print(f"  {'':<12} slowest {slowest[1] * 1e5 / length:.0f} µs a character ({slowest[2]})", flush=True)


if __name__ == "__main__":
    main()
