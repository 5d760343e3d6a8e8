"""Processor time of the four exports on replies of 1,000 characters, against those of the first release."""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from benchmarks import release
from benchmarks.processes import processor_seconds
from benchmarks.texts import records

REPLIES, LENGTH, RUNS = 100, 1000, 3
GUARDS = ("completion-claim", "error-report")
TIMERS = Path(__file__).with_name("timers")
SWIFT_BUILD = "swiftc -O -wmo main.swift MorphrexGuards.swift -o timer"
# For each target: how its timer is built, and how it is run.
TARGETS = {
    "swift": (SWIFT_BUILD, ["./timer"]),
    "python": (f"{sys.executable} -m compileall -q guards.py", [sys.executable, "timer.py"]),
    "typescript": ("tsc --target es2018 --module commonjs guards.ts", ["node", "timer.cjs"]),
    "java": ("javac -d . Guards.java Timer.java", ["java", "Timer"]),
}


def write_replies(folder, language, data):
    """Chat answers from the data folder, else its other text in the language, else the manifest's."""
    places = [Path(data, "corpora", language, name) for name in ("chat.jsonl", "")] if data else []
    text = " ".join(records([str(place) for place in places if place.exists()][:1], language))
    pieces = [text[start : start + LENGTH] for start in range(0, max(1, len(text) - LENGTH), LENGTH)]
    every = max(2, len(pieces) // REPLIES)
    replies, earlier = pieces[::every], [piece for index, piece in enumerate(pieces) if index % every]
    (folder / f"{language}.earlier").write_text(json.dumps(earlier))
    (folder / f"{language}.json").write_text(json.dumps(replies))
    (folder / f"{language}.txt").write_text("\0".join(replies), encoding="utf-8")
    return folder / f"{language}.json"


def built(folder, checkout, target, specs, build=None):
    """The folder of an export with its timer, and the processor seconds that the build took."""
    out = Path(tempfile.mkdtemp(dir=folder))
    release.run_in(checkout, "export", *specs, "--target", target, "--single-file", "--out", out, check=True)
    shutil.copytree(TIMERS, out, dirs_exist_ok=True)
    before = processor_seconds()
    subprocess.run((build or TARGETS[target][0]).split(), cwd=out, check=True)
    return out, processor_seconds() - before


def timed(target, folders, *arguments):
    """For each folder, the best milliseconds to the first answer and for each reply. The folders take turns."""
    runs = range(RUNS if target in ("swift", "python") else 1)
    said = [[subprocess.check_output([*TARGETS[target][1], *arguments], cwd=each) for each in folders] for _ in runs]
    numbers = [[[1000 * float(word) for word in line.split()] for line in run] for run in said]
    return [tuple(map(min, zip(*own, strict=True))) for own in zip(*numbers, strict=True)]


def compare(folder, target, texts):
    checkouts = release.released_checkout(), release.CHECKOUT
    specs = [[f"{language}/{guard}" for language in codes for guard in GUARDS] for codes in (release.LANGUAGES, texts)]
    folders = [built(folder, checkout, target, own)[0] for checkout, own in zip(checkouts, specs, strict=True)]
    print(f"{target:<22} first answer, ms     each reply, ms")
    ratios = []
    for guard in GUARDS:
        for language in (*texts, "-"):
            label, file = (f"all/{guard}", texts["en"]) if language == "-" else (f"{language}/{guard}", texts[language])
            is_released = language in (*release.LANGUAGES, "-")
            *old, (first, each) = timed(target, folders[not is_released :], guard, language, file)
            gains = [f"{old[0][0] / first:5.1f}x", f"{old[0][1] / each:6.1f}x"] if old else ["", ""]
            ratios += [old[0][1] / each] if old and language != "-" else []
            print(f"  {label:<22} {first:6.1f} {gains[0]:6}      {each:7.3f} {gains[1]}", flush=True)
        [(_, each)] = timed(target, folders[1:], guard, "auto", texts["en"])
        print(f"  {f'auto/{guard}':<22} {'':13}      {each:7.3f}")
    print(f"  each reply: geometric mean {statistics.geometric_mean(ratios):.2f}x, lowest {min(ratios):.2f}x")


def swift_alone(folder, texts, data):
    """The build of all released patterns, the unoptimised build, and the hand-written regex."""
    everything, seconds = built(folder, release.CHECKOUT, "swift", [f"patterns/{code}" for code in release.LANGUAGES])
    subprocess.run(["swiftc", "-O", "main.swift", "baseline.swift", "-o", "bare"], cwd=everything, check=True)
    growth = ((everything / "timer").stat().st_size - (everything / "bare").stat().st_size) / 1e6
    print(f"  35 patterns: the binary grows by {growth:.2f} MB, and builds in {seconds:.1f} s")
    slow, _ = built(folder, release.CHECKOUT, "swift", [f"tr/{GUARDS[0]}"], SWIFT_BUILD.replace("-O", "-Onone"))
    [(first, each)] = timed("swift", [slow], GUARDS[0], "tr", texts["tr"])
    print(f"  tr/{GUARDS[0]} unoptimised: first answer {first:.1f} ms, each reply {each:.3f} ms")
    baseline = Path(data, "bench/baseline.txt") if data else Path(__file__).with_name("listed-verbs.regex")
    said = subprocess.check_output(["./bare", baseline.read_text().strip(), "-", texts["tr"]], cwd=everything)
    print(f"  the hand-written regex on Turkish: each reply {1000 * float(said.split()[1]):.3f} ms")


@click.command(help=__doc__)
@click.option("--data", type=click.Path(exists=True), help="The data folder, for its chat answers.")
@click.option("--target", "targets", multiple=True, default=list(TARGETS))
@click.option("--language", "languages", multiple=True, help="One to add to the first five; by default all others.")
def main(data, targets, languages):
    shipped = sorted(path.parent.name for path in release.CHECKOUT.glob(f"patterns/*/{GUARDS[0]}.yaml"))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        codes = dict.fromkeys([*release.LANGUAGES, *(languages or shipped)])
        texts = {language: write_replies(folder, language, data) for language in codes}
        for target in targets:
            compare(folder, target, texts)
            if target == "swift":
                swift_alone(folder, texts, data)


if __name__ == "__main__":
    main()
