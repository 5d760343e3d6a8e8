import json

import pytest
from click.testing import CliRunner

from morphrex.cli import morphrex
from morphrex.errors import InputError

SPEC = "language: tr\nabout: One word.\nmatch: [tamam]\n"
# Two found, one missed, two false alarms, one rightly left alone.
ROWS = [("tamam", 1), ("TAMAM.", 1), ("oldu", 1), ("tamam mı \x1b", 0), ("tamam değil", 0), ("yok", 0)]
CSV = "Text;Done\n" + "".join(f"{text};{'Yes' if label else 'no '}\n" for text, label in ROWS)


@pytest.fixture
def score(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "word.yaml").write_text(SPEC, encoding="utf-8")

    def run(content, *options, name="a.csv", label="done"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        arguments = ["score", "word.yaml", name, "--label", label, *options]
        return CliRunner().invoke(morphrex, arguments, catch_exceptions=False)

    return run


def test_the_figures_and_the_wrong_records_are_shown(score):
    result = score(CSV)
    assert result.exit_code == 0
    for shown in ("66.6%  2 of 3 positive", "50.0%  2 of 4 matched", "a.csv:4: oldu", "a.csv:5: [[tamam]] mı \\u001b"):
        assert shown in result.stdout
    assert "PASS" not in result.stdout


def test_json_has_the_same_figures(score):
    lines = "\n".join(json.dumps({"text": text, "done": bool(label)}) for text, label in ROWS)
    found = json.loads(score(lines, "--json", "--limit", "1", name="a.jsonl").stdout)
    assert (found["recall"], found["precision"], found["false_positives"], found["records"]) == (2 / 3, 0.5, 2, 6)
    assert found["false_alarms"] == [{"file": "a.jsonl", "record": 4, "line": 4, "text": ROWS[3][0], "spans": [[0, 5]]}]


@pytest.mark.parametrize(
    ("option", "share", "code"),
    [
        ("--min-precision", "50", 0),
        ("--min-precision", "50.1%", 1),
        ("--min-recall", "0.66", 0),
        ("--min-recall", "0.67", 1),
        ("--min-recall", "1", 1),
        ("--min-recall", "101", 2),
        ("--min-recall", "nan", 2),
    ],
)
def test_thresholds(score, option, share, code):
    assert score(CSV, option, share).exit_code == code


def test_what_was_not_measured_is_blind(score):
    assert score("text,done\n").exit_code == 3
    assert score("text,done\nyok,0\n", "--min-recall", "90").exit_code == 3
    assert score("text,done\nyok,1\n", "--min-recall", "90", "--min-precision", "90").exit_code == 1


def test_a_label_is_never_guessed(score):
    with pytest.raises(InputError, match=r"(?s)a.csv:2:1: the label 'DOĞRU'.*a.csv:3:1: 'done' is empty"):
        score("text,done\ntamam,DOĞRU\nyok,\n")
    with pytest.raises(InputError, match="did you mean 'Done'"):
        score(CSV, label="dnoe")
    with pytest.raises(InputError, match="did you mean 'claim'"):
        score("text,done\ntamam,claim\n", "--positive", "clam")
    assert json.loads(score("text,done\ntamam,claim\nyok,\n", "--positive", "Claim", "--json").stdout)["recall"] == 1
