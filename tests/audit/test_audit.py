import json

import pytest
from click.testing import CliRunner

from morphrex.cli import morphrex
from morphrex.errors import InputError
from morphrex.files import write_atomically

PAST = "with: VerbForm=Fin Tense=Past, without: Polarity=Neg"
ENGLISH = [
    [("It", "it", "PRON", "_"), ("was", "be", "AUX", "_"), ("learnd", "learn", "VERB", "Tense=Past")],
    [("A", "a", "DET", "_"), ("set", "set", "NOUN", "_")],
    [("We", "we", "PRON", "_"), ("set", "set", "VERB", "Tense=Past"), ("learning", "learn", "VERB", "Tense=Pres")],
]


@pytest.fixture
def audit(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MORPHREX_CACHE", str(tmp_path_factory.getbasetemp() / "audit-cache"))
    monkeypatch.setattr("morphrex.audit.run._SHORTEST_FORMS_A_TERM", 60)
    (tmp_path / "patterns").mkdir()

    def run(term, corpus=None, *options, language="tr", more="", name="corpus.txt", as_json=True):
        spec = f"language: {language}\nabout: One term.\nterms:\n  it: {{{term}}}\nmatch: [<it>]\n{more}"
        write_atomically(tmp_path / "one.yaml", spec)
        if corpus is not None:
            write_atomically(tmp_path / name, corpus)
            options += ("--corpus", name)
        arguments = ["audit", "one.yaml", "--sample", "30", *options, *["--json"] * as_json]
        result = CliRunner().invoke(morphrex, arguments, catch_exceptions=False)
        return json.loads(result.stdout) | {"exit": result.exit_code} if as_json else result.stdout

    return run


def words(rows):
    return [row["word"] for row in rows]


def treebank(sentences):
    def row(number, form, lemma, part_of_speech, features):
        return f"{number}\t{form}\t{lemma}\t{part_of_speech}\t_\t{features}\t0\tdep\t_\t_\n"

    return "\n".join("".join(row(number, *word) for number, word in enumerate(each, 1)) for each in sentences)


def test_a_wrong_stem_shows_as_false_forms_and_as_missed_words(audit):
    term, corpus = "noun: [kitap], with: Case=Acc", "Kitabı aldım.\nKİTABI ver, kitapta yazıyor."
    right = audit(term, corpus)
    assert (right["unconfirmed"], right["missed"], right["exit"]) == ([], [], 0)
    wrong = audit(term, corpus, more="lexicon:\n  noun: |\n    kitap: stays_hard")
    assert "kitapı" in words(wrong["unconfirmed"])
    assert [(row["word"], row["count"], row["first"]["line"]) for row in wrong["missed"]] == [("kitabı", 2, 1)]


def test_endings_that_the_analyser_lacks_are_counted_apart(audit):
    found = audit("verb: [kurmak], with: Evident=Fh Voice=Act")
    assert not [word for word in words(found["unconfirmed"]) if word.startswith("kurduydu")]
    assert f"lacks the endings of {30 - found['sampled']} drawn forms" in found["notes"][0]


def test_homographs_are_ranked_by_use_and_their_line_takes_them_out(audit):
    term, corpus = f"verb: [girmek, yemek, silmek], {PAST}", "Girdi geçersiz.\nYedi gün, yedi gece silindi."
    first, second, *rest = audit(term, corpus)["homographs"]
    assert [(row["word"], row["count"], row["matched"]) for row in (first, second)] == [("yedi", 2, 2), ("girdi", 1, 1)]
    assert "silindi" not in words(rest)
    after = audit(f"{term}, {first['line']}", corpus)
    assert "yedi" not in words(after["homographs"] + after["missed"])
    assert "except: [girdi]" in audit(term, corpus, as_json=False)


def test_a_form_that_is_the_lemma_gets_a_line_that_keeps_the_other_forms(audit):
    assert audit("noun: [sürüm]", "sürüm")["homographs"][0]["line"] == "except_forms: [sürüm]"


def test_a_loose_spelling_can_be_another_word(audit):
    [row, *_] = audit(f"verb: [ölmek], {PAST}", "oldu", more="spelling: [ascii]")["homographs"]
    assert (row["word"], row["is_also_wanted"], row["line"]) == ("oldu", False, "")


def test_the_last_word_of_a_lemma_is_judged_only_after_the_others(audit):
    hard = "lexicon:\n  verb: |\n    iptal etmek: stays_hard"
    found = audit(f"verb: [iptal etmek], {PAST}", "İptal edildi, kabul edildi.", more=hard)
    assert words(found["missed"]) == ["iptal edildi"]


def test_any_verb_is_judged_on_the_corpus_and_what_it_excepts_is_no_miss(audit):
    found = audit(f"verb: <any>, {PAST}, except: [olmak]", "Oldu, olundu, kurulmadı, kuruldu. Girdi geçersiz.")
    assert found["missed"] == []
    assert [row["word"] for row in found["homographs"] if row["count"]] == ["girdi"]


def test_without_a_corpus_short_forms_are_still_compared_and_the_sample_is_seeded(audit):
    found = audit("verb: [yazmak]")
    assert found["missed"] is None
    assert "yazar" in words(found["homographs"])
    assert found == audit("verb: [yazmak]") != audit("verb: [yazmak]", None, "--seed", "1")


def test_the_manifest_gives_the_default_corpus(audit, tmp_path):
    write_atomically(tmp_path / "corpora" / "a.txt", "yedi")
    entry = "{language: tr, licence: MIT, credit: us, path: %s}"
    write_atomically(tmp_path / "corpora" / "manifest.yaml", f"corpora: {{a: {entry % 'a.txt'}, b: {entry % 'b.txt'}}}")
    found = audit(f"verb: [yemek], {PAST}")
    assert found["records"] == 1
    assert "the corpus b is absent" in found["notes"][-1]


@pytest.mark.parametrize(("term", "told"), [("name: [X]", "cannot judge"), ("verb: [zırtlamak]", "does not know")])
def test_what_cannot_be_judged_is_said(audit, term, told):
    found = audit(term, "X")
    assert found["unconfirmed"] is None
    assert told in found["notes"][0]


def test_a_language_without_an_analyser_is_blind_until_it_gets_a_treebank(audit):
    term = "verb: [learn, set], with: Tense=Past"
    blind = audit(term, "We set it.", language="en")
    assert (blind["exit"], blind["missed"], "no analyser" in blind["notes"][0]) == (3, None, True)
    found = audit(term, treebank(ENGLISH), language="en", name="a.conllu")
    assert (found["exit"], found["unconfirmed"], words(found["missed"])) == (0, None, ["learnd"])
    [row] = found["homographs"]
    assert (row["word"], row["count"], row["readings"], row["is_also_wanted"]) == ("set", 1, ["set (NOUN)"], True)


def test_an_unknown_analyser_is_bad_input(audit, tmp_path):
    write_atomically(tmp_path / "patterns/languages/tr/language.yaml", "language: tr\nextends: tr\nanalyser: zeyrk\n")
    with pytest.raises(InputError, match="did you mean 'zeyrek'"):
        audit("verb: [yazmak]")
