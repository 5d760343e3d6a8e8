"""The comparison must go red, or blind, for every way in which an engine can be wrong or not look."""

import sys
import textwrap

import pytest

from morphrex.conformance.check import compare
from morphrex.conformance.results import Kind, Outcome
from morphrex.conformance.verdict import verdict
from morphrex.engines.process import ProcessEngine
from morphrex.errors import InputError


class Faulty(ProcessEngine):
    """A real child process that runs `re`, with a fault put into `find` or into the protocol."""

    name = "faulty"

    def __init__(self, in_find="pass", before="pass"):
        self.script = textwrap.dedent(f"""
            import os, re, time
            from morphrex.engines.runners import protocol
            seen = []
            {before}
            def compile_query(query):
                def find(text):
                    spans = [found.span() for found in re.finditer(query.regex, text)]
                    seen.append(text)
                    {in_find}
                    return spans
                return find
            protocol.serve("faulty 1", compile_query)
        """)

    def command(self):
        return [sys.executable, "-c", self.script]


@pytest.fixture
def corpus(tmp_path):
    def write(*lines):
        path = tmp_path / "corpus.txt"
        path.write_text("".join(line + "\n" for line in lines), encoding="utf-8")
        return [path]

    return write


def test_agreement_passes_with_the_counts_of_each_engine(corpus):
    result = compare("a+", corpus("a aa", "b"), engines=["python", Faulty()])
    [tally] = result.tallies
    assert (result.outcome, tally.records, tally.matches) == (Outcome.PASS, 2, {"python": 2, "faulty": 2})
    assert verdict(result) == "python and faulty agree on 2 corpus records"


def test_one_engine_never_says_that_engines_agree(corpus):
    result = compare("a", corpus("a"), engines=["python", "python"])
    assert result.outcome is Outcome.PASS
    assert "agree" not in verdict(result)


def test_two_errors_that_cancel_in_the_total_still_fail(corpus):
    faulty = Faulty("spans = {'a': [], 'b': [(0, 1)]}.get(text, spans)")
    result = compare("a", corpus("a", "aa", "b"), engines=["python", faulty])
    assert result.tallies[0].matches == {"python": 3, "faulty": 3}
    assert result.outcome is Outcome.FAIL
    assert [(each.row.record, each.row.answers) for each in result.findings] == [
        (1, {"python": ((0, 1),), "faulty": ()}),
        (3, {"python": (), "faulty": ((0, 1),)}),
    ]


def test_every_divergence_is_counted_across_batches_and_the_first_are_kept(corpus):
    lines = ["a" if number % 1000 == 999 else "b" for number in range(12_000)]
    result = compare("a", corpus(*lines), engines=["python", Faulty("if text == 'a': return []")], max_rows=7)
    assert (result.tallies[0].records, result.tallies[0].divergent) == (12_000, 12)
    assert [finding.position.line for finding in result.findings] == list(range(1000, 8000, 1000))


def test_of_a_long_record_the_part_around_the_difference_is_kept(corpus):
    faulty = Faulty("if len(text) > 99: spans.remove((50_000, 50_001))")
    [finding] = compare("a", corpus("a " * 50_000), engines=["python", faulty]).findings
    assert len(finding.row.text) < 1000
    assert finding.row.offset < 50_000 < finding.row.offset + len(finding.row.text)
    assert set(finding.row.answers["python"]) - set(finding.row.answers["faulty"]) == {(50_000, 50_001)}


def test_a_regex_that_one_engine_rejects_fails(corpus):
    result = compare(r"\p{L}", corpus("a"), engines=["python", "python-re"])
    assert result.outcome is Outcome.FAIL
    assert [(finding.kind, finding.message[:17]) for finding in result.findings] == [
        (Kind.REJECTED, "python-re rejects")
    ]


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ({"in_find": "return []"}, "wrong answer to the probe"),
        ({"in_find": "return [(0, 1)]"}, "wrong answer to the probe"),
        ({"in_find": "if 'b' in seen: return []"}, "wrong answer to the probe"),
        ({"in_find": "spans = [(len(text[:a].encode()), b) for a, b in spans if text != 'a'] or spans"}, "probe"),
        ({"in_find": "if text == 'b': os.abort()"}, "signal 6"),
        ({"in_find": "if text == 'b': os._exit(0)"}, "ended before it had answered"),
        ({"in_find": "if text == 'b': time.sleep(60)"}, "no answer within"),
        ({"in_find": "if text == 'b': raise MemoryError"}, "gave up on this record"),
        ({"before": "raise SystemExit('no such library')"}, "no such library"),
        ({"before": "print('Welcome!', flush=True)"}, "garbled"),
        ({"before": "read = protocol._read_string; protocol._read_string = lambda: read().strip()"}, "another length"),
    ],
)
def test_an_engine_that_did_not_look_is_blind(corpus, fault, reason):
    timeout = 1 if "sleep" in str(fault) else 60
    result = compare("a", corpus("a", "b", " c"), engines=["python", Faulty(**fault)], timeout=timeout)
    assert result.outcome is result.tallies[0].outcome is Outcome.BLIND
    assert reason in result.findings[0].message
    assert result.tallies[0].matches["python"] == 1
    assert not {"agree", "pass", "fail"} & set(verdict(result).lower().split())


def test_a_failure_outranks_blindness(corpus):
    result = compare("(?i)ı", corpus("İ"), engines=["python", "python-re", Faulty(before="os._exit(1)")])
    assert result.outcome is Outcome.FAIL
    assert verdict(result) == "1 divergence; faulty did not look at everything"


def test_an_empty_corpus_is_blind(corpus):
    result = compare("a", corpus("", "  "), engines=["python"])
    assert (result.outcome, result.findings[0].kind) == (Outcome.BLIND, Kind.CORPUS_UNREAD)


def test_without_swift_the_python_results_remain(corpus, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = compare("a", corpus("a"))
    assert result.outcome is Outcome.BLIND
    assert result.tallies[0].answered == {"python": 1, "swift": 0}
    assert "install Swift" in result.findings[0].mend
    assert "--engine python" in result.findings[0].mend


def test_bad_input_half_way_stops_a_busy_engine(tmp_path):
    path = tmp_path / "corpus.jsonl"
    path.write_text('{"text": "b"}\n' * 10_000 + "{broken\n")
    with pytest.raises(InputError, match="10001"):
        compare("a", [path], engines=[Faulty("if text == 'b': time.sleep(600)")], timeout=600)


def test_a_hand_written_regex_differs_between_python_and_swift(tmp_path, require_engine):
    (path := tmp_path / "corpus.txt").write_text("Dosya indirildi.\nİndirilecek dosya yok.\n", encoding="utf-8")
    result = compare(r"(?i)\bindiril(?:di|ecek)\w*", [path], engines=["python", require_engine("swift")])
    assert result.outcome is Outcome.FAIL
    assert {finding.row.text.split()[0] for finding in result.findings} == {"İndirilecek"}
