import os
import re
import subprocess
import sys

import pytest

import morphrex
from morphrex.emit import limits
from specs import compile_spec, compile_term


def compiled_with_hash_seed(seed):
    command = [sys.executable, "-m", "morphrex", "compile", "tr/completion-claim", "de/error-report"]
    return subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed})


def test_the_bytes_do_not_depend_on_the_hash_seed():
    assert compiled_with_hash_seed("1") == compiled_with_hash_seed("2")


def test_the_regex_keeps_to_what_all_engines_read_alike():
    printed = morphrex.compile("tr/completion-claim").regex
    assert re.findall(r"\\[bBwWsSdDpP]|\(\?[a-zA-Z>]|\(\?<[^=!]|[.*+]|\{\d+,\}", printed) == []
    assert len(printed) < 150_000


def test_a_pattern_past_the_size_limit_is_told_what_to_cut(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SIZE", 1000)
    with pytest.raises(morphrex.InputError, match=r"(?s)probe.yaml:4:3: .*the limit is 1,000.*<it> takes about"):
        compile_term(tmp_path, "noun: [ev]")


def test_a_pattern_past_the_nesting_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_NESTING", 3)
    with pytest.raises(morphrex.InputError, match="the limit is 3"):
        compile_term(tmp_path, "noun: [ev]")


def test_a_pattern_of_too_many_lines_is_refused_at_the_first_one_too_many(tmp_path):
    with pytest.raises(morphrex.InputError, match=r"probe.yaml:1004:3: .*1,001 lines; the limit is 1,000"):
        compile_spec(tmp_path, "match: |\n" + "".join(f"  söz{number}\n" for number in range(1001)))
