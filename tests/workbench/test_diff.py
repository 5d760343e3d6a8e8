"""`morphrex diff` between two paths."""

import shutil
from pathlib import Path

import pytest
import regex

from morphrex.compiled.loading import compile_patterns
from morphrex.errors import InputError
from morphrex.files import write_atomically
from morphrex.resources import SHIPPED_ROOT
from morphrex.spec.workspace import Workspace
from workbench.specs import run, run_json, write_spec


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def change(language, old, new, *flags):
    rows = run_json("diff", write_spec(language, old, "old.yaml"), write_spec(language, new, "new.yaml"), *flags)
    return rows[0] if len(rows) > 1 else None


def term(body):
    return f"terms:\n  t: {{{body}}}\nmatch: [<t>]"


def shares(forms, key):
    return {share[key]: share["count"] for share in forms[f"by_{key}"]}


def edits(found):
    return [tuple(rule.values()) for rule in found["rules"]]


@pytest.mark.parametrize(
    ("language", "old", "new"),
    [
        ("tr", "noun: [kitap, ev], with: Case=Dat", "noun: [kitap, göz], with: 'Case=Dat,Loc'"),
        ("en", "verb: [send, turn off]", "verb: [turn on, send], except_forms: [sent]"),
        ("de", "verb: [anlegen], with: Tense=Past", "verb: [anlegen, legen], with: Person=1"),
        ("es", "verb: [enviar], with: Mood=Ind", "verb: [enviar, ir], with: Tense=Pres"),
        ("fi", "noun: [käsi], with: Case=Ine", "noun: [käsi], with: Number=Plur, without: Case=Ine"),
    ],
)
def test_counts_are_those_of_the_two_lists(language, old, new):
    found = change(language, term(old), term(new))
    before, after = (set(run("forms", name).stdout.splitlines()) for name in ("old.yaml", "new.yaml"))
    assert (found["gained"], found["lost"]) == (len(after - before), len(before - after))
    [forms] = found["forms"]
    assert set(forms["gained"]["examples"]) <= after - before != set()
    assert set(forms["lost"]["examples"]) <= before - after != set()


def test_summary_by_lemma_and_feature():
    base = "with: 'Mood=Ind Person=1 Tense=Past"
    found = change("es", term(f"verb: [enviar], {base}'"), term(f"verb: [enviar, comer], {base},Fut'"))
    gained = found["forms"][0]["gained"]
    assert shares(gained, "lemma") == {"comer": 4, "enviar": 2}
    assert shares(gained, "feature") == {
        **{"Tense=Fut": 4, "Tense=Past": 2, "Number=Sing": 3, "Number=Plur": 3},
        **{"Mood=Ind": 6, "VerbForm=Fin": 6, "Person=1": 6},
    }
    assert gained["by_feature"][0] == {
        "feature": "Tense=Fut",
        "count": 4,
        "examples": ["comeré", "enviaré", "comeremos", "enviaremos"],
    }


def test_a_million_forms_are_counted():
    found = change("tr", term("verb: [kurmak]"), term("verb: [kurmak], without: Polarity=Neg"))
    lost = found["forms"][0]["lost"]
    assert found["gained"] == 0 and shares(lost, "feature")["Polarity=Neg"] == found["lost"] > 100_000


def test_listed_forms_that_any_takes_over_are_not_lost():
    found = change(
        "en", term("verb: [watch, save], with: Tense=Past"), term("verb: <any>, with: Tense=Past, except: [watch]")
    )
    [forms] = found["forms"]
    assert forms["lost"]["examples"] == ["watched"] and forms["gained"]["shapes"] > 0
    [pattern] = compile_patterns(["new.yaml"], Workspace.find())
    assert regex.search(pattern.regex, "saved") and not regex.search(pattern.regex, "watched")


def test_an_exception_of_any_is_a_form_gained_or_lost():
    any_past = "verb: <any>, with: Tense=Past"
    [forms] = change("en", term(f"{any_past}, except: [watch]"), term(f"{any_past}, except_forms: [tested]"))["forms"]
    assert (shares(forms["gained"], "lemma"), forms["gained"]["examples"]) == ({"watch": 1}, ["watched"])
    assert (forms["lost"]["examples"], shares(forms["lost"], "feature")["Tense=Past"]) == (["tested"], 1)


