"""The words of a Universal Dependencies treebank, each with the lemma that a user would type into a pattern."""

import re
import unicodedata
from dataclasses import dataclass

import conllu

VERBAL = ("VERB", "AUX")


@dataclass
class Word:
    """A word as it stands in the text. `parts` are its rows in the treebank."""

    form: str
    parts: list
    space_after: bool
    lemma: str = ""
    part_of_speech: str = ""
    tolerated: str = ""  # a lemma whose match here is neither right nor wrong

    @property
    def has_letters(self):
        return any(map(str.isalpha, self.form))

    def take_head(self, part):
        self.lemma, self.part_of_speech = part["lemma"], part["upos"]


def read_sentences(path, language):
    # The MISC column of the Japanese treebank has values that conllu's own parser would cut.
    parsers = {"misc": lambda row, at: dict(item.partition("=")[::2] for item in row[at].split("|"))}
    for rows in conllu.parse(path.read_text("utf-8"), field_parsers=parsers):
        words = _CONVENTIONS.get(language, list)(_words(rows))
        for word in words:
            word.lemma = word.lemma.lower()
        yield words


def _words(rows):
    words, last_part = [], 0
    for row in rows:
        word = Word(row["form"], [], row["misc"].get("SpaceAfter") != "No")
        match row["id"]:
            case (_, "-", last_part):
                words.append(word)
            case int(number):
                if number > last_part:
                    words.append(word)
                words[-1].parts.append(row)
    for word in words:
        word.take_head(word.parts[0])
    return words


def _arabic(tokens):
    """Clitics are tokens of their own, so they are joined again. Lemmas lose their marks."""
    words = []
    for token in tokens:
        if words and not words[-1].space_after and words[-1].has_letters and token.has_letters:
            host = words[-1]
            host.form, host.parts, host.space_after = (
                host.form + token.form,
                host.parts + token.parts,
                token.space_after,
            )
        else:
            words.append(token)
    for word in words:
        word.take_head(next((part for part in word.parts if part["upos"] in VERBAL), word.parts[0]))
        word.lemma = re.sub("[\u064b-\u0652\u0670\u0640]", "", word.lemma).replace("ٱ", "ا")
    return words


def _hindi(words):
    """The lemmas were made by a program, which drops the dot of ड़ and ढ़ and invents infinitives for the copula."""
    for word in words:
        lemma = re.sub("(?<=[^ंण्])[डढ](?!\u093c)", "\\g<0>\u093c", unicodedata.normalize("NFC", word.lemma))
        word.lemma = "होना" if lemma in ("है", "था", "हैना", "थाना") else lemma
    return words


def _japanese(tokens):
    """A lemma is the base form as it is written, and a noun with する is one verb."""
    words = []
    for word in tokens:
        row = word.parts[0]
        if row["upos"] in VERBAL:
            word.lemma = "".join(row["misc"].get("UnidicInfo", "").split(",")[3:4]) or word.lemma
            if row["deprel"] == "fixed":  # as in ている and による
                word.part_of_speech = "AUX"
            if word.lemma == "する" and words and words[-1].tolerated == f"{words[-1].form}する":
                noun = words.pop().form
                word = Word(noun + word.form, word.parts, word.space_after, f"{noun}する", "VERB", tolerated="する")
            elif row["upos"] == "VERB" and not row["xpos"].startswith("動詞"):
                word.part_of_speech, word.tolerated = "NOUN", f"{word.form}する"
        words.append(word)
    return words


def _korean(words):
    """A lemma lists a word's morphemes: 주관+하+고 is a form of 주관하다. Adjectives count as auxiliaries."""
    classes = {"VV": "VERB", "XSV": "VERB", "VX": "AUX", "VA": "AUX", "XSA": "AUX"}
    for word in words:
        morphemes, tags = word.lemma.split("+"), (word.parts[0]["xpos"] or "").split("+")
        predicates = [at for at, tag in enumerate(tags) if tag in classes and len(morphemes) == len(tags)]
        word.part_of_speech = classes[tags[predicates[0]]] if predicates else "X"
        if predicates:
            word.lemma = "".join(morphemes[: predicates[0] + 1]) + "다"
    return words


def _turkish(words):
    for word in words:
        word.lemma = word.lemma.translate(str.maketrans("Iİâîû", "ıiaiu"))
    return words


_CONVENTIONS = {"ar": _arabic, "hi": _hindi, "ja": _japanese, "ko": _korean, "tr": _turkish}
