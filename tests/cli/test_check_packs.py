"""`check` holds a workspace's language packs to their own examples."""

import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from morphrex.cli import morphrex
from morphrex.conformance.watching import Watcher
from morphrex.files import write_atomically
from morphrex.spec.workspace import Workspace

PACK_FILE = Path("patterns/languages/xx/language.yaml")
PACK = """\
language: xx
writing: {alphabet: a b k t s}
slots: {number: {plural: -s Number=Plur}}
classes: {noun: {words: "lemma number?"}}
examples:
  noun:
    good: |
      # Two forms.
      kat: kat kats
    bad: |
      kat: kat Number=Plur
"""
BROKEN = PACK.replace("kat kats", "kat katz")
SPEC = "language: {}\nabout: A word.\nmatch: [kat]\ntrue_positives: kat\nfalse_positives: katt\n"


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_atomically(PACK_FILE, PACK)


def check(*arguments):
    return CliRunner().invoke(morphrex, ["check", "--engine", "python", *arguments], catch_exceptions=False)


def packs_of(done):
    return [row for row in map(json.loads, done.stdout.splitlines()) if row["type"] == "pack"]


@pytest.mark.parametrize("specs", [[], ["xx/cat"], ["languages/xx"], [str(PACK_FILE)], [str(PACK_FILE.parent)]])
def test_a_failed_example_fails_with_its_file_and_line(specs):
    write_atomically(Path("patterns/xx/cat.yaml"), SPEC.format("xx"))
    assert check(*specs).exit_code == 0
    write_atomically(PACK_FILE, BROKEN)
    done = check(*specs)
    assert done.exit_code == 1
    assert f"FAIL {PACK_FILE}:9:16: languages/xx: 'katz' is not built as a form of 'kat'" in done.stdout
    assert done.stdout.endswith("FAIL: 1 failed pack example\n")


def test_a_bare_check_takes_a_pack_that_no_pattern_uses_and_leaves_the_shipped_ones():
    write_atomically(Path("patterns/en/cat.yaml"), SPEC.format("en"))
    assert packs_of(check("--json")) == [
        {"type": "pack", "language": "xx", "examples": 3, "failed": 0, "outcome": "PASS"}
    ]
    assert packs_of(check("en/cat", "--json")) == []


def test_a_pack_alone_passes_on_its_examples_and_is_blind_without_any():
    assert check().stdout.endswith("PASS: every example of languages/xx holds; no pattern was checked\n")
    write_atomically(PACK_FILE, PACK.partition("examples:")[0])
    done = check()
    assert done.exit_code == 3
    assert "languages/xx has no examples" in done.stdout


@pytest.mark.parametrize(("pack", "failures"), [(PACK, "0"), (BROKEN, "1")])
def test_a_pack_is_a_junit_case(pack, failures):
    write_atomically(PACK_FILE, pack)
    check("--junit", "junit.xml")
    suite = ElementTree.parse("junit.xml").getroot()
    assert (suite.get("tests"), suite.get("failures")) == ("1", failures)


def test_saving_a_pack_that_no_pattern_uses_wakes_the_watcher(tmp_path):
    write_atomically(Path("patterns/en/cat.yaml"), SPEC.format("en"))
    watcher = Watcher([], [], Workspace.find())
    write_atomically(PACK_FILE, BROKEN + "\n")
    assert watcher.affected() == [PACK_FILE.parent]
