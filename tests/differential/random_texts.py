"""Awkward texts made from a pattern's own phrases: near its matches and its vetoes, and in every spelling."""

import functools
import unicodedata

from morphrex.morphology.automaton import random_word
from morphrex.morphology.word_set import SpellingStyle
from morphrex.pattern import tree as nodes

BETWEEN = [
    *[" "] * 22,
    *("", "  ", "\n", "\r\n", "\r", "\n\n", "\t", "\xa0", "\u2028", "** ", " _", "-", "'", "’"),
    *(". ", ", ", "? ", ".", ":", "...", " ¿", " " * 10, " " * 11, " " * 20, " " * 21),
    *(" 🎉 ", "✔\ufe0f", "\ufeff", "\0", "\u200d", "\u0301", "\u0307", "𝒶", "ж"),
    *("\u200b", "\u3000", "\xad", "\u2011", "。", "、", "の", "𠮷", "ア", "가", "\u3099", "\u05b8", "\u093c", "،"),
    *(" - ", "\uff1f", " e.g. ", " z. B. ", " im 2. ", " 2. ", " vb. ", ", a or ", ", a ja ", " and I ", " y el a se "),
    *(' "', '" ', " “", "” ", " '", "' ", " `", "` ", " (", ") "),
]
NUMBERS = ["3", "09.00", "1,5", "2024", "7.", "1:2:3", "9" * 30, "9" * 31, "3a", "३", "\uff13件"]
LINKS = [
    *("https://a.com/x_(1)", "www.b.org.", "HTTP://C", "d.io/p?q=1", "config.yaml", "e.com'da"),
    "https://a.com/設定\uff09",
    "http://" + "a" * 495,
]
FILLERS = ["ve", "foo", "a-b", "x.y", "müdür", "mudur", "mı", "a" * 48, "a" * 49, "a--b", "a...b"]
FILLERS += ["ab " * 39, "🎉" * 19]
NOT_SPACED = ["あ", "あい", "𠮷野家の", "ファイル", "PDF를", "가나", "ア" * 49]


def random_text(tree, chance):
    phrases = [line.body for line in tree.lines] * 2 + [node for veto in tree.vetoes for _, node in veto.phrases]
    pieces, between = [], BETWEEN + ([] if tree.script.kinds.are_all_spaced else [""] * 60 + NOT_SPACED)
    for _ in range(chance.randint(1, 5)):
        words = (
            _words(chance.choice(phrases), tree.script, chance) if chance.random() < 0.85 else [chance.choice(FILLERS)]
        )
        pieces += [piece for word in words for piece in (respelled(word, tree.script, chance), chance.choice(between))]
    if pieces and chance.random() < 0.1:  # lands a word on either side of a veto's reach
        pieces[chance.randrange(1, len(pieces), 2)] = " " + chance.choice("a🎉") * chance.randint(116, 120) + " "
    return chance.choice([""] * 4 + BETWEEN[20:]) + "".join(pieces[: -1 if chance.random() < 0.5 else None])


def _words(node, script, chance):
    others = [] if script.kinds.are_all_spaced else NOT_SPACED * 2
    match node:
        case nodes.NodeSequence(items):
            return [word for item in items for word in _words(item, script, chance)]
        case nodes.Choice(options):
            return _words(chance.choice(options), script, chance)
        case nodes.Words():
            return [
                random_form(node.rejected if node.rejected and chance.random() < 0.2 else node.accepted, script, chance)
            ]
        case nodes.Mark(character):
            return [character]
        case nodes.Gap(words):
            vetoed = [phrase for veto in node.vetoes for _, phrase in veto.phrases if chance.random() < 0.3]
            fillers = chance.choices(FILLERS[:10] + others, k=chance.randint(0, words + 1 - bool(vetoed)))
            return fillers + (_words(vetoed[0], script, chance) if vetoed else [])
    choices = {nodes.Number: NUMBERS, nodes.Link: LINKS, nodes.AnyWord: FILLERS + others}.get(type(node))
    return [chance.choice(choices)] if choices else []


def random_form(word_set, script, chance):
    stem = chance.choice(word_set.stems)
    wildcards = script.pack.wildcards if stem.is_open else {}
    letters = (
        "".join(chance.choices(_in_order(wildcards[sign].letters), k=chance.randint(0, 3)))
        if sign in wildcards
        else sign
        for sign in stem.text
    )
    return random_word(stem.prefixes, chance) + "".join(letters) + random_word(stem.endings.words, chance)


@functools.cache
def _in_order(letters):
    return sorted(letters)


def near_miss(word, alphabet, chance):
    """One letter changed, added or lost, or the word cut short."""
    at = chance.randrange(len(word) + 1)
    letter = chance.choice([*alphabet[:200], *word])
    return chance.choice(
        [word[:at] + letter + word[at + 1 :], word[:at] + letter + word[at:], word[:at] + word[at + 1 :], word[:at]]
    )


def respelled(word, script, chance):
    def capitals(text):
        return "".join(map(script.writing.capital, text))

    marks = sorted(script.writing.rules.optional_marks)
    runs = [0, 0, 1, 1, 1, 2, 6, 7] if marks else [0]
    changes = [
        capitals,
        str.upper,
        str.lower,
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: "".join(capitals(letter) if chance.random() < 0.5 else letter for letter in text),
        lambda text: "".join(chance.choice(sorted(script.spell(letter, SpellingStyle.STEM))) for letter in text),
        lambda text: "".join(letter + "".join(chance.choices(marks, k=chance.choice(runs))) for letter in text),
        lambda text: near_miss(text, script.writing.alphabet, chance),
    ]
    for change in chance.sample(changes, chance.choice([0, 0, 0, 1, 1, 2])):
        word = change(word)
    return word
