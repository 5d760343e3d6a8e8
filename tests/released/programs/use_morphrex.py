"""Uses everything that docs/python.md named in the release. It runs in the saved workspace."""

from pathlib import Path

import morphrex
from morphrex import CheckResult, Diagnostic, InputError, Match, MorphrexError, Outcome, Pattern, Position, Spec

spec = morphrex.load("eo/done")
assert isinstance(spec, Spec)
assert (spec.name, spec.language, spec.id, spec.draft) == ("done", "eo", "eo/done", False)
assert spec.about == "Something was done." and spec.path.samefile("patterns/eo/done.yaml")
assert morphrex.load(source=Path("patterns/en/sketch.yml"), workspace=".").draft

pattern = morphrex.compile(spec)
assert isinstance(pattern, Pattern) and pattern.spec.id == spec.id and not list(pattern.notices)
assert isinstance(pattern.regex, str) and morphrex.compile(source="eo/done", workspace=Path()).regex == pattern.regex
assert pattern.matches("Mi sendis.") is True and pattern.matches(text="Mi ne sendis.") is False

[match] = pattern.find(text="😀 Mi sendis dosieron.")
name, language, start, end, text = match
five = ("done", "eo", 5, 20, "sendis dosieron")
assert (match.pattern, match.language, match.start, match.end, match.text) == (name, language, start, end, text) == five
assert match == five == Match(*five) and hash(match) == hash(five) and match[2:4] == (5, 20) and len(match) == 5
assert isinstance(match, tuple) and isinstance(match, Match) and match._replace(start=0).start == 0
assert match._asdict() == dict(zip(Match._fields, five, strict=True))
assert repr(match) == "Match(pattern='done', language='eo', start=5, end=20, text='sendis dosieron')"
assert morphrex.find("en/done", "I sent it", workspace=".") == [("done", "en", 0, 6, "I sent")]
assert morphrex.find(source=pattern, text="nenio") == []

result = morphrex.check(pattern, "en/sketch", engines=["python"], corpora=["corpora/real/notes.txt"], manifest=False)
assert isinstance(result, CheckResult) and result.outcome is Outcome.PASS and not result.examples_only
assert all(isinstance(note, str) for note in result.notes)
assert [(engine.name, bool(engine.version), engine.looked) for engine in result.engines] == [("python", True, True)]
[tally] = (each for each in result.tallies if each.pattern == "eo/done" and each.is_corpus)
assert (tally.set, tally.records, tally.matches) == ("corpora/real/notes.txt", 2, {"python": 1})
assert tally.outcome is Outcome.PASS
[finding] = result.findings
assert (finding.kind, finding.pattern, finding.set) == ("missed", "en/sketch", "true_positives")
assert finding.message and finding.mend and finding.outcome is Outcome.PASS and finding.position.line == 7
assert (finding.row.record, finding.row.text, dict(finding.row.answers)) == (2, "perhaps", {"python": ()})
assert morphrex.check(spec, engines=["python"], workspace=".").examples_only
assert {outcome.name: outcome.value for outcome in Outcome} == {"PASS": 0, "FAIL": 1, "BLIND": 3}

try:
    morphrex.load("eo/dnoe")
except InputError as error:
    [problem] = error.diagnostics
    assert isinstance(error, MorphrexError) and isinstance(problem, Diagnostic)
    assert problem.message and "eo/done" in problem.mend
    assert problem.position == Position(file="eo/dnoe", line=0, column=0)
else:
    raise AssertionError("a mistyped name was loaded")
