"""Scripts other than Latin, on the tiny packs beside this file. The regex and the reference matcher must agree."""

import unicodedata
from pathlib import Path

import pytest

import morphrex
from specs import assert_marks, compile_spec, write_spec

PACKS = Path(__file__).parent


@pytest.fixture
def compiled(tmp_path):
    def compile_in(language, match, term="", more=""):
        terms = f"terms:\n  it: {{{term}}}\n" if term else ""
        return morphrex.compile(write_spec(tmp_path, f"{terms}match: |\n  {match}\n{more}", language), workspace=PACKS)

    return compile_in


def apart(text):
    return unicodedata.normalize("NFD", text)


def test_capitals_may_drop_their_accent(compiled):
    pattern = compiled("el", "<it>", "noun: [δρόμος]")
    assert_marks(pattern, "[[ΔΡΟΜΟΣ]] [[Δρόμος]] [[ΔΡΌΜΟΥ]] [[δρ\u1f79μοι]]", apart("[[δρόμος]]"), "δρομος δρόμοσ")


def test_an_elided_form_is_followed_directly_by_the_next_word(compiled):
    assert_marks(compiled("el", "<it> το", "preposition: [από]"), "[[απ'το]] [[απ’ το]] [[από το]] απότο")
    assert_marks(compiled("el", "το", more="unless:\n  from: {preceded_by: απ'}"), "απ'το [[το]]")


def test_a_vetoed_phrase_does_not_match_as_a_shorter_one_with_an_elided_form(compiled):
    pattern = compiled("el", "(απ'το νέο|<it> το)", "preposition: [από]", "unless:\n  asked: {followed_by: ή}")
    assert_marks(pattern, "απ'το νέο ή", "[[απ'το]] παλιό")


def test_optional_marks_may_follow_any_letter(compiled):
    texts = "[[ספר]] [[סֵפֶר]] [[וְהַסְּפָרִים]]", "מִסְפָּר סִפְרִיָּה", "[[ס\ufb44ר]]"
    assert_marks(compiled("he", "<it>", "noun: [ספר]"), *texts)
    assert_marks(compiled("he", "<it>", "noun: [סֵפֶר]"), *texts)
    assert_marks(compiled("he", "סֵפֶר"), "[[ספר]] [[סַפָּר]]")


def test_a_wildcard_does_not_count_optional_marks(compiled):
    assert_marks(compiled("he", "<it>", "verb: <any>, with: Person=1"), "[[כָּתַבְתִּי]] [[כתבתי]] כָּתִּי")


def test_a_mark_may_be_kept_to_some_letters(compiled):
    assert_marks(compiled("xr", "<it>", "noun: [письмо́]"), "[[письмо]] [[ПИСЬМО́]] [[пи́сьмо]] пис\u0301ьмо")
    assert_marks(compiled("xr", "café"), "[[café]] cafe")
    assert_marks(compiled("xd", "क्षमा"), "[[क्षमा]] [[क्\u200dषमा]]")


def test_vowel_signs_are_letters(compiled):
    assert_marks(compiled("xd", "भेज"), "[[भेज]] दो, भेजा")
    assert_marks(compiled("xd", "<it>", "verb: [भेजना, खाना], with: Aspect=Perf"), "[[भेजा]]। [[खाया]] भेजया")


@pytest.mark.parametrize("typed", ["\u095c", "\u0921\u093c"])
def test_a_letter_that_nfc_takes_apart_matches_both_ways(compiled, typed):
    assert_marks(compiled("xd", "<it>", f"verb: [जो{typed}ना]"), "[[जो\u095cा]] [[जो\u0921\u093cा]] जोडा")


def test_a_number_may_have_the_packs_digits(compiled):
    assert_marks(compiled("xd", "<number>"), "[[३]] [[१,२००]] [[12]] ३क")
    assert_marks(compiled("xu", "<number> 件"), "全[[\uff13件]]と[[12 件]]")


def test_a_letter_of_another_spaced_script_continues_a_word(tmp_path, compiled):
    assert_marks(compiled("xr", "<word>"), "[[Київ]] [[λόγος]]")
    assert_marks(compile_spec(tmp_path, "match: [sent]", "en"), "sentж αsent sentم 已[[sent]]了 [[sent]]،")


