from specs import accepted, compile_term

PACK = """\
language: xx
writing: {alphabet: a-z á}
slots:
  object: {it: --lo, him: --lhe}
joins: ar$ -> á before -lo
classes:
  verb:
    words: lemma object?
"""


def test_a_join_sees_a_suffix_that_begins_with_a_hyphen(tmp_path):
    (pack := tmp_path / "patterns/languages/xx").mkdir(parents=True)
    (pack / "language.yaml").write_text(PACK, encoding="utf-8")
    pattern = compile_term(tmp_path, "verb: [dar]", "xx")
    assert accepted(pattern, "dar dá-lo dar-lhe dar-lo dá-lhe dá") == "dar dá-lo dar-lhe"
