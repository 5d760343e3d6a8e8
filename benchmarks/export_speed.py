"""Processor time of the Swift and Python exports: from loading to the first answer, and for a 1,000-character reply."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click
import regex

from benchmarks.texts import corpus_option, records
from morphrex.audit.zeyrek_parser import parse
from morphrex.emit.compiled import compile_patterns
from morphrex.export.targets import Options, render
from morphrex.spec.workspace import Workspace

REPLIES, LENGTH, RUNS = 200, 1000, 7
PARSED_REPLIES = 20

PYTHON = """
import json, time
replies = json.load(open("replies.json"))
start = time.process_time()
import guards
[guard] = guards.GUARDS.values()
guard.find(replies[0])
first = time.process_time() - start
for reply in replies:
    guard.find(reply)
start = time.process_time()
for reply in replies:
    guard.find(reply)
print(first, (time.process_time() - start) / len(replies))
"""

SWIFT = """
import Foundation
func now() -> Double { Double(clock()) / Double(CLOCKS_PER_SEC) }
let replies = try JSONDecoder().decode([String].self, from: Data(contentsOf: URL(fileURLWithPath: "replies.json")))
var start = now()
_ = try Guards.all[0].find(in: replies[0])
let first = now() - start
start = now()
for reply in replies { _ = try Guards.all[0].find(in: reply) }
print(first, (now() - start) / Double(replies.count))
"""


def words_of(reply):
    return regex.findall(r"\p{L}+", reply)


def zeyrek_words_a_second(replies):
    """Of its parser alone, loaded and warm, on every word of a spread of the replies."""
    words = [word for reply in replies[:: max(1, len(replies) // PARSED_REPLIES)] for word in words_of(reply)]
    parse(words[0])
    timings = []
    for _ in range(3):
        start = time.process_time()
        for word in words:
            parse(word)
        timings.append(time.process_time() - start)
    return len(words) / min(timings)


def time_exports(pattern, replies):
    """For each export, the best seconds to its first answer and for each later one."""
    files = {"replies.json": json.dumps(replies), "main.swift": SWIFT}
    for target in ("python", "swift"):
        files |= render([pattern], target, Options(single_file=True))
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_text(content, encoding="utf-8")
        subprocess.run(["swiftc", "-O", "main.swift", "MorphrexGuards.swift", "-o", "timed"], cwd=folder, check=True)
        for name, command in (("swift", ["./timed"]), ("python", [sys.executable, "-B", "-c", PYTHON])):
            runs = [subprocess.check_output(command, cwd=folder).split() for _ in range(RUNS)]
            yield name, *(min(map(float, column)) for column in zip(*runs, strict=True))


@click.command(help=__doc__)
@click.option("--spec", default="tr/completion-claim")
@corpus_option
def main(spec, corpora):
    [pattern] = compile_patterns([spec], Workspace.find())
    text = " ".join(records(corpora, pattern.spec.language))
    starts = range(0, max(1, len(text) - LENGTH), max(LENGTH, len(text) // REPLIES))
    replies = [text[start : start + LENGTH] for start in starts]
    words_a_reply = sum(len(words_of(reply)) for reply in replies) / len(replies)
    parsed = zeyrek_words_a_second(replies) if pattern.spec.language == "tr" else None
    print(f"{pattern.spec.id}: {len(pattern.regex):,} characters, {len(replies)} replies, best of {RUNS} processes")
    for name, first, each in time_exports(pattern, replies):
        rate = words_a_reply / each
        against = f", {rate / parsed:.0f}x zeyrek's {parsed:,.0f}" if parsed else ""
        print(f"  {name:<7} first answer {first * 1000:3.0f} ms, each reply {each * 1000:.2f} ms", end="")
        print(f", {rate:,.0f} words a second{against}")


if __name__ == "__main__":
    main()
