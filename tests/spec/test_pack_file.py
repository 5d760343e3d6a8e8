import pytest

import morphrex
from specs import accepted, compile_term

PACK = """\
language: xx
name: Invented
writing:
  alphabet: a e k l m o r t
sounds:
  Vowel: a e o
archiphonemes:
  A: {look_at: Vowel, a: a o, e: otherwise}
slots:
  number:
    plural: -lAr Number=Plur
classes:
  noun:
    example: tak
    words: |
      lemma number?
"""


def write_pack(folder, text, code="xx"):
    (pack := folder / "patterns/languages" / code).mkdir(parents=True)
    (pack / "language.yaml").write_text(text, encoding="utf-8")


def test_a_language_is_data_alone(tmp_path):
    write_pack(tmp_path, PACK)
    pattern = compile_term(tmp_path, "noun: [tak, mek], with: Number=Plur", "xx")
    assert accepted(pattern, "tak taklar takler mekler meklar") == "taklar mekler"


def test_a_pack_extends_another(tmp_path):
    write_pack(tmp_path, PACK)
    write_pack(
        tmp_path, "language: yy\nname: Kin\nextends: xx\nslots:\n  number:\n    plural: -tAr Number=Plur\n", "yy"
    )
    assert accepted(compile_term(tmp_path, "noun: [tak]", "yy"), "tak taklar taktar") == "tak taktar"


@pytest.mark.parametrize(
    ("right", "wrong", "line", "words"),
    [
        ("lemma number?", "lemma numbr?", 16, "did you mean 'number'"),
        ("look_at: Vowel", "look_at: Vowl", 8, "did you mean 'Vowel'"),
        ("-lAr Number", "-lAr if soft Number", 11, "soft"),
        ("slots:", "sequences:\n  again: number again\nslots:", 10, "again"),
        ("name: Invented", "name: Invented\nextends: xx", 3, "itself"),
    ],
)
def test_a_mistake_in_a_pack_has_its_place(tmp_path, right, wrong, line, words):
    write_pack(tmp_path, PACK.replace(right, wrong))
    with pytest.raises(morphrex.InputError) as caught:
        compile_term(tmp_path, "noun: [tak]", "xx")
    problem = caught.value.diagnostics[0]
    assert problem.position.file.endswith("language.yaml")
    assert (problem.position.line, words in str(problem)) == (line, True)
