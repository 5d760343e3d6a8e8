"""A compiled pattern against a hand-written regex: processor time to find all matches in a corpus."""

import functools
import json
import re
import subprocess
import tempfile
import time
from pathlib import Path

import click
import regex

from benchmarks.texts import corpus_option, records
from morphrex.compiled.loading import compile_patterns
from morphrex.engines.toolchains import SWIFTC, cached_build
from morphrex.spec.workspace import Workspace

HERE = Path(__file__).parent

# Other work on the machine comes in bursts. So the text is timed in short pieces, and each piece's best time counts.
RECORDS_A_PIECE = 500

SWIFT = """
import Foundation
struct Job: Decodable { let regexes: [String], pieces: [String], runs: Int }
let job = try JSONDecoder().decode(Job.self, from: FileHandle.standardInput.readDataToEndOfFile())
let regexes = try job.regexes.map { try NSRegularExpression(pattern: $0) }
var seconds = regexes.map { _ in 0.0 }, counts = regexes.map { _ in 0 }
for piece in job.pieces {
    let whole = NSRange(location: 0, length: piece.utf16.count)
    var best = regexes.map { _ in Double.infinity }
    for run in 0..<job.runs {
        for (index, regex) in regexes.enumerated() {
            let start = clock()
            let count = regex.matches(in: piece, range: whole).count
            best[index] = min(best[index], Double(clock() - start) / Double(CLOCKS_PER_SEC))
            if run == 0 { counts[index] += count }
        }
    }
    seconds = zip(seconds, best).map(+)
}
for (total, count) in zip(seconds, counts) { print(total, count) }
"""


def in_python(module, regexes, pieces, runs):
    """For each regex, its seconds and its matches. The regexes take turns, so that noise hits all alike."""
    compiled = [module.compile(each) for each in regexes]

    def timed(pattern, piece):
        start = time.process_time()
        count = sum(1 for _ in pattern.finditer(piece))
        return time.process_time() - start, count

    totals = [(0.0, 0)] * len(regexes)
    for piece in pieces:
        rounds = [[timed(each, piece) for each in compiled] for _ in range(runs)]
        for index, (seconds, count) in enumerate(map(min, zip(*rounds, strict=True))):
            totals[index] = totals[index][0] + seconds, totals[index][1] + count
    return totals


def in_swift(regexes, pieces, runs):
    flags = ("-O", "main.swift", "-o", "timed")
    folder = cached_build({"main.swift": SWIFT}, [SWIFTC.version(), *flags], lambda at: SWIFTC.run(flags, at))
    job = json.dumps({"regexes": regexes, "pieces": pieces, "runs": runs})
    rows = subprocess.check_output([folder / "timed"], input=job, text=True).splitlines()
    return [(float(seconds), int(count)) for seconds, count in map(str.split, rows)]


TIMERS = {
    "regex": functools.partial(in_python, regex),
    "re": functools.partial(in_python, re),
    "NSRegularExpression": in_swift,
}


def boundary_and_first_letter(exact):
    """The least that an exact regex must do at each place. It matches nothing."""
    start = re.match(r"(\(\?<!\[[^]]*]\))\(\?=(\[[^]]*])", exact)
    if not start:
        raise click.UsageError("give a pattern that starts with listed words")
    return f"{start[1]}{start[2]}(?!)"


def lengthened(spec, baseline, count):
    """The texts of the pattern and of its baseline, with verbs added to the first list of each until it has `count`."""
    listed, stems = re.search(r"verb: \[([^]]*)]", spec), re.search(r"\(\?:([^()]*)\)", baseline)
    if not (listed and stems):
        raise click.UsageError("give a pattern with `verb: [...]`, and a baseline whose first group lists their stems")
    lemmas = [lemma.strip() for lemma in listed[1].split(",")]
    rows = map(str.split, (HERE / "more-verbs.txt").read_text(encoding="utf-8").splitlines()[1:])
    more = [row for row in rows if row[0] not in lemmas]
    if not len(lemmas) <= count <= len(lemmas) + len(more):
        raise click.UsageError(f"--verbs goes from {len(lemmas)} to {len(lemmas) + len(more)} for this pattern")
    added = more[: count - len(lemmas)]
    return (
        spec[: listed.end(1)] + "".join(f", {lemma}" for lemma, _ in added) + spec[listed.end(1) :],
        baseline[: stems.end(1)] + "".join(f"|{stem}" for _, stem in added) + baseline[stems.end(1) :],
    )


def compiled(spec):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "verbs.yaml")).write_text(spec, encoding="utf-8")
        return compile_patterns([path], Workspace.find())[0]


def race(ours, loose, texts, runs):
    pieces = ["\n".join(texts[at : at + RECORDS_A_PIECE]) for at in range(0, len(texts), RECORDS_A_PIECE)]
    megabytes, limit = len("".join(pieces).encode()) / 1e6, boundary_and_first_letter(ours)
    print(f"{len(ours):,} characters against {len(loose):,}, on {megabytes:.2f} MB")
    for name, timer in TIMERS.items():
        (seconds, found), (theirs, found_loosely), (least, _) = timer([ours, loose, limit], pieces, runs)
        speeds = f"{megabytes / seconds:5.1f} against {megabytes / theirs:5.1f} MB/s"
        ratios = f"{theirs / seconds:4.2f}x (the limit is {theirs / least:.1f}x)"
        print(f"  {name:<20} {ratios}  {speeds}  {found:,} against {found_loosely:,} matches")


@click.command(help=__doc__)
@click.option(
    "--spec",
    type=click.File(encoding="utf-8"),
    default=str(HERE / "listed-verbs.yaml"),
    help="A pattern with a list of Turkish verbs, and with no left-hand veto, for `re`.",
)
@click.option("--baseline", type=click.File(encoding="utf-8"), default=str(HERE / "listed-verbs.regex"))
@click.option("--verbs", "counts", multiple=True, default=(30, 60, 100), help="Lengthen both lists to so many.")
@click.option("--runs", default=9)
@corpus_option
def main(spec, baseline, counts, runs, corpora):
    sources = spec.read(), baseline.read().strip()
    for count in counts:
        longer, loose = lengthened(*sources, count)
        pattern = compiled(longer)
        print(f"{count} verbs: ", end="")
        race(pattern.regex, loose, records(corpora, pattern.spec.language), runs)


if __name__ == "__main__":
    main()
