"""The string files of apps: Android's `strings.xml` and Apple's `.strings`. A record is a text as the app shows it."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from morphrex.conformance.corpora.corpus import Corpus
from morphrex.conformance.corpora.json_text import refuse_half_characters
from morphrex.conformance.corpora.record import Record
from morphrex.conformance.corpora.xml_tree import line_of

_ESCAPE = re.compile(r"\\(?:[uU]([0-9a-fA-F]{4})|(.))", re.DOTALL)
_NAMED_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
# Android drops unescaped double quotes, and folds the blanks outside them.
_ANDROID_SPACING = re.compile(r'(\\.)|"((?:[^"\\]++|\\.)*+)"?|[ \t\n]+', re.DOTALL)
_ANDROID_REFERENCE = re.compile(r"@(?:null|empty|\*?(?:[\w.]+:)?\w+/[\w.]+)|\?[\w.]+[:/][\w./]+")

_APPLE_BLANKS = r"(?:[\s\ufeff]++|//[^\n]*+|/\*.*?\*/)*+"
_APPLE_STRING = r'("(?:[^"\\]++|\\.)*+"|[\w$:./-]++)'
_APPLE_GAP = re.compile(_APPLE_BLANKS, re.DOTALL)
_APPLE_ENTRY = re.compile(
    f"{_APPLE_STRING}{_APPLE_BLANKS}(?:={_APPLE_BLANKS}{_APPLE_STRING}{_APPLE_BLANKS})?;{_APPLE_BLANKS}", re.DOTALL
)


def android_records(resources: Element, corpus: Corpus) -> Iterator[Record]:
    """Each string, plural form and array item. One that only refers to another is no text."""
    numbers = itertools.count(1)
    for resource in resources:
        if resource.tag == "string" or (resource.tag == "item" and resource.get("type") == "string"):
            elements = [resource]
        else:
            elements = resource.findall("item") if resource.tag in ("plurals", "string-array", "array") else []
        for element in elements:
            source, line = "".join(element.itertext()).strip(" \t\n"), line_of(element)
            spaced = _ANDROID_SPACING.sub(lambda found: found[1] or (" " if found[2] is None else found[2]), source)
            if spaced and not _ANDROID_REFERENCE.fullmatch(source):
                yield Record(next(numbers), line, _unescaped(spaced, corpus, line), {"key": resource.get("name", "")})


def read_apple_strings(corpus: Corpus) -> Iterator[Record]:
    """Each `"key" = "value";`. A key that stands alone is its own value."""
    source, numbers = corpus.text(), itertools.count(1)
    gap = _APPLE_GAP.match(source)
    index = gap.end() if gap else 0
    line = 1 + source.count("\n", 0, index)
    while index < len(source):
        if not (entry := _APPLE_ENTRY.match(source, index)):
            mend = 'write "key" = "value"; with straight quotes, the semicolon, and \\" for a quote inside'
            raise corpus.error(line, "this is not an entry of a .strings file", mend)
        key, value = (each[1:-1] if each[0] == '"' else each for each in (entry[1], entry[2] or entry[1]))
        if value:
            yield Record(next(numbers), line, _unescaped(value, corpus, line), {"key": _unescaped(key, corpus, line)})
        line, index = line + source.count("\n", index, entry.end()), entry.end()


def _unescaped(source: str, corpus: Corpus, line: int) -> str:
    text = _ESCAPE.sub(lambda found: _NAMED_ESCAPES.get(found[2], found[2]) or chr(int(found[1], 16)), source)
    # Both formats spell an emoji as two UTF-16 halves.
    text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
    refuse_half_characters(text, "", str(corpus), line)
    return text
