"""Reads the released JSON export, as an app in a language without a target would."""

import json
from pathlib import Path

import regex

document, examples = (json.loads(Path(name).read_bytes()) for name in ("guards.json", "guards.examples.json"))
assert document["format_version"] == examples["format_version"] == 1
rows = {(row["language"], row["name"]): row for row in document["patterns"]}
assert {key: row["draft"] for key, row in rows.items()} == {
    ("en", "done"): False,
    ("eo", "done"): False,
    ("en", "sketch"): True,
}
assert len(examples["examples"]) == 10
for example in examples["examples"]:
    source = rows[example["language"], example["name"]]["regex"]
    assert [list(found.span()) for found in regex.finditer(source, example["text"])] == example["spans"]
