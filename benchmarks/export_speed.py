"""Processor time of the Swift and Python exports: from loading to the first answer, and for a 1,000-character reply.

python benchmarks/export_speed.py tr/completion-claim CORPUS...
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from morphrex.conformance.corpora import corpus_files, read_corpus
from morphrex.emit.compiled import compile_patterns
from morphrex.export.targets import Options, render
from morphrex.spec.workspace import Workspace

REPLIES, LENGTH, RUNS = 200, 1000, 5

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


def main(spec: str, *corpora: str) -> None:
    [pattern] = compile_patterns([spec], Workspace.find())
    text = " ".join(record.text for path in corpus_files(corpora) for record in read_corpus(path))
    starts = range(0, len(text) - LENGTH, max(LENGTH, len(text) // REPLIES))
    files = {"replies.json": json.dumps([text[start : start + LENGTH] for start in starts]), "main.swift": SWIFT}
    for target in ("python", "swift"):
        files |= render([pattern], target, Options(single_file=True))
    print(f"{pattern.spec.id}: {len(pattern.regex):,} characters, {len(starts)} replies, best of {RUNS} processes")
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_text(content, encoding="utf-8")
        subprocess.run(["swiftc", "-O", "main.swift", "MorphrexGuards.swift", "-o", "timed"], cwd=folder, check=True)
        for name, command in (("swift", ["./timed"]), ("python", [sys.executable, "-B", "-c", PYTHON])):
            runs = [subprocess.check_output(command, cwd=folder).split() for _ in range(RUNS)]
            first, each = (1000 * min(map(float, column)) for column in zip(*runs, strict=True))
            print(f"  {name:<7} first answer {first:6.1f} ms   each reply {each:.3f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
