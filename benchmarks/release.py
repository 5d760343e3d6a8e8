"""The first release, taken from git's history, for figures that are ratios against it."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path

from morphrex.files import cache_folder

COMMIT = "4c3bc65"
LANGUAGES = ("de", "en", "es", "fi", "tr")
CHECKOUT = Path(__file__).parents[1]


def released_checkout():
    folder = cache_folder("benchmarks") / COMMIT
    if not (folder / "pyproject.toml").exists():
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=CHECKOUT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
    return folder


def run_in(checkout, *arguments, **options):
    """Runs the morphrex of a checkout, on that checkout's patterns."""
    environment = {**os.environ, "PYTHONPATH": str(checkout / "compiler")}
    command = [sys.executable, "-m", "morphrex", *map(str, arguments)]
    return subprocess.run(command, cwd=checkout, env=environment, capture_output=True, text=True, **options)
