"""Letters as a pack lists them: one by one, by range, or by the name of a script."""

from __future__ import annotations

import functools
import unicodedata

from morphrex.errors import did_you_mean
from morphrex.spec.fields import Fields

# Fixed ranges, because Unicode's own tables differ between versions of Python, and a regex must not.
SCRIPTS = {
    "Cyrillic": "а-џ ґ",
    "Devanagari": "\u0900-\u0957 \u0960-\u0963 \u0971-\u097f",
    "Han": "一-\u9fff 㐀-\u4dbf \uf900-\ufad9 々-〇 \U00020000-\U000323af",
    "Hangul": "가-힣 ㄱ-ㆎ",
    "Hiragana": "ぁ-ゖ ゝ-ゟ",
    "Katakana": "ァ-ヺ ー-ヿ ㇰ-ㇿ ｦ-ﾟ",
    "Thai": "ก-\u0e3a เ-\u0e4e",
}
_MOST_IN_A_RANGE = 100_000
# The blocks that hold letters which NFC takes apart or replaces, such as U+095C.
_BLOCKS_WITH_EXCLUSIONS = (range(0x900, 0x1000), range(0x1F70, 0x1FFD), range(0xFB1D, 0xFB4F))


def span(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


def spans(ranges: str) -> frozenset[str]:
    """The characters in a text of blank-separated characters and ranges."""
    return frozenset("".join(span(part[0], part[-1]) for part in ranges.split(" ")))


@functools.lru_cache(maxsize=64)
def letters_named(text: str) -> str:
    """The letters of a range (`a-z`) or of a script (`Han`), in order. It is empty if the text is neither."""
    if text in SCRIPTS:
        return "".join(span(part[0], part[-1]) for part in SCRIPTS[text].split(" "))
    if len(text) != 3 or text[1] != "-":
        return ""
    first, last = ord(text[0]), ord(text[2])
    holds_surrogates = first <= 0xDFFF and last >= 0xD800
    return "" if holds_surrogates or last - first >= _MOST_IN_A_RANGE else span(text[0], text[2])


def read_letters(fields: Fields, key: str) -> tuple[str, ...]:
    found = ""
    for word in fields.words(key):
        # The raw text comes first, since NFC would take apart a range's end such as U+095F.
        letters = word.text if len(word.text) == 1 else letters_named(word.raw) or letters_named(word.text)
        if not letters and word.text in composition_exclusions().values():
            letters = word.text
        if not letters:
            mend = "list single letters or ranges such as a-z, lowest first, with blanks between them"
            mend = did_you_mean(word.text, SCRIPTS) if word.text.isascii() and word.text.istitle() else mend
            fields.problems.add(f"'{word.text}' does not fit '{key}'", word.position, mend)
        found += letters
    return tuple(dict.fromkeys(found))


@functools.cache
def composition_exclusions() -> dict[str, str]:
    """Each letter that a text may hold but that NFC never leaves, with what NFC makes of it."""
    letters = (chr(code) for block in _BLOCKS_WITH_EXCLUSIONS for code in block if chr(code).isalpha())
    return {letter: normal for letter in letters if (normal := unicodedata.normalize("NFC", letter)) != letter}
