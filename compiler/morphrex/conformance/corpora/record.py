"""One text of a corpus."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

# Data copied from a chat or a web page comes between two such lines.
MARKDOWN_FENCE = re.compile(r"```\w*\s*")


@dataclass(frozen=True, slots=True)
class Record:
    """A text with its place. `number` counts from 1, and is the line in a .txt or .jsonl file.

    `line` is where the record starts. The texts of one conversation share both.
    """

    number: int
    line: int
    text: str
    fields: Mapping[str, object] = field(default_factory=dict)
    blanked: str | None = None

    @property
    def searched(self) -> str:
        """What a pattern is run on: the text, or what is left of it if it is Markdown. The offsets are the same."""
        return self.text if self.blanked is None else self.blanked


def find_name(wanted: str, names: Iterable[str]) -> str | None:
    """The column or key meant by `wanted`: itself, or else the first that differs only in case or outer blanks."""
    names = list(names)
    if wanted in names:
        return wanted
    return next((name for name in names if fold_name(name) == fold_name(wanted)), None)


def is_variety_of(tag: str, language: str) -> bool:
    """A tag with a region or script, such as xx-YY, belongs to xx."""
    tag, language = (re.sub("[_@.]", "-", code.lower()) + "-" for code in (tag, language))
    return tag.startswith(language)


def fold_name(name: str) -> str:
    # Dotted and dotless i fold together, since the capital of either depends on the spreadsheet's locale.
    return unicodedata.normalize("NFC", name).strip().casefold().replace("i\u0307", "i").replace("\u0131", "i")
