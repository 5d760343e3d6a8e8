"""`agree`, and the object of a verb."""

import pytest

import morphrex
from morphrex.pattern.tree import Words, leaves
from specs import assert_marks, compile_spec

GERMAN = "terms: {adj: {adjective: [neu]}, thing: {noun: [Datei, Termin]}, cancel: {verb: [absagen, stornieren]}}\n"
ENGLISH = "terms: {cancel: {verb: [call off, cancel]}, thing: {noun: [booking]}, both: {phrases: [<cancel>]}}\n"
FINNISH = "terms: {adj: {noun: [uusi]}, thing: {noun: [salasana]}}\n"


def agreeing(folder, terms, language, line, names="Case Number"):
    return compile_spec(folder, f"{terms}match:\n  - {{name: pair, phrases: '{line}', agree: {names}}}", language)


def test_terms_share_a_value_of_each_feature(tmp_path):
    assert_marks(
        agreeing(tmp_path, FINNISH, "fi", "<adj> ...1 <thing>"),
        "[[uudella salasanalla]], [[uudet hyvät salasanat]], [[uusi salasana]]",
        "uusi salasanalla, uusilla salasanalla, uudessa salasanalla",
    )


def test_an_optional_term_is_taken_whenever_it_agrees(tmp_path):
    pattern = agreeing(tmp_path, GERMAN, "de", "<adj> [<thing>]")
    assert_marks(pattern, "[[neuen Terminen]], [[neuen Termins]], [[neue Datei]], [[neuem]] Termins")


def test_values_that_give_the_same_forms_share_an_option(tmp_path):
    [line] = agreeing(tmp_path, GERMAN, "de", "<adj> <thing>").tree.lines
    assert sum(isinstance(leaf, Words) and leaf.term == "thing" for leaf in leaves(line.body)) < 8


@pytest.mark.parametrize(
    ("line", "names", "message"),
    [
        ("neue <thing>", "Case", "fewer than two terms"),
        ("<adj> <thing>", "Kase", "did you mean 'Case'"),
        ("<adj Case=Nom> <thing Case=Dat>", "Case", "never agree"),
    ],
)
def test_agreement_that_cannot_work_is_refused(tmp_path, line, names, message):
    with pytest.raises(morphrex.InputError, match=message):
        agreeing(tmp_path, GERMAN, "de", line, names)


def test_an_object_stands_inside_before_or_after_its_verb(tmp_path):
    assert_marks(
        compile_spec(tmp_path, GERMAN + "match: [<cancel object=thing>]", "de"),
        "Ich [[sage den Termin morgen ab]]. Bitte den [[Termin absagen]]. [[Storniere den Termin]].",
        "Den [[Termin sage ich ab]].",
        "Ich sage das Essen ab. Ich sage den Termin zu.",
    )
    assert_marks(
        compile_spec(tmp_path, ENGLISH + "match: [<cancel object=thing>]", "en"),
        "[[call my booking off]], [[call off my booking]], call my booking, call it off before the booking",
    )


def test_around_takes_only_an_object_inside(tmp_path):
    pattern = compile_spec(tmp_path, ENGLISH + "match: [<cancel Tense=Past around=thing>]", "en")
    assert_marks(pattern, "[[called my booking off]], call my booking off, called off my booking")
    words = [leaf for leaf in leaves(pattern.tree.lines[0].body) if isinstance(leaf, Words)]
    assert [words[at].role.term for at in (0, 1, -1)] == ["cancel", "thing", "cancel"]
    assert words[0].role.use is words[-1].role.use


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("<cancel object=thng>", "did you mean 'thing'"),
        ("<thing around=thing>", "no form of <thing> has a particle"),
        ("<cancel object=thing around=thing>", "one object"),
    ],
)
def test_a_wrong_object_is_refused(tmp_path, line, message):
    with pytest.raises(morphrex.InputError, match=message):
        compile_spec(tmp_path, f"{ENGLISH}match: [{line}]", "en")
