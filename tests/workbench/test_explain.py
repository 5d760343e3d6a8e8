"""`morphrex explain`."""

import json
import random
import unicodedata

import pytest
import regex

from morphrex.compiled.loading import compile_patterns
from morphrex.errors import InputError, MorphrexError
from morphrex.files import write_atomically
from morphrex.spec.workspace import Workspace
from morphrex.workbench.explain.run import explainer
from workbench.specs import compiled, run, run_json, run_process, write_spec

SPECS = {
    "tr": """
        terms:
          done:
            verb: [kurmak, göndermek, iptal etmek]
            with: VerbForm=Fin Tense=Past
            without: Polarity=Neg
            except_forms: [kurdun]
          entered: {verb: [girmek], with: VerbForm=Fin Tense=Fut}
        match: [<done>, moduna <entered>]
        unless:
          asked: {followed_by: <question-particle>, because: It asks.}
          quoted: {inside: quotes}
    """,
    "en": """
        terms:
          done: {verb: [send, save, turn off], with: VerbForm=Part Tense=Past, except: [save]}
          brand: {name: [Slack], case: exact}
        match: ["has [just] been <done>", "<clause-start> in ...2 <brand> <clause-end>"]
        unless:
          supposed: {earlier_in_clause: [if, unless], because: It supposes.}
    """,
    "de": """
        terms:
          did: {verb: [anlegen, löschen], with: Mood=Ind Tense=Past Person=1 Number=Sing}
        match: [ich <did>]
        unless:
          denied: {later_in_clause: nicht}
    """,
    "es": """
        terms:
          did: {verb: [enviar, guardar], with: Mood=Ind Tense=Past Person=3}
        match: [se <did>]
        unless:
          denied: {preceded_by: "no"}
    """,
    "fi": """
        terms:
          did: {verb: [lähettää], with: VerbForm=Fin Tense=Past Person=1, without: Clitic=Ko}
        match: [<did>]
        unless:
          asked: {later_in_clause: "?"}
    """,
}


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def explain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("specs")
    paths = {language: write_spec(language, body, folder / f"{language}.yaml") for language, body in SPECS.items()}
    explainers = {language: explainer(*compile_patterns([path], Workspace(None))) for language, path in paths.items()}
    return lambda language, text: explainers[language](text)


@pytest.mark.parametrize(
    ("language", "text", "lemma", "segmented", "features"),
    [
        ("tr", "Alarm kuruldu.", "kurmak", "kur-ul-du", {"Voice=Pass", "Tense=Past"}),
        ("tr", "İPTAL **EDİLDİ**", "iptal etmek", "iptal ed-il-di", {"Voice=Pass"}),
        ("tr", unicodedata.normalize("NFD", "Gönderdik"), "göndermek", "gönder-di-k", {"Person=1", "Number=Plur"}),
        ("en", "It has just been turned off.", "turn off", "turned", {"VerbForm=Part"}),
        ("de", "Ich legte den Ordner an.", "anlegen", "legte", {"Tense=Past"}),
        ("es", "Se envió.", "enviar", "envi-ó", {"Person=3", "Number=Sing"}),
        ("fi", "Lähetin sen.", "lähettää", "läheti-n", {"Person=1", "Tense=Past"}),
    ],
)
def test_a_match_has_its_lemma_morphemes_and_features(explain, language, text, lemma, segmented, features):
    [match] = explain(language, text).matches
    [analysis] = match.parts[-1].analyses
    assert (analysis.reading.lemma, analysis.segmented, analysis.is_guess) == (lemma, segmented, False)
    assert features <= analysis.reading.features
    assert match.parts[-1].end == match.end