def test_a_form_that_moves_between_terms_is_neither_gained_nor_lost():
    found = change("en", "terms:\n  a: {verb: [send, save]}\nmatch: [<a>]",
                   "terms:\n  a: {verb: [send]}\n  b: {verb: [save]}\nmatch: [<a>, just <b>]")  # fmt: skip
    assert (found["gained"], found["lost"]) == (1, 0)


def test_the_words_of_a_veto_are_told_apart():
    spec = "terms:\n  n: {{phrases: [{}]}}\nmatch: [done]\nunless:\n  denied: {{preceded_by: <n>}}"
    found = change("en", spec.format("not"), spec.format("not, never"))
    assert found["gained"] == 0
    assert [(each["used_by"], each["gained"]["examples"]) for each in found["forms"]] == [
        (["unless.denied"], ["never"])
    ]


def test_edits_in_words():
    old = """
        terms:
          a: {verb: [send]}
        match: [all is done now, <a>, fine, good]
        unless:
          asked: {followed_by: "?", because: It asks.}
          old: {inside: code}
        false_positives: [None.]
    """
    new = """
        status: draft
        terms:
          b: {verb: [send]}
        match: [all is done by now, good, fine, <b>]
        unless:
          asked: {followed_by: ["?", right], because: It asks.}
          denied: {preceded_by: not, because: It denies.}
    """
    found = change("en", old, new)
    assert edits(found) == [
        ("line", None, "changed", None, ["all is done now"], ["all is done by now"]),
        ("line", None, "changed", None, ["<a>"], ["<b>"]),
        ("line", None, "reordered", None, [], []),
        ("veto", "asked", "added", "followed_by", [], ["right"]),
        ("veto", "denied", "added", None, [], ["preceded_by: not", "because: It denies."]),
        ("veto", "old", "removed", None, ["inside: code"], []),
        ("term", "b", "renamed", None, ["a"], ["b"]),
        ("setting", None, "changed", "status", ["stable"], ["draft"]),
        ("example", None, "removed", "false_positives", ["None."], []),
    ]
    assert [each["term"] for each in found["forms"]] == [None]
    shown = run("diff", "old.yaml", "new.yaml").stdout
    assert "added the veto 'denied': 'preceded_by: not', 'because: It denies.'" in shown
    assert "match line: 'all is done now' became 'all is done by now'" in shown


def test_comments_and_layout_are_no_change():
    assert change("en", "match: [done, sent]", "# A remark.\nmatch:\n  - done\n  - sent") is None
    done = run("diff", "old.yaml", "new.yaml", "--exit-code")
    assert (done.exit_code, done.stdout) == (0, "From old.yaml to new.yaml: nothing changed, of 1 compared.\n")


def test_rows_of_examples_manifest_and_corpus():
    Path("patterns").mkdir()
    write_atomically(
        Path("corpora/manifest.yaml"), "corpora:\n  real: {language: en, path: r.txt, licence: x, credit: y}"
    )
    write_atomically(Path("corpora/r.txt"), "🎉 sent\nnothing\nsent\nsent\n")
    write_atomically(Path("more.jsonl"), '{"text": "saved"}\n{"text": "all done"}\n')
    examples = "\ntrue_positives: [saved]\nknown_misses: [sent]"
    flags = ["--corpus", "more.jsonl", "--max-rows", "2"]
    found = change("en", "match: [saved, done]" + examples, "match: [sent, all done]" + examples, *flags)
    assert [
        (each["source"], each["read"], each["gained"], each["lost"], each["moved"]) for each in found["corpora"]
    ] == [
        ("examples", 2, 1, 1, 0),
        ("real", 4, 3, 0, 0),
        ("more.jsonl", 2, 0, 1, 1),
    ]
    assert [(row["text"], row["as_expected"]) for row in found["corpora"][0]["rows"]] == [
        ("saved", False),
        ("sent", True),
    ]
    assert [(row["record"], row["old"], row["new"]) for row in found["corpora"][1]["rows"]] == [
        (1, [], [[2, 6]]),
        (3, [], [[0, 4]]),
    ]
    assert len(run_json("diff", "old.yaml", "new.yaml", "--no-manifest")[0]["corpora"]) == 1
    assert [run("diff", "old.yaml", "new.yaml", *flag).exit_code for flag in ([], ["--exit-code"])] == [0, 1]


