"""A term with `partners: yes` takes the other lemma of each pair too."""

import pytest

from morphrex.errors import InputError
from morphrex.morphology.lexemes import Inflector
from morphrex.spec.workspace import Workspace
from specs import accepted, compile_spec, compile_term, write_spec

FORMS = "отправил отправлял отправился отправлялся"


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("verb: [отправить]", "отправил"),
        ("verb: [отправить], partners: yes", "отправил отправлял"),
        ("verb: [отправлять], partners: yes", "отправил отправлял"),
        ("verb: [отправиться], partners: yes", "отправился отправлялся"),
        ("verb: [отправить], partners: yes, with: Aspect=Imp", "отправлял"),
    ],
)
def test_a_partner_comes_only_when_asked_for(tmp_path, term, expected):
    assert accepted(compile_term(tmp_path, term, "ru"), FORMS) == expected


def test_a_match_reports_the_partner_as_its_lemma(tmp_path):
    pattern = compile_term(tmp_path, "verb: [взять], partners: yes", "ru")
    assert [match.lemma for match in pattern.find("беру, возьму")] == ["брать", "взять"]
    assert not pattern.notices


def test_an_added_lemma_brings_its_partner(tmp_path):
    write_spec(tmp_path, "terms: {it: {verb: [взять], partners: yes}}\nmatch: [<it>]", "ru", "parent")
    pattern = compile_spec(tmp_path, "extends: parent.yaml\nterms: {it: {add: [отправить]}}", "ru")
    assert accepted(pattern, FORMS) == "отправил отправлял"


def test_a_lemma_without_a_partner_gets_a_notice(tmp_path):
    pattern = compile_term(tmp_path, "verb: [взять, зависеть], partners: yes", "ru")
    assert [notice.message for notice in pattern.notices] == ["the pack knows no partner of 'зависеть'"]


def test_a_pair_has_two_lemmas(tmp_path):
    folder = tmp_path / "patterns/languages/xx"
    folder.mkdir(parents=True)
    pack = "language: xx\nwriting: {alphabet: a-z}\nclasses: {verb: {words: lemma, partners: {pairs: a/b c}}}"
    (folder / "language.yaml").write_text(pack, encoding="utf-8")
    with pytest.raises(InputError, match="'c' is not a pair"):
        compile_term(tmp_path, "verb: [a]", "xx")


def test_each_russian_pair_has_both_aspects():
    pack = Workspace.find().pack("ru")
    verbs = pack.classes["verb"]
    inflector = Inflector(pack, verbs)

    def flags(lemma):
        return {flag for lexeme in inflector.lexemes(lemma) for flag in lexeme.flags}

    pairs = [(lemma, partner) for lemma, partners in verbs.partners.by_lemma.items() for partner in partners]
    assert len(pairs) > 900
    assert [pair for pair in pairs if not {"perfective", "imperfective"} <= flags(pair[0]) | flags(pair[1])] == []
