"""`check`, `compare` and `scan` as a user runs them."""

import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import pytest

from morphrex.cli.check_options import ENGINE_NAMES
from morphrex.engines.registry import ALL
from morphrex.files import write_atomically

MORPHREX = [sys.executable, "-m", "morphrex"]
SPEC = """\
language: tr
about: A word.
match: [tamam]
true_positives: |
  [[Tamam]].
false_positives: |
  Tamamen.
"""
# The two Python engines fold the dotless i differently.
DIVIDING = ["compare", "(?i)ı", "real.jsonl", "--engine", "python", "--engine", "python-re"]


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_atomically(Path("patterns/tr/word.yaml"), SPEC)
    texts = ["yok", "🎉 tamam İ \x1b[2J\n::error::[bold]<&\0\uffff 5%"]
    write_atomically(Path("real.jsonl"), "".join(json.dumps({"text": text}) + "\n" for text in texts))


def morphrex(*arguments, **environment):
    done = subprocess.run([*MORPHREX, *arguments], capture_output=True, encoding="utf-8", env=os.environ | environment)
    assert "Traceback" not in done.stderr
    return done


def rows_of(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_help_names_every_engine():
    assert ENGINE_NAMES == ALL


def test_a_pass_shows_versions_records_and_matches(require_engine):
    require_engine("swift")
    done = morphrex("check", "--corpus", "real.jsonl")
    lines = [line.split() for line in done.stdout.splitlines()]
    assert done.returncode == 0
    assert ["tr/word", "real.jsonl", "2", "1", "1", "ok"] in lines
    assert "NSRegularExpression, Swift" in done.stdout
    assert done.stdout.splitlines()[-1].startswith("PASS: python and swift agree on 2 examples and 2 corpus records")


def test_without_swift_it_is_blind_and_borrows_no_word():
    done = morphrex("check", PATH="")
    assert done.returncode == 3
    assert "--engine python" in done.stdout
    assert not any(word in done.stdout.lower() for word in ("pass", "fail", "agree", " ok"))


def test_a_failure_shows_the_row_and_its_text_stays_text():
    done = morphrex(*DIVIDING)
    assert done.returncode == 1
    assert "FAIL real.jsonl:2: regex: the engines differ" in done.stdout
    assert r"  python-re  8-9       🎉 tamam [[İ]] \u001b[2J\n::error::[bold]<&\u0000" in done.stdout
    assert r"  python     no match  🎉 tamam İ" in done.stdout


def test_a_failed_example_shows_its_origin_and_marks():
    write_atomically(Path("corpora/tr/word/true_positives.txt"), "# origin: a bug report\n[[Tamam oldu]].\n")
    done = morphrex("check", "--engine", "python")
    assert done.returncode == 1
    assert "origin: a bug report" in done.stdout
    assert "  expected  0-10  [[Tamam oldu]].\n  python    0-5   [[Tamam]] oldu." in done.stdout


def test_json_is_all_that_standard_output_holds():
    *_, tally, finding, verdict = rows_of(morphrex(*DIVIDING, "--json", GITHUB_ACTIONS="true"))
    assert (tally["type"], tally["records"], tally["matches"]) == ("set", 2, {"python": 0, "python-re": 1})
    assert (finding["file"], finding["record"]) == ("real.jsonl", 2)
    assert finding["answers"] == {"python": [], "python-re": [[8, 9]]}
    assert (verdict["type"], verdict["outcome"]) == ("verdict", "FAIL")


def test_annotations_point_at_the_line_and_corpus_text_is_not_obeyed(tmp_path):
    lines = morphrex(*DIVIDING, GITHUB_ACTIONS="true", GITHUB_WORKSPACE=str(tmp_path.parent)).stdout.splitlines()
    assert lines[0].startswith(f"::error file={tmp_path.name}/real.jsonl,line=2,title=morphrex FAIL::")
    assert lines[0].endswith("5%25")
    assert lines[-1] == f"::{lines[1].removeprefix('::stop-commands::')}::"


def test_junit_tells_the_outcomes_apart_and_never_keeps_an_old_verdict(tmp_path):
    def counts(*arguments, **environment):
        morphrex(*arguments, "--junit", "out/junit.xml", **environment)
        suite = ElementTree.parse("out/junit.xml").find("testsuite")
        return tuple(int(suite.get(name)) for name in ("tests", "failures", "errors"))

    assert counts(*DIVIDING) == (1, 1, 0)
    assert counts("check", PATH="") == (3, 0, 3)
    assert counts("check", "--engine", "python") == (2, 0, 0)
    assert counts("check", "tr/wrod") == (1, 0, 1)


def test_a_broken_spec_is_annotated_too():
    write_atomically(Path("patterns/tr/word.yaml"), SPEC + "abuot: x\n")
    done = morphrex("check", "--annotations")
    assert done.returncode == 2
    assert done.stdout.startswith("::error file=patterns/tr/word.yaml,line=8,col=1,")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["check", "--engine", "pyton"], "did you mean 'python'"),
        (["check", "--shard", "3/2"], "I/N"),
        (["check", "--corpus", "raal.jsonl"], "did you mean 'real.jsonl'"),
        (["check", "--junit", "real.jsonl"], "did not generate"),
        (["compare", "a", "real.jsonl", "--engine", "reference"], "runs patterns"),
        (["scan", "tr/word", "real.jsonl", "--engine", "all"], "one engine"),
    ],
)
def test_a_wrong_flag_is_bad_input(arguments, said):
    done = morphrex(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert said in done.stderr


@pytest.mark.parametrize("name", ["python", "reference"])
def test_scan_prints_code_point_offsets(name):
    [row] = rows_of(morphrex("scan", "tr/word", "real.jsonl", "--json", "--engine", name))
    assert row == {
        "rule": "1",
        "terms": [],
        "lemma": None,
        "data": {},
        "file": "real.jsonl",
        "record": 2,
        "start": 2,
        "end": 7,
        "text": "tamam",
        "pattern": "tr/word",
        "line": 2,
    }


def test_scan_tells_no_match_from_not_looking():
    write_atomically(Path("none.txt"), "yok")
    assert morphrex("scan", "tr/word", "none.txt").returncode == 0
    done = morphrex("scan", "tr/word", "none.txt", "--engine", "swift", PATH="")
    assert (done.returncode, done.stdout, done.stderr[:5]) == (3, "", "BLIND")


def test_watch_checks_again_only_what_was_saved_and_outlives_bad_input():
    write_atomically(Path("patterns/tr/other.yaml"), SPEC.replace("Tamamen", "Tamam"))
    command = [*MORPHREX, "check", "--watch", "--engine", "python"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8") as child:
        watchdog = threading.Timer(120, child.kill)
        watchdog.start()

        def next_run():
            lines = []
            while (line := child.stdout.readline()) and not line.startswith("Watching"):
                lines.append(line)
            return "".join(lines)

        try:
            assert "\nFAIL: 1 unmet expectation" in next_run()
            write_atomically(Path("patterns/tr/word.yaml"), SPEC + "abuot: x\n")
            assert "abuot" in next_run()
            write_atomically(Path("patterns/tr/word.yaml"), SPEC)
            output = next_run()
            assert "\nPASS: python alone ran 2 examples" in output
            assert "Unchanged, and still FAIL: patterns/tr/other.yaml" in output
            child.send_signal(signal.SIGINT)
            assert child.wait() == 130
        finally:
            watchdog.cancel()
            child.kill()
