"""Small patterns for the tests of forms, explain and diff, and a way to run the commands on them."""

import json
import subprocess
import sys
import textwrap
from pathlib import Path

from click.testing import CliRunner

from morphrex.cli import morphrex
from morphrex.compiled.loading import compile_patterns
from morphrex.files import write_atomically
from morphrex.spec.workspace import Workspace

MORPHREX = [sys.executable, "-m", "morphrex"]


def write_spec(language, body, path="spec.yaml"):
    write_atomically(Path(path), f"language: {language}\nabout: A test.\n{textwrap.dedent(body).strip()}\n")
    return str(path)


def compiled(language, body):
    [pattern] = compile_patterns([write_spec(language, body)], Workspace.find())
    return pattern


def run(*arguments, stdin=None):
    """In this process, where packs are read only once. Bad input comes out as an InputError."""
    return CliRunner().invoke(morphrex, arguments, input=stdin, catch_exceptions=False)


def run_json(*arguments):
    return [json.loads(line) for line in run(*arguments, "--json").stdout.splitlines()]


def run_process(*arguments):
    done = subprocess.run([*MORPHREX, *arguments], capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr
    return done
