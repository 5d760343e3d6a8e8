"""The shipped packs, through compiled patterns. All forms here are model-written."""

import pytest

from morphrex.morphology.pack_examples import failed_examples
from morphrex.spec.workspace import Workspace
from specs import accepted, compile_term

SHIPPED = Workspace(None)
AFFIRMATIVE_PAST = "with: VerbForm=Fin Tense=Past Evident=Fh, without: Polarity=Neg Mood=Cnd Tense=Pres"


@pytest.mark.parametrize("language", SHIPPED.languages())
def test_a_pack_holds_to_its_examples(language):
    pack = SHIPPED.pack(language)
    assert pack.examples
    assert failed_examples(pack) == []


@pytest.mark.parametrize(
    ("language", "term", "good", "bad"),
    [
        ("tr", "verb: [kaydetmek, çevirmek, söylemek], with: VerbForm=Fin Person=3",
         "kaydedildi çevrildi söylüyor", "kaydetildi söyleyor"),
        ("tr", "verb: [kurmak], with: Tense=Fut Tense=Past VerbForm=Fin", "kuracaktı kurulacakmış", "kuracak kurdu"),
        ("tr", "verb: [kurmak], with: Voice=Cau Voice=Pass VerbForm=Fin", "kurduruldu kurdurtulur", "kuruldu kurdurdu"),
        ("tr", "verb: [girmek], with: Evident=Fh Person=3, except: [girdi]", "girdiler girildi", "girdi"),
        ("tr", "noun: [e-posta, buzdolabı, saat, su]", "e-postanız buzdolapları saati suyu", "buzdolabılar saatı"),
        ("tr", 'name: [X, "2024"]', "X'teki X’in 2024'te 2024'de X'da", "Xteki 2024te X'xyz"),
        (
            "tr",
            'name: [ABD, TBMM, X, iPhone, "2024", "3", Zonguldak], suffixes: strict',
            "ABD'de TBMM'nin X'teki iPhone'da 2024'te 3'üncü Zonguldak'a",
            "ABD'da TBMM'in X'deki iPhone'de 2024'de 3'inci Zonguldağ'a",
        ),
        ("tr", "name: [LinkedIn], with: Case=Nom", "LINKEDIN LİNKEDİN linkedin", "Linked"),
        ("en", "verb: [send, stop, cancel, try]", "sent stopped canceled cancelled tries", "sended stoped tryed"),
        ("en", "verb: [turn off]", "turned~off turns~it~off", "turned"),
        ("de", "verb: [anlegen, verstehen]", "angelegt anzulegen legte~den~Termin~an verstanden", "geanlegt legte"),
        ("de", "noun: [Straße]", "Straßen STRASSE STRAẞE", "Strase"),
        ("es", "verb: [guardar, enviar, deshacer]", "guardarlo envíamelo deshecho guardadas", "enviamelo deshacido"),
        ("fi", "verb: [lähettää, tallentaa]", "lähetettiin tallennettu lähetän", "lähettän tallentettu"),
        ("fi", "name: [X]", "X:ssä X:n", "Xssä"),
    ],
)  # fmt: skip
def test_a_term_takes_its_forms_and_no_others(tmp_path, language, term, good, bad):
    assert accepted(compile_term(tmp_path, term, language), f"{good} {bad}") == good


def test_an_unknown_stem_keeps_harmony_and_swallows_no_affix(tmp_path):
    pattern = compile_term(tmp_path, f"verb: <any>, {AFFIRMATIVE_PAST}, except: [olmak]")
    good = "kuruldu gönderildi zırtlandı tivitledim"
    assert accepted(pattern, f"{good} kurulmadı gönderilemedi kendi şimdi kuruldi oldu olundu") == good


def test_a_word_that_only_looks_inflected_stays_out_under_a_variant_spelling(tmp_path):
    pattern = compile_term(tmp_path, f"verb: <any>, {AFFIRMATIVE_PAST}", more="spelling: [ascii]")
    assert accepted(pattern, "paylastik plastik") == "paylastik"


@pytest.mark.parametrize(("language", "word"), [("de", "gespeichert"), ("es", "guardado"), ("fi", "lähetetty")])
def test_a_pack_may_only_warn_of_a_word_that_is_no_dictionary_form(tmp_path, language, word):
    [notice] = compile_term(tmp_path, f"verb: [{word}]", language).notices
    assert notice.message == f"'{word}' is not the dictionary form of a verb"


def test_a_numeral_needs_no_dictionary(tmp_path):
    [notice] = compile_term(tmp_path, 'name: ["2024", Zırtapoz], suffixes: strict').notices
    assert "Zırtapoz" in notice.message
