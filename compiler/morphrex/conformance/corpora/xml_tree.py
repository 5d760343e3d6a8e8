"""XML as a tree whose elements know their lines. No entity is expanded, and nothing is fetched."""

from __future__ import annotations

from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from morphrex.conformance.corpora.corpus import Corpus
from morphrex.errors import Diagnostic, InputError, Position

_LINE = " line"  # no attribute of a file can have a blank in its name
_MAX_DEPTH = 100


def read_xml_tree(corpus: Corpus) -> Element | None:
    """The root, or None for an empty file. Tags lose their namespace prefixes."""
    if not (source := corpus.text()).strip():
        return None
    parser, builder, depth = expat.ParserCreate(), TreeBuilder(), 0
    # Editors leave blank lines above the declaration, where XML allows none.
    skipped = source.count("\n", 0, len(source) - len(source.lstrip()))

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        line, depth = parser.CurrentLineNumber + skipped, depth + 1
        if depth > _MAX_DEPTH:
            raise corpus.error(line, f"elements are nested more than {_MAX_DEPTH} deep", "flatten them")
        builder.start(tag.rpartition(":")[2], {**attributes, _LINE: str(line)})

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag.rpartition(":")[2])

    def refuse_entity(name: str, *_: object) -> NoReturn:
        mend = f"write its text in place of &{name}; or expand it first: xmllint --noent --dropdtd OLD > NEW"
        raise corpus.error(parser.CurrentLineNumber + skipped, f"the XML entity '{name}' is not read", mend)

    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, builder.data
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse_entity
    try:
        parser.Parse(source.lstrip(), True)
    except expat.ExpatError as error:
        position = Position(str(corpus), error.lineno + skipped, error.offset + 1)
        mend = "close every tag, use straight quotes in tags, and write & as &amp; and < as &lt;"
        raise InputError(Diagnostic(f"broken XML: {expat.ErrorString(error.code)}", position, mend)) from None
    return builder.close()


def line_of(element: Element) -> int:
    return int(element.attrib[_LINE])