def test_a_corpus_that_was_not_read_is_blind():
    Path("patterns").mkdir()
    write_atomically(
        Path("corpora/manifest.yaml"), "corpora:\n  gone: {language: en, path: r.txt, licence: x, credit: y}"
    )
    write_atomically(Path("empty.txt"), "\n")
    change("en", "match: [a]", "match: [b]")
    done = run("diff", "old.yaml", "new.yaml", "--corpus", "empty.txt")
    assert done.exit_code == 3 and done.stdout.count("BLIND") == 2


def test_in_markdown_users_text_stays_in_code_spans():
    hostile = "<img src=x> @someone [a](b) `` ` | **x** #1 \x1b[2J"
    write_atomically(Path("<i>_c_.jsonl"), '{"text": "sent\\n\\n# <img src=x> @someone ``` `"}\n')
    change("en", "match: [done]", f'match: [sent]\nunless:\n  "<b>": {{inside: code, because: "{hostile[:-5]}\\e"}}')
    shown = run("diff", "old.yaml", "new.yaml", "--markdown", "--corpus", "<i>_c_.jsonl").stdout
    assert shown.count("@someone") == 2 and "\x1b" not in shown
    # CommonMark: a span ends at the next run of backticks that has the length of its opening one.
    outside = regex.sub(r"(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)", "", shown)
    assert not set(outside) & set("<>@[]`|_") and outside.count("#") == 3


def test_two_folders_pair_their_patterns_by_name():
    for path, word in {
        "a/kept": "x",
        "b/kept": "x",
        "a/gone": "x",
        "b/come": "x",
        "a/edit": "x",
        "b/edit": "y",
    }.items():
        write_spec("en", f"match: [{word}]", f"{path}.yaml")
    *changes, summary = run_json("diff", "a", "b")
    assert {each["name"]: each["status"] for each in changes} == {
        "en/come": "added",
        "en/edit": "changed",
        "en/gone": "removed",
    }
    assert (summary["compared"], summary["changed"]) == (4, 3)


def test_two_packs_with_the_patterns_that_use_them():
    for name in ("before", "after"):
        shutil.copytree(SHIPPED_ROOT / "patterns/languages/en", name)
    write_atomically(Path("after/mine.yaml"), "lexicon:\n  verb:\n    mine: |\n      glorp: past=glarp\n")
    write_spec("en", term("verb: [glorp], with: VerbForm=Fin Tense=Past"), "patterns/en/mine.yaml")
    write_spec("en", "match: [untouched]", "patterns/en/other.yaml")
    pack, pattern, _ = run_json("diff", "before", "after")
    assert edits(pack) == [("entry", None, "added", "lexicon.verb.mine", [], ["glorp: past=glarp"])]
    [verbs] = pack["forms"]
    assert (verbs["class"], verbs["gained"]["examples"], shares(verbs["gained"], "lemma")) == (
        "verb",
        ["glarp"],
        {"glorp": 1},
    )
    assert (pattern["name"], pattern["rules"], pattern["forms"][0]["lost"]["examples"]) == ("en/mine", [], ["glorped"])
    write_atomically(Path("after/mine.yaml"), "lexicon:\n  verb:\n    mine: |\n      glorp: pst=glarp\n")
    with pytest.raises(InputError, match=r"^after/mine\.yaml:4"):
        run("diff", "before", "after")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["old.yaml", "nwe.yaml"], "no such pattern"),
        (["old.yaml", "."], "not of one kind"),
        (["old.yaml"] * 3, "more than two"),
        (["old.yaml", "old.yaml", "--corpus", "absent.txt"], "no such file"),
        ([], "no workspace"),
    ],
)
def test_bad_input(arguments, message):
    write_spec("en", "match: [done]", "old.yaml")
    with pytest.raises(InputError, match=message):
        run("diff", *arguments)


def test_another_harmony_is_an_edit():
    old, new = (term(f"particle: [mı], agrees: {{in: {name}, across: l r}}") for name in "IA")
    [(_, _, _, key, before, after)] = edits(change("tr", old, new))
    assert (key, before, after) == ("agrees", ["in I across l r"], ["in A across l r"])
