"""What `scan` tells of each match, and its frequencies."""

import json

import pytest

from workbench.specs import run, run_json, write_spec

SPEC = """
    terms:
      act: {verb: [send, save], data: {kind: change}}
    match:
      - {name: counted, phrases: <act> <number>}
      - <act> <word> away
      - done
"""


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_spec("en", SPEC)
    texts = ["🎉 Sent 12, saved 3.", "Done, and sends `it` away."]
    (tmp_path / "texts.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))


@pytest.mark.parametrize("engine", [[], ["--engine", "python"], ["--engine", "reference"]])
def test_a_match_has_its_rule_terms_lemma_and_data(engine):
    first, _, plain, quoting = run_json("scan", "spec.yaml", "texts.jsonl", "--markdown", *engine)
    assert (first["rule"], first["lemma"], first["data"]) == ("counted", "send", {"kind": "change"})
    assert first["terms"] == [
        {"term": "act", "start": 2, "end": 6, "text": "Sent", "lemma": "send", "data": {"kind": "change"}},
        {"term": "number", "start": 7, "end": 9, "text": "12", "lemma": None, "data": {}},
    ]
    assert (plain["rule"], plain["terms"], plain["lemma"], plain["data"]) == ("3", [], None, {})
    assert quoting["terms"][1]["text"] == "`it`"


@pytest.mark.parametrize(
    ("field", "counts"),
    [
        ("lemma", [("send", 2), (None, 1), ("save", 1)]),
        ("term", [("act", 3), ("number", 2), (None, 1), ("word", 1)]),
        ("rule", [("counted", 2), ("2", 1), ("3", 1)]),
    ],
)
def test_frequencies(field, counts):
    rows = run_json("scan", "spec.yaml", "texts.jsonl", "--markdown", "--count-by", field)
    assert rows == [{"pattern": "en/spec", field: value, "count": count} for value, count in counts]


def test_frequencies_as_text():
    shown = run("scan", "spec.yaml", "texts.jsonl", "--markdown", "--count-by", "lemma").stdout
    assert shown.splitlines() == ["2  en/spec  send", "1  en/spec  (no lemma)", "1  en/spec  save"]
