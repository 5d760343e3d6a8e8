"""`morphrex forms`."""

import os
import subprocess

import pytest
import regex

from morphrex.errors import InputError
from morphrex.morphology import automaton
from morphrex.workbench.forms.algebra import batches, shortest
from morphrex.workbench.forms.sample import sample_by_term
from workbench.specs import MORPHREX, compiled, run, run_json, write_spec

TURKISH = """
terms:
  done: {verb: [kurmak, iptal etmek], with: VerbForm=Fin Tense=Past Evident=Fh, without: Polarity=Neg Mood=Cnd}
  unused: {noun: [kitap], with: Case=Dat}
match: [<done>, "tamam [oldu]"]
unless:
  asked: {followed_by: <question-particle>}
"""
ANY_ENGLISH = """
terms:
  done: {verb: <any>, with: VerbForm=Part Tense=Past, except: [see, watch], except_forms: [tried]}
match: [<done>]
"""


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def forms(*arguments):
    return run("forms", "spec.yaml", *arguments).stdout.splitlines()


@pytest.mark.parametrize(
    ("language", "term", "expected"),
    [
        ("tr", "verb: [iptal etmek], with: Tense=Fut VerbForm=Fin Person=1, without: Tense=Past", "iptal edeceğim"),
        ("en", "verb: [turn off, send]", "turned off"),
        ("de", "verb: [anlegen], with: Tense=Past", "legte an"),
        ("es", "verb: [enviar], with: Mood=Ind", "envió"),
        ("fi", "noun: [käsi], with: Case=Ine", "kädessä"),
    ],
)
def test_the_regex_matches_every_listed_form(language, term, expected):
    pattern = regex.compile(compiled(language, f"terms:\n  t: {{{term}}}\nmatch: [<t>]").regex)
    listed = forms()
    assert expected in listed
    assert listed == sorted(set(listed))
    assert [form for form in listed if not pattern.fullmatch(form)] == []
    assert forms("--count") == [str(len(listed))]


def test_lists_what_matches_and_not_what_vetoes():
    write_spec("tr", TURKISH)
    listed = set(forms())
    assert {"kuruldu", "iptal edildi", "tamam", "tamam oldu"} <= listed
    assert not {"kurulmadı", "mu", "kitaba", "oldu", "iptal"} & listed


def test_term_can_be_any_term():
    write_spec("tr", TURKISH)
    assert "mu" in forms("--term", "question-particle")
    assert "kitaba" in forms("--term", "<unused>")
    assert "tamam" not in forms("--term", "done")


def test_literal_words_stay_together_up_to_a_term_or_gap():
    write_spec("en", "terms:\n  t: {phrases: [all <u>]}\n  u: {noun: [cat], with: Number=Plur Case=Nom}\n"
               "match: ['[has] been <t> ...2 (so far|x) <clause-end>', 'source : <link> ?']")  # fmt: skip
    assert forms() == ["all", "been", "cats", "has been", "so far", "source:", "x"]
    assert forms("--term", "t") == ["all", "cats"]


def test_except_ignores_letter_case():
    write_spec("en", "terms:\n  t: {verb: [send], except_forms: [Sent]}\nmatch: [<t>]")
    assert forms() == ["send", "sending", "sends"]


def test_a_count_and_a_sample_speak_only_of_the_shapes_that_they_hold():
    write_spec("en", "terms:\n  t: {verb: [<any>, send], with: Tense=Past, homographs: keep}\nmatch: [<t>]")
    [counted] = run_json("forms", "spec.yaml", "--count")
    assert f"{counted['shapes']} of the {counted['count']}" in run("forms", "spec.yaml", "--count").stderr
    assert run("forms", "spec.yaml", "--sample", "1").stderr == ""
    assert "* is" in run("forms", "spec.yaml", "--sample", "500").stderr


def test_an_open_term_lists_words_and_then_explained_shapes():
    write_spec("en", ANY_ENGLISH)
    done = run("forms", "spec.yaml")
    listed = done.stdout.splitlines()
    assert "sent" in listed and "seen" not in listed
    assert "*" in listed[-1] and "* is " in done.stderr
    assert {row["shape"] for row in run_json("forms", "spec.yaml") if row["form"] in ("sent", listed[-1])} == {
        True,
        False,
    }


def test_lemma_inflects_a_word_that_only_any_takes():
    write_spec("en", ANY_ENGLISH)
    assert forms("--lemma", "frobnicate") == ["frobnicated"]
    assert forms("--lemma", "watch") == forms("--lemma", "try") == []


