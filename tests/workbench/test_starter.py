"""`init` and `new`."""

import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from morphrex.cli import morphrex
from morphrex.errors import InputError
from morphrex.files import write_atomically
from morphrex.pattern.build import load_tree
from morphrex.spec.workspace import Workspace
from morphrex.workbench.starter.word_classes import likely_classes

SHIPPED = Workspace(None)
TINY_PACK = """\
language: xx
writing: {alphabet: a b k t s}
slots: {number: {plural: -s Number=Plur}}
classes: {thing: {words: "lemma number?"}}
"""


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(morphrex, arguments, catch_exceptions=False)


def passes_check():
    done = run("check", "--engine", "python", "--engine", "reference")
    return done.exit_code == 0 and "reference agree" in done.stdout


def contents():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def spec_of(name):
    return load_tree(Path(f"patterns/{name}.yaml"), Workspace.find()).spec


def test_a_bare_init_starts_every_language_and_passes_check():
    run("init")
    assert sorted(path.parent.name for path in Path().glob("patterns/*/starter.yaml")) == SHIPPED.languages()
    assert passes_check()


def test_init_makes_the_folder_and_each_file_finds_its_schema():
    assert "cd 'my guards' && morphrex check" in run("init", "my guards", "--language", "en").stdout
    files = sorted(Path("my guards").rglob("*.yaml"))
    assert [file.name for file in files] == ["manifest.yaml", "starter.yaml"]
    for file in files:
        link = re.match(r"# yaml-language-server: \$schema=(\S+)", file.read_text(encoding="utf-8"))[1]
        assert (file.parent / link).is_file()


def test_init_overwrites_nothing_and_brings_no_deleted_starter_back():
    run("init", "--language", "en")
    Path("patterns/en/starter.yaml").rename("patterns/en/mine.yaml")
    for path in contents():
        write_atomically(Path(path), "mine")
    before = contents()
    assert "created" not in run("init").stdout + run("init", "--language", "en").stdout
    assert contents() == before


def test_a_pack_of_the_workspace_will_do():
    write_atomically(Path("patterns/languages/xx/language.yaml"), TINY_PACK + "lexicon: {thing: kat}\n")
    run("init", "--language", "xx")
    run("new", "xx/bats", "bat", "--with", "Number=Plur")
    assert [example.text for example in spec_of("xx/starter").true_positives] == ["kat", "kats"]
    assert [example.text for example in spec_of("xx/bats").false_positives] == ["bat"]
    assert passes_check()


@pytest.mark.parametrize(
    "arguments",
    [
        ["tr/a", "sürüm", "X", "2024", "kurmak"],
        ["tr/a", "C++", "#x", "a: b", "[x]", "--about", 'Says: "x" # y {{ z }}'],
        ["en/a", "add, turn off", "no", "Slack", "<any>"],
        ["en/a", "send", "--with", "Tense=Past", "--with", "VerbForm=Ger"],
        ["de/a", "anlegen", "Termin", "--without", "VerbForm=Inf,Part"],
        ["de/a", "%fehler", "--class", "noun"],
        ["es/link", "guardar", "archivo"],
        ["fi/lisäys", "asettaa", "Helsinki"],
    ],
    ids=" ".join,
)
def test_a_new_pattern_passes_check_at_once(arguments):
    assert run("new", *arguments).exit_code == 0
    assert passes_check()


def test_false_positives_are_the_forms_that_the_features_rule_out():
    run("new", "tr/done", "iptal etmek", "--with", "VerbForm=Fin Tense=Past", "--without", "Polarity=Neg")
    spec = spec_of("tr/done")
    assert spec.true_positives[0].text == "iptal etti"
    assert [example.text for example in spec.false_positives] == ["iptal etmedi", "iptal et"]


def test_typed_text_stays_text():
    run("new", "en/a", "no", "--about", about := 'Says: "x" # y\\n {{ z }}')
    assert spec_of("en/a").about == about


@pytest.mark.parametrize(
    ("language", "word", "word_class"),
    [
        ("tr", "silmek", "verb"),
        ("tr", "ekmek kırıntısı", "noun"),
        ("tr", "iPhone", "name"),
        ("es", "tabla", "noun"),
        ("de", "Garten", "noun"),
        ("de", "warten", "verb"),
        ("en", "fix", "verb"),
    ],
)
def test_the_class_is_guessed_from_the_pack(language, word, word_class):
    assert likely_classes(word, SHIPPED.pack(language))[0] == word_class


def test_a_doubtful_guess_and_a_word_without_forms_are_told():
    told = run("new", "en/a", "blorf", "Slack", "--with", "Tense=Past").stderr
    assert "taken as verb: blorf" in told
    assert "no form of 'Slack' is matched" in told


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["init", "--language", "en", "--language", "trr"], "did you mean 'tr'"),
        (["new", "done", "add"], "LANGUAGE/NAME"),
        (["new", "en/../done", "add"], "LANGUAGE/NAME"),
        (["new", "en/a", " , "], "needs a word"),
        (["new", "en/a", "add", "--class", "verbs"], "did you mean 'verb'"),
        (["new", "en/a", "add", "--with", "Tense=Pst"], "did you mean 'Past'"),
        (["new", "en/a", "add", "--with", "Tense=Past", "--without", "Tense=Past"], "selects no form"),
        (["new", "tr/a", "kuruldu", "--class", "verb"], "not the dictionary form"),
        (["new", "tr/a", "s\udcfcr\udcfcm"], "UTF-8"),
    ],
)
def test_bad_input_names_the_mend_and_leaves_nothing_behind(arguments, said):
    with pytest.raises(InputError, match=said):
        run(*arguments)
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize("suffix", [".yaml", ".yml"])
def test_new_leaves_an_existing_pattern_alone(suffix):
    write_atomically(Path(f"patterns/en/a{suffix}"), "mine")
    with pytest.raises(InputError, match="exists"):
        run("new", "en/a", "add")
    assert contents() == {f"patterns/en/a{suffix}": b"mine"}
