"""Random specs and awkward texts, on the regex engines, the table matchers and the reference matcher.

PYTHONPATH=tests python -m differential.run --specs 1000 --texts 120
"""

import argparse
import itertools
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from differential import other_scripts
from differential.random_specs import VOCABULARY, random_spec
from differential.random_texts import random_text
from morphrex.compiled.loading import compile_patterns
from morphrex.conformance.reports import misreport
from morphrex.engines.engine import Query
from morphrex.engines.registry import engines_named
from morphrex.engines.runners.protocol import described
from morphrex.errors import InputError
from morphrex.export.engines import export_engines
from morphrex.spec.workspace import Workspace

BATCH = 25


def random_cases(seeds, text_count, folder, in_other_scripts=False):
    """(pattern, texts) for each seed whose spec the compiler takes."""
    vocabularies = other_scripts.VOCABULARY if in_other_scripts else VOCABULARY
    workspace = Workspace(other_scripts.PACKS if in_other_scripts else None)
    for seed in seeds:
        chance = random.Random(seed)
        path = Path(folder, f"seed{seed}.yaml")
        path.write_text(random_spec(chance, vocabularies), encoding="utf-8")
        try:
            [pattern] = compile_patterns([path], workspace)
        except InputError:
            continue
        yield pattern, [random_text(pattern.tree, chance) for _ in range(text_count)]


def shipped_cases(seed, text_count):
    for pattern in compile_patterns([], Workspace(None)):
        chance = random.Random(f"{seed} {pattern.spec.id}")
        yield pattern, [random_text(pattern.tree, chance) for _ in range(text_count)]


def divergences(cases, engines, counts):
    """One line for each text on which an engine differs from the reference matcher."""
    expected = [[tuple(pattern.reference_spans(text)) for text in texts] for pattern, texts in cases]
    counts.update(specs=len(cases), pairs=sum(map(len, expected)), matches=sum(len(s) for row in expected for s in row))
    told = [[[described(match)[2] for match in pattern.find(text)] for text in texts] for pattern, texts in cases]
    for pattern, texts in cases:
        yield from (f"{pattern.spec.id}: {text!r}: {fault}" for text in texts if (fault := misreport(pattern, text)))
    for engine in engines:
        with engine.start([Query.of(pattern) for pattern, _ in cases]) as session:
            for index, (pattern, texts) in enumerate(cases):
                if refusal := session.rejections.get(index):
                    if "past this engine's limit" in refusal:  # morphrex's own refusal, which is as it should be
                        counts[f"specs too large for {engine.name}"] += 1
                    else:
                        yield f"{pattern.spec.name}: {engine.name} rejects it: {refusal}"
                    continue
                [found] = session.find(texts, [index])
                for name, answer in ((engine.name, found), (f"{engine.name}-tables", found.tables)):
                    if answer:
                        yield from differences(name, answer, pattern, texts, expected[index], told[index])


def differences(engine, found, pattern, texts, expected, told):
    spans = found.by_text()
    for number, (text, right) in enumerate(zip(texts, expected, strict=True)):
        if (said := found.failures.get(number) or spans.get(number, ())) != right:
            yield f"{pattern.spec.id}: {text!r}: {engine} {said}, reference {right}"
        elif found.told and (said := found.in_text(number).told) != told[number]:
            yield f"{pattern.spec.id}: {text!r}: {engine} tells {said}, Python {told[number]}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="the first; each spec has its own")
    parser.add_argument("--specs", type=int, default=100)
    parser.add_argument("--texts", type=int, default=100, help="for each spec")
    parser.add_argument("--engine", action="append")
    parser.add_argument("--exports", action="store_true", help="the four exported matchers too")
    parser.add_argument("--shipped", action="store_true", help="the shipped patterns instead of random specs")
    parser.add_argument("--scripts", action="store_true", help="random specs in scripts other than Latin")
    options = parser.parse_args()
    seeds, counts = range(options.seed, options.seed + options.specs), Counter(divergences=0)
    with tempfile.TemporaryDirectory() as folder:
        pending = (
            shipped_cases(options.seed, options.texts)
            if options.shipped
            else random_cases(seeds, options.texts, folder, options.scripts)
        )
        while cases := list(itertools.islice(pending, BATCH * 4 if options.exports else BATCH)):
            exports = export_engines([pattern for pattern, _ in cases]) if options.exports else []
            for line in divergences(cases, engines_named(options.engine or ["all"]) + exports, counts):
                counts["divergences"] += 1
                print(line, flush=True)
    print(", ".join(f"{count:,} {name}" for name, count in counts.items()))
    sys.exit(bool(counts["divergences"]))


if __name__ == "__main__":
    main()