def test_with_narrows_by_features():
    write_spec("tr", TURKISH)
    listed = forms("--lemma", "kurmak", "--with", "Person=1 Number=Plur Voice=Act")
    assert "kurduk" in listed and "kurdum" not in listed and "kurulduk" not in listed


def test_json_has_the_same_forms_with_their_terms():
    write_spec("tr", TURKISH)
    rows = run_json("forms", "spec.yaml")
    assert [row["form"] for row in rows] == forms()
    assert {"pattern": "tr/spec", "form": "kuruldu", "terms": ["done"], "shape": False} in rows
    [count] = run_json("forms", "spec.yaml", "--count")
    assert [term["term"] for term in count["terms"]] == ["done", None]
    assert count["count"] == len(rows) == sum(term["count"] for term in count["terms"])


def test_a_sample_is_seeded_distinct_and_spread():
    write_spec("tr", TURKISH)
    drawn = forms("--sample", "10", "--seed", "1")
    assert len(set(drawn)) == 10 and set(drawn) <= set(forms())
    assert {form[:3] for form in drawn} == {"kur", "ipt", "tam"}
    assert drawn != forms("--sample", "10", "--seed", "2")
    assert forms("--sample", "1000000") == forms()


def test_a_sample_does_not_depend_on_the_hash_seed():
    write_spec("en", ANY_ENGLISH)
    command = [*MORPHREX, "forms", "spec.yaml", "--sample", "9"]
    runs = [subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"]
    assert runs[0].stdout == runs[1].stdout and runs[0].stdout.count(b"\n") == 9


def test_sample_by_term():
    samples = sample_by_term(compiled("tr", TURKISH).tree, size=4)
    assert {name: len(found) for name, found in samples.items()} == {"done": 4, "": 2}


def test_table_has_persons_against_numbers():
    write_spec("es", "terms:\n  t: {verb: [enviar], with: Mood=Ind Tense=Past}\nmatch: [<t>]")
    lines = [line.split() for line in forms("--table") if line]
    assert lines[0][:3] == ["<t>", "enviar:", "Tense=Past"]
    assert lines[1:] == [
        ["Sing", "Plur"],
        ["1", "envié", "enviamos"],
        ["2", "enviaste", "enviasteis"],
        ["3", "envió", "enviaron"],
    ]


def test_table_of_a_huge_paradigm_shows_its_core_and_says_so():
    write_spec("tr", "terms:\n  t: {verb: [kurmak], except_forms: [kurdun]}\nmatch: [<t>]")
    [paradigm] = run_json("forms", "spec.yaml", "--table")
    cells = {form: set(cell["features"]) for cell in paradigm["cells"] for form in cell["forms"]}
    assert {"Tense=Past", "Person=2", "Number=Plur"} <= cells["kurdunuz"]
    assert "Polarity=Neg" in cells["kurmaz"] and "kurdun" not in cells
    assert paradigm["shown"] == len(cells) < 1000 < paradigm["count"]


def test_table_of_an_open_term_shows_one_model():
    write_spec("en", ANY_ENGLISH)
    assert [paradigm["model"] for paradigm in run_json("forms", "spec.yaml", "--table")] == [True]


def test_millions_of_forms_are_counted_and_a_closed_pipe_is_quiet():
    write_spec("tr", "terms:\n  t: {verb: [kurmak, eklemek, silmek], homographs: keep}\nmatch: [<t>]")
    assert int(forms("--count")[0]) > 1_000_000
    with subprocess.Popen([*MORPHREX, "forms", "spec.yaml"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"ekle\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.parametrize(
    ("arguments", "mend"),
    [(["--term", "don"], "'done'"), (["--lemma", "kurmk"], "'kurmak'"), (["--with", "Tense=Pst"], "'Past'")],
)
def test_a_wrong_name_gets_a_suggestion(arguments, mend):
    write_spec("tr", TURKISH)
    with pytest.raises(InputError, match=mend):
        forms(*arguments)


@pytest.mark.parametrize("arguments", [["--count", "--table"], ["--seed", "1"], ["--sample", "0"]])
def test_flags_that_do_not_go_together(arguments):
    assert run("forms", write_spec("tr", TURKISH), *arguments).exit_code == 2


def test_batches_and_shortest_agree_with_plain_iteration():
    words = automaton.of_words(str(number * 7) for number in range(3000))
    assert [word for batch in batches(words) for word in batch] == list(words)
    assert shortest(words, 20) == sorted(words, key=lambda word: (len(word), word))[:20]
