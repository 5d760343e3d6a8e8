"""YAML as a tree of texts that know their place. No value is ever converted: `no` and `1.10` are words."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from morphrex.errors import Diagnostic, InputError, Position, Problems
from morphrex.files import read_text
from morphrex.spec.yaml_slips import QUOTE_IT, explain_syntax_error

MAX_YAML_DEPTH = 30
MAX_NODES_FROM_ALIASES = 10_000
_CHARACTERS_TO_A_NODE = 8  # one text can hold any number of lines and words, so a long one counts as many


@dataclass(frozen=True)
class Scalar:
    """A YAML text with its place.

    `style` is "" for plain text, else the quote or block mark. A block's position is that of its first line.
    """

    raw: str
    position: Position
    style: str = ""
    cut_at_hash: bool = False
    is_joined: bool = False  # plain text of several lines, which YAML has made one

    @property
    def text(self) -> str:
        return unicodedata.normalize("NFC", self.raw).strip()

    @property
    def is_remark(self) -> bool:
        """YAML has no comments inside a block, but people write them there. `#tag` is none."""
        return self.style == "|" and self.raw.split()[:1] == ["#"]

    def lines(self) -> list[Scalar]:
        """The lines of a `|` block that are not blank; any other text is one line."""
        if self.style != "|":
            return [self] if self.raw.strip() else []
        file, first, column = self.position.file, self.position.line, self.position.column
        numbered = enumerate(self.raw.split("\n"), first)
        return [Scalar(line, Position(file, number, column), "|") for number, line in numbered if line.strip()]


@dataclass(frozen=True)
class Sequence:
    """A YAML list with its place."""

    items: tuple[YamlNode, ...]
    position: Position


@dataclass(frozen=True)
class Mapping:
    """A YAML mapping with its place. Its entries keep the order of the file."""

    entries: tuple[tuple[Scalar, YamlNode], ...]
    position: Position


YamlNode = Scalar | Sequence | Mapping


def read_yaml(path: Path, problems: Problems) -> YamlNode:
    """Duplicate keys go to `problems`; a file that cannot be parsed raises InputError."""
    return parse_yaml(read_text(path), str(path), problems)


def parse_yaml(source: str, file: str, problems: Problems) -> YamlNode:
    lines = source.split("\n")
    try:
        return _Builder(YAML(typ="base", pure=True).parse(source), file, lines, problems).document()
    except MarkedYAMLError as error:
        raise InputError(*problems.found, explain_syntax_error(error, file, lines)) from None
    except ReaderError as error:
        before = source[: error.position]
        position = Position(file, before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1)
        message = f"YAML does not allow the control character U+{ord(source[error.position]):04X}"
        raise InputError(Diagnostic(message, position, "remove it")) from None
    except (YAMLError, ValueError, AssertionError) as error:  # the last two: a bad escape or %YAML directive
        raise InputError(Diagnostic(f"broken YAML: {error}", Position(file, 1, 1))) from None


class _Builder:
    """Builds nodes from parser events, so that depth and alias growth are bounded before anything recurses."""

    def __init__(self, stream: Iterator[Any], file: str, lines: list[str], problems: Problems) -> None:
        self.stream, self.file, self.lines, self.problems = stream, file, lines, problems
        self.anchors: dict[str, tuple[YamlNode, int]] = {}
        self.nodes = self.nodes_from_aliases = 0

    def document(self) -> YamlNode:
        root: YamlNode | None = None
        for event in self.stream:
            if isinstance(event, events.DocumentStartEvent):
                if root is not None:
                    raise self.refusal(event, "a second YAML document starts here", "put it in a file of its own")
                root = self.node(next(self.stream), 0)
        return root or Scalar("", Position(self.file, 1, 1))

    def node(self, event: Any, depth: int) -> YamlNode:
        if depth > MAX_YAML_DEPTH:
            raise self.refusal(
                event, f"nested more than {MAX_YAML_DEPTH} deep", "no morphrex file needs that; flatten it"
            )
        if isinstance(event, events.AliasEvent):
            return self.alias(event)
        if event.ctag is not None:
            self.problems.add("YAML reads a leading '!' as a tag", self.position(event), QUOTE_IT)
        nodes_before = self.nodes
        self.nodes += 1
        node: YamlNode
        if isinstance(event, events.ScalarEvent):
            node = self.scalar(event)
            self.nodes += len(event.value) // _CHARACTERS_TO_A_NODE
        elif isinstance(event, events.SequenceStartEvent):
            node = Sequence(tuple(self.children(depth)), self.position(event))
        else:
            node = self.mapping(list(self.children(depth)), self.position(event))
        if event.anchor:
            self.anchors[event.anchor] = node, self.nodes - nodes_before
        return node

    def children(self, depth: int) -> Iterator[YamlNode]:
        while not isinstance(event := next(self.stream), events.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def alias(self, event: Any) -> YamlNode:
        if event.anchor not in self.anchors:
            raise self.refusal(event, "YAML reads a leading '*' as an alias, and there is no such anchor", QUOTE_IT)
        node, size = self.anchors[event.anchor]
        self.nodes += size
        self.nodes_from_aliases += size
        if self.nodes_from_aliases > MAX_NODES_FROM_ALIASES:
            message = f"YAML aliases expand to more than {MAX_NODES_FROM_ALIASES:,} values"
            raise self.refusal(event, message, "write the values out, or name a term and refer to it")
        return node

    def scalar(self, event: Any) -> Scalar:
        position, style = self.position(event), event.style or ""
        if re.search("[\ud800-\udfff]", event.value):
            raise self.refusal(event, "an escape stands for half of a character", r"type the character, or use \U")
        if style == "|":
            first = next((line for line in self.lines[position.line :] if line.strip()), "")
            position = Position(self.file, position.line + 1, len(first) - len(first.lstrip(" ")) + 1)
        elif style in ('"', "'"):
            position = position.shifted(1)
        rest = "".join(self.lines[event.end_mark.line : event.end_mark.line + 1])[event.end_mark.column :]
        is_joined = not style and event.end_mark.line > event.start_mark.line
        return Scalar(event.value, position, style, not style and bool(re.match(r" #\S", rest)), is_joined)

    def mapping(self, children: list[YamlNode], position: Position) -> Mapping:
        entries: dict[str, tuple[Scalar, YamlNode]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                self.problems.add("YAML reads this as a key made of a list or a mapping", key.position, QUOTE_IT)
            elif key.text in entries:
                first = entries[key.text][0].position.line
                mend = f"it is already on line {first}: merge the two, or rename one"
                self.problems.add(f"duplicate key '{key.text}'", key.position, mend)
            else:
                is_empty = isinstance(value, Scalar) and not value.raw
                entries[key.text] = key, Scalar("", key.position) if is_empty else value
        return Mapping(tuple(entries.values()), position)

    def position(self, event: Any) -> Position:
        return Position(self.file, event.start_mark.line + 1, event.start_mark.column + 1)

    def refusal(self, event: Any, message: str, mend: str) -> InputError:
        return InputError(Diagnostic(message, self.position(event), mend))
