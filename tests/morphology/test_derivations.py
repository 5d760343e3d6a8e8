import pytest

import morphrex


def notices_for(tmp_path, word_class, lemma):
    spec = tmp_path / "one.yaml"
    term = f"{{{word_class}: [{lemma}], with: Person=3, without: 'Tense=Past,Pres,Fut Mood=Cnd,Nec,Opt,Pot'}}"
    spec.write_text(f"language: tr\nabout: x\nterms:\n  it: {term}\nmatch: [<it>]\n", encoding="utf-8")
    return [notice.message for notice in morphrex.compile(spec).notices]


@pytest.mark.parametrize(
    ("word_class", "lemma"),
    [("verb", "oluşturmak"), ("verb", "değiştirmek"), ("verb", "etkinleştirilmek"), ("adjective", "başarısız")],
)
def test_a_regular_derivation_of_a_known_word_gets_no_notice(tmp_path, word_class, lemma):
    assert notices_for(tmp_path, word_class, lemma) == []


@pytest.mark.parametrize("lemma", ["oluştırmak", "oluşdurmak", "zıplonaştırmak"])
def test_a_misspelled_derivation_or_one_of_an_unknown_word_gets_the_notice(tmp_path, lemma):
    assert notices_for(tmp_path, "verb", lemma) == [f"'{lemma}' is not in the dictionary, so it gets the regular rules"]


def test_a_causative_under_any_is_guessed_as_a_verb_of_its_own(tmp_path):
    spec = tmp_path / "any.yaml"
    term = "{verb: <any>, with: Evident=Fh Person=1 Mood=Ind Polarity=Pos, without: 'Tense=Fut,Pres Aspect=Rapid'}"
    spec.write_text(f"language: tr\nabout: x\nterms:\n  did: {term}\nmatch: [<did>]\n", encoding="utf-8")
    found = morphrex.find(spec, "indirdim sildim başlattım kaldırdım")
    assert [match.terms[0].lemma for match in found] == ["indirmek", "silmek", "başlatmak", "kaldırmak"]
