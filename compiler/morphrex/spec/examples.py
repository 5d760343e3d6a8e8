"""Example sentences: one a line, with `[[…]]` around each expected match."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from morphrex.errors import Position, Problems
from morphrex.runtime.markdown import blank_markdown

EXAMPLE_SETS = ("true_positives", "false_positives", "known_misses", "known_false_alarms")

_ORIGIN = re.compile(r"#\s*origin:\s*(.*)")
_MARKDOWN = re.compile(r"#\s*markdown:\s*(yes|true|no|false)", re.IGNORECASE)
# In a longer run of brackets the inner pair is the mark, so a marked word can stand in a Markdown link.
_NOTATION = re.compile(r"\\[n\\\[\]]|\[\[(?!\[)|\]\]")
_ESCAPES = {"\\n": "\n", "\\\\": "\\", "\\[": "[", "\\]": "]"}


@dataclass(frozen=True)
class Example:
    """A text without its marks. `spans` is empty when the line had none.

    If the example is Markdown, `markdown` holds it as written, and `text` is what blanking leaves of it.
    """

    text: str
    spans: tuple[tuple[int, int], ...]
    position: Position
    origin: str = ""
    markdown: str = ""

    def is_found_by(self, spans: Iterable[tuple[int, int]]) -> bool:
        """Whether these are the marked spans, or any span at all for a line without marks."""
        found = tuple(spans)
        return found == self.spans if self.spans else bool(found)


def read_examples(lines: Iterable[tuple[str, Position]], problems: Problems) -> Iterator[Example]:
    """A line `# origin: …` says where the examples below it came from, and `# markdown: yes` how to read them."""
    origin, is_markdown = "", False
    for line, position in lines:
        if stated := _ORIGIN.fullmatch(line.strip()):
            origin = stated[1]
        elif stated := _MARKDOWN.fullmatch(line.strip()):
            is_markdown = stated[1].lower() in ("yes", "true")
        elif line.strip():
            example = _read_example(line.rstrip(), position, origin, problems)
            yield replace(example, text=blank_markdown(example.text), markdown=example.text) if is_markdown else example


def _read_example(line: str, position: Position, origin: str, problems: Problems) -> Example:
    text, done = "", 0
    spans: list[tuple[int, int]] = []
    opened: int | None = None
    for found in _NOTATION.finditer(line):
        text += line[done : found.start()]
        done = found.end()
        if found[0] in _ESCAPES:
            text += _ESCAPES[found[0]]
        elif found[0] == "[[" and opened is None:
            opened = len(text)
        elif found[0] == "]]" and opened is not None and opened < len(text):
            spans.append((opened, len(text)))
            opened = None
        else:
            mend = r"put [[ and ]] around each expected match; write \[ and \] for the brackets themselves"
            problems.add(f"'{found[0]}' is out of place", position.shifted(found.start()), mend)
            return Example(line, (), position, origin)
    if opened is not None:
        problems.add("'[[' is never closed", position.shifted(line.rfind("[[")), "end the expected match with ]]")
    return Example(text + line[done:], tuple(spans), position, origin)
