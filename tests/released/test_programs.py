"""Programs written against the release still run, after today's export has replaced the one saved then."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from morphrex.cli import morphrex
from released.interface import keys

PROGRAMS = Path(__file__).with_name("programs")


def run(*command):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", errors="replace")
    assert done.returncode == 0, done.stdout


@pytest.fixture
def export_again(saved, monkeypatch):
    """Exports over the saved folder, which becomes the current one, and copies the program into it."""

    def export(target, program):
        out = saved / "exports" / target
        before = {path for path in out.rglob("*") if path.is_file()}
        for flags in ([], ["--check"]):
            arguments = ["export", "--target", target, "--out", str(out), *flags]
            assert CliRunner().invoke(morphrex, arguments, catch_exceptions=False).exit_code == 0
        assert before and all(path.is_file() for path in before)
        monkeypatch.chdir(out)
        shutil.copy(PROGRAMS / program, ".")

    return export


def test_the_python_interface(saved):
    run(sys.executable, PROGRAMS / "use_morphrex.py")


def test_python(export_again):
    export_again("python", "app.py")
    run(sys.executable, "-S", "app.py")  # -S leaves only the standard library.


def test_json(export_again, saved):
    def shape():
        return {key for path in saved.glob("exports/json/*.json") for key in keys(json.loads(path.read_bytes()))}

    then = shape()
    export_again("json", "app_json.py")
    assert then - shape() == set()
    run(sys.executable, "app_json.py")


def test_typescript(export_again, require_tool):
    export_again("typescript", "app.ts")
    run(require_tool("tsc"), "--strict", "--skipLibCheck", "app.ts")
    run(require_tool("node"), "app.js")


def test_java(export_again, require_tool):
    export_again("java", "App.java")
    run(require_tool("javac"), "-d", "out", "guards/Guards.java", "App.java")
    run(require_tool("java"), "-ea", "-cp", "out", "App")


def test_swift(export_again, require_tool):
    export_again("swift", "app.swift")
    swiftc = (require_tool("swiftc"), "-swift-version", "6")
    module = ("-wmo", "-parse-as-library", "-module-name", "MorphrexGuards", "-emit-module", "-emit-object")
    run(*swiftc, *module, "Sources/MorphrexGuards/MorphrexGuards.swift", "-o", "guards.o")
    run(*swiftc, "-I", ".", "app.swift", "guards.o", "-o", "app")
    run("./app")