@pytest.mark.parametrize(
    ("language", "text", "kind", "blamed", "said"),
    [
        ("tr", "Alarm kuruldu mu?", "veto", "mu", "'asked'"),
        ("tr", 'Ona "alarm kuruldu" yaz', "veto", '"alarm kuruldu"', "'quoted'"),
        ("tr", "Alarm kurulmadı.", "feature", "kurulmadı", "Polarity=Neg (from -ma)"),
        ("tr", "Alarm kurulacak.", "feature", "kurulacak", "Tense=Fut (from -acak), where <done> needs Tense=Past"),
        ("tr", "Sen kurdun.", "except", "kurdun", "`except_forms`"),
        ("tr", "Dosya silindi.", "unlisted", "silindi", "silmek"),
        ("tr", "Alarm kuruldi.", "ending", "kuruldi", "kurmak"),
        ("tr", "Posta gonderildi.", "spelling", "gonderildi", "spelling: [ascii]"),
        ("tr", "Eve girecek.", "missing", "", "`moduna` before 'girecek'"),
        ("tr", "Uyku moduna", "missing", "", "`<entered>` after 'moduna'"),
        ("tr", "Uyku moduna hemen girecek", "between", "hemen", "between moduna and <entered>"),
        ("en", "If it has been sent, wait.", "veto", "If", "'supposed'"),
        ("en", "It has been sending.", "feature", "sending", "needs Tense=Past"),
        ("en", "It has been saved.", "except", "saved", "save, which is under `except`"),
        ("en", "It has been written.", "unlisted", "written", "write"),
        ("en", "It was sent.", "missing", "", "`has been` before 'sent'"),
        ("en", "It has been turned.", "missing", "turned", "particle 'off'"),
        ("en", "In slack.", "case", "slack", "case: exact"),
        ("en", "In Slack today", "missing", "", "last word of its clause"),
        ("en", "Not in Slack.", "missing", "", "first word of its clause"),
        ("en", "In our big new Slack.", "between", "our big new", "...2"),
        ("de", "Ich löschte es nicht.", "veto", "nicht", "'denied'"),
        ("de", "Ich lösche es.", "feature", "lösche", "Tense=Pres"),
        ("de", "Ich kaufte es.", "unlisted", "kaufte", "kaufen"),
        ("de", "Ich legte es hin.", "missing", "legte", "particle 'an'"),
        ("es", "No se envió.", "veto", "No", "'denied'"),
        ("es", "Se enviará.", "feature", "enviará", "Tense=Fut"),
        ("es", "Se eliminó.", "unlisted", "eliminó", "eliminar"),
        ("es", "Ana guardó todo.", "missing", "", "`se` before 'guardó'"),
        ("fi", "Lähetin sen sinulle?", "veto", "?", "'asked'"),
        ("fi", "Lähetinkö sen", "feature", "Lähetinkö", "Clitic=Ko (from -kö)"),
        ("fi", "Kirjoitin sen.", "unlisted", "Kirjoitin", "kirjoittaa"),
    ],
)
def test_the_nearest_reason(explain, language, text, kind, blamed, said):
    explanation = explain(language, text)
    assert not explanation.matches
    [reason] = explanation.near_misses[0].reasons
    assert (reason.kind.value, text[reason.start : reason.end]) == (kind, blamed)
    assert said in reason.message


@pytest.mark.parametrize("text", ["", " \n", "Hava güzel.", "🎉 12"])
def test_no_reason_is_made_up(explain, text):
    explanation = explain("tr", text)
    assert explanation.matches == explanation.near_misses == ()


def test_a_vetoed_word_is_told_beside_a_match(explain):
    explanation = explain("tr", "Kuruldu mu? Evet, kuruldu.")
    assert [found.start for found in explanation.near_misses + explanation.matches] == [0, 18]


@pytest.mark.parametrize(
    ("language", "word", "lemma"),
    [("tr", "silindi", "silmek"), ("en", "stopped", "stop"), ("de", "gekauft", "kaufen"), ("es", "eliminó", "eliminar"),
     ("fi", "kirjoitin", "kirjoittaa")],
)  # fmt: skip
def test_any_finds_the_lemma_behind_the_shape(language, word, lemma):
    pattern = compiled(language, "terms:\n  t: {verb: <any>, with: Tense=Past}\nmatch: [<t>]")
    [match] = explainer(pattern)(word).matches
    assert lemma in {analysis.reading.lemma for analysis in match.parts[0].analyses}


