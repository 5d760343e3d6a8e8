import json
from pathlib import Path

import django
import polib
import pytest

from morphrex.conformance.corpora import corpus_files, read_corpus
from morphrex.conformance.corpora.treebank import read_sentences
from morphrex.errors import InputError

# Decomposed, and with every character that some library takes for a line end.
AWKWARD = "s\u0327\u2028a\x85b\x0cc\u2029d"


@pytest.fixture
def saved(tmp_path):
    def save(name, content):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode())
        return path

    return save


def rows(path, language=None):
    return [(record.number, record.line, record.text) for record in read_corpus(path, language)]


def word(number, form, misc="_"):
    return f"{number}\t{form}\t{form.lower()}\tX\t_\tCase=Nom,Acc\t0\troot\t_\t{misc}\n"


def catalog(strings):
    return json.dumps({"sourceLanguage": "en", "strings": strings}, indent=1, ensure_ascii=False)


def unit(value):
    return {"stringUnit": {"state": "translated", "value": value}}


def one_record(suffix, text):
    return {
        "txt": f"{text}\n",
        "jsonl": json.dumps({"text": text}, ensure_ascii=False),
        "csv": f'id,text\n1,"{text}"\n',
        "tsv": f"id\ttext\n1\t{text}\n",
        "conllu": f"# text = {text}\n{word(1, 'a')}",
        "po": f'msgid "a"\nmsgstr "{text}"\n',
        "xcstrings": catalog({"a": {"localizations": {"en": unit(text)}}}),
    }[suffix]


@pytest.mark.parametrize("suffix", ["txt", "jsonl", "csv", "tsv", "conllu", "po", "xcstrings"])
def test_every_format_gives_the_text_as_it_is(saved, suffix):
    for text in (AWKWARD, "ş" * 5_000_000):
        content = "\ufeff" + one_record(suffix, text).replace("\n", "\r\n")
        assert [record.text == text for record in read_corpus(saved(f"a.{suffix.upper()}", content))] == [True]
    assert rows(saved(f"empty.{suffix}", "\n")) == []


def test_a_record_of_a_line_format_is_numbered_by_its_line(saved):
    assert rows(saved("a.txt", " one \n\n \ntwo")) == [(1, 1, " one "), (4, 4, "two")]
    assert rows(saved("a.jsonl", '\n{"Text": "a\\nb"}\n\ufeff{"text": ""}')) == [(2, 2, "a\nb"), (3, 3, "")]


def test_records_come_before_the_file_is_read_to_its_end(saved):
    records = read_corpus(saved("a.jsonl", '{"text": "a"}\nbroken'))
    assert next(records).text == "a"
    with pytest.raises(InputError):
        next(records)


@pytest.mark.parametrize(
    "content",
    [
        'id,text\n1,"a, b"\n2,c\n',
        "Replies of March;\n;\nID;TEXT ;\n1;a, b;\n;;\n\n2;c;\n",
        "sep=|\nid|text\n1|a, b\n2|c",
        "id\ttext\n1\ta, b\n2\tc\n",
        'id, text\n1, "a, b"\n2, c\n',
        "text\na, b\nc\n",
        '```csv\ntext,id\n"a, b",1\nc\n```\n',
    ],
)
def test_tables_as_people_save_them(saved, content):
    assert [(number, text) for number, _, text in rows(saved("a.csv", content))] == [(1, "a, b"), (2, "c")]


def test_quotes_in_a_tsv_are_text_unless_they_enclose_a_cell(saved):
    path = saved("a.tsv", 'id\ttext\n1\t"Done" he said\n2\t"x\n""y"""\n3\t"open\n4\tz\n')
    assert rows(path) == [(1, 2, '"Done" he said'), (2, 3, 'x\n"y"'), (3, 5, '"open'), (4, 6, "z")]


def test_a_sentence_without_its_text_is_rebuilt_from_its_tokens(saved):
    content = word("1-2", "Zum") + word(1, "Zu") + word(2, "dem") + word("2.1", "x") + word(3, "Ziel", "SpaceAfter=No")
    [(record, tokens)] = read_sentences(saved("a.conllu", content + word(4, ".")))
    assert record.text == "Zum Ziel."
    assert [[word.lemma for word in token.words] for token in tokens] == [["zu", "dem"], ["ziel"], ["."]]
    assert tokens[1].words[0].features == {"Case": ["Nom", "Acc"]}


