"""Wall time of `check --watch --engine python`, from a save that adds a word to the next verdict."""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import click

from benchmarks.processes import run_morphrex, succeeded
from morphrex.resources import SHIPPED_ROOT

NEW_VERBS = ("çizmek", "süzmek", "dizmek", "ezmek", "kazmak")


def answer_seconds(workspace, spec):
    def wait_for_verdict():
        if not next((line for line in watcher.stdout if re.match("(PASS|FAIL|BLIND):", line)), None):
            raise SystemExit("the watcher ended")

    command = [sys.executable, "-m", "morphrex", "check", "--watch", "--engine", "python", spec]
    path, timings = workspace / "patterns" / f"{spec}.yaml", []
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=workspace, encoding="utf-8", **streams) as watcher:
        try:
            wait_for_verdict()
            for verb in NEW_VERBS:
                time.sleep(1)
                edited = re.sub(r"(?m)^(    verb: \[)", rf"\g<1>{verb}, ", path.read_text("utf-8"), count=1)
                start = time.perf_counter()
                path.write_text(edited, encoding="utf-8")
                wait_for_verdict()
                timings.append(time.perf_counter() - start)
        finally:
            watcher.terminate()
    return statistics.median(timings)


@click.command(help=__doc__)
def main():
    with tempfile.TemporaryDirectory() as folder:
        workspace = Path(folder)
        succeeded(run_morphrex("init", workspace, "--language", "tr"))
        for part in ("patterns/tr", "corpora/tr"):
            shutil.copytree(SHIPPED_ROOT / part, workspace / part, dirs_exist_ok=True)
        for spec in ("tr/starter", "tr/completion-claim"):
            print(f"  --watch {spec:<20} {answer_seconds(workspace, spec):7.2f} s, the median of {len(NEW_VERBS)}")


if __name__ == "__main__":
    main()
