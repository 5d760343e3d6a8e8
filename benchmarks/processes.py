"""Runs the command line as a user would, and says what it cost."""

import contextlib
import resource
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass

import psutil


@dataclass(frozen=True)
class Cost:
    status: int
    output: str
    seconds: float
    processor_seconds: float
    peak_megabytes: dict[str, float]


def run_morphrex(*arguments, watch_memory=False):
    """`peak_megabytes` is the resident size of morphrex and of each engine, sampled every 20 ms."""
    command, peaks = [sys.executable, "-m", "morphrex", *map(str, arguments)], {}
    before, start = processor_seconds(), time.perf_counter()
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        process = psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT)
        while watch_memory and process.poll() is None:
            with contextlib.suppress(psutil.Error):  # a process can end at any time
                for each in (process, *process.children(recursive=True)):
                    name = "morphrex" if each is process else each.name()
                    peaks[name] = max(peaks.get(name, 0), each.memory_info().rss / 1e6)
            time.sleep(0.02)
        status, seconds = process.wait(), time.perf_counter() - start
        output.seek(0)
        return Cost(status, output.read(), seconds, processor_seconds() - before, peaks)


def succeeded(cost):
    """The cost of a run that went wrong is no figure."""
    if cost.status:
        raise SystemExit(f"morphrex ended with status {cost.status}:\n{cost.output[-2000:]}")
    return cost


def processor_seconds():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime
