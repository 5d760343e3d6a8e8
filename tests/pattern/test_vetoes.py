import pytest

from specs import assert_marks, compile_spec

ASKED = "unless:\n  asked: {followed_by: <question-particle>}\n"


def vetoed(folder, veto):
    return compile_spec(folder, f"match: [sent]\nunless:\n  v: {{{veto}}}", "en")


def test_a_question_particle_must_agree_with_the_word_before_it(tmp_path):
    assert_marks(
        compile_spec(tmp_path, f"match: [kuruldu, silindi]\n{ASKED}"),
        "kuruldu mu? **kuruldu** mu, silindi miydi, KURULDU\nMU",
        "[[kuruldu]], mutlaka",
        "[[kuruldu]] mutlaka",
        "[[kuruldu]] müdür bey",
    )


@pytest.mark.parametrize(
    ("veto", "lines"),
    [
        ("followed_by: yet", ["sent yet", "sent\nyet", "[[sent]], yet", "[[sent]] it yet"]),
        ("preceded_by: not", ["not sent", "not\nsent", "cannot [[sent]]", "not yet [[sent]]"]),
        ("earlier_in_clause: if", ["if 🎉 a.txt was sent", "if so, [[sent]]", "if\n[[sent]]", "[[sent]] if"]),
        ('later_in_clause: "?"', ["sent it 🎉?", "[[Sent]]. More?", "[[sent]]\nok?", "? [[sent]]"]),
        ("inside: quotes", ['He said "it was sent" once', '"a" [[sent]] "b"', "“sent”", '"open [[sent]]']),
        ("inside: code", ["`sent`", "`a` [[sent]] `b`"]),
        ("earlier_in_clause: sent", ["[[sent]] and sent"]),
    ],
)
def test_each_veto_reaches_only_where_it_should(tmp_path, veto, lines):
    assert_marks(vetoed(tmp_path, veto), *lines)


def test_a_veto_reaches_120_code_points(tmp_path):
    near, far = (f" {'🎉' * count} " for count in (118, 119))
    assert_marks(vetoed(tmp_path, "earlier_in_clause: if"), f"if{near}sent", f"if{far}[[sent]]")
    assert_marks(vetoed(tmp_path, "later_in_clause: if"), f"sent{near}if", f"[[sent]]{far}if")


def test_a_veto_can_be_limited_to_named_lines(tmp_path):
    body = "match:\n  - sent\n  - {name: bare, phrases: set}\nunless:\n  v: {preceded_by: to, lines: [bare]}"
    assert_marks(compile_spec(tmp_path, body, "en"), "to [[sent]], to set, [[set]]")


@pytest.mark.parametrize("lines", ['["iptal [edildi]"]', "[iptal edildi, iptal]", "[(iptal edildi|iptal)]"])
def test_a_vetoed_phrase_does_not_fall_back_to_a_shorter_one(tmp_path, lines):
    assert_marks(
        compile_spec(tmp_path, f"match: {lines}\n{ASKED}"), "iptal edildi mi", "[[iptal edildi]]", "[[iptal]] et"
    )


def test_a_vetoed_candidate_consumes_nothing(tmp_path):
    body = "match: [was sent, sent]\nunless:\n  v: {preceded_by: if}"
    assert_marks(compile_spec(tmp_path, body, "en"), "if was [[sent]]")


def test_rules_that_no_example_needs_are_found(tmp_path):
    body = """
    match: [sent, set]
    unless:
      negated: {preceded_by: not}
      idle: {preceded_by: never}
    true_positives: It was sent.
    false_positives: It was not sent.
    """
    messages = [idle.message for idle in compile_spec(tmp_path, body, "en").idle_rules()]
    assert messages == ["no true positive needs 'set'", "no false positive needs the veto 'idle'"]
