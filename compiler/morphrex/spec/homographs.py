"""Reads a pack's `homographs`: real forms that are nearly always another word."""

from __future__ import annotations

import re
from collections.abc import Collection

from morphrex.spec.fields import Fields
from morphrex.spec.pack import EVERY_CLASS
from morphrex.spec.pack_notation import is_comment
from morphrex.spec.yaml_nodes import Mapping


def read_homographs(pack: Fields, classes: Collection[str]) -> dict[str, tuple[str, ...]]:
    """Forms by word class. A plain list is for every class."""
    if not isinstance(pack.values.get("homographs"), Mapping):
        return {EVERY_CLASS: _forms(pack, "homographs")}
    by_class = pack.fields("homographs", (*classes, EVERY_CLASS))
    return {name: _forms(by_class, name) for name in by_class}


def _forms(fields: Fields, key: str) -> tuple[str, ...]:
    lines = (line.text for line in fields.texts(key) if not is_comment(line))
    return tuple(form for line in lines for form in re.findall(r"[^\s,]+", line))
