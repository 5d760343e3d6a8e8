"""Rules that see the parts of a letter: the jamo of a syllable, and a vowel sign."""

import unicodedata

import pytest

import morphrex
from morphrex.morphology.pack_examples import failed_examples
from specs import accepted, assert_marks, compile_term

SYLLABLES = """\
language: xx
writing:
  alphabet: 가 간 갔 각 나 난 났 다 먹 는 었 았 막 사 산 살 고
decomposed: {ㄴ: ᆫ, ㄹ: ᆯ, ㅆ: ᆻ, ㅏ: ᅡ, ㅓ: ᅥ}
sounds:
  Vowel: ㅏ ㅓ
archiphonemes:
  A: {look_at: Vowel, ㅏ: ㅏ, ㅓ: otherwise}
changes:
  drop: 다$ -> 0
joins: ㄹ$ -> 0 before ㄴ
slots:
  tense:
    past: -ㅆ after Vowel; -ᄋAㅆ Tense=Past
    present: -ㄴ after Vowel ㄹ; -는 Tense=Pres
  ending:
    plain: -다
wildcards:
  "%": {letters: Letter, like: ㅏᆨ$, fewest: 1, most: 1}
classes:
  verb:
    dictionary_form: 다$
    stems: {stem: lemma drop}
    words: stem tense? ending
    any:
      shapes: |
        %다 sounds_like=각
        (ᄀ|ᄂ)ㅏ다
examples:
  verb:
    good: "가다: 갔다 Tense=Past"
    bad: "가다: 가었다"
"""
VOWEL_SIGNS = """\
language: xx
writing:
  alphabet: ख ा ज भ े य स ो छ ू
sounds:
  Vowel: ा े ो ू
slots:
  aspect:
    perfective: -या after Vowel; -ा
classes:
  verb:
    words: lemma aspect
"""


def term(folder, pack, body):
    (folder / "patterns/languages/xx").mkdir(parents=True)
    (folder / "patterns/languages/xx/language.yaml").write_text(pack, encoding="utf-8")
    return compile_term(folder, body, "xx")


def test_a_suffix_finishes_the_last_syllable(tmp_path):
    pattern = term(tmp_path, SYLLABLES, "verb: [가다, 먹다, 막다, 살다]")
    good = "가다 갔다 간다 먹었다 먹는다 막았다 산다 살았다"
    assert accepted(pattern, f"{good} 가었다 가았다 각다 먹았다 사다 살는다") == good
    assert_marks(pattern, unicodedata.normalize("NFD", "[[갔다]] 각다 [[산다]]"))
    assert not failed_examples(pattern.spec.pack)


def test_a_wildcard_takes_the_letters_that_are_like_a_shape(tmp_path):
    pattern = term(tmp_path, SYLLABLES, "verb: <any>, with: Tense=Past")
    assert accepted(pattern, "막았다 각았다 났다 갔다 먹았다 가았다 난다") == "막았다 각았다 났다 갔다"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("decomposed: {ㄴ: ᆫ, ㄹ: ᆯ, ㅆ: ᆻ, ㅏ: ᅡ, ㅓ: ᅥ}", "", "is only a part of a letter"),
        ("ㄴ: ᆫ, ", "", "'ㄴ' is no part of any letter"),
        ("drop: 다$", "drop: x|[다고]$", "holds a letter of several parts"),
        ("like: ㅏᆨ$", "like: ㅓㄹ$", "no letter is like"),
    ],
)
def test_a_rule_that_could_never_fire_is_refused(tmp_path, old, new, message):
    with pytest.raises(morphrex.InputError, match=message):
        term(tmp_path, SYLLABLES.replace(old, new), "verb: [가다]")


def test_a_vowel_sign_is_a_vowel(tmp_path):
    pattern = term(tmp_path, VOWEL_SIGNS, "verb: [खा, सो, छू, भेज]")
    assert accepted(pattern, "खाया सोया छूया भेजा खाा छूा भेजया") == "खाया सोया छूया भेजा"
