"""Reading Markdown, in each place that offers it."""

import json

import pytest
from click.testing import CliRunner

import morphrex
from morphrex.cli import morphrex as command
from specs import compile_spec

PATTERN = """
language: en
about: A claim.
match: [was sent, "committed : <word>"]
unless: {asked: {later_in_clause: "?"}}
true_positives: |
  [[Committed: a]]
  > It [[was sent]]
  # markdown: yes
  | It [[was sent]] | More? |
false_positives: |
  It was sent?
  # markdown: yes
  > It was sent
"""
QUOTED, LINKED = "> It was sent", "It was [sent](https://a.b/c?d)."


@pytest.fixture
def run(tmp_path, monkeypatch):
    (tmp_path / "patterns" / "en").mkdir(parents=True)
    (tmp_path / "patterns" / "en" / "claim.yaml").write_text(PATTERN)
    (tmp_path / "corpora").mkdir()
    rows = [{"text": QUOTED, "claim": False}, {"text": LINKED, "claim": True}, {"text": "`was sent`", "claim": False}]
    (tmp_path / "corpora" / "a.jsonl").write_text("\n".join(map(json.dumps, rows)))
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(command, words, catch_exceptions=False)


def test_a_match_has_the_text_of_the_original(tmp_path):
    pattern = compile_spec(tmp_path, 'match: [was sent, "committed : <word>"]', "en")
    text = "🎉 Committed: `85c7b08`. It was `not` sent."
    assert [match.text for match in morphrex.find(pattern, text, markdown=True)] == ["Committed: `85c7b08`"]
    assert pattern.matches(QUOTED)
    assert not pattern.matches(QUOTED, markdown=True)


def test_scan_score_and_explain(run):
    [line] = run("scan", "en/claim", "corpora/a.jsonl", "--markdown", "--json").stdout.splitlines()
    assert json.loads(line)["text"] == "was [sent"
    score = json.loads(run("score", "en/claim", "corpora/a.jsonl", "--label=claim", "--markdown", "--json").stdout)
    assert (score["recall"], score["precision"]) == (1, 1)
    explained = json.loads(run("explain", "en/claim", "--markdown", "--json", LINKED).stdout)
    assert (explained["matched"], explained["text"]) == (True, LINKED)


@pytest.mark.parametrize(("key", "flags", "matches"), [("no", [], 2), ("true", [], 1), ("no", ["--markdown"], 1)])
def test_check_by_manifest_and_by_flag(run, tmp_path, key, flags, matches):
    entry = f"language: en, path: a.jsonl, licence: MIT, credit: us, markdown: {key}"
    (tmp_path / "corpora" / "manifest.yaml").write_text(f"corpora: {{replies: {{{entry}}}}}")
    result = run("check", "--engine=python", *flags)
    assert result.exit_code == 0
    assert next(line for line in result.stdout.splitlines() if " replies " in line).split()[3] == str(matches)


def test_the_report_quotes_the_original(run, tmp_path):
    run("report", "--engine=python", "--corpus=corpora/a.jsonl", "--markdown", "--out=page.html")
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "was [sent]" in page
    assert "`was sent`" not in page