def test_a_catalogue_gives_its_translations_or_else_its_sources(saved):
    entries = 'msgid ""\nmsgstr "Language: tr\\n"\nmsgid "new"\nmsgstr ""\nmsgid "one"\nmsgid_plural "many"\n'
    translated = entries + 'msgstr[0] "a\\n"\n"\\"\\305\\237\\\\n"\nmsgstr[1] "b"\n#~ msgid "old"\n#~ msgstr "c"\n'
    assert rows(saved("a.po", translated)) == [(1, 7, 'a\n"ş\\n'), (2, 9, "b")]
    assert rows(saved("b.po", entries.replace(": tr", ": en") + 'msgstr[0] ""\n')) == [
        (1, 3, "new"),
        (2, 5, "one"),
        (3, 6, "many"),
    ]


def test_real_catalogues_give_what_msgfmt_compiled_from_them():
    paths = sorted(Path(django.__file__).parent.glob("conf/locale/[a-b]*/LC_MESSAGES/django.po"))
    assert paths
    for path in paths:
        compiled = polib.mofile(path.with_suffix(".mo"))
        expected = [text for entry in compiled for text in (entry.msgstr, *entry.msgstr_plural.values()) if text]
        assert sorted(record.text for record in read_corpus(path)) == sorted(expected)


def test_a_string_catalog_gives_one_language_under_stable_numbers(saved):
    plural = {"variations": {"plural": {"one": unit("Bir"), "other": unit("Çok")}}}
    path = saved("a.xcstrings", catalog({"Sent": {}, "n": {"localizations": {"tr-CY": plural, "en": unit("Some")}}}))
    assert rows(path, "en") == [(1, 4, "Sent"), (2, 5, "Some")]
    assert rows(path, "tr") == [(3, 5, "Bir"), (4, 5, "Çok")]
    assert rows(path) == rows(path, "en") + rows(path, "tr")


@pytest.mark.parametrize(
    ("name", "content", "told"),
    [
        ("a.jsonl", '{"text": "a"}\n{"text": "b\\ud83c"}', r":2:12: \\ud83c is half of a character"),
        ("a.jsonl", '{"text": “a”}', "(?s):1:10: broken JSON.*straight double quotes"),
        ("a.jsonl", '[\n{"text": "a"}]', "JSON array"),
        ("a.jsonl", '{"text": "a"},', "last comma"),
        ("a.jsonl", '{"reply": "a"}', "(?s)no 'text' field.*reply"),
        ("a.jsonl", '{"text": null}', "not a string"),
        pytest.param("a.jsonl", "[" * 100_000, "nested too deeply|broken JSON", id="deep"),
        ("a.csv", "id,reply\n1,a\n", ":1:1: no column is named 'text'"),
        ("a.csv", "text,Text\n", "two columns"),
        ("a.csv", "id,text\n1,a, b\n", ":2:1: this row has 3 cells"),
        ("a.csv", 'id,text\n1,a\n2,"b\n3,c\n', ":3:1: a quoted cell"),
        ("a.conllu", "1 a a X\n", "expected 10 columns"),
        ("a.conllu", word(1, "a") * 2, "(?s):2:1: .*blank line"),
        ("a.po", 'msgid "a"\nmsgstr "b\n', ":2:1: this is not a line"),
        ("a.po", 'msgid "a"\nmsgstr "\\375"\n', "not UTF-8"),
        ("a.po", 'msgid "a"\n', "ends before"),
        ("a.xcstrings", "[]", "not a string catalog"),
        ("a.docx", "{}", "unknown corpus format"),
    ],
)
def test_a_broken_file_is_refused_by_its_cause(saved, name, content, told):
    with pytest.raises(InputError, match=told):
        rows(saved(name, content))


def test_a_folder_stands_for_its_corpus_files_each_once(saved, tmp_path):
    second, first, *_ = (saved(name, "a") for name in ("b/c.po", "a.txt", "README.md", ".git/d.txt", "._a.txt"))
    assert corpus_files([tmp_path, first]) == [first, second]
    (tmp_path / "empty").mkdir()
    with pytest.raises(InputError, match=r"(?s)holds no corpus file.*did you mean"):
        corpus_files([tmp_path / "empty", tmp_path / "a.tx"])
