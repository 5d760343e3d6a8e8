import morphrex
from specs import accepted, assert_marks, compile_spec, compile_term, write_spec


def test_every_value_is_text(tmp_path):
    pattern = compile_spec(tmp_path, "match: [no, on, true, 1.10, null]", "en")
    assert accepted(pattern, "no on true 1.10 null False 1.1 None") == "no on true 1.10 null"


def test_a_block_takes_phrases_that_yaml_would_misread_and_remarks(tmp_path):
    pattern = compile_spec(tmp_path, "match: |\n  # a remark\n  [has] been\n  source:\n  #tag", "en")
    assert_marks(pattern, "It [[has been]], [[source:]] [[#tag]] # a remark")


def test_examples_of_the_spec_and_of_the_corpora_folder_are_merged(tmp_path):
    (tmp_path / "patterns/en").mkdir(parents=True)
    (sets := tmp_path / "corpora/en/probe").mkdir(parents=True)
    (sets / "true_positives.txt").write_text("# origin: seen in production\nAll\\n[[done]]\n")
    path = write_spec(tmp_path / "patterns/en", "match: [done]\ntrue_positives: |\n  Done.", "en")
    examples = morphrex.load(path, workspace=tmp_path).true_positives
    assert [(each.text, each.origin) for each in examples] == [("Done.", ""), ("All\ndone", "seen in production")]
    assert examples[1].is_found_by([(4, 8)])
    assert not examples[1].is_found_by([(0, 8)])


def test_a_patterns_own_term_hides_a_shared_one(tmp_path):
    (tmp_path / "shared").mkdir()
    (tmp_path / "shared/base.yaml").write_text("terms:\n  a: {phrases: [one]}\n  b: {phrases: [two]}\n")
    pattern = compile_spec(tmp_path, "use: [base]\nterms:\n  b: {phrases: [three]}\nmatch: [<a>, <b>]", "en")
    assert accepted(pattern, "one two three") == "one three"


def test_an_unknown_word_gets_the_regular_rules_and_a_notice(tmp_path):
    pattern = compile_term(tmp_path, "verb: [zürtlemek, göndermek], homographs: keep")
    assert accepted(pattern, "zürtlendi zürtlüyor zürtlandı") == "zürtlendi zürtlüyor"
    assert ["zürtlemek" in notice.message for notice in pattern.notices] == [True]


def test_a_spec_overrides_the_dictionary(tmp_path):
    assert accepted(compile_term(tmp_path, "noun: [kitap]"), "kitabı kitapı") == "kitabı"
    stated = compile_term(tmp_path, "noun: [kitap]", more="lexicon:\n  noun:\n    kitap: stays_hard")
    assert accepted(stated, "kitabı kitapı") == "kitapı"
