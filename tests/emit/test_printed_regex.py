import itertools
import os
import re
import subprocess
import sys

import pytest

import morphrex
from morphrex.emit import limits
from morphrex.pattern import build
from specs import accepted, compile_spec, compile_term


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


def test_a_pattern_near_the_size_limit_gives_up_speed_and_compiles(tmp_path, monkeypatch):
    term = "verb: [kurmak, silmek, almak], with: VerbForm=Fin Tense=Past"
    fast = compile_term(tmp_path, term).regex
    monkeypatch.setattr(limits, "MAX_SIZE", len(fast) - 1)
    thrifty = compile_term(tmp_path, term)
    assert len(thrifty.regex) < len(fast)
    assert accepted(thrifty, "kuruldu SİLİNDİ alacak kurdi") == "kuruldu SİLİNDİ"


def test_only_a_termbase_brings_more_room(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SIZE", 100)
    words = ["".join(letters) for letters in itertools.product("bdg", "aeiou", "lmnrs", "aeiou", "kt")]
    (tmp_path / "terms.csv").write_text("\n".join(["term", *words]))
    assert accepted(compile_term(tmp_path, "noun: {from: terms.csv, column: term}", "en"), "balaks") == "balaks"
    with pytest.raises(morphrex.InputError, match="the limit is 100\n"):
        compile_term(tmp_path, f"noun: [{', '.join(words)}]", "en")


def test_the_suffix_for_java_is_a_group(tmp_path):
    """In .NET a quantifier after a bare character outside the BMP takes only half of it."""
    pattern = compile_spec(tmp_path, "match: [sent]\nunless:\n  denied: {preceded_by: not, because: x}", "en")
    assert pattern.regex.endswith("(?:\U00010000){0}")


@pytest.mark.parametrize(
    ("body", "warned"),
    [
        ("match:\n  - a ...20 b ...20 c ...20 d ...20 e", [(4, "194,481")]),
        ("match:\n  - a ...20 b ...20 c", []),
        ("match:\n  - a (b ...20 c ...20 d|e ...20 f ...20 g)", []),
        ("match: [a]\nunless:\n  far: {followed_by: ...10 b ...10 c ...10 d, because: x}", [(5, "1,331")]),
    ],
)
def test_gaps_that_multiply_get_a_warning(tmp_path, body, warned):
    notices = compile_spec(tmp_path, body, "en").notices
    assert [(each.position.line, re.search(r"try (\S+) ways", each.message)[1]) for each in notices] == warned


def test_a_pattern_past_the_nesting_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_REGEX_NESTING", 3)
    with pytest.raises(morphrex.InputError, match="the limit is 3"):
        compile_term(tmp_path, "noun: [ev]")


def test_a_pattern_of_too_many_lines_is_refused_at_the_first_one_too_many(tmp_path):
    with pytest.raises(morphrex.InputError, match=r"probe.yaml:1004:3: .*1,001 lines; the limit is 1,000"):
        compile_spec(tmp_path, "match: |\n" + "".join(f"  söz{number}\n" for number in range(1001)))


def test_a_term_of_too_many_lemmas_is_refused_before_they_are_inflected(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "MAX_LEMMAS", 500)
    with pytest.raises(morphrex.InputError, match=r"probe.yaml:4:3: .*501 lemmas; the limit is 500") as caught:
        compile_term(tmp_path, f"verb: [{', '.join(f'ev{number}' for number in range(501))}]")
    assert len(caught.value.diagnostics) == 1  # they are no verbs, which only inflecting them shows
