import gzip
import io
import json
from pathlib import Path

import pytest

from morphrex.conformance.corpora.json_values import read_json_values
from morphrex.errors import InputError

VALUES = [{"text": "a ş", "ok": True}, {"text": "b\n", "more": [None, -1.5]}]


def read(path):
    return [(each.number, each.line, each.value) for each in read_json_values(path)]


def test_an_array_is_numbered_by_place_and_lines_by_line(tmp_path):
    (array := tmp_path / "a.json.gz").write_bytes(gzip.compress(json.dumps(VALUES, indent=1).encode()))
    assert read(array) == [(1, 2, VALUES[0]), (2, 6, VALUES[1])]
    for name in ("a.jsonl", "a.json", "a.log"):
        (tmp_path / name).write_text("\n\n".join(map(json.dumps, VALUES)))
        assert read(tmp_path / name) == [(1, 1, VALUES[0]), (3, 3, VALUES[1])]


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(json.dumps(VALUES).encode())))
    assert read(Path("-")) == [(1, 1, VALUES[0]), (2, 1, VALUES[1])]


@pytest.mark.parametrize("limit", range(1, 24))
def test_an_array_on_one_long_line_may_be_cut_anywhere(tmp_path, monkeypatch, limit):
    monkeypatch.setattr("morphrex.files.MAX_LINE_LENGTH", limit)
    (path := tmp_path / "a.json").write_text(json.dumps(VALUES * 3))
    assert [value for *_, value in read(path)] == VALUES * 3


@pytest.mark.parametrize(
    ("content", "told"),
    [('[\n"a",\n "b" "c"]', ":3:6: .*expecting ','"), ('["a"', "not closed"), ('[{"a":\n 1,}]', ":2:.: broken JSON")],
)
def test_a_broken_array_is_refused_with_its_place(tmp_path, content, told):
    (path := tmp_path / "a.json").write_text(content)
    with pytest.raises(InputError, match=told):
        read(path)
