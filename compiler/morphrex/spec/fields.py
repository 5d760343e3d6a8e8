"""Tolerant reading of YAML nodes: a wrong shape is noted, and reading goes on with what is left."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from morphrex.errors import Position, Problems, did_you_mean
from morphrex.spec.keys import Keys
from morphrex.spec.yaml_nodes import Mapping, Scalar, Sequence, YamlNode
from morphrex.spec.yaml_slips import QUOTE_IT

_BULLET = re.compile("[\u2010-\u2015\u2212\u2022]\\s")  # what a word processor makes of "- "


class Fields:
    """A mapping. An absent or empty value reads as empty.

    With `known`, a key that is neither in it nor in `also` is a problem. `also=None` allows any other key.
    """

    def __init__(
        self,
        node: YamlNode | None,
        what: str,
        problems: Problems,
        known: Collection[str] | None = None,
        also: Collection[str] | None = (),
    ) -> None:
        self._stated = known.keys if isinstance(known, Keys) else {}
        known = None if known is None or also is None else (*also, *known)
        self.what, self.problems = what, problems
        self.position = node.position if node else Position("")
        self.keys: dict[str, Scalar] = {}
        self.values: dict[str, YamlNode] = {}
        self._unknown: list[str] = []
        self._is_wrong_shape = False
        if isinstance(node, Mapping):
            for key, value in node.entries:
                if known is None or key.text in known:
                    self.keys[key.text], self.values[key.text] = key, value
                else:
                    self._unknown.append(mend := did_you_mean(key.text, known))
                    problems.add(f"unknown key '{key.text}' in {what}", key.position, mend)
        elif isinstance(node, Sequence) or (node is not None and node.text):
            self._is_wrong_shape = True
            mend = "write lines of 'key: value'" + (f", with keys from: {', '.join(known)}" if known else "")
            if isinstance(node, Scalar) and ":\xa0" in node.raw:
                mend = "a no-break space follows the ':'; type a plain space"
            problems.add(f"{what} must be a mapping", node.position, mend)

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def __iter__(self) -> Iterator[str]:
        return iter(self.values)

    def check_required(self) -> None:
        required = ((name, key.unless) for name, key in self._stated.items() if key.required)
        self.require(*dict.fromkeys(other if other and other in self else name for name, other in required))

    def require(self, *keys: str) -> None:
        for key in keys:
            value = self.values.get(key)
            is_empty = (isinstance(value, Scalar) and not value.text) or (
                isinstance(value, Sequence) and not value.items
            )
            if value is not None and is_empty:
                self.problems.add(f"'{key}' is empty", value.position, "give it a value")
            elif value is None and not self._is_wrong_shape and f"did you mean '{key}'?" not in self._unknown:
                self.problems.add(f"{self.what} has no '{key}'", self.position, f"add '{key}:'")

    def fields(self, key: str, known: Collection[str] | None = None) -> Fields:
        inner = Fields(self.values.get(key), f"'{key}'", self.problems, known)
        if key not in self.values:
            inner.position = self.position
        return inner

    def scalar(self, key: str) -> Scalar | None:
        value = self.values.get(key)
        if value is None or isinstance(value, Scalar):
            return value
        self.problems.add(f"'{key}' must be one text", value.position, QUOTE_IT)
        return None

    def text(self, key: str, default: str = "") -> str:
        scalar = self.scalar(key)
        return scalar.text if scalar and scalar.text else default

    def choice(self, key: str, choices: tuple[str, ...] = ()) -> str:
        """One of `choices`, or of the key's own; the first when it is absent. Letter case does not count."""
        choices = choices or self._stated[key].choices
        text = self.text(key, choices[0])
        if text.lower() not in choices:
            self.problems.add(f"unknown {key} '{text}'", self.values[key].position, did_you_mean(text, choices))
            return choices[0]
        return text.lower()

    def number(self, key: str, default: int) -> int:
        text = self.text(key, str(default))
        if text.isascii() and text.isdigit() and len(text) < 10:
            return int(text)
        self.problems.add(f"'{key}' must be a whole number", self.values[key].position, f"such as {default}")
        return default

    def items(self, key: str) -> list[YamlNode]:
        """The items of a list, the lines of a block, or one value."""
        value = self.values.get(key)
        if isinstance(value, Sequence):
            return list(value.items)
        if isinstance(value, Scalar):
            if not value.style and value.position.line > self.keys[key].position.line and _BULLET.match(value.raw):
                mend = "start each entry with a plain hyphen (-); for the sign itself, use a block (|)"
                self.problems.add(f"YAML does not read '{value.raw[0]}' as the start of an entry", value.position, mend)
            return list(value.lines())
        return [value] if value else []

    def require_lines_apart(self, key: str) -> None:
        """Refuses lines that YAML has joined, for a key that takes one entry a line.

        They would pass as one long entry.
        """
        value = self.values.get(key)
        if isinstance(value, Scalar) and value.is_joined and not _BULLET.match(value.raw):
            self.problems.add("YAML joins these lines into one", value.position, f"write '{key}: |' above them")

    def texts(self, key: str) -> list[Scalar]:
        return [line for item in self.items(key) for line in texts_of(item, self.problems)]

    def words(self, key: str) -> list[Scalar]:
        """Like `texts`, split at blanks."""
        return [word for line in self.texts(key) for word in split_words(line)]

    def check_format(self, newest: int) -> None:
        """An absent `format` means 1."""
        if not 1 <= (version := self.number("format", 1)) <= newest:
            mend = f"this morphrex reads format {newest} and older: upgrade it"
            self.problems.add(f"unknown format {version}", self.values["format"].position, mend)


def texts_of(item: YamlNode, problems: Problems) -> list[Scalar]:
    """A list item as text; anything else is one of YAML's misreadings, told by name."""
    if isinstance(item, Scalar):
        if item.cut_at_hash:
            problems.add("YAML reads the rest of this line, from ' #', as a comment", item.position, QUOTE_IT)
        elif not item.text:
            problems.add("this entry is empty", item.position, f"remove it; if it holds a '#', {QUOTE_IT}")
        return item.lines()
    if isinstance(item, Sequence):
        problems.add("YAML reads a leading [optional] part as a list", item.position, QUOTE_IT)
    elif item.entries and (key := item.entries[0][0].text):
        problems.add(f"YAML reads '{key}:' as a key, not as text", item.position, QUOTE_IT)
    else:
        problems.add("YAML reads a leading '?', ':' or '{' as a mapping", item.position, QUOTE_IT)
    return []


def split_words(line: Scalar) -> list[Scalar]:
    words, offset = [], 0
    for word in line.raw.split():
        offset = line.raw.index(word, offset)
        words.append(Scalar(word, line.position.shifted(offset)))
        offset += len(word)
    return words
