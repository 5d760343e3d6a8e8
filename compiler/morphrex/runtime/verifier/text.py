"""Plain operations on text, defined so that Python and Swift cannot differ on them."""

from __future__ import annotations

import re

BLANKS = " \t\r\n"
WORD_CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyz-_"
Span = tuple[int, int]

_LETTER = "0-9A-Za-z\u00c0-\u1fff\u3040-\ufdff"
_WORD = re.compile(f"[{_LETTER}]+")
_TOKEN = re.compile(f"[{_LETTER}]+(?:[-_][{_LETTER}]+)*")
_CAMEL_JOINT = re.compile("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_SENTENCE_END = re.compile("[\n。！？।؟]|[.!?…][*_\"')”]*(?=[ \t\r\n])")
_NOT_IN_KEYS = str.maketrans("", "", " _-")


def fold(text: str) -> str:
    """Small letters. Python alone gives a final sigma its own form."""
    return text.lower().replace("ς", "σ")


def key_of(text: str) -> str:
    """What `isError`, `is_error` and `is error` have in common."""
    return fold(text).translate(_NOT_IN_KEYS)


def name_words(name: str) -> list[str]:
    """The words of a name such as `light.turn_on` or `sendEmail`, in small letters."""
    return [fold(word) for part in _WORD.findall(name) for word in _CAMEL_JOINT.split(part)]


def tokens(text: str) -> list[Span]:
    """Words and identifiers. `ORD-17` is one."""
    return [found.span() for found in _TOKEN.finditer(text)]


def sentence_ends(text: str) -> list[int]:
    """Where each sentence ends that more text cannot lengthen."""
    return [found.end() for found in _SENTENCE_END.finditer(text)]


def sentences(text: str) -> list[Span]:
    ends = sentence_ends(text)
    return [(start, end) for start, end in zip([0, *ends], [*ends, len(text)]) if start < end]


def first_sentence(text: str, most: int) -> str:
    text = text.lstrip(BLANKS)[:most]
    found = _SENTENCE_END.search(text)
    return text[: found.end()] if found else text


def is_number(text: str) -> bool:
    return text.isascii() and text.isdigit()


def is_question(sentence: str) -> bool:
    return any(mark in sentence for mark in "?？؟")


def occurs(wanted: str, text: str, continuing: str) -> bool:
    """Whether it occurs whole, and not as a part of a longer name or number."""
    at = text.find(wanted) if wanted else -1
    while at >= 0:
        before, after = text[max(at - 1, 0) : at], text[at + len(wanted) : at + len(wanted) + 1]
        if not (before and before in continuing) and not (after and after in continuing):
            return True
        at = text.find(wanted, at + 1)
    return False
