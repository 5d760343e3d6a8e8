import subprocess

import pytest

from morphrex.compiled.loading import compile_patterns
from morphrex.conformance.check import check
from morphrex.conformance.results import Kind, Outcome, Shard
from morphrex.conformance.scan import scan
from morphrex.conformance.verdict import verdict
from morphrex.conformance.watching import Watcher
from morphrex.engines.engine import Engine, Query
from morphrex.engines.registry import ENGINES
from morphrex.errors import InputError
from morphrex.files import write_atomically
from morphrex.spec.workspace import Workspace

SPEC = """\
language: tr
about: Something was set up.
terms:
  done: {verb: [kurmak], with: VerbForm=Fin Tense=Past, without: Polarity=Neg}
match: |
  <done>
unless:
  asked: {followed_by: <question-particle>, because: It asks.}
  denied: {earlier_in_clause: sanki, because: It only seems so.}
true_positives: |
  🎉 Saat [[kuruldu]].
false_positives: |
  Saat kuruldu mu?
  Sanki saat kuruldu.
"""
OTHER_SPEC = "language: en\nabout: A word.\nmatch: [done]\ntrue_positives: '[[Done]].'\nfalse_positives: Undone.\n"
CREDITED = "licence: MIT, credit: its authors"


@pytest.fixture
def run(tmp_path):
    def run(spec=SPEC, files=None, engines=("python",), **options):
        for name, text in {"patterns/tr/done.yaml": spec, **(files or {})}.items():
            write_atomically(tmp_path / name, text)
        workspace = Workspace(tmp_path)
        return check(compile_patterns([], workspace), workspace, engines=engines, **options)

    return run


class Deaf(Engine):
    """Runs another regex than the pattern's, as a broken export would."""

    name = "deaf"
    takes_any_regex = False

    def start(self, queries, timeout):
        return ENGINES["python"].start([Query(query.name, "never") for query in queries], timeout)


def test_each_engine_finds_what_the_reference_matcher_finds(run, engine, tmp_path):
    texts = "KURULDU, kurduk; kurulmuş mu?\nsanki 🎉 kuruldu. Kurulmus\u0327\n**kuruldu** mu\n_kuruldu_\n"
    result = run(files={"a.txt": texts}, engines=["reference", engine], corpora=[tmp_path / "a.txt"])
    assert (result.outcome, result.findings) == (Outcome.PASS, ())
    assert result.tallies[-1].matches == {"reference": 4, engine.name: 4}


def test_without_a_corpus_it_says_examples_only(run):
    result = run()
    assert result.outcome is Outcome.PASS
    assert verdict(result).endswith("(examples only)")


@pytest.mark.parametrize(
    ("name", "line", "kind"),
    [
        ("true_positives", "Saat silindi.", Kind.MISSED),
        ("true_positives", "[[Saat kuruldu]].", Kind.MISSED),
        ("true_positives", "[[Kuruldu]] ve kuruldu.", Kind.MISSED),
        ("false_positives", "Şirket kuruldu.", Kind.FALSE_ALARM),
        ("known_misses", "Alarm [[kuruldu]].", Kind.HOLE_CLOSED),
        ("known_false_alarms", "Kuruldu mu?", Kind.HOLE_CLOSED),
    ],
)
def test_an_unmet_expectation_fails_except_in_a_draft(run, name, line, kind):
    files = {f"corpora/tr/done/{name}.txt": f"# origin: production\n{line}\n"}
    result = run(files=files)
    [finding] = result.findings
    assert (result.outcome, finding.kind, finding.row.origin) == (Outcome.FAIL, kind, "production")
    assert (finding.position.file.endswith(f"{name}.txt"), finding.position.line) == (True, 2)

    draft = run(SPEC + "status: draft\n", files)
    assert (draft.outcome, [each.draft for each in draft.findings]) == (Outcome.PASS, [True])
    assert "1 finding in drafts" in verdict(draft)


def test_holes_that_are_still_holes_pass(run):
    result = run(SPEC + "known_misses: Saat [[ayarlandı]].\nknown_false_alarms: Şirket 1923'te kuruldu.\n")
    assert (result.outcome, len(result.tallies)) == (Outcome.PASS, 4)


def test_a_divergence_blocks_even_a_draft(run):
    result = run(SPEC + "status: draft\n", engines=["python", Deaf()])
    assert (result.outcome, result.findings[0].kind) == (Outcome.FAIL, Kind.DIVERGENCE)


def test_a_rule_that_no_example_needs_fails(run):
    result = run(SPEC.replace("  <done>\n", "  <done>\n  tamam\n").replace("  Sanki saat kuruldu.\n", ""))
    assert result.outcome is Outcome.FAIL
    assert [finding.kind for finding in result.findings] == [Kind.IDLE_RULE] * 2


def test_both_kinds_of_example_are_required(run):
    with pytest.raises(InputError, match="tr/done has no false_positives"):
        run(SPEC[: SPEC.index("false_positives")])


