import itertools

import pytest
from click.testing import CliRunner

import morphrex
from morphrex.cli import morphrex as cli
from morphrex.morphology.pack_examples import failed_examples
from specs import accepted, assert_marks, compile_spec, compile_term, write_spec

PACK = """\
language: xx
writing:
  alphabet: a b d e f g h i k l m n o r s t u w y
sounds:
  Vowel: a e i o u
flags: {third: the subject is of the third person, state: the verb has no future}
slots:
  conjunction:
    and: wa- Conjunction=And
    so: fa- Conjunction=So
  future:
    will: sa- unless state Tense=Fut
  subject:
    we: n- before Vowel; na- Person=1
    they: ya- Person=3 +third
  article:
    the: l'- before Vowel; le~- Definite=Def
  number:
    plural: -un if third Number=Plur
    one: -0
  object:
    it: -hu
wildcards:
  "*": {letters: Letter, fewest: 2, most: 6}
classes:
  verb:
    words: |
      conjunction? future? subject lemma number object?
      conjunction? irregular object?
    any: {shapes: "*b", listed: ktub drus}
  noun:
    words: article? lemma
lexicon:
  verb: {ibb: state}
irregular:
  verb:
    drus: darasa Tense=Past
examples:
  verb:
    good: "ktub: wasayaktubunhu Tense=Fut Person=3"
    bad: "ktub: naktubun"
"""


@pytest.fixture
def folder(tmp_path):
    write_pack(tmp_path, PACK)
    return tmp_path


def write_pack(folder, text):
    (pack := folder / "patterns/languages/xx").mkdir(parents=True)
    (pack / "language.yaml").write_text(text, encoding="utf-8")


def test_prefixes_stand_in_order_and_agree_with_suffixes(folder):
    pattern = compile_term(folder, "verb: [ktub, ibb]", "xx")
    good = "yaktub naktub wasayaktubunhu Fanaktub nibb wayaibb"
    assert accepted(pattern, f"{good} ktub naktubun sawayaktub wafayaktub naibb nktub sanibb") == good
    assert not failed_examples(pattern.spec.pack)


def test_their_features_select_forms(folder):
    pattern = compile_term(folder, "verb: [ktub], with: Tense=Fut Number=Plur, without: Conjunction=So", "xx")
    assert accepted(pattern, "sayaktubun wasayaktubun fasayaktubun yaktubun sayaktub") == "sayaktubun wasayaktubun"


def test_irregular_forms_take_the_affixes_of_their_line(folder):
    pattern = compile_term(folder, "verb: [drus], except: [fadarasa]", "xx")
    assert accepted(pattern, "darasa wadarasahu yadarasa fadarasa") == "darasa wadarasahu"


def test_an_open_stem_takes_them(folder):
    pattern = compile_term(folder, "verb: <any>, with: Tense=Fut, except: [drub]", "xx")
    assert accepted(pattern, "wasayalab sanaktub sanadrus yalab sayadrub sayalam") == "wasayalab sanaktub sanadrus"


def test_a_prefix_can_hold_an_apostrophe_or_a_blank(folder):
    pattern = compile_term(folder, "noun: [ami, lit]", "xx")
    assert_marks(pattern, "[[L’ami]], [[le  lit]], le [[ami]], l'[[lit]]")


def test_a_gate_lets_them_through(folder):
    verbs = ", ".join(map("".join, itertools.product("kdrs", "aeiou", "lmnr", "tk")))
    body = f"terms:\n  it: {{verb: [{verbs}, ktub]}}\nmatch: [<it> <it>]\nunless:\n  denied: {{preceded_by: la}}"
    pattern = compile_spec(folder, body, "xx")
    assert_marks(pattern, "[[wasayakaltun fanaktub]]. la yakalt yakalt. kalt yakalt")


def test_more_prefixes_add_to_the_regex_and_do_not_multiply_it(folder):
    verbs = ", ".join(map("".join, itertools.permutations("kdrst", 4)))
    every = compile_term(folder, f"verb: [{verbs}]", "xx")
    bare = compile_term(folder, f"verb: [{verbs}], without: Tense=Fut Conjunction=And Conjunction=So", "xx")
    assert len(every.regex) < 1.2 * len(bare.regex)


def test_explain_and_forms_show_them(folder, monkeypatch):
    monkeypatch.chdir(folder)
    path = str(write_spec(folder, "terms:\n  it: {verb: [ktub]}\nmatch: [<it>]", "xx"))
    assert "wa-sa-ya-ktub-un" in CliRunner().invoke(cli, ["explain", path, "wasayaktubun"]).output
    assert "sayaktubun" in CliRunner().invoke(cli, ["forms", path]).output


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("article? lemma", "lemma article?", "'the' is a prefix, but stands after the stem"),
        ("article? lemma", "object lemma", "'it' is a suffix, but stands before the stem"),
        ("article? lemma", "article? lema", "unknown stem 'lema'"),
        ("n- before Vowel", "n- after Vowel", "looks away from its stem"),
        ("; na- ", "; -na ", "'-na' is not a prefix"),
    ],
)
def test_a_misplaced_affix_is_refused(tmp_path, old, new, message):
    write_pack(tmp_path, PACK.replace(old, new))
    with pytest.raises(morphrex.InputError, match=message):
        compile_term(tmp_path, "verb: [ktub]", "xx")
