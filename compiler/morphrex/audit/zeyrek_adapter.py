"""zeyrek as a second opinion on Turkish: its parses, cached, as lemmas with the features that patterns use."""

from __future__ import annotations

import hashlib
import importlib.metadata
import json
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path

from morphrex.audit import zeyrek_parser
from morphrex.audit.analysis import Analysis, Inflection
from morphrex.audit.answer_cache import cached_answers
from morphrex.audit.zeyrek_parser import Parse
from morphrex.errors import Diagnostic, InputError
from morphrex.files import cache_folder
from morphrex.spec.features import Features

_VERSION = "0.1.3"
_LONGEST_WORD = 80

_PARTS_OF_SPEECH = {"Noun", "Adj", "Verb", "Adv", "Pron"}
_CLASSES = {"Verb": "verb", "Noun": "noun", "Adj": "noun"}  # adjectives take a noun's endings
_CASES = ("Dat", "Acc", "Abl", "Loc", "Ins", "Gen", "Equ")
_CONVERBS = (
    *("When", "SinceDoingSo", "AsLongAs", "ByDoingSo", "AfterDoingSo", "Adamantly"),
    *("WithoutHavingDoneSo", "WithoutBeingAbleToHaveDoneSo"),
)
_NUMBERS = {"sg": "Sing", "pl": "Plur"}
# A morpheme that is neither here nor a person makes a new word: -lI, -lIk, -CI, -lAş and so on.
_FEATURES = {
    **dict.fromkeys((*_PARTS_OF_SPEECH, "Zero", "Cop", "Pres", "Rel", "While", "Recip"), ""),
    **{case: f"Case={case}" for case in _CASES},
    **{f"P{n}{id_}": f"Person[psor]={n} Number[psor]={number}" for n in "123" for id_, number in _NUMBERS.items()},
    **dict.fromkeys(_CONVERBS, "VerbForm=Conv"),
    "WithoutHavingDoneSo": "VerbForm=Conv Polarity=Neg",
    "WithoutBeingAbleToHaveDoneSo": "VerbForm=Conv Polarity=Neg",
    "Caus": "Voice=Cau",
    "Pass": "Voice=Pass",
    "Able": "Mood=Pot",
    "Hastily": "Aspect=Rapid",
    "Neg": "Polarity=Neg",
    "Unable": "Polarity=Neg Mood=Pot",
    "Past": "Tense=Past Evident=Fh",
    "Narr": "Tense=Past Evident=Nfh",
    "Fut": "Tense=Fut",
    "Prog1": "Tense=Pres Aspect=Prog",
    "Prog2": "Tense=Pres Aspect=Prog",
    "Aor": "Tense=Pres Aspect=Hab",
    "Neces": "Mood=Nec",
    "Cond": "Mood=Cnd",
    "Desr": "Mood=Cnd",
    "Opt": "Mood=Opt",
    "Imp": "Mood=Imp",
    "Inf1": "VerbForm=Inf",
    "Inf2": "VerbForm=Vnoun",
    "Inf3": "VerbForm=Vnoun",
    "PastPart": "VerbForm=Part Tense=Past",
    "NarrPart": "VerbForm=Part Tense=Past Evident=Nfh",
    "FutPart": "VerbForm=Part Tense=Fut",
    "PresPart": "VerbForm=Part Tense=Pres",
    "AorPart": "VerbForm=Part Tense=Pres Aspect=Hab",
    "FeelLike": "VerbForm=Part",
}
_PERSON = re.compile("A([123])(sg|pl)")
_UNREAD_ENDINGS = re.compile(
    """( [dt]I (y|m|n|k|nIz|lAr) [dt]I (m|n|k|nIz|lAr)?  # geldiydi, geldimdi
       | [dt]I ysA (m|n|k|nIz|lAr)?                      # geliyorduysa
       | ([dt]An?|lA|In) lAr (dI|mIş|sA)                 # evdelerdi
       | mIştIr                                          # evmiştir
       | mAğ(A|I)                                        # gelmeğe
    )$""".replace("I", "[ıiuü]").replace("A", "[ae]"),
    re.VERBOSE,
)

_Morphemes = Sequence[tuple[str, str]]


