"""`morphrex diff` against git revisions."""

import os
import subprocess
from pathlib import Path

import pytest

from morphrex.errors import InputError
from morphrex.files import write_atomically
from workbench.specs import run, run_json, run_process, write_spec

SPEC = "use: [words]\nmatch: [<word-list>]"
WORDS = Path("patterns/en/shared/words.yaml")


def git(*arguments):
    who = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *who, *arguments], check=True, capture_output=True, text=True).stdout


def commit(words):
    write_atomically(WORDS, f"terms:\n  word-list: {{phrases: [{words}]}}\n")
    git("add", "-A")
    git("commit", "-qm", words)


def gained(*arguments):
    return {each["name"]: each["forms"][0]["gained"]["examples"] for each in run_json("diff", *arguments)[:-1]}


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch, require_tool):
    """The workspace is a folder within it."""
    require_tool("git")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path))
    (tmp_path / "repo/güards").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "repo/güards")
    git("init", "-qb", "main", "..")
    write_spec("en", SPEC, "patterns/en/done.yaml")
    write_atomically(Path("corpora/en/done/true_positives.txt"), "one\n")
    commit("one")
    commit("one, two")


def test_the_working_tree_against_a_revision():
    assert gained() == {}
    write_atomically(WORDS, "terms:\n  word-list: {phrases: [one, two, three]}\n")
    status = git("status", "--porcelain")
    assert gained() == gained("en/done") == gained(str(WORDS)) == {"en/done": ["three"]}
    assert gained("HEAD~1") == gained("--rev", "HEAD~1", "patterns/en/done.yaml") == {"en/done": ["two", "three"]}
    assert git("status", "--porcelain") == status


def test_two_revisions_and_the_merge_base():
    git("switch", "-qc", "topic", "HEAD~1")
    commit("one, four")
    assert run_json("diff", "main..topic")[0]["lost"] == 1
    assert (gained("main...topic"), run_json("diff", "main...topic")[0]["lost"]) == ({"en/done": ["four"]}, 0)


def test_added_and_deleted_patterns():
    Path("patterns/en/done.yaml").unlink()
    write_spec("en", "match: [new]", "patterns/en/fresh.yaml")
    assert [(each["name"], each["status"]) for each in run_json("diff")[:-1]] == [
        ("en/done", "removed"),
        ("en/fresh", "added"),
    ]
    assert run_json("diff", "en/done")[0]["lost"] == 2


def test_the_old_version_has_its_own_examples_and_pack():
    write_atomically(Path("corpora/en/done/true_positives.txt"), "two\n")
    write_atomically(
        Path("patterns/languages/en/own.yaml"), "language: en\nextends: en\nwriting: {also_written: {o: ô}}\n"
    )
    pack, pattern, _ = run_json("diff")
    assert (pack["status"], pack["rules"][-1]["new"]) == ("added", ["ô"])
    assert pattern["regex_changed"] and [rule["old"] + rule["new"] for rule in pattern["rules"]] == [["one"], ["two"]]


def test_a_fault_in_the_old_version_is_placed_in_its_revision():
    commit("<nothing>")
    write_atomically(WORDS, "terms:\n  word-list: {phrases: [one]}\n")
    done = run_process("diff")
    assert done.returncode == 2 and done.stderr.startswith("HEAD:güards/patterns/en/shared/words.yaml:2:")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--rev", "mian"], "knows no revision 'mian'"),
        (["--rev=--all"], "knows no revision"),
        (["en/dne"], "did you mean 'en/done'"),
        (["tr/x-mention"], "in neither HEAD nor the working tree"),
    ],
)
def test_bad_input(arguments, message):
    with pytest.raises(InputError, match=message):
        run("diff", *arguments)


def test_outside_a_repository(tmp_path, monkeypatch):
    (tmp_path / "plain").mkdir()
    monkeypatch.chdir(tmp_path / "plain")
    with pytest.raises(InputError, match="name both"):
        run("diff", write_spec("en", "match: [done]"))
