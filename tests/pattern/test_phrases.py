"""What phrases match. Each line is held to both the regex and the reference matcher."""

import unicodedata

from specs import accepted, assert_marks, compile_spec


def test_capitals_follow_the_language(tmp_path):
    words = f"silindi SİLİNDİ {'SİLİNDİ'.lower()} {unicodedata.normalize('NFD', 'SİLİNDİ')}"
    assert accepted(compile_spec(tmp_path, "match: [silindi]"), f"{words} SILINDI sılındı") == words
    assert accepted(compile_spec(tmp_path, "match: [silindi]\nspelling: [ascii]"), "SILINDI") == "SILINDI"


def test_ascii_spellings_are_the_packs(tmp_path):
    assert accepted(compile_spec(tmp_path, "match: [gelöscht]", "de"), "gelöscht geloescht") == "gelöscht"
    assert accepted(compile_spec(tmp_path, "match: [gelöscht]\nspelling: [ascii]", "de"), "GELOESCHT") == "GELOESCHT"


def test_words_match_whole(tmp_path):
    pattern = compile_spec(tmp_path, "match: [kuruldu, kar]")
    assert_marks(pattern, "_[[kuruldu]]_ ön-[[kuruldu]] 🎉[[kâr]]'ı", "kuruldum çkuruldu kuruldu\u0308 kuruldu2")


def test_any_apostrophe_will_do(tmp_path):
    assert_marks(compile_spec(tmp_path, "match: [I've]", "en"), "[[I've]] [[I’ve]] [[Iʼve]] [[I´ve]] Ive")


def test_a_term_can_ask_for_exact_case(tmp_path):
    pattern = compile_spec(tmp_path, "terms:\n  it: {phrases: [X], case: exact}\nmatch: [on <it>]", "en")
    assert_marks(pattern, "[[ON X]], on x")


def test_blanks_emphasis_and_one_line_break_are_a_space(tmp_path):
    pattern = compile_spec(tmp_path, "match: [was sent]", "en")
    assert_marks(pattern, "[[was **sent]]** [[was\r\n  sent]] [[was\xa0sent]]", "was\n\nsent wassent was, sent")


def test_a_gap_is_bounded_and_stays_in_its_clause(tmp_path):
    pattern = compile_spec(tmp_path, "match: [was ...2 sent]", "en")
    assert_marks(
        pattern, "[[was sent]] sent", "[[was 🎉 at 09.00 sent]]", "was a b c sent", "was a, sent", "was a\nsent"
    )


def test_optional_parts_and_choices(tmp_path):
    pattern = compile_spec(tmp_path, "match: |\n  [has] been (set up|set)", "en")
    assert_marks(pattern, "It [[has been set up]]", "had [[been set]] upstairs")


def test_the_first_line_that_fits_wins(tmp_path):
    assert_marks(compile_spec(tmp_path, "match: [set, set up]", "en"), "[[set]] up")
    assert_marks(compile_spec(tmp_path, "match: [set up, set]", "en"), "[[set up]]")


def test_the_edges_of_a_clause(tmp_path):
    pattern = compile_spec(tmp_path, "match: [<clause-start> done <clause-end>]", "en")
    assert_marks(
        pattern, "[[Done]]", "Yes, ✅ **[[done]]** 🎉!", "a\n[[done]]\nb", "Well done.", "Done deal", "done.txt"
    )


def test_numbers_and_links(tmp_path):
    pattern = compile_spec(tmp_path, "match: [<link>, at <number>]", "en")
    assert_marks(pattern, "[[at 09.00]]. at 3a", "([[https://example.org/a?b=1]]), [[example.com]]. config.yaml")


def test_signs_stay_text(tmp_path):
    pattern = compile_spec(tmp_path, "match: |\n  a + \\( b ^ $ {", "en")
    assert_marks(pattern, "[[a+(b^${]]", "aa(b")
