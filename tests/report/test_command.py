"""`report` as a user runs it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from manual.walkthrough import follow

PAGE = Path("out/report.html")


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch, write_workspace):
    monkeypatch.chdir(tmp_path)
    write_workspace(tmp_path)


def report(*arguments, out=PAGE, **environment):
    command = [sys.executable, "-m", "morphrex", "report", "en", "--engine", "python", "--out", out, *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | environment)
    assert "Traceback" not in done.stderr
    return done


def test_a_pass_writes_the_same_bytes_each_time():
    done = report("--corpus", "real.jsonl", PYTHONHASHSEED="1")
    first = PAGE.read_bytes()
    assert (done.returncode, done.stdout[:5]) == (0, "PASS:")
    assert "Zoë".encode() in first
    assert report("--corpus", "real.jsonl", PYTHONHASHSEED="2").returncode == 0
    assert PAGE.read_bytes() == first


def test_a_failure_still_writes_its_page(write_workspace, tmp_path):
    write_workspace(tmp_path, change=("[[Done]]", "[[Gone]]"))
    assert report().returncode == 1
    assert "<title>FAIL" in PAGE.read_text(encoding="utf-8")


def test_a_missing_toolchain_is_blind(tmp_path):
    assert report("--engine", "javascript", PATH=str(tmp_path)).returncode == 3
    assert "<title>BLIND" in PAGE.read_text(encoding="utf-8")


def test_bad_input_writes_nothing():
    done = report("--corpus", "reel.jsonl")
    assert (done.returncode, PAGE.exists()) == (2, False)
    assert "did you mean 'real.jsonl'?" in done.stderr


def test_a_file_that_is_no_report_is_left_alone():
    before = Path("real.jsonl").read_bytes()
    done = report(out="real.jsonl")
    assert (done.returncode, Path("real.jsonl").read_bytes()) == (2, before)
    assert "morphrex did not generate it" in done.stderr


def test_the_manual_shows_what_the_command_prints(tmp_path, require_engine):
    require_engine("swift")
    assert follow("how-to/report.md", tmp_path)
    assert "Dosya silindi" in Path("report.html").read_text(encoding="utf-8")
