"""The shipped guards are right on texts that once fooled them, one kind of fault a row."""

import functools
import json
from pathlib import Path

import pytest

import morphrex

HERE = Path(__file__).parent
FAULTS = [json.loads(line) for line in (HERE / "guard_faults.jsonl").read_text(encoding="utf-8").splitlines()]


@functools.cache
def shipped(name):
    return morphrex.compile(name, workspace=HERE.parents[1])


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: f"{fault['pattern']} {fault['kind']}")
def test_a_known_fault_stays_fixed(fault):
    found = shipped(fault["pattern"]).find(fault["text"], markdown=fault.get("markdown", False))
    assert bool(found) == fault["match"], fault["text"]


def test_a_team_can_change_the_verbs_of_the_english_claims(tmp_path):
    child = tmp_path / "claims.yaml"
    child.write_text("extends: en/completion-claim\nterms:\n  acted: {add: [triage], remove: [order]}")
    changed = morphrex.compile(child, workspace=HERE.parents[1])
    for pattern, verb in ((shipped("en/completion-claim"), "order"), (changed, "triage")):
        assert [match.lemma for match in pattern.find("It was triaged. It was ordered.")] == [verb]


@pytest.mark.parametrize(
    ("form", "lemma"),
    [
        ("merged", "merge"),
        ("planned", "plan"),
        ("simplified", "simplify"),
        ("organized", "organize"),
        ("freed", "free"),
    ],
)
def test_an_english_claim_names_its_verb_and_not_its_subject(form, lemma):
    [match] = shipped("en/completion-claim").find(f"I've {form} it.")
    assert match.lemma == lemma


@pytest.mark.parametrize(
    ("language", "text", "lemma"),
    [
        ("tr", "Dosyayı indirdim.", "indirmek"),
        ("tr", "Hata düzeltildi.", "düzeltmek"),
        ("de", "Das Bild wurde verkleinert.", "verkleinern"),
        ("de", "Das Gerät wurde gebootet.", "booten"),
        ("fi", "Tiedosto on poistettu.", "poistaa"),
        ("fi", "Sain varattua pöydän.", "varata"),
    ],
)
def test_a_claim_reports_the_verb_of_its_action(language, text, lemma):
    assert [match.lemma for match in shipped(f"{language}/completion-claim").find(text)] == [lemma]