class Zeyrek:
    name = "zeyrek"
    word_classes: Collection[str] = ("verb", "noun")  # it deletes apostrophes, so it cannot judge names

    def __init__(self) -> None:
        try:
            installed = importlib.metadata.version("zeyrek")
        except importlib.metadata.PackageNotFoundError:
            installed = "none"
        if installed != _VERSION:
            message = f"the audit needs zeyrek {_VERSION}, and {installed} is installed"
            raise InputError(Diagnostic(message, mend=f"pip install zeyrek=={_VERSION}"))
        mends = hashlib.sha256(Path(zeyrek_parser.__file__).read_bytes()).hexdigest()[:12]
        self.cache = cache_folder("analysers") / f"zeyrek-{_VERSION}-{mends}.sqlite"

    def prefix_of_forms(self, lemma: str) -> str:
        """Only a stem's last letters change: diyor, burnu, buzdolapları."""
        stem = re.sub("(?<=..)m[ae]k$", "", lemma)
        steady = stem[: max(2, len(stem) - 2)] if len(stem) > 2 else re.sub("(?<=.)[aeçkpt]$", "", stem)
        return steady.partition("-")[0]

    def lacks_ending(self, word: str) -> bool:
        return bool(_UNREAD_ENDINGS.search(word))

    def analyse(self, words: Collection[str], advance: Callable[[], object]) -> dict[str, tuple[Analysis, ...]]:
        found = {}
        for word, answer in cached_answers(self.cache, words, _answer):
            found[word] = analyses_of(Parse(*fields) for fields in json.loads(answer))
            advance()
        return found


def _answer(word: str) -> str:
    word = re.sub("['’-]", "", unicodedata.normalize("NFC", word))  # it knows e-posta as eposta
    return json.dumps(zeyrek_parser.parse(word) if 0 < len(word) <= _LONGEST_WORD else [], ensure_ascii=False)


def analyses_of(parses: Iterable[Parse]) -> tuple[Analysis, ...]:
    """Names are left out: zeyrek lists tens of thousands, and lets them take endings without an apostrophe."""
    return tuple(
        Analysis(_describe(parse), tuple(_inflections(parse)), _is_far_fetched(parse.morphemes))
        for parse in parses
        if not parse.is_name
    )


def _is_far_fetched(morphemes: _Morphemes) -> bool:
    """silindi as si-li-n-di, a stem that no dictionary has; kuruldu as "it was a board". But vardı is common."""
    root, *suffixes = (id_ for id_, _ in morphemes)
    is_existential = morphemes[0][1] in ("var", "yok")
    return _features(morphemes) is None or (root != "Verb" and "Verb" in suffixes and not is_existential)


def _describe(parse: Parse) -> str:
    (part_of_speech, _), *suffixes = parse.morphemes
    return f"{parse.lemma} ({part_of_speech})" + "".join(f" +{id_}" for id_, text in suffixes if text)


def _inflections(parse: Parse) -> Iterator[Inflection]:
    """oluşturuldu is a form of oluşmak, of oluşturmak and of oluşturulmak; gözlüğü is one of gözlük only."""
    morphemes = parse.morphemes
    for index, (id_, _) in enumerate(morphemes):
        is_stem = index == 0 or (id_ in _PARTS_OF_SPEECH and morphemes[index - 1][1])
        if is_stem and (features := _features(morphemes[index:])) is not None:
            stem = "".join(text for _, text in morphemes[:index])
            lemma = _dictionary_form(stem, id_) if index else parse.lemma
            yield Inflection(lemma, _CLASSES.get(id_, id_.lower()), features)


def _dictionary_form(stem: str, part_of_speech: str) -> str:
    if part_of_speech != "Verb":
        return re.sub("ğ$", "k", stem)
    return stem + ("mak" if re.search("[aıou][^eiöü]*$", stem) else "mek")


def _features(morphemes: _Morphemes) -> Features | None:
    """None when a suffix makes a new word. zeyrek leaves out what is silent: the nominative, the active, finiteness."""
    found: set[str] = set()
    root = group = morphemes[0][0]
    is_nominal, is_after_ki = root != "Verb", False
    for id_, _ in morphemes[1:]:
        if person := _PERSON.fullmatch(id_):
            if group == "Verb":
                found.add(f"Person={person[1]}")
            if id_ != "A3sg" or (group != "Verb" and not is_after_ki):
                found.add(f"Number={_NUMBERS[person[2]]}")
        elif id_ == "AsIf" and group == "Verb":
            continue
        elif id_ not in _FEATURES:
            return None
        else:
            if id_ == "Able" and "Polarity=Neg" in found:  # kurmayabilir, "may not"
                found.add("Mood=Dub")
            found.update(_FEATURES[id_].split())
            group = id_ if id_ in _PARTS_OF_SPEECH else group
            is_nominal |= group in ("Noun", "Adj") and "VerbForm=Conv" not in found
            is_after_ki |= id_ == "Rel"
    names = {feature.partition("=")[0] for feature in found}
    silent = {"Case": "Nom", "Number": "Sing"} if is_nominal else {}
    if root == "Verb":
        silent |= {"Voice": "Act", "VerbForm": "Conv" if group == "Adv" else "Fin"}
    found |= {f"{name}={value}" for name, value in silent.items() if name not in names}
    if "VerbForm=Conv" in found and "Number=Plur" not in found:  # zeyrek builds some on a third person or a noun
        found -= {"Person=3", "Number=Sing", "Case=Dat"}
    return frozenset(found)
