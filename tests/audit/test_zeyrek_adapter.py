import os
import subprocess
import sys

import pytest

from morphrex.audit import zeyrek_parser
from morphrex.audit.answer_cache import cached_answers
from morphrex.audit.zeyrek_adapter import Zeyrek


@pytest.fixture
def zeyrek(tmp_path, monkeypatch):
    monkeypatch.setenv("MORPHREX_CACHE", str(tmp_path))
    return Zeyrek()


def inflections(zeyrek, word):
    analyses = zeyrek.analyse([word], lambda: None)[word]
    return {(found.lemma, " ".join(sorted(found.features))) for each in analyses for found in each.inflections}


@pytest.mark.parametrize(("first", "second"), [("gönderecek", "gönderildi"), ("gelecek", "gelebilir")])
def test_one_word_does_not_change_the_answer_for_the_next(first, second):
    before = zeyrek_parser.parse(second)
    assert zeyrek_parser.parse(first)
    assert zeyrek_parser.parse(second) == before != []


def test_answers_do_not_depend_on_the_hash_seed_and_nothing_else_is_printed():
    program = (
        "from morphrex.audit.zeyrek_parser import parse; print(ascii([*map(parse, 'tıbbı zıddı adı göz'.split())]))"
    )
    runs = [
        subprocess.run([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True)
        for seed in ("1", "2")
    ]
    expected = [zeyrek_parser.parse(word) for word in ("tıbbı", "zıddı", "adı", "göz")]
    assert all(expected)
    assert [(run.stdout.decode().strip(), run.stderr) for run in runs] == [(ascii(expected), b"")] * 2


def test_the_mended_spellings_are_read_and_the_wrong_ones_are_not(zeyrek):
    assert inflections(zeyrek, "kurmalıyım")
    assert inflections(zeyrek, "ağırlıkla")
    assert not inflections(zeyrek, "kurmaluyum") | inflections(zeyrek, "ağırlığla")


@pytest.mark.parametrize(
    ("word", "lemma", "features"),
    [
        ("oluşturuldu", "oluşmak", "Evident=Fh Person=3 Tense=Past VerbForm=Fin Voice=Cau Voice=Pass"),
        ("oluşturuldu", "oluşturmak", "Evident=Fh Person=3 Tense=Past VerbForm=Fin Voice=Pass"),
        ("kuramayarak", "kurmak", "Mood=Pot Polarity=Neg VerbForm=Conv Voice=Act"),
        ("buzdolaplarında", "buzdolabı", "Case=Loc Number=Plur Number[psor]=Sing Person[psor]=3"),
        ("e-postaya", "e-posta", "Case=Dat Number=Sing"),
        ("kullanıcıya", "kullanıcı", "Case=Dat Number=Sing"),
    ],
)
def test_a_parse_becomes_lemmas_with_features(zeyrek, word, lemma, features):
    assert (lemma, features) in inflections(zeyrek, word)
    assert word.startswith(zeyrek.prefix_of_forms(lemma))


def test_a_derived_word_is_no_form_of_its_root(zeyrek):
    assert {lemma for lemma, _ in inflections(zeyrek, "gözlüğü")} == {"gözlük"}


def test_a_second_run_answers_from_the_disk(zeyrek, monkeypatch):
    first = inflections(zeyrek, "kuruldu")
    monkeypatch.setattr(zeyrek_parser, "parse", None)
    assert inflections(Zeyrek(), "kuruldu") == first != set()


def test_a_damaged_cache_is_replaced(tmp_path):
    (path := tmp_path / "answers").write_bytes(b"not a database" * 100)
    for answer in (str.upper, str.upper, None):
        assert dict(cached_answers(path, ["a"], answer)) == {"a": "A"}


@pytest.mark.parametrize(("word", "is_doubt"), [("kurmayabilir", True), ("kuramayabilir", True), ("kurabilir", False)])
def test_ability_after_a_negative_is_doubt(zeyrek, word, is_doubt):
    assert {"Mood=Dub" in features for lemma, features in inflections(zeyrek, word) if lemma == "kurmak"} == {is_doubt}
