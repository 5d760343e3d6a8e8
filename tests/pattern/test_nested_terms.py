"""A term inside another term, `<homographs>`, and features where a term is used."""

import pytest

import morphrex
from specs import accepted, compile_spec

TERMS = """
terms:
  thinking: {verb: [think, guess]}
  sent: {verb: [send, mail], except: [mails], with: Tense=Pres}
  thought: {verb: [think, turn off], with: Tense=Past}
  filler: {phrases: [guessed, (mails|sends), <thought>]}
  thing: {noun: [file]}
  report: {phrases: ["[just] <thinking> <thing>", done]}
"""
WORDS = "think thought guess guessed send sends sent mails mailed walked"


def pattern_of(folder, term, line="<it>"):
    return compile_spec(folder, f"{TERMS}  it: {{{term}}}\nmatch: ['{line}']", "en")


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("verb: [<thinking>, walk], with: Tense=Past", "thought guessed walked"),
        ("verb: [<sent>]", "send sends sent mailed"),
        ("verb: <any>, with: Tense=Past, except: [<thinking>]", "sent mailed walked"),
        ("verb: [think, send], except: [<thinking>]", "send sends sent"),
        ("verb: [<thinking>], except: [<thought>]", "think guess guessed"),
        ("verb: [<thinking>, send], except: [<filler>]", "think guess send sent"),
        ("verb: [think], except: [<homographs>, <thing>]", "think thought"),
    ],
)
def test_a_term_stands_in_another(tmp_path, term, expected):
    pattern = pattern_of(tmp_path, term + ", homographs: keep")
    assert accepted(pattern, WORDS) == expected
    assert not pattern.notices


def test_an_excepted_term_takes_out_forms_with_a_particle(tmp_path):
    pattern = pattern_of(tmp_path, "verb: [turn off, turn on], except: [<thought>]")
    assert accepted(pattern, "turned~off turns~off turned~on") == "turns~off turned~on"


@pytest.mark.parametrize(
    ("line", "words", "expected"),
    [
        ("<thinking Tense=Past>", WORDS, "thought guessed"),
        ("<thinking Tense!=Past>", WORDS, "think guess"),
        ("<report Tense=Past>", "just~guessed~files guess~files done", "just~guessed~files done"),
    ],
)
def test_features_narrow_a_term_where_it_is_used(tmp_path, line, words, expected):
    assert accepted(pattern_of(tmp_path, "noun: a", line), words) == expected


@pytest.mark.parametrize(
    ("term", "line", "message"),
    [
        ("verb: [<it>]", "<it>", "contains itself"),
        ("verb: [<thinkng>]", "<it>", "did you mean 'thinking'"),
        ("verb: [<thing>]", "<it>", "<thing> has no verb"),
        ("verb: [<homographs>]", "<it>", "under 'except'"),
        ("verb: [go], except: [<report>]", "<it>", "<report> cannot be taken out"),
        ("verb: [go]", "<it Tense=Pats>", "did you mean 'Past'"),
        ("verb: [go]", "<sent Tense=Past>", "no form of <sent> has these features"),
        ("phrases: [go]", "<it Tense=Past>", "nothing in <it> inflects for Tense"),
        ("verb: [go]", "<word Tense=Past>", "<word> has no features"),
    ],
)
def test_a_mistake_is_named(tmp_path, term, line, message):
    with pytest.raises(morphrex.InputError, match=message):
        pattern_of(tmp_path, term, line)


@pytest.fixture
def dialect(tmp_path):
    folder = tmp_path / "patterns/languages/xx"
    folder.mkdir(parents=True)
    (folder / "language.yaml").write_text("language: xx\nextends: en\nhomographs: {verb: saw left, noun: sees}")

    def compiled(more="", line="<it>"):
        return compile_spec(tmp_path, f"terms:\n  it: {{verb: [see], {more}}}\nmatch: [{line}]", "xx")

    return compiled


def test_homographs_go_by_word_class(dialect):
    pattern = dialect("except: [<homographs>]")
    assert accepted(pattern, "saw sees seen") == "sees seen"
    assert not pattern.notices


def test_a_homograph_gets_a_notice_only_where_it_is_taken(dialect):
    assert [notice.message for notice in dialect().notices] == ["<it> takes 'saw', nearly always another word"]
    assert not dialect("homographs: keep").notices
    assert not dialect(line="<it Tense!=Past>").notices


@pytest.mark.parametrize(
    ("line", "count"), [("a !nicht", 1), ("<word>+", 1), ("<word>? b", 1), (r"C\+\+", 0), ("<word>?", 0), ("ok!", 0)]
)
def test_an_unknown_sign_gets_a_notice(tmp_path, line, count):
    notices = compile_spec(tmp_path, f"match: ['{line}']", "en").notices
    assert ["taken literally" in notice.message for notice in notices] == [True] * count


@pytest.mark.parametrize(
    ("verbs", "expected"), [("ir", "iba"), ("ser", "fue"), ("ir, ser", "fue iba"), ("<any>", "fue iba")]
)
def test_a_homograph_stays_with_its_usual_lemma(tmp_path, verbs, expected):
    spec = f"terms:\n  it: {{verb: [{verbs}], with: Mood=Ind, except: [<homographs>]}}\nmatch: [<it>]"
    assert accepted(compile_spec(tmp_path, spec, "es"), "fue iba") == expected
