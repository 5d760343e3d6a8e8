"""What the tables must get right beyond spans, and where their shortcuts could go wrong."""

import pytest

from morphrex.runtime.matcher import Matcher, _Search
from morphrex.spec.workspace import Workspace
from morphrex.tables.language_votes import language_votes
from specs import assert_marks, compile_spec, compile_term


def test_a_match_is_still_a_tuple_of_five(tmp_path):
    [match] = compile_term(tmp_path, "verb: [send]", "en").find("I sent it")
    pattern, language, start, end, text = match
    assert match == (pattern, language, start, end, text) == ("probe", "en", 2, 6, "sent")
    assert {match: 1}[("probe", "en", 2, 6, "sent")] == 1
    assert (match._asdict()["text"], match._replace(end=7).end, match.lemma) == ("sent", 7, "send")


def test_a_wildcard_keeps_its_count_although_the_automaton_has_none(tmp_path):
    pattern = compile_term(tmp_path, 'noun: ["*thing"]', "en")
    assert_marks(pattern, f"[[{'a' * 24}thing]]", f"{'a' * 25}thing")


def test_so_do_the_blanks_inside_a_form(tmp_path):
    pattern = compile_term(tmp_path, "noun: [credit card]", "en")
    assert_marks(pattern, f"[[credit{' ' * 10}cards]]", f"credit{' ' * 11}cards", "credit\n\ncards", "creditcards")


def test_a_guess_prefers_a_known_lemma_and_is_in_small_letters(tmp_path):
    found = compile_term(tmp_path, "verb: <any>, with: Tense=Past", "en").find("MERGED, Frobnicked, sent")
    assert [match.lemma for match in found] == ["merge", "frobnick", "send"]


@pytest.mark.parametrize(
    ("body", "unit"),
    [
        ("match: [the ...20 the ...20 the ...20 the ...20 zebra]", "the " * 9 + "zebra. "),
        ("match: [the ...20 the ...20 the ...20 zebra stripes]", "the " * 9 + "zebra. zebra stripes "),
        ("match: [the ...4 zebra stripes]", "the---" * 3 + "zebra "),
        ("match: [zebra]\nunless: {before: {earlier_in_clause: zebra never}}", "zebra-" * 6),
    ],
)
def test_more_text_takes_no_more_steps_than_the_text_before_it(body, unit, tmp_path, monkeypatch):
    pattern, calls, run = compile_spec(tmp_path, body, "en"), [], _Search.run
    monkeypatch.setattr(_Search, "run", lambda *arguments: calls.append(1) or run(*arguments))

    def steps(count):
        calls.clear()
        pattern.find(f"{unit * count}never")
        return len(calls)

    short, middle, long = map(steps, (12, 18, 24))
    assert 0 < long - middle <= 1.05 * (middle - short)


@pytest.mark.parametrize(
    ("text", "languages"),
    [
        ("Der Branch ist noch nicht deployed", ["de"]),
        ("I have sent the file to Müller and to José.", ["en"]),
        ("Dosya başarıyla gönderildi ve bir kopyası saklandı.", ["tr"]),
        ("Deleted Müller.pdf", ["de", "en", "tr"]),
    ],
)
def test_a_text_goes_to_its_own_language_or_in_doubt_to_all(text, languages):
    votes = Matcher("", "", language_votes(map(Workspace(None).pack, ("tr", "en", "de"))))
    assert votes.likeliest_rules(text) == languages


def test_optional_marks_are_no_part_of_the_start_of_a_link(tmp_path):
    assert_marks(compile_spec(tmp_path, "match: [<link>]", "ar"), "[[www.b.org]] [[b.org]]", "w\u064eww.b b.o\u064erg")


def test_the_blank_in_a_form_may_be_left_out_only_before_a_letter_that_needs_no_space(tmp_path):
    pattern = compile_term(tmp_path, "noun: [사용 중, 내 pc]", "ko")
    assert_marks(pattern, "[[사용 중]]", "[[사용중]]", "[[내 pc]]", "내pc")
    assert [match.lemma for match in pattern.find("사용중")] == ["사용 중"]
