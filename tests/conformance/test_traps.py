"""Probes that are known to divide the engines go through the comparison, which must report what was recorded."""

import json
from pathlib import Path

from morphrex.conformance.corpora import Corpus
from morphrex.conformance.referee import Referee
from morphrex.conformance.results import Kind, Outcome
from morphrex.conformance.text_sets import TextSet, answered_batches
from morphrex.engines.engine import Query
from morphrex.engines.pool import Pool
from morphrex.files import SURROGATE

RECORDED_AS = {
    "python": "py_regex",
    "swift": "nsre",
    "icu": "nsre",
    "python-re": "py_re",
    "swift-regex": "swift_scalar",
    "javascript": "js",
    "java": "java",
}
# Their answers follow the Unicode tables of the toolchain, which are newer than those of the recording.
MOVING = ("-unicode-", "-circled")


def is_comparable(trap):
    is_plain = not trap["flags"] and "group" not in trap and not SURROGATE.search(trap["text"])
    return is_plain and not any(part in trap["id"] for part in MOVING)


def recorded(trap, key):
    """An offset inside a surrogate pair is recorded as a half, and reported as the end of the pair."""
    spans = trap["spans"][key]
    return spans if spans == "error" else tuple((-int(-start // 1), -int(-end // 1)) for start, end in spans)


def test_the_recorded_divergences_are_reported(require_engine, tmp_path):
    lines = Path(__file__).with_name("traps.jsonl").read_text(encoding="utf-8").splitlines()
    traps = list(filter(is_comparable, map(json.loads, lines)))
    queries = [Query(trap["id"], trap["pattern"]) for trap in traps]
    sets = []
    for index, trap in enumerate(traps):
        (path := tmp_path / f"{index}.jsonl").write_text(json.dumps({"text": trap["text"]}))
        sets.append(TextSet(trap["id"], (index,), files=[Corpus(path)]))
    with Pool([require_engine(name) for name in RECORDED_AS], queries, timeout=60) as pool:
        referee = Referee(pool, queries)
        for batch, answers in answered_batches(pool, sets):
            referee.judge(batch, answers)
        result = referee.result()

    assert all(engine.looked for engine in result.engines)
    rows = {finding.pattern: finding.row for finding in result.findings if finding.kind is Kind.DIVERGENCE}
    for trap, tally in zip(traps, result.tallies, strict=True):
        expected = {name: recorded(trap, key) for name, key in RECORDED_AS.items()}
        if not trap["pattern"]:  # it is Foundation that refuses an empty regex, not ICU
            expected["icu"] = expected["python"]
        answers = {name: spans for name, spans in expected.items() if spans != "error"}
        assert set(tally.rejected_by) == set(expected) - set(answers), trap["id"]
        assert (trap["id"] in rows) == (len(set(answers.values())) > 1), trap["id"]
        if trap["id"] in rows:
            assert rows[trap["id"]].answers == answers, trap["id"]
    failed = [tally for tally in result.tallies if tally.outcome is Outcome.FAIL]
    print(f"{len(traps)} probes: {len(failed)} fail, {len(rows)} with different spans")
    assert len(rows) > 50
