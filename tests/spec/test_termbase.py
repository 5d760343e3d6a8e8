"""Terms from CSV and TSV files."""

import subprocess

import pytest
from click.testing import CliRunner

from morphrex.cli import morphrex
from morphrex.errors import InputError
from specs import assert_marks, compile_term

TABLE = "id,term,note\n1,Datei,file\n2,gelöschtes Konto,\n"


def compile_table(folder, table, term="noun: {from: terms.csv, column: term}", language="de"):
    (folder / "terms.csv").write_bytes(table.encode())
    return compile_term(folder, term, language)


def run(*words):
    return CliRunner().invoke(morphrex, words, catch_exceptions=False)


@pytest.mark.parametrize(
    "table", [TABLE, TABLE.replace(",", "\t"), "\ufeffTerms\r\n\r\n" + TABLE.replace(",", ";").replace("\n", "\r\n")]
)
def test_each_row_is_a_lemma_with_its_data(tmp_path, table):
    pattern = compile_table(tmp_path, table)
    assert_marks(pattern, "[[Dateien]] der [[gelöschten Konten]]", "terms.csv, term, file")
    assert [(member.lemma, dict(member.data)) for member in pattern.tree.term_forms["it"].members] == [
        ("Datei", {"id": "1", "note": "file"}),
        ("gelöschtes Konto", {"id": "2", "note": ""}),
    ]


def test_the_file_is_a_source(tmp_path):
    pattern = compile_table(tmp_path, TABLE)
    assert tmp_path / "terms.csv" in pattern.spec.sources
    assert pattern.digest != compile_table(tmp_path, TABLE + "3,Ordner,\n").digest


def test_a_list_may_hold_words_beside_a_termbase(tmp_path):
    assert_marks(compile_table(tmp_path, TABLE, "noun: [Ordner, {from: terms.csv}]"), "[[Ordner]], [[Datei]]")


def test_no_sign_in_a_row_is_a_wildcard(tmp_path):
    assert_marks(compile_table(tmp_path, "term\nR&D budget\n", language="en"), "[[R&D budgets]]", "road budget")


def test_a_repeated_term_gets_a_notice(tmp_path):
    [notice] = compile_table(tmp_path, TABLE + "3,Datei,\n").notices
    assert (notice.position.line, notice.message) == (4, "an earlier row has the same term: 'Datei' (line 2)")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("3,,empty", "this row has no term"),
        ("3,Ordner; Mappe,", "looks like several terms"),
        ("3,Ordner (alt),", "has a note in brackets"),
        ("3,<any>,", "is not a dictionary form"),
        ("3,Ordner,a,b", "this row has 4 cells"),
        ('3,"Ordner,', "is not closed"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, message):
    with pytest.raises(InputError, match=rf"terms\.csv:4:1: .*{message}"):
        compile_table(tmp_path, TABLE + row)


@pytest.mark.parametrize(
    ("term", "message"),
    [
        ("noun: terms.csv", r"write noun: \{from: terms.csv"),
        ("noun: [terms.csv]", "is the name of a file"),
        ("noun: absent.tsv", "is the name of a file"),
        ("noun: {from: absent.csv}", "there is no file"),
        ("noun: {from: terms.xlsx}", "save it as CSV"),
        ("noun: {from: terms.csv, column: de}", "the columns are: id, term, note"),
        ("noun: {column: term}", "has no 'from'"),
    ],
)
def test_a_wrong_reference_is_refused(tmp_path, term, message):
    with pytest.raises(InputError, match=message):
        compile_table(tmp_path, TABLE, term)


def test_new_forms_and_diff(tmp_path, monkeypatch, require_tool):
    monkeypatch.chdir(tmp_path)
    (table := tmp_path / "my terms.csv").write_text(TABLE.replace("term", "German"), "utf-8")
    assert run("new", "de/glossary", "--from", table.name, "--column", "German").exit_code == 0
    assert run("check", "de/glossary", "--engine=python").exit_code == 0
    assert "gelöschten konten" in run("forms", "de/glossary", "--json").stdout.lower().replace("\\u00f6", "ö")
    git = [require_tool("git"), "-c", "user.name=a", "-c", "user.email=a@example.com"]
    for words in (["init"], ["add", "."], ["commit", "-m", "Add a glossary"]):
        subprocess.run([*git, *words], check=True, capture_output=True)
    table.write_text(table.read_text("utf-8") + "3,Ordner,\n", "utf-8")
    assert "ordner" in run("diff", "HEAD", "de/glossary").stdout.lower()