def test_an_unspaced_word_matches_inside_a_sentence(compiled):
    pattern = compiled("xu", "<it>", "verb: [送信する, 𠮟責する]")
    assert_marks(pattern, "メールを[[送信しました]]。", "再[[ご送信したら]]PDF[[𠮟責し]]て")


def test_a_shorter_unspaced_form_is_taken_when_the_phrase_needs_it(compiled):
    assert_marks(compiled("xu", "<it> ました", "verb: [送信する]"), "[[送信しました]]")


def test_a_vetoed_unspaced_form_does_not_match_as_a_shorter_one(compiled):
    pattern = compiled("xu", "<it>", "verb: [送信する]", "unless:\n  asked: {followed_by: か}")
    assert_marks(pattern, "送信しましたか", "[[送信しました]]よ")


def test_an_excepted_unspaced_form_leaves_the_longer_ones(compiled):
    pattern = compiled("xu", "<it>", "verb: [送信する], except: [送信した]")
    assert_marks(pattern, "送信した。[[送信したら]][[送信しました]]")


def test_an_unspaced_form_is_not_cut_out_of_a_longer_one_of_its_lemma(compiled):
    for lemmas in ("[送信する]", "<any>"):
        assert_marks(compiled("xu", "<it>", f"verb: {lemmas}, with: Tense=Past"), "[[送信した]]よ。送信したら")
        pattern = compiled("xu", "<it>", f"verb: {lemmas}, without: Tense=Past")
        assert_marks(pattern, "[[送信し]]、送信しました。[[送信しましたら]]")


def test_a_run_is_a_word(compiled):
    pattern = compiled("xu", "<it>", "noun: [ログ, PDF]")
    assert_marks(pattern, "その[[ログを]]ブログとログインの[[PDF]][[ログ]]とPDFs", apart("[[ログが]]"))
    assert_marks(compiled("xu", "か"), "[[か]]" + apart("が"))


def test_a_run_may_follow_a_latin_word_or_a_number(compiled):
    assert_marks(compiled("xr", "<it>", "name: [Slack, 서울]"), "[[Slack에서]] [[Slack]]도 [[서울에]] 서울역 Slacks")
    assert_marks(compiled("xr", "<number> 개"), "[[3개]] [[3 개]] 3개월")
    assert_marks(compiled("xr", "<word> 삭제"), "그 [[PDF를 삭제]]")


def test_gaps_and_words_count_unspaced_letters(compiled):
    assert_marks(
        compiled("xu", "先 ...2 済"), "[[先済]]。[[先あいうえお済]]。先あいうえおか済。[[先PDFファイルを済]]。先、済"
    )
    assert_marks(compiled("xu", "<word> 済"), "あい[[うえおか済]]")


def test_a_link_ends_at_unspaced_letters_and_full_width_marks(tmp_path, compiled):
    assert_marks(compiled("xu", "<link>"), "詳細は[[https://a.com/x]]を、[[b.org]]です")
    assert_marks(compile_spec(tmp_path, "match: [<link>]", "en"), "[[https://a.com/x]]。 \uff08[[b.org/y]]\uff09")


@pytest.mark.parametrize("blank", "\u200b\u200e\u2060\ufeff\u2003\u3000\u1680\u202c")
def test_invisible_characters_and_all_spaces_are_blanks(tmp_path, blank):
    assert_marks(
        compile_spec(tmp_path, f"match: [been {blank}sent]", "en"), f"[[been {blank}sent]] [[been{blank}sent]]"
    )


@pytest.mark.parametrize("typed", "-\u2010\u2011")
def test_hyphens_are_alike(tmp_path, typed):
    texts = [f"[[re{hyphen}sent]] [[a {hyphen} b]]" for hyphen in "-\u2010\u2011"]
    assert_marks(compile_spec(tmp_path, f"match: [re{typed}sent, a {typed} b]", "en"), *texts)
    assert_marks(compile_spec(tmp_path, "match: [<word>]", "en"), f"[[Coca{typed}Cola]]")


def test_a_soft_hyphen_makes_no_boundary(tmp_path):
    assert_marks(compile_spec(tmp_path, "match: [sen\xadt]", "en"), "[[sent]] sent\xadence pre\xadsent")
