"""`forms`, `diff`, `audit` and `explain` on patterns that narrow, nest and inherit terms."""

from pathlib import Path

import pytest

from morphrex.audit.terms import AuditedTerm
from workbench.specs import compiled, run, write_spec

SPEC = """
terms:
  mailing: {verb: [mail]}
  act: {verb: [<mailing>, send], except: [<odd>]}
  odd: {phrases: [sends]}
  thing: {noun: [file], with: Number=Plur, except: ["files'"]}
match: [I ...2 <act Tense=Past>, <act Tense=Pres Person=3 Number=Sing object=thing>]
unless:
  denied: {in_gap: never}
"""


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_forms_lists_what_the_lines_use():
    assert run("forms", write_spec("en", SPEC)).stdout.split() == ["I", "files", "mailed", "mails", "sent"]
    assert "mailing" in run("forms", "spec.yaml", "--term", "act").stdout.split()


def test_audit_judges_what_the_lines_use():
    term = AuditedTerm("act", compiled("en", SPEC).tree, ["verb"])
    assert list(filter(term.accepts, ["mailed", "mails", "mailing", "sends"])) == ["mailed", "mails"]


def test_diff_shows_what_a_child_changes():
    Path("child.yaml").write_text("extends: spec.yaml\nterms: {mailing: {verb: [post], data: {action: send}}}")
    shown = run("diff", write_spec("en", SPEC), "child.yaml").stdout
    assert "post: action=send" in shown
    assert "<act> gained 2 forms: posts, posted" in shown


def test_explain_names_a_veto_in_a_gap():
    assert "'denied'" in run("explain", write_spec("en", SPEC), "I never sent it").stdout
