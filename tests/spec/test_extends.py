"""A pattern that extends another."""

import pytest

import morphrex
from morphrex.pattern.idle_rules import idle_rules
from specs import accepted, assert_marks, write_spec

PARENT = """
terms:
  thinking: {verb: [think, guess]}
  acted: {verb: [send, order], with: Tense=Past}
  other: {verb: <any>, with: Tense=Past, except: [<thinking>, need], homographs: keep}
  both: {verb: [<acted>], noun: [file]}
  fine: {phrases: [all set, done]}
match:
  - I <acted>
  - {name: bare, phrases: <fine>}
  - we <other>
unless:
  asked: {later_in_clause: "?"}
  almost: {preceded_by: almost, lines: [bare]}
true_positives: [I sent it, I ordered it]
false_positives: [almost done]
"""


@pytest.fixture
def child(tmp_path):
    write_spec(tmp_path, PARENT, "en", "parent")

    def compiled(body, extends="parent.yaml"):
        (tmp_path / "child.yaml").write_text(f"extends: {extends}\n{body}")
        return morphrex.compile(tmp_path / "child.yaml", workspace=tmp_path)

    return compiled


def test_all_is_inherited(child, tmp_path):
    pattern = child("")
    assert pattern.regex == morphrex.compile(tmp_path / "parent.yaml").regex
    assert (pattern.spec.id, pattern.spec.about) == ("en/child", "A probe.")
    assert tmp_path / "parent.yaml" in pattern.spec.sources
    assert idle_rules(pattern.tree) == []


@pytest.mark.parametrize(
    ("change", "words", "expected"),
    [
        ("acted: {add: [triage], remove: [order]}", "I~triaged I~triage I~ordered I~sent", "I~triaged I~sent"),
        ("acted: {verb: [triage]}", "I~triage I~sent", "I~triage"),
        ("other: {add: [guess, need], remove: [walk]}", "we~guessed we~needed we~walked", "we~guessed we~needed"),
        ("thinking: {add: [walk]}", "we~walked we~talked", "we~talked"),
        ("fine: {add: [all good], remove: [done]}", "all~good all~set done", "all~good all~set"),
    ],
)
def test_a_term_is_changed_or_replaced(child, change, words, expected):
    assert accepted(child(f"terms:\n  {change}"), words) == expected


def test_new_lines_come_first_and_named_ones_keep_their_place(child):
    pattern = child("match:\n  - {name: bare, phrases: ready}\n  - I <acted> it")
    assert [line.phrase.text for line in pattern.spec.match] == ["I <acted> it", "I <acted>", "ready", "we <other>"]
    assert_marks(pattern, "[[I sent it]]. done. almost ready. [[ready]]")


def test_none_removes_a_line_a_veto_or_a_term(child):
    pattern = child("terms: {fine: none}\nmatch: [{name: bare, phrases: none}]\nunless: {asked: none}")
    assert_marks(pattern, "done. almost [[I sent]]?")
    assert pattern.spec.vetoes == ()


def test_an_inherited_example_gives_way(child):
    spec = child("false_positives: [I ordered it]").spec
    assert [example.text for example in spec.true_positives] == ["I sent it"]
    assert [example.text for example in spec.false_positives] == ["I ordered it", "almost done"]


def test_a_pattern_extends_its_shipped_namesake(tmp_path):
    (own := tmp_path / "patterns/en/x-mention.yaml").parent.mkdir(parents=True)
    own.write_text("extends: en/x-mention\nmatch: [birdsite]")
    pattern = morphrex.compile("en/x-mention", workspace=tmp_path)
    assert accepted(pattern, "birdsite Twitter") == "birdsite Twitter"
    assert pattern.spec.true_positives


@pytest.mark.parametrize(
    ("extends", "body", "message"),
    [
        ("child.yaml", "", "extending itself"),
        ("en/completion-clam", "", "did you mean 'en/completion-claim'"),
        ("a" * 300, "", "no file can have this name"),
        ("parent", "match: none", "cannot be removed"),
        ("parent", "language: de", "extends one in 'en'"),
        ("parent", "terms: {actd: {add: [go]}}", "no inherited term 'actd'"),
        ("parent", "terms: {acted: {remove: [ordr]}}", "did you mean 'order'"),
        ("parent", "terms: {both: {add: [go]}}", "several word classes"),
        ("parent", "terms: {acted: none}", "unknown term <acted>"),
        ("parent", "unless: {askd: none}", "no inherited veto"),
        ("parent", "match: [{name: bar, phrases: none}]", "no inherited line"),
    ],
)
def test_a_mistake_is_named(child, extends, body, message):
    with pytest.raises(morphrex.InputError, match=message):
        child(body, extends)
