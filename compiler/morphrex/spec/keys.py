"""The notation for stating a file's keys. The readers check a file against them, and the JSON Schemas print them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

Schema = Mapping[str, Any]
"""A piece of JSON Schema, in which a Shape or Keys may stand for an inner schema."""


@dataclass(frozen=True, eq=False)
class Shape:
    """A kind of value that several keys take. It is a definition in the JSON Schema."""

    name: str
    schema: Schema


# morphrex reads every value as text, while an editor takes true, 1.10 and null for other things.
TEXT = Shape("text", {"type": ["string", "number", "boolean", "null"]})
TEXTS = Shape(
    "texts",
    {
        "type": ["string", "number", "boolean", "array", "null"],
        "items": TEXT,
        "errorMessage": "Write a text, a list of texts, or a block (|). "
        "Put a text that starts with [ or ends in a colon in quotes.",
    },
)
STRING: Schema = {"type": "string"}
NO_OR_YES = ("no", "yes")


@dataclass(frozen=True)
class Key:
    """One key of a mapping. With `choices`, its value is one of them, and the first when the key is absent."""

    about: str
    value: Shape | Keys | Schema = TEXTS
    choices: tuple[str, ...] = ()
    required: bool = False
    unless: str = ""  # a key that may be given in place of this required one


@dataclass(frozen=True, eq=False)
class Keys:
    """The keys that a mapping may have. `rules` adds to its JSON Schema.

    A mapping of a pack `is_layered`: another file may hold its required keys, and `none` may stand for any value.
    """

    name: str
    keys: Mapping[str, Key]
    rules: Schema = field(default_factory=dict)
    is_layered: bool = False

    def __contains__(self, key: object) -> bool:
        return key in self.keys

    def __iter__(self) -> Iterator[str]:
        return iter(self.keys)

    def __len__(self) -> int:
        return len(self.keys)


FORMAT_SHAPE = Shape("format", {"description": "The version of the file format.", "enum": [1, "1"]})
LANGUAGE = Shape(
    "language",
    {
        "description": "The code of a language pack, which is the name of its folder under patterns/languages/.",
        "type": ["string", "boolean"],
    },
)
