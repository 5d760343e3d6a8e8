"""Whatever a user saves in a workspace is read, refused or BLIND, and shipped patterns never stand in unsaid."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

import morphrex
from morphrex.cli import morphrex as command_line
from morphrex.errors import InputError
from morphrex.files import write_atomically

GOOD = "language: en\nabout: A word.\nmatch: [cat]\ntrue_positives: cat\nfalse_positives: dog\n"
FAILING = GOOD.replace("dog", "a cat")
TERMS = "terms: {pet: {phrases: [cat]}}\n"
FAILING_PACK = """\
language: xx
writing: {alphabet: a k t}
classes: {noun: {words: lemma}}
examples: {noun: {good: "kat: kata"}}
"""
MANIFEST = "corpora:\n  real: {language: en, path: absent.txt, licence: MIT, credit: nobody}\n"


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    write_atomically(tmp_path / "app/patterns/en/a.yaml", GOOD)
    monkeypatch.chdir(tmp_path / "app")


def save(files):
    for name, text in files.items():
        write_atomically(Path(name), text)


def run(*arguments):
    return CliRunner().invoke(command_line, arguments, catch_exceptions=False)


def check(*arguments):
    return run("check", "--engine", "python", *arguments)


@pytest.mark.parametrize("name", ["en/x-mention", "en"])
@pytest.mark.parametrize("file", ["x-mention.yaml", "team/x-mention.yml", "de/x-mention.yaml", "en/x-mention.YAML"])
def test_a_name_is_a_patterns_id_wherever_its_file_lies(file, name):
    save({f"patterns/{file}": FAILING})
    assert check(name).exit_code == 1
    run("export", name, "--target", "json", "--out", "out")
    assert {row["about"] for row in json.loads(Path("out/guards.json").read_bytes())["patterns"]} == {"A word."}


def test_a_path_from_the_patterns_folder_is_still_a_name():
    save({"patterns/team/b.yaml": FAILING})
    assert [check(name).exit_code for name in ("team/b", "team")] == [1, 1]


def test_no_shipped_pattern_stands_in_for_a_broken_one_or_for_twins():
    save({"patterns/x-mention.yaml": GOOD.replace("language: en", "language: eng")})
    with pytest.raises(InputError, match="unknown language 'eng'"):
        check("en/x-mention")
    save({"patterns/x-mention.yaml": GOOD, "patterns/en/x-mention.yaml": GOOD})
    with pytest.raises(InputError, match="two patterns are named en/x-mention"):
        check("en/x-mention")


def test_a_pattern_extends_the_workspaces_own_by_its_id():
    save({"patterns/x-mention.yaml": GOOD, "patterns/en/child.yaml": "extends: en/x-mention\n"})
    assert morphrex.compile("en/child").matches("cat")


@pytest.mark.parametrize(
    "arguments",
    ["check {} --engine python --json", "export {} --target json --out out", "compile {}", "explain {} text"],
)
def test_a_shipped_pattern_that_stands_in_is_named(arguments):
    assert "The shipped pattern en/x-mention stands in" in run(*arguments.format("en/x-mention").split()).output
    assert "shipped" not in run(*arguments.format("en/a").split()).output


def test_a_check_outside_any_workspace_says_so(monkeypatch):
    monkeypatch.chdir("..")
    assert "stands in: there is no patterns/ folder here or above" in check("en/x-mention").stdout


@pytest.mark.parametrize(
    ("files", "code"),
    [
        ({"patterns/en/b.YAML": FAILING}, 1),
        ({"patterns/languages/xx/language.yml": FAILING_PACK}, 1),
        ({"corpora/manifest.yml": MANIFEST}, 3),
        ({"patterns/en/shared/pets.yml": TERMS, "patterns/en/b.yaml": "use: [pets]\n" + FAILING}, 1),
    ],
)
def test_any_spelling_of_the_suffix_is_read(files, code):
    save(files)
    done = check("--json")
    assert done.exit_code == code and "file-unread" not in done.stdout


def test_two_manifests_are_refused():
    save({"corpora/manifest.yml": MANIFEST, "corpora/manifest.yaml": MANIFEST})
    with pytest.raises(InputError, match=r"manifest\.yml: there are two manifests"):
        check()


def test_a_linked_folder_is_read_with_its_examples_and_a_loop_ends():
    save({"../elsewhere/b.yaml": GOOD, "corpora/en/b/false_positives.txt": "a cat"})
    Path("patterns/linked").symlink_to("../../elsewhere")
    Path("../elsewhere/loop").symlink_to("..")
    assert [check(*names).exit_code for names in ([], ["en/b"])] == [1, 1]


@pytest.mark.parametrize(
    ("file", "text", "names"),
    [
        ("patterns/en/b.yaml.txt", FAILING, ["en", "patterns/en"]),
        ("patterns/en/b", FAILING, ["en"]),
        ("patterns/en/x-mention.yaml.txt", FAILING, ["en/x-mention"]),
        ("patterns/en/shared/b.yaml", FAILING, ["en", "patterns"]),
        ("patterns/shared/b.yaml", FAILING, []),
        ("patterns/languages/b.yaml", FAILING, []),
        ("patterns/languages/en/verbs.yaml.txt", FAILING_PACK, ["en/a"]),
        ("patterns/en/shared/actions.yaml", TERMS, ["en/action-evidence"]),
        ("shared/actions.yaml", TERMS, []),
        ("corpora/manifest.yaml.txt", MANIFEST, ["en/a"]),
        ("corpora/en/old-name/true_positives.txt", "dog", ["en/a"]),
        ("corpora/en/x-mention/true_positives.txt", "dog", ["en/x-mention"]),
        ("corpora/a/true_positives.txt", "dog", []),
        ("corpora/en/a/true_positives 2.txt", "dog", ["en/a"]),
        ("corpora/en/a/true-positives.txt", "dog", ["en/a"]),
        ("corpora/en/a/more/true_positives.txt", "dog", ["en/a"]),
    ],
)
def test_a_file_that_nothing_reads_is_blind_and_named(file, text, names):
    save({"corpora/en/a/true_positives.txt": "cat", file: text})
    for named in ([], *([name] for name in names)):
        done = check(*named)
        assert (done.exit_code, f"BLIND {file}: " in done.stdout) == (3, True), named
        assert done.stdout.splitlines()[-1] == f"BLIND: nothing read {file}"


def test_the_report_and_the_python_interface_are_blind_too():
    Path("patterns/gone").symlink_to("nowhere")
    assert run("report", "--engine", "python", "--out", "page.html").exit_code == 3
    assert "patterns/gone" in Path("page.html").read_text("utf-8")
    [finding] = morphrex.check(engines=["python"]).findings
    assert (finding.kind, finding.position.file) == ("file-unread", "patterns/gone")


def test_notes_backups_real_text_and_other_patterns_files_are_no_cause():
    save({"patterns/en/shared/pets.yaml": TERMS, "patterns/en/pets.yaml": "use: [pets]\n" + GOOD})
    save(dict.fromkeys(["patterns/README.md", "patterns/en/.off.yaml", "patterns/en/a.yaml~"], FAILING))
    save(dict.fromkeys(["corpora/en/a/README.txt", "corpora/en/a/real.txt", "corpora/en/other/replies.txt"], "text"))
    save({"corpora/manifest.yaml": MANIFEST.replace("absent", "en/a/real"), "shared/app.yaml": "port: 80\n"})
    assert [check(*names).exit_code for names in ([], ["en/a"], ["en"], ["."])] == [0, 0, 0, 0]
    save({"patterns/en/b.yaml.txt": GOOD})
    assert check("en/a").exit_code == 0


@pytest.mark.parametrize(
    ("files", "code", "said"),
    [
        ({"patterns/en/b.yaml": FAILING}, 1, "b.yaml:5:18: warning: an example of en/b fails"),
        ({"patterns/en/b.yaml.txt": GOOD}, 3, "b.yaml.txt: warning"),
        ({"patterns/en/b.yaml": FAILING + "status: draft\n"}, 0, "warning: en/b is a draft"),
    ],
)
def test_export_warns_and_strict_refuses(files, code, said):
    export = ("export", "--target", "python", "--out", "out")
    assert run(*export, "--strict").stderr == ""
    shutil.rmtree("out")
    save(files)
    assert (run(*export, "--strict").exit_code, Path("out").exists()) == (code, code == 0)
    done = run(*export)
    assert (done.exit_code, said in done.stderr, Path("out/guards.py").exists()) == (0, True, True)


@pytest.mark.parametrize("target", ["swift", "python", "typescript", "java", "json"])
def test_an_export_names_its_drafts_and_the_version(target):
    save({"patterns/en/b.yaml": GOOD + "status: draft\n"})
    run("export", "--target", target, "--out", "out", "--single-file")
    [text] = (file.read_text() for file in Path("out").iterdir())
    version = run("--version").stdout.split()[-1]
    if target == "json":
        document = json.loads(text)
        assert (document["morphrex_version"], [row["draft"] for row in document["patterns"]]) == (version, [0, 1])
    else:
        assert f" morphrex {version}\n" in text and "DRAFT: en/b " in text and "DRAFT: en/a" not in text
