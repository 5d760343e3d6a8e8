import doctest
from pathlib import Path

import pytest

import morphrex
from specs import write_spec

BODY = "match: [sent]\ntrue_positives: It was sent.\nfalse_positives: {}\n"


def test_the_examples_of_the_manual():
    failed, tried = doctest.testfile(
        str(Path(__file__).parents[1] / "docs/reference/python.md"), module_relative=False, encoding="utf-8"
    )
    assert (failed, tried > 5) == (0, True)


def test_every_public_name_is_there():
    assert all(getattr(morphrex, name) for name in morphrex.__all__)
    assert not hasattr(morphrex, "nothing")


def test_a_loaded_spec_outlives_its_file(tmp_path):
    path = write_spec(tmp_path, "match: [sent]", "en")
    spec = morphrex.load(path)
    path.unlink()
    assert morphrex.find(spec, "🎉 Sent") == [("probe", "en", 2, 6, "Sent")]


def test_a_name_of_several_patterns_is_refused_where_one_is_due():
    with pytest.raises(morphrex.InputError, match="this names 7 patterns"):
        morphrex.compile("en")


def test_check_returns_a_failure(tmp_path):
    result = morphrex.check(write_spec(tmp_path, BODY.format("Not sent."), "en"), engines=["python"])
    assert result.outcome is morphrex.Outcome.FAIL
    assert [(finding.kind, finding.row.text) for finding in result.findings] == [("false-alarm", "Not sent.")]


def test_check_takes_compiled_patterns_and_one_corpus(tmp_path):
    pattern = morphrex.compile(write_spec(tmp_path, BODY.format("Unsent."), "en"))
    (corpus := tmp_path / "real.txt").write_text("sent, sent\nno\n")
    result = morphrex.check(pattern, engines="python", corpora=corpus)
    assert result.outcome is morphrex.Outcome.PASS
    assert [(tally.records, tally.matches) for tally in result.tallies if tally.is_corpus] == [(2, {"python": 2})]


def test_a_list_of_patterns_is_not_dropped_in_silence():
    with pytest.raises(TypeError, match=r"check\(\*patterns\)"):
        morphrex.check(["tr/x-mention"], engines=["python"])
