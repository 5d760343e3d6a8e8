"""Where a clause ends, in the reference matcher and on every engine."""

import random
from collections import Counter

import pytest

from differential.run import divergences
from morphrex.errors import InputError
from morphrex.pattern.text import Text
from specs import assert_marks, compile_spec

# A ¦ stands before each character that ends a clause.
CLAUSES = {
    "en": [
        "No files, folders or links were deleted¦.",
        "No files, folders, directories, or links¦, sorry",
        "Not this, internationalisation/tests or that¦, internationalisation/tests/unit or those",
        "It was sent¦, or was it¦?",
        "No worries ¦- it is set ¦-- for 10 - 12 May¦—really",
        "Step 2 ¦- a well-known one",
        "None is missing¦ and all three have been uploaded",
        "No files and folders were lost¦ but I've checked",
        "Ask Dr. Lee (e.g. Ann) about plan E¦. Then logs etc. were sent at 5 p.m¦. Good",
        "Mail to https://example.com/up?id=4¦.",
        "Sent¦？Yes¦。It¦，was 3．5",
    ],
    "de": [
        "Es wurden keine Dateien bzw. Ordner gelöscht¦.",
        "Nicht z. B. so oder z.B. So",
        "Keine Datei im 2. Ordner¦. Es sind 2¦. Ordner fehlen",
        "Ich habe Dateien, Ordner und Links gelöscht¦ und wir sind fertig",
        "Wenn sie gelöscht und die Mail gesendet wurde¦, dann",
    ],
    "es": ["Ningún archivo, carpeta ni enlace del Sr. Ruiz ¦– nada falta¦ y los tres se han subido"],
    "fi": ["Ei esim. tiedostoja, kansioita tai linkkejä 2. kansiossa¦ ja kaikki kolme on ladattu"],
    "tr": ["Hiçbir dosya, klasör veya bağlantı vb. yok ¦- Örn. 2. klasörde¦ ama var¦. Saat 5¦. Tamam"],
}
EVERY_USE = """
match:
  - a ...2 b
  - c <clause-end>
  - <clause-start> ...1 d
  - (<number>|<word> <word>) ...1 e
  - f , g
  - h
unless:
  earlier: {earlier_in_clause: [x, <number> y]}
  later: {later_in_clause: ["?", z]}
  before: {preceded_by: ["w ...1"]}
  quoted: {inside: [quotes]}
"""


@pytest.mark.parametrize("language", CLAUSES)
def test_which_characters_end_a_clause(tmp_path, language):
    script = compile_spec(tmp_path, "match: [a]", language).tree.script
    for expected in CLAUSES[language]:
        text = Text(expected.replace("¦", ""), script)
        assert "".join("¦" * text.ends_clause(at) + each for at, each in enumerate(text.text)) == expected


def test_a_gap_crosses_what_ends_no_clause(tmp_path):
    pattern = compile_spec(tmp_path, "match: [habe ...5 gelöscht]", "de")
    assert_marks(pattern, "Ich [[habe A, B und C gelöscht]]", "[[habe im 2. Ordner gelöscht]]", "habe A - B gelöscht")


def test_a_full_width_mark_is_that_mark_in_a_phrase(tmp_path):
    pattern = compile_spec(tmp_path, 'match: [sent]\nunless: {asked: {later_in_clause: "?"}}', "en")
    assert_marks(pattern, "It was sent？", "sent？Yes", "It was [[sent]]。Good？")


def test_the_question_mark_of_a_link_asks_nothing(tmp_path):
    pattern = compile_spec(tmp_path, 'match: [sent]\nunless: {asked: {later_in_clause: "?"}}', "en")
    assert_marks(pattern, "[[sent]] to https://a.b/up?user_id=4.", "sent to https://a.b/up?id=4?", "sent?Tell me")


def own_pack(folder, writing):
    pack = folder / "patterns" / "languages" / "xx"
    pack.mkdir(parents=True)
    text = f"language: xx\nname: X\nclasses: {{noun: {{words: lemma}}}}\nwriting:\n  alphabet: a b\n  {writing}\n"
    (pack / "language.yaml").write_text(text, "utf-8")
    return compile_spec(folder, 'match: [a]\nunless: {asked: {later_in_clause: "?"}}', "xx")


def test_a_pack_can_give_a_mark_another_form(tmp_path):
    assert_marks(own_pack(tmp_path, 'same_marks: {"?": ؟, ",": ،}'), "a b؟", "[[a]]، b؟")


@pytest.mark.parametrize(
    ("writing", "message"),
    [
        ("abbreviations: z. B", "'B' is not an abbreviation"),
        ("firm_marks: ab", "'ab' is not one mark"),
        ("clause_openers: and ...9 b", "'...9' does not fit 'clause_openers'"),
    ],
)
def test_a_mistake_in_the_pack_is_named(tmp_path, writing, message):
    with pytest.raises(InputError, match=message):
        own_pack(tmp_path, writing)


def test_every_engine_agrees(tmp_path, engine):
    chance, cases = random.Random(0), []
    for language in ("en", "de"):
        lines = [line.replace("¦", "").split(" ") for line in CLAUSES[language]]
        texts = []
        for _ in range(150):
            words = []
            for line in chance.choices(lines, k=2):
                start = chance.randrange(len(line))
                words += [*line[start : start + chance.randint(1, 5)], *chance.choices("aabbcdehhwxyz", k=2)]
            texts.append(" ".join(words))
        texts += ["bzw. d", "h e.g. z", "x \U0010002e h", "x im 2. h", "im 2. e", "f, g or a", "x 1 - 2 h", "c - d"]
        cases.append((compile_spec(tmp_path, EVERY_USE, language), texts))
    counts = Counter()
    assert list(divergences(cases, [engine], counts)) == []
    assert counts["matches"] > 150