def test_any_tells_which_except_took_a_word_out():
    explain = explainer(compiled("en", "terms:\n  t: {verb: <any>, with: Tense=Past, except: [watch]}\nmatch: [<t>]"))
    assert "watch, which is under `except`" in explain("watched").near_misses[0].reasons[0].message
    assert "not_words" in explain("hundred").near_misses[0].reasons[0].message


def test_a_verb_that_one_term_lists_is_not_called_unlisted_for_another():
    terms = "a: {verb: [send], with: Tense=Past}\n  b: {verb: [write], with: Tense=Past}"
    explain = explainer(compiled("en", f"terms:\n  {terms}\nmatch: [<a>, <b> letters home]"))
    assert "unlisted" not in {why.kind.value for why in explain("sends letters home").near_misses[0].reasons}
    [reason] = explain("takes letters home").near_misses[0].reasons
    assert "not listed" in reason.message and "needs Tense=Past" in reason.message


def test_a_finite_verb_is_held_against_the_finite_term():
    terms = "part: {verb: [guardar], with: VerbForm=Part}\n  fin: {verb: [guardar], with: Mood=Ind Tense=Past}"
    [near] = explainer(compiled("es", f"terms:\n  {terms}\nmatch: [<part>, <fin>]"))("guardaría").near_misses
    assert "Mood=Cnd" in near.reasons[0].features


def test_a_shorter_line_says_that_it_yields():
    pattern = compiled("en", "match: [all done, all]\nunless:\n  v: {followed_by: yet}")
    [near] = explainer(pattern)("all done yet").near_misses
    assert (near.end, near.reasons[0].veto.name) == (8, "v")


def test_shared_terms_are_named_with_their_file(tmp_path):
    write_atomically(tmp_path / "shared/acts.yaml", "terms:\n  act: {verb: [send]}\n  deed: {phrases: [did <act>]}\n")
    write_spec("en", "use: [acts]\nmatch:\n  - nothing\n  - I <deed>")
    [row] = run_json("explain", "spec.yaml", "🎉 I did send")
    [match] = row["matches"]
    assert (row["matched"], match["start"], match["end"]) == (True, 2, 12)
    assert match["rule"] == {"phrase": "I <deed>", "name": None, "file": "spec.yaml", "line": 6}
    assert match["parts"][-1]["terms"] == [
        {"name": "deed", "file": "shared/acts.yaml", "line": 3},
        {"name": "act", "file": "shared/acts.yaml", "line": 2},
    ]
    assert match["parts"][-1]["readings"][0]["lemma"] == "send"


@pytest.mark.parametrize("language", SPECS)
def test_agrees_with_the_regex_on_shuffled_words(explain, language):
    pattern = compiled(language, SPECS[language])
    words = {
        "tr": 'kuruldu kurulmadı iptal edildi moduna girecek mu mi "',
        "en": "has been has~been just sent turned off if In Slack",
        "de": "ich ich legte an löschte nicht es",
        "es": "se se no envió guardaron",
        "fi": "lähetin lähetinkö sen ?",
    }[language].split()
    chance, matched = random.Random(1), 0
    for _ in range(60):
        text = "".join(chance.choice(words).replace("~", " ") + chance.choice("      ,\n") for _ in range(6))
        matches = explain(language, text).matches
        assert [(each.start, each.end) for each in matches] == [m.span() for m in regex.finditer(pattern.regex, text)]
        assert all((each.parts[0].start, each.parts[-1].end) == (each.start, each.end) for each in matches)
        matched += bool(matches)
    assert 0 < matched < 60


def test_refuses_to_explain_what_the_tables_do_not_do():
    pattern = compiled("en", "match: [done]")
    pattern.find = compiled("en", "match: [gone]").find
    with pytest.raises(MorphrexError, match="the tables of en/spec find"):
        explainer(pattern)("done")


def test_a_long_text_says_how_far_it_was_searched():
    write_spec("en", "match: [all done]")
    assert "first 600 characters" in run("explain", "spec.yaml", "word " * 500).stdout
    assert run_json("explain", "spec.yaml", "word " * 500 + "all done")[0]["matches"][0]["start"] == 2500


