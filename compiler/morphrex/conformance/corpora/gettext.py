"""gettext catalogues, parsed by polib: a record for each translation that `msgfmt` would ship, and each plural form."""

from __future__ import annotations

import bisect
import codecs
import itertools
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from morphrex.conformance.corpora.corpus import Corpus
from morphrex.conformance.corpora.record import Record, is_variety_of
from morphrex.files import read_bytes, read_text, write_atomically
from morphrex.resources import SHIPPED_ROOT

if TYPE_CHECKING:
    import polib

_STRING_LINE = re.compile(r'(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?)?\s*"((?:[^"\\]++|\\.)*+)"')
_BYTE_ESCAPES = re.compile(r"\\\\|((?:\\[0-3][0-7]{2}|\\[0-7]{1,2}|\\x[0-9a-fA-F]{2})+)")
_NOT_A_LINE = "this is not a line of a gettext catalogue, or it is out of place"
_WRITE_ENTRIES = 'follow each msgid "..." by its msgstr "...", in straight quotes, with \\" for a quote inside'


def read_po(corpus: Corpus) -> Iterator[Record]:
    """A template, or the source language's own untranslated catalogue, gives its msgids instead."""
    catalogue, lines_of = _parse(corpus)
    entries = [entry for entry in catalogue if not entry.obsolete]
    is_translated = any(entry.msgstr or any(entry.msgstr_plural.values()) for entry in entries)
    gives_sources = not is_translated and _is_in_source_language(catalogue, corpus.file)
    numbers = itertools.count(1)
    for entry in entries:
        if gives_sources:
            texts = {"msgid": entry.msgid, "msgid_plural": entry.msgid_plural}
        elif entry.fuzzy:
            continue
        else:
            texts = {"msgstr": entry.msgstr} | {f"msgstr[{n}]": text for n, text in entry.msgstr_plural.items()}
        fields = {"msgid": entry.msgid} | ({"msgctxt": entry.msgctxt} if entry.msgctxt is not None else {})
        for keyword, text in texts.items():
            if text:
                line = lines_of[keyword][bisect.bisect_left(lines_of[keyword], entry.linenum or 0)]
                yield Record(next(numbers), line, text, fields)


def _is_in_source_language(catalogue: polib.POFile, path: Path) -> bool:
    """A catalogue that names no language, in its header or by its folder, is taken for a template."""
    by_folder = path.parent.parent.name if path.parent.name == "LC_MESSAGES" else ""
    if not (language := catalogue.metadata.get("Language") or by_folder):
        return True
    usual = read_text(SHIPPED_ROOT / "patterns" / "languages" / "msgid-language.txt").split()[-1]
    return is_variety_of(language, re.split("[_-]", catalogue.metadata.get("X-Source-Language") or usual)[0])


def _parse(corpus: Corpus) -> tuple[polib.POFile, dict[str, list[int]]]:
    """The catalogue, and the lines on which each keyword stands."""
    import polib

    content = read_bytes(corpus.file) if corpus.content is None else corpus.content
    # Editors save as UTF-8 and leave the header as it was, so the declared charset is only for other bytes.
    is_utf8 = content.decode(errors="ignore").encode() == content
    charset = "utf-8" if is_utf8 else polib.detect_encoding(content.decode("latin-1"))
    try:
        lines, lines_of = _checked_lines(corpus, read_text(corpus.file, content, charset), charset)
    except LookupError:  # a codec that is not for text
        raise corpus.error(1, f"the charset '{charset}' cannot be read", "save it as UTF-8") from None
    # Given a string, polib would also end lines at U+2028 and U+0085.
    with tempfile.TemporaryDirectory() as folder:
        write_atomically(copy := Path(folder, "copy.po"), "\n".join(lines))
        try:
            return polib.pofile(str(copy), encoding="utf-8"), lines_of
        except OSError as error:
            line = re.search(r"\(line (\d+)\)", str(error))
            raise corpus.error(int(line[1]) if line else 1, _NOT_A_LINE, _WRITE_ENTRIES) from None


def _checked_lines(corpus: Corpus, text: str, charset: str) -> tuple[list[str], dict[str, list[int]]]:
    """Makes up for polib, which takes an unclosed string or a cut entry in silence, and leaves byte escapes in."""
    lines: list[str] = []
    lines_of: dict[str, list[int]] = defaultdict(list)
    keyword = ""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line or line.startswith("#"):
            lines.append(line if line.startswith(("#, ", "#~ ")) else "")
            continue
        if not (found := _STRING_LINE.fullmatch(line)):
            raise corpus.error(number, _NOT_A_LINE, _WRITE_ENTRIES)
        if found[1]:
            lines_of[keyword := found[1]].append(number)
        try:
            lines.append(f'{found[1] or ""} "{_BYTE_ESCAPES.sub(lambda run: _unescaped(run, charset), found[2])}"')
        except UnicodeError:
            message = f"the escapes in this string are not {charset.upper()}"
            raise corpus.error(number, message, "type the characters themselves, and save it as UTF-8") from None
    if keyword and not keyword.startswith("msgstr"):
        raise corpus.error(lines_of[keyword][-1], "the file ends before this entry's msgstr", "add it")
    return lines, lines_of


def _unescaped(run: re.Match[str], charset: str) -> str:
    import polib

    return polib.escape(codecs.decode(run[1], "unicode_escape").encode("latin-1").decode(charset)) if run[1] else run[0]
