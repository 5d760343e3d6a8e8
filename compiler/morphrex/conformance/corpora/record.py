"""One text of a corpus."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field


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


def is_variety_of(tag: str, language: str) -> bool:
    """A tag with a region or script, such as xx-YY, belongs to xx."""
    tag, language = (re.sub("[_@.]", "-", code.lower()) + "-" for code in (tag, language))
    return tag.startswith(language)
