"""A plain check runs the tables too, so one that is damaged cannot ship."""

import subprocess

import pytest

import morphrex
from morphrex.conformance.check import check
from morphrex.tables.encoding import _digits
from specs import compile_spec

SPEC = """
    terms:
      sent: {verb: [send], with: Tense=Past, data: {action: mail}}
    match:
      - name: first
        phrases: I <sent>
    true_positives: Today [[I sent]] it.
    false_positives: I send it.
"""


def damaged(pattern, old, new):
    """Changes a text that the tables hold."""
    old, new = (f" {''.join(_digits(ord(each)) for each in text)} " for text in (old, new))
    assert old in f"{pattern.tables} "
    pattern._tables = f"{pattern.tables} ".replace(old, new)[:-1]


def messages(result):
    return [finding.message for finding in result.findings]


@pytest.mark.parametrize("name", ["python", "swift"])
def test_tables_that_find_other_spans_fail(name, tmp_path, require_engine):
    pattern = compile_spec(tmp_path, SPEC, "en")
    assert morphrex.check(pattern, engines=[require_engine(name)]).outcome is morphrex.Outcome.PASS
    pattern._tables = compile_spec(tmp_path, SPEC.replace("I <sent>", "<sent>"), "en").tables
    [finding] = morphrex.check(pattern, engines=[name]).findings
    assert finding.row.answers == {name: ((6, 12),), f"{name}-tables": ((8, 12),)}


@pytest.mark.parametrize(("old", "new"), [("first", "other"), ("sent", "went"), ("send", "lend")])
def test_a_wrong_rule_term_or_lemma_fails_even_when_all_engines_say_it(old, new, tmp_path):
    pattern = compile_spec(tmp_path, SPEC, "en")
    damaged(pattern, old, new)
    result = morphrex.check(pattern, engines=["python"])
    assert result.outcome is morphrex.Outcome.FAIL
    assert new in messages(result)[0]


def test_engines_that_tell_different_things_fail(tmp_path, require_engine):
    pattern = compile_spec(tmp_path, SPEC, "en")

    class Other(type(require_engine("tables"))):
        name = "other"

        def start(self, queries, timeout):
            changed = compile_spec(tmp_path, SPEC.replace("mail", "post"), "en")
            return super().start([type(queries[0]).of(changed)], timeout)

    [message] = messages(check([pattern], engines=["python", Other()]))
    assert "python-tables has rule first, sent 8 12 send action=mail" in message
    assert "other has rule first, sent 8 12 send action=post" in message


def test_the_kept_script_runs_the_tables(tmp_path, require_tool):
    pattern, kept = compile_spec(tmp_path, SPEC, "en"), tmp_path / "kept"
    check([pattern], engines=["python"], keep_script=kept)
    subprocess.run([require_tool("swiftc"), "check.swift", "-o", "run"], cwd=kept, check=True)
    assert subprocess.run(["./run"], cwd=kept, capture_output=True).returncode == 0
    whole = pattern.tables
    damaged(pattern, "send", "lend")
    header = kept / "patterns.json"
    header.write_text(header.read_text().replace(whole, pattern.tables))
    replayed = subprocess.run(["./run"], cwd=kept, capture_output=True, text=True)
    assert (replayed.returncode, "lend" in replayed.stdout) == (1, True)
