"""Files saved with the release open whole, and its command line still answers in the same shape."""

import json
from pathlib import Path

import pytest

import morphrex
from released import interface

RELEASED = json.loads(Path(__file__).with_name("saved").joinpath("interface.json").read_bytes())


def test_the_workspace_is_read_whole(saved):
    result = morphrex.check(engines=["python"])
    assert result.outcome is morphrex.Outcome.PASS
    assert [(pack.language, pack.examples) for pack in result.packs] == [("eo", 3)]
    assert [(each.pattern, each.set, each.records, each.matches["python"]) for each in result.tallies] == [
        ("en/done", "true_positives", 2, 2),
        ("en/done", "false_positives", 2, 0),
        ("en/done", "known_false_alarms", 1, 1),
        ("en/done", "replies", 4, 3),
        ("en/sketch", "true_positives", 2, 1),
        ("en/sketch", "false_positives", 1, 0),
        ("en/sketch", "replies", 4, 0),
        ("eo/done", "true_positives", 2, 2),
        ("eo/done", "false_positives", 2, 0),
        ("eo/done", "known_misses", 1, 0),
        ("eo/done", "notes", 3, 2),
    ]


def test_a_pack_that_extends_a_shipped_one_still_holds(saved):
    result = morphrex.check(engines=["python"], workspace=saved / "extending")
    assert (result.findings, result.outcome) == ((), morphrex.Outcome.PASS)
    assert [pack.language for pack in result.packs] == ["az"]


def test_no_command_or_flag_is_gone():
    assert set(RELEASED["flags"]) - set(interface.flags()) == set()


@pytest.mark.parametrize("arguments", RELEASED["runs"])
def test_no_json_key_is_gone_or_of_another_type(saved, arguments):
    then, now = RELEASED["runs"][arguments], interface.json_shape(arguments)
    assert (now["exit"], set(then["keys"]) - set(now["keys"])) == (then["exit"], set())
