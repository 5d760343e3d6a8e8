"""The JUnit file never says more than the last run saw, and it and the annotations suit those who read them."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from morphrex.cli import morphrex
from morphrex.conformance.check import check
from morphrex.conformance.results import Outcome
from morphrex.conformance.watched_check import WatchedCheck
from morphrex.files import write_atomically
from morphrex.spec.workspace import Workspace

GOOD = "language: en\nabout: A word.\nmatch: [cat]\ntrue_positives: cat\nfalse_positives: dog\n"
FAILING = GOOD.replace("dog", "a cat")


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save("patterns/en/a.yaml", GOOD)


def save(name, text):
    write_atomically(Path(name), text)


def run(arguments):
    return CliRunner().invoke(morphrex, arguments.split())


def junit_counts():
    return tuple(int(ElementTree.parse("junit.xml").getroot().get(name)) for name in ("tests", "failures", "errors"))


@pytest.mark.parametrize(
    "arguments",
    [
        "check --egnine python --junit junit.xml",
        "check --junit=junit.xml --engine pyton",
        "check --junit junit.xml --shard 3/2",
        "check en/absent --watch --junit junit.xml",
        "compare --junit junit.xml",
        "chekc --junit junit.xml",
        "--junit junit.xml check",
    ],
)
def test_a_refused_command_line_leaves_no_earlier_pass(arguments):
    run("check --engine python --junit junit.xml")
    assert junit_counts() == (2, 0, 0)
    assert run(arguments).exit_code != 0
    assert junit_counts() == (1, 0, 1)


def test_a_refused_command_line_replaces_no_file_of_the_user():
    save("junit.xml", "mine")
    assert run("check --egnine python --junit junit.xml").exit_code == 2
    assert Path("junit.xml").read_text() == "mine"


def test_a_test_case_has_only_the_attributes_that_jenkins_allows():
    save("patterns/en/a.yaml", FAILING)
    run("check --engine python --junit junit.xml")
    root = ElementTree.parse("junit.xml")
    assert {name for case in root.iter("testcase") for name in case.attrib} == {"classname", "name"}
    assert root.find(".//failure").get("message").startswith("patterns/en/a.yaml:5:18: ")


def test_ten_annotations_reach_every_pattern_and_count_the_rest():
    save("corpora/en/a/false_positives.txt", "".join(f"cat {number}\n" for number in range(14)))
    save("patterns/en/b.yaml", FAILING)
    errors = [line for line in run("check --engine python --annotations").stdout.splitlines() if "::error" in line]
    assert len(errors) == 10 and "file=patterns/en/b.yaml" in errors[1] and "::6 more are in" in errors[-1]


def test_watch_reports_every_pattern_after_checking_one(monkeypatch):
    save("patterns/en/b.yaml", FAILING)
    steps = [
        lambda: save("patterns/en/a.yaml", GOOD + "# saved\n"),
        lambda: Path("patterns/en/b.yaml").unlink(),
        lambda: save("patterns/en/b.yaml.txt", GOOD),
        lambda: Path("patterns/en/b.yaml.txt").unlink(),
    ]
    seen, wait = [], WatchedCheck.wait

    def next_step(watched):
        seen.append(junit_counts())
        if not steps:
            raise SystemExit(0)
        steps.pop(0)()
        wait(watched)

    monkeypatch.setattr(WatchedCheck, "wait", next_step)
    assert run("check --watch --engine python --junit junit.xml").exit_code == 0
    assert seen == [(4, 1, 0), (4, 1, 0), (2, 0, 0), (3, 0, 1), (2, 0, 0)]


def test_watch_sees_a_new_file_in_a_glob_and_a_change_to_a_parent():
    save("corpora/manifest.yaml", "corpora:\n  real: {language: en, path: '*/*.txt', licence: MIT, credit: nobody}\n")
    save("corpora/old/one.txt", "cat\n")
    save("base/parent.yaml", GOOD)
    save("patterns/en/a.yaml", "extends: ../../base/parent.yaml\n")
    watched = WatchedCheck([], [], Workspace.find())

    def records():
        watched.run(lambda patterns, packs: check(patterns, engines=["python"], manifest=True, packs=packs))
        return watched.whole.tallies[-1].records

    assert records() == 1
    save("corpora/new/two.txt", "cat\n")
    watched.wait()
    assert (records(), watched.whole.outcome) == (2, Outcome.PASS)
    save("base/parent.yaml", FAILING)
    watched.wait()
    assert (records(), watched.whole.outcome) == (2, Outcome.FAIL)