def test_text_output_for_a_match_and_a_veto():
    write_spec("tr", SPECS["tr"])
    shown = run("explain", "spec.yaml", "-", stdin="Alarm kuruldu.\n").stdout
    assert shown.startswith("tr/spec: match: Alarm [[kuruldu]].\n")
    assert "<done>  (spec.yaml:10)" in shown and "verb kurmak" in shown
    assert "kur-ul-du: Voice=Pass Tense=Past" in shown
    assert "because: It asks." in run("explain", "spec.yaml", "Kuruldu mu?").stdout


def test_the_text_cannot_move_the_cursor():
    write_spec("en", "match: [done]")
    done = run_process("explain", "spec.yaml", "\x1b[2J done\n")
    assert done.returncode == 0 and "\x1b" not in done.stdout and "\\u001b[2J [[done]]" in done.stdout
    assert json.loads(run("explain", "spec.yaml", "a\u2028", "--json").stdout)["text"] == "a\u2028"


def test_text_that_is_not_utf8_is_bad_input():
    with pytest.raises(InputError, match="not valid UTF-8"):
        run("explain", write_spec("en", "match: [done]"), "-", stdin=b"\xfd")


NEWER = """
    terms:
      act: {verb: [send, think, guess], except: [<thinking>], data: {action: send}}
      thinking: {verb: [think], with: Tense=Past}
      cancel: {verb: [cancel, call off]}
      booking: {noun: [booking]}
      deed: {phrases: [did <act>]}
    match:
      - {name: past, phrases: I ...2 <act Tense=Past>}
      - please <cancel object=booking>
      - just <cancel around=booking>
      - we <deed VerbForm=Inf>
    unless:
      denied: {in_gap: never}
"""


@pytest.fixture(scope="module")
def newer(tmp_path_factory):
    path = write_spec("en", NEWER, tmp_path_factory.mktemp("newer") / "newer.yaml")
    [pattern] = compile_patterns([path], Workspace(None))
    return pattern


@pytest.mark.parametrize(
    ("text", "kind", "blamed", "said"),
    [
        ("I never sent it", "veto", "never", "stands in a gap"),
        ("I send it", "feature", "send", "needs Tense=Past"),
        ("we did sending", "feature", "sending", "needs VerbForm=Inf"),
        ("I thought so", "except", "thought", "<thinking>, which is under `except`"),
        ("please cancel", "missing", "", "`<booking>` after 'cancel'"),
        ("just call off", "missing", "call off", "`<booking>` between the verb and its particle"),
        ("> I sent it", "markdown", "I sent", "block quote"),
    ],
)
def test_reasons_for_gaps_narrowed_terms_objects_and_markdown(newer, text, kind, blamed, said):
    [reason] = explainer(newer, markdown=True)(text).near_misses[0].reasons
    assert (reason.kind.value, text[reason.start : reason.end]) == (kind, blamed)
    assert said in reason.message


def test_an_object_parts_a_verb_from_its_particle(newer):
    text = "please call my booking off"
    [match] = explainer(newer)(text).matches
    words = [part for part in match.parts if not part.is_gap]
    assert [text[part.start : part.end] for part in words] == ["please", "call", "booking", "off"]
    assert {each.reading.lemma for each in words[1].analyses} == {"call off"}


def test_a_match_shows_what_it_reports_and_only_the_narrowed_readings():
    write_spec("en", NEWER)
    assert "reports: rule past; <act> 'sent', lemma send, action=send" in run("explain", "spec.yaml", "I sent").stdout
    [match] = run_json("explain", "spec.yaml", "we did send")[0]["matches"]
    assert (match["reports"]["rule"], match["reports"]["lemma"]) == ("4", "send")
    assert all("VerbForm=Inf" in each["features"] for each in match["parts"][-1]["readings"])


def test_words_that_do_not_agree():
    terms = "terms:\n  kind: {noun: [uusi]}\n  thing: {noun: [salasana]}\n"
    explain = explainer(compiled("fi", terms + "match:\n  - {phrases: <kind> <thing>, agree: Case}"))
    [reason] = explain("uusi salasanalla").near_misses[0].reasons
    assert reason.kind.value == "agreement"
    assert "'uusi' has Case=Nom; 'salasanalla' has Case=Ade" in reason.message
