"""XLIFF 1.2 and 2: a record for each unit or segment, in the language that is asked for."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from morphrex.conformance.corpora.record import Record, is_variety_of
from morphrex.conformance.corpora.xml_tree import line_of

# These hold the markup of the document that was translated, and not its words.
_NATIVE_MARKUP = ("bpt", "ept", "it")


def xliff_records(root: Element, language: str | None) -> Iterator[Record]:
    """The targets; but the sources for their own language, and for any language when the file names no other."""
    numbers = itertools.count(1)
    for file in root.iter("file"):
        source_language = file.get("source-language") or root.get("srcLang", "")
        target_language = file.get("target-language") or root.get("trgLang", "")
        is_template = not target_language and not any(map(_text_of, file.iter("target")))
        for key, unit in _units(file):
            number, source, target = next(numbers), unit.find("source"), unit.find("target")
            if target is not None and target.get("state") in ("new", "needs-translation"):
                target = None if _text_of(target) == _text_of(source) else target
            for element, tag in ((target, target_language), (source, source_language)):
                if element is None or not (text := _text_of(element)).strip():
                    continue
                tag = element.get("xml:lang") or tag
                if is_variety_of(tag, language) if language and tag else (element is target or is_template):
                    yield Record(number, line_of(element), text, {"key": key, "language": tag})
                    break


def _units(file: Element) -> Iterator[tuple[str, Element]]:
    for unit in file.iter():
        if unit.tag in ("trans-unit", "unit"):
            yield from ((unit.get("id", ""), part) for part in unit.findall("segment") or [unit])


def _text_of(element: Element | None) -> str:
    """Inline tags leave their text. An empty one leaves what it says it stands for."""
    if element is None or element.tag in _NATIVE_MARKUP:
        return ""
    inner = (element.text or "") + "".join(_text_of(child) + (child.tail or "") for child in element)
    stands_for = element.get("equiv-text") or element.get("equiv") or element.get("disp") or ""
    return inner or stands_for or "\n" * (element.get("ctype") == "lb" or element.get("subType") == "xlf:lb")
