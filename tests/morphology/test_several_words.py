"""Lemmas of several words: the head inflects, and its modifiers agree."""

import pytest

from morphrex.errors import InputError
from specs import assert_marks, compile_term

CASES = [
    ("de", "gelöschte Datei", ["mit der [[gelöschten Datei]]", "[[gelöschter Dateien]]", "gelöscht Datei"]),
    ("de", "gelöschte Datei", ["gelöschtem Datei", "gelöschtes Datei", "gelöschtem Dateien"]),
    ("de", "neues Konto", ["[[neuem Konto]]", "[[neuen Kontos]]", "[[neuer Konten]]", "neuer Konto", "neues Konten"]),
    ("de", "Neuer sicherer Modus", ["im [[neuen sicheren Modus]]", "neuere sichere Modus"]),
    ("de", "dunkles Bild", ["[[dunklen Bildern]]", "[[dunkle Bild]]", "dunkle Bildern"]),
    ("de", "Liste der Benutzer", ["zwei [[Listen der Benutzer]]", "Liste der Benutzern"]),
    ("de", "Liste aktiver Benutzer", ["[[Listen aktiver Benutzer]]", "Listen aktiven Benutzer"]),
    ("de", "lange Liste der Benutzer", ["[[langen Listen der Benutzer]]"]),
    ("de", "Mobile Daten", ["mit [[mobilen Daten]]"]),
    ("de", "Service Pack", ["des [[Service Packs]]"]),
    ("en", "point of sale", ["[[points of sale]]", "point of sales"]),
    ("en", "error message", ["[[error messages]]", "errors message"]),
    ("en", "attorney general", ["[[attorneys general]]"]),
    ("es", "dirección IP", ["las [[direcciones IP]]", "direcciones IPs", "dirección IPs"]),
    ("es", "sitio web", ["dos [[sitios web]]", "[[sitio web]]"]),
    ("es", "tarjeta gráfica", ["[[tarjetas gráficas]]", "tarjetas gráfica", "tarjetas gráficos"]),
    ("es", "nueva contraseña", ["[[nuevas contraseñas]]", "nuevas contraseña"]),
    ("es", "primer plano", ["[[primer plano]]", "[[primeros planos]]"]),
    ("es", "palabra clave", ["[[palabras clave]]", "[[palabras claves]]", "palabra claves"]),
    ("es", "base de datos relacional", ["[[bases de datos relacionales]]", "[[base de datos relacional]]"]),
    ("fi", "uusi salasana", ["[[uudella salasanalla]]", "[[uusiin salasanoihinsa]]", "uusi salasanalla"]),
    ("fi", "uusi salasana", ["uudelleen salasanalla", "uudella salasanoilla", "uudellani salasanalla"]),
    ("fi", "käyttäjän nimi", ["[[käyttäjän nimellä]]", "käyttäjällä nimellä"]),
    ("fi", "Yleinen asetus", ["[[yleisissä asetuksissa]]"]),
    ("fi", "yleiset asetukset", ["[[yleisissä asetuksissa]]", "[[yleiset asetukset]]"]),
    ("fi", "käytössä oleva tiedosto", ["[[käytössä olevaan tiedostoon]]"]),
    ("tr", "e-posta adresi", ["[[e-posta adresleri]]", "[[e-posta adresine]]"]),
]


@pytest.mark.parametrize(("language", "lemma", "lines"), CASES)
def test_forms(tmp_path, language, lemma, lines):
    assert_marks(compile_term(tmp_path, f"noun: [{lemma}]", language), *lines)


def test_features_are_those_of_the_whole(tmp_path):
    pattern = compile_term(tmp_path, "noun: [gelöschte Datei, Liste der Benutzer], with: Case=Dat Number=Plur", "de")
    assert_marks(
        pattern, "[[gelöschten Dateien]]", "gelöschte Dateien", "[[Listen der Benutzer]]", "Liste der Benutzer"
    )


def test_only_a_guessed_head_gets_a_notice(tmp_path):
    [notice] = compile_term(
        tmp_path, "noun: [dirección IP, sitio web, copia de seguridad, ciudad estado]", "es"
    ).notices
    assert notice.message.endswith("was guessed: 'sitio' in 'sitio web', 'ciudad' in 'ciudad estado'")


def test_a_spec_can_say_otherwise(tmp_path):
    lexicon = "lexicon:\n  noun: |\n    web app: head=app agreeing=none\n    ciudad estado: head=ciudad agreeing=none"
    pattern = compile_term(tmp_path, "noun: [web app, ciudad estado]", "es", lexicon)
    assert_marks(pattern, "[[web apps]]", "webs app", "[[ciudades estado]]", "ciudades estados")
    assert not pattern.notices


def test_the_rest_of_an_entry_is_about_the_head(tmp_path):
    lexicon = "lexicon: {noun: {Konto Plus: head=Konto plural=kontis}}"
    assert_marks(compile_term(tmp_path, "noun: [Konto Plus]", "de", lexicon), "[[Kontis Plus]]", "Konten Plus")


def test_a_head_must_be_a_word_of_the_lemma(tmp_path):
    with pytest.raises(InputError, match="'head=red' does not fit 'sitio web'"):
        compile_term(tmp_path, "noun: [sitio web]", "es", "lexicon: {noun: {sitio web: head=red}}")


ARTICLE_PACK = """
language: xx
name: X
writing: {alphabet: a-z}
slots:
  conjunction: {wa: wa- Conj=Yes}
  article: {al: al- Definite=Def, bare: 0- Definite=Ind}
  number: {one: -0 Number=Sing, many: -at Number=Plur}
classes:
  noun:
    words: conjunction? article lemma number
    several_words: {head: first, agree: Definite Number, agreeing: {noun: 'i$ -> \\g<0>'}}
"""


def test_a_prefix_can_agree_or_stay_with_the_head(tmp_path):
    (folder := tmp_path / "patterns" / "languages" / "xx").mkdir(parents=True)
    (folder / "language.yaml").write_text(ARTICLE_PACK)
    pattern = compile_term(tmp_path, "noun: [hisab banki]", "xx")
    assert_marks(pattern, "[[waalhisab albanki]]", "[[hisabat bankiat]]", "alhisab banki", "hisab wabanki")
