"""What a pack or a pattern cannot express in some script is refused, and does not just fail to match."""

from pathlib import Path

import pytest

import morphrex
from specs import write_spec


def refusal(folder, writing, more="", match="a"):
    pack = folder / "patterns/languages/xx"
    pack.mkdir(parents=True)
    source = f"language: xx\nwriting: {{{writing}}}\nclasses: {{noun: {{words: lemma}}}}\n{more}"
    (pack / "language.yaml").write_text(source, encoding="utf-8")
    with pytest.raises(morphrex.InputError) as raised:
        morphrex.compile(write_spec(folder, f"match: [{match}]", "xx"), workspace=folder)
    return str(raised.value)


@pytest.mark.parametrize(
    ("writing", "message"),
    [
        ("alphabet: z-a", "'z-a' does not fit 'alphabet'"),
        ("alphabet: Hangeul", "did you mean 'Hangul'?"),
        ("alphabet: Han", "nothing would match inside a sentence"),
        ("alphabet: Han, unspaced: {letters: Han, gap_word: 0}", "'gap_word' is 1 to 20 letters"),
        ("alphabet: Han, unspaced: {letters: Han}, word_runs: 一", "in both 'word_runs' and 'unspaced'"),
        ("alphabet: a-z, marks_after: a", "has no marks to put there"),
        ('alphabet: 가-힣, word_runs: Hangul, optional_marks: "\\u0301"', "would hide where an unspaced word ends"),
    ],
)
def test_letters_that_cannot_work(tmp_path, writing, message):
    assert message in refusal(tmp_path, writing)


@pytest.mark.parametrize("more", ["slots: {person: {i: -תִּי}}", "changes: {drop: ָה$ -> 0}"])
def test_a_rule_with_an_optional_mark(tmp_path, more):
    assert "holds an optional mark" in refusal(tmp_path, 'alphabet: א-ת, optional_marks: "\\u05b0-\\u05bc"', more)


def test_an_affix_with_a_letter_that_nfc_takes_apart(tmp_path):
    assert "U+093C" in refusal(tmp_path, "alphabet: Devanagari", "slots: {one: {two: -\u095cा}}")


@pytest.mark.parametrize(("affix", "letters", "mend"), [("-了", "Han", "-了"), ("已经-", "Han -已 -经", "-經")])
def test_an_unspaced_wildcard_that_takes_a_letter_of_an_affix(tmp_path, affix, letters, mend):
    writing = "alphabet: Han, unspaced: {letters: Han}, also_written: {经: 經}"
    more = f"slots: {{aspect: {{done: {affix}}}}}\nwildcards: {{'*': {{letters: {letters}, most: 2}}}}"
    assert f"add '{mend}' to its letters" in refusal(tmp_path, writing, more)


def test_a_word_of_optional_marks(tmp_path):
    assert "only invisible characters or optional" in refusal(tmp_path, "alphabet: ا-ي, optional_marks: ـ", match="ـ")


def test_a_vowel_sign_by_itself(tmp_path):
    with pytest.raises(morphrex.InputError, match=r"U\+093E is a part of a word"):
        morphrex.compile(write_spec(tmp_path, "match: [भेज ा]", "xd"), workspace=Path(__file__).parent)