def test_a_manifest_corpus_goes_to_its_language_and_a_named_one_to_all(run, tmp_path):
    manifest = f"corpora:\n  turkish: {{language: tr, path: tr.txt, {CREDITED}}}"
    files = {"patterns/en/word.yaml": OTHER_SPEC, "corpora/manifest.yaml": manifest, "corpora/tr.txt": "kuruldu"}
    matches = []
    result = run(
        files=files | {"a.txt": "x\ndone"}, manifest=True, corpora=[tmp_path / "a.txt"], on_match=matches.append
    )
    assert [(tally.pattern, tally.records) for tally in result.tallies if tally.is_corpus] == [
        ("en/word", 2),
        ("tr/done", 1),
        ("tr/done", 2),
    ]
    assert [(match.pattern, match.record.number, match.text) for match in matches] == [
        ("tr/done", 1, "kuruldu"),
        ("en/word", 2, "done"),
    ]
    assert result.outcome is Outcome.PASS
    assert {guard: result.coverage.lacking(guard) for guard in result.coverage.guards} == {
        "done": ["en"],
        "word": ["tr"],
    }


@pytest.mark.parametrize(
    ("optional", "asked", "outcome"),
    [("no", True, Outcome.BLIND), ("yes", True, Outcome.PASS), ("no", False, Outcome.PASS)],
)
def test_an_absent_corpus_is_blind_if_it_was_required_and_is_named_in_any_case(run, optional, asked, outcome):
    manifest = f"corpora:\n  logs: {{language: tr, path: gone.txt, optional: {optional}, {CREDITED}}}"
    result = run(files={"corpora/manifest.yaml": manifest}, manifest=asked)
    assert result.outcome is outcome
    assert "logs" in " ".join([*result.notes, verdict(result)])


def test_shards_take_each_record_once(run, tmp_path):
    seen = []
    for index in (1, 2, 3):
        files = {"a.txt": "kuruldu\n" * 2}
        result = run(files=files, corpora=[tmp_path / "a.txt"], shard=Shard(index, 3), on_match=seen.append)
        assert result.outcome is Outcome.PASS
        assert f"shard {index}/3" in verdict(result)
    assert [match.record.number for match in seen] == [1, 2]


def test_scan_needs_no_examples_and_keeps_the_order_of_the_text(tmp_path):
    for name in ("a", "b"):
        write_atomically(tmp_path / f"patterns/tr/{name}.yaml", f"language: tr\nabout: A word.\nmatch: [{name}]")
    write_atomically(tmp_path / "text.txt", "b a\na")
    matches = []
    result = scan(compile_patterns([], Workspace(tmp_path)), [tmp_path / "text.txt"], matches.append)
    assert result.outcome is Outcome.PASS
    assert [(match.record.number, match.pattern) for match in matches] == [(1, "tr/b"), (1, "tr/a"), (2, "tr/a")]


def test_the_kept_script_repeats_the_check_with_swift_alone(run, require_tool, tmp_path):
    kept = tmp_path / "kept"
    corpus = '{"text": "\\ufeff🎉 kuruldu\\u2028\\u0000"}\n{"text": "yok"}\n'
    for _ in range(2):  # it may replace its own files
        run(files={"a.jsonl": corpus}, corpora=[tmp_path / "a.jsonl"], keep_script=kept)
    texts = (kept / "texts.jsonl").read_text()

    def replay(changed_texts):
        (kept / "texts.jsonl").write_text(changed_texts)
        done = subprocess.run([require_tool("swift"), "check.swift"], cwd=kept, capture_output=True, text=True)
        return done.returncode, done.stdout.splitlines()[-1].split(":")[0]

    assert replay(texts) == (0, "PASS")
    assert replay(texts.replace('"spans":[[]]', '"spans":[[[0,1]]]')) == (1, "FAIL")
    assert replay("".join(texts.splitlines(keepends=True)[:-1])) == (3, "BLIND")


def test_the_kept_script_replaces_no_file_of_the_user(run, tmp_path):
    with pytest.raises(InputError, match="did not generate"):
        run(files={"kept/check.swift": "// mine"}, keep_script=tmp_path / "kept")
    assert [file.read_text() for file in (tmp_path / "kept").iterdir()] == ["// mine"]


@pytest.mark.parametrize(
    ("saved", "affected"),
    [
        ("patterns/tr/a.yaml", ["tr/a"]),
        ("patterns/tr/new.yaml", ["tr/new"]),
        ("corpora/tr/a/true_positives.txt", ["tr/a"]),
        ("patterns/tr/shared/terms.yaml", ["tr/a", "tr/b"]),
        ("patterns/languages/tr/language.yaml", ["tr/a", "tr/b", "languages/tr"]),
        ("corpora/manifest.yaml", ["en/a", "tr/a", "tr/b"]),
        ("real.txt", ["en/a", "tr/a", "tr/b"]),
        ("patterns/tr/.a.yaml.swp", []),
    ],
)
def test_a_save_affects_only_the_patterns_that_depend_on_the_file(tmp_path, saved, affected):
    for name in ("en/a", "tr/a", "tr/b"):
        write_atomically(tmp_path / f"patterns/{name}.yaml", f"language: {name[:2]}\n")
    write_atomically(tmp_path / "real.txt", "text")
    watcher = Watcher([], [str(tmp_path / "real.txt")], Workspace(tmp_path))
    write_atomically(tmp_path / saved, "language: tr\n# changed\n")
    assert [f"{file.parent.name}/{file.stem}" for file in watcher.affected()] == affected
    assert watcher.affected() == []


@pytest.mark.parametrize(("other", "advice"), [("python", ": ask for --engine python"), (Deaf(), "")])
def test_the_mend_for_an_absent_engine_offers_only_flags_that_exist(run, monkeypatch, other, advice):
    monkeypatch.setenv("PATH", "")
    result = run(engines=["javascript", other])
    [blind] = (finding for finding in result.findings if finding.kind is Kind.ENGINE_BLIND)
    assert blind.mend.endswith(f"; or leave it out{advice}")
