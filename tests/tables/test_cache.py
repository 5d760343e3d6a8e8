"""A compiled pattern is kept by the content of its files."""

import pytest

from morphrex.compiled import loading
from morphrex.spec.workspace import Workspace
from specs import write_spec


@pytest.fixture
def compile_file(tmp_path, monkeypatch):
    monkeypatch.setenv("MORPHREX_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(loading, "_CLOCK_TICK", 0)

    def compile_file(match):
        [pattern] = loading.compile_patterns([write_spec(tmp_path, f"match: [{match}]", "en")], Workspace(None))
        return pattern, [found.text for found in pattern.find("one two")]

    return compile_file


def test_the_same_content_is_not_compiled_again(compile_file):
    (first, _), (second, found) = compile_file("one"), compile_file("one")
    assert ("tree" in vars(first), "tree" in vars(second)) == (True, False)
    assert (second.regex, found) == (first.regex, ["one"])


def test_other_content_is(compile_file):
    assert [compile_file(word)[1] for word in ("one", "two", "one")] == [["one"], ["two"], ["one"]]


def test_a_damaged_entry_is_made_again(compile_file, tmp_path):
    first, _ = compile_file("one")
    for entry in (tmp_path / "cache" / "patterns").iterdir():
        entry.write_bytes(entry.read_bytes().replace(b"[", b"("))
    second, found = compile_file("one")
    assert (second.regex, second.tables, found) == (first.regex, first.tables, ["one"])


def test_a_file_that_changed_while_it_was_read_is_not_kept(compile_file, tmp_path, monkeypatch):
    monkeypatch.setattr(loading, "_CLOCK_TICK", 10**12)
    compile_file("one")
    assert not list((tmp_path / "cache").glob("patterns/*"))
