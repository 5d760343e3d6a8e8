"""Reads a pack's `homographs`: real forms that are nearly always another word."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from morphrex.spec.fields import Fields
from morphrex.spec.pack import EVERY_CLASS, Pack
from morphrex.spec.pack_notation import is_comment
from morphrex.spec.terms import ANY, Term
from morphrex.spec.yaml_nodes import Mapping


def read_homographs(pack: Fields, classes: Collection[str]) -> dict[str, tuple[str, ...]]:
    """Forms by word class. A plain list is for every class."""
    if not isinstance(pack.values.get("homographs"), Mapping):
        return {EVERY_CLASS: _forms(pack, "homographs")}
    by_class = pack.fields("homographs", (*classes, EVERY_CLASS))
    return {name: _forms(by_class, name) for name in by_class}


def homographs_for(term: Term, pack: Pack) -> Iterator[str]:
    """The homographs of a term's classes. A term that has the lemma after `=`, as in `fue=ser`, keeps that form."""
    key = pack.writing.key
    lemmas = {key(lemma.text) for listed in term.lemmas.values() for lemma in listed}
    for entry in pack.homographs_of(term.lemmas):
        form, _, usual_lemma = entry.partition("=")
        if not (usual_lemma and lemmas & {key(usual_lemma), key(ANY)}):
            yield form


def _forms(fields: Fields, key: str) -> tuple[str, ...]:
    lines = (line.text for line in fields.texts(key) if not is_comment(line))
    return tuple(form for line in lines for form in re.findall(r"[^\s,]+", line))
