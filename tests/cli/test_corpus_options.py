"""Every command reads corpora alike, and none passes on a file that it did not read."""

import gzip
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import morphrex
from morphrex.cli import morphrex as command_line
from morphrex.conformance.corpora import FORMATS
from morphrex.conformance.manifest import SCHEMA_DEFINITIONS
from morphrex.errors import InputError
from morphrex.files import write_atomically

FAULTY = Path(__file__).parents[1] / "conformance" / "faulty_files"
SPEC = "language: {}\nabout: A word.\nmatch: [deleted]\ntrue_positives: deleted\nfalse_positives: kept\n"
ROW = '{"reply": "It was deleted.", "l": true}\n'
ENGINE = ("--engine", "python-re")
COMMANDS = {
    "check": ("check", "en/word", *ENGINE, "--corpus"),
    "report": ("report", "en/word", "--out", "page.html", *ENGINE, "--corpus"),
    "compare": ("compare", "deleted", *ENGINE),
    "scan": ("scan", "en/word"),
    "score": ("score", "en/word", "--label", "l"),
    "diff": ("diff", "patterns/en/word.yaml", "other/word.yaml", "--corpus"),
}


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_atomically(Path("patterns/en/word.yaml"), SPEC.format("en"))
    write_atomically(Path("other/word.yaml"), SPEC.format("en").replace("[deleted]", "[gone]"))


def run(*arguments, piped=None):
    return CliRunner().invoke(command_line, list(map(str, arguments)), input=piped, catch_exceptions=False)


def check_manifest(keys):
    write_atomically(Path("corpora/manifest.yaml"), f"corpora:\n  a: {{language: en, licence: x, credit: y, {keys}}}")
    return morphrex.check("en/word", engines="python-re", manifest=True)


def records(result):
    return sum(tally.records for tally in result.tallies if tally.is_corpus)


def unread(result):
    return [Path(finding.position.file).name for finding in result.findings if finding.kind == "corpus-unread"]


@pytest.mark.parametrize("name", COMMANDS)
def test_an_unread_file_is_blind_until_it_is_excluded(name):
    write_atomically(Path("logs/a.jsonl.gz"), gzip.compress(ROW.encode()))
    write_atomically(Path("logs/b.xlsx"), "PK")
    result = run(*COMMANDS[name], "logs", "--field", "reply")
    assert (result.exit_code, "b.xlsx" in result.output) == (3, True)
    assert run(*COMMANDS[name], "logs", "--field", "reply", "--exclude", "*.xlsx").exit_code == 0


@pytest.mark.parametrize("name", COMMANDS)
def test_json_on_a_pipe_needs_its_format(name):
    with pytest.raises(InputError, match="--format jsonl"):
        run(*COMMANDS[name], "-", piped=ROW)
    assert run(*COMMANDS[name], "-", "--format", "jsonl", "--field", "reply", piped=ROW).exit_code == 0


def test_audit_reads_a_pipe_for_each_pattern_and_is_blind_to_an_unread_file():
    for name in ("a", "b"):
        spec = SPEC.format("en").replace("match: [deleted]", "terms: {t: {verb: delete}}\nmatch: <t>")
        write_atomically(Path(f"verbs/{name}.yaml"), spec)
    treebank = "1\tdeleted\tdelete\tVERB\t_\t_\t0\troot\t_\t_\n"
    result = run("audit", "verbs", "--json", "--corpus", "-", "--format", "conllu", piped=treebank)
    assert (result.exit_code, [json.loads(line)["records"] for line in result.stdout.splitlines()]) == (0, [1, 1])
    write_atomically(Path("bank/a.conllu"), treebank)
    write_atomically(Path("bank/b.conll"), treebank)
    result = run("audit", "verbs/a.yaml", "--corpus", "bank")
    assert (result.exit_code, "b.conll:" in result.output) == (3, True)


def test_a_folder_is_read_through_links_and_only_notes_are_passed_over():
    for name in ("logs/a.log", "logs/license_replies.txt", "away/b.txt", "logs/README.md", "logs/LICENSE", "logs/.c"):
        write_atomically(Path(name), "deleted\n")
    for link, target in (("logs/linked", "../away"), ("logs/loop", "."), ("away/back", "../logs")):
        Path(link).symlink_to(target)
    result = morphrex.check("en/word", engines="python-re", corpora="logs")
    assert (result.outcome.name, records(result)) == ("PASS", 3)
    Path("logs/broken.txt").symlink_to("gone")
    for name, content in (("notes.md", "a"), ("package.json", '{"name": "a"}'), ("view.xml", "<a/>")):
        write_atomically(Path("logs", name), content)
    result = morphrex.check("en/word", engines="python-re", corpora=morphrex.Corpus("logs", exclude="linked"))
    assert (records(result), unread(result)) == (2, ["broken.txt", "notes.md", "package.json", "view.xml"])


def test_the_manifest_says_how_to_read_and_no_file_of_its_glob_is_lost():
    for name, content in (("a.log", ROW), ("empty.log", ""), ("old/b.log", "broken")):
        write_atomically(Path("logs", name), content)
    keys = "path: ../logs/**/*.log, format: jsonl, field: reply, exclude: "
    result = check_manifest(keys + "old")
    assert (result.outcome.name, records(result), unread(result)) == ("BLIND", 1, ["empty.log"])
    assert check_manifest(keys + "[old/, 'empty.*']").outcome.name == "PASS"
    write_atomically(Path("chat/a.json"), '[{"role": "user", "content": "a"}, {"role": "user", "content": "b"}]')
    write_atomically(Path("chat/b.pdf"), "a")
    result = check_manifest("path: ../chat, role: user")
    assert (records(result), unread(result)) == (2, ["b.pdf"])
    with pytest.raises(InputError, match="did you mean 'jsonl'"):
        check_manifest("path: ../chat, format: jsonll")


def test_the_flags_are_refused_where_they_would_do_nothing():
    assert run("check", "--field", "reply").exit_code == 2


def test_help_and_the_schema_name_every_format():
    [option] = (each for each in command_line.commands["scan"].params if "--format" in each.opts)
    assert all(name in option.help for name in FORMATS)
    assert set(SCHEMA_DEFINITIONS["corpus"]["properties"]["format"]["examples"]) == set(FORMATS)


def test_a_row_of_data_is_not_taken_for_the_header():
    with pytest.raises(InputError, match=r"(?s)id, type, reply.*--field"):
        run(*COMMANDS["check"], FAULTY / "reply-type.csv")
    corpus = morphrex.Corpus(FAULTY / "reply-type.csv", field="reply")
    assert records(morphrex.check("en/word", engines="python-re", corpora=corpus)) == 5


def test_a_label_is_the_same_with_a_decimal_point():
    assert "recall      33.3%" in run(*COMMANDS["score"], FAULTY / "float-labels.jsonl", "--positive", "1").output


def test_each_pattern_sees_only_its_language_of_a_catalog():
    catalog = FAULTY / "other-languages.xcstrings"
    result = run("scan", "en/word", catalog)
    assert (result.exit_code, result.stdout) == (3, "")
    write_atomically(Path("patterns/de/word.yaml"), SPEC.format("de"))
    result = morphrex.check("en/word", "de/word", engines="python-re", corpora=catalog)
    assert {tally.pattern: tally.records for tally in result.tallies if tally.is_corpus} == {"en/word": 0, "de/word": 1}
    assert result.outcome.name == "BLIND"
