"""Reads the `match` lines and the vetoes of a pattern file, and lays them over those that it inherits."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from morphrex.errors import Problems, did_you_mean
from morphrex.spec.features import read_feature_names
from morphrex.spec.fields import Fields, texts_of
from morphrex.spec.pack import Pack
from morphrex.spec.pattern import MatchLine, VetoRule
from morphrex.spec.pattern_keys import ENCLOSURES, NAMED_LINE_KEYS, VETO_KEYS, VETO_KINDS
from morphrex.spec.phrases import read_phrase
from morphrex.spec.term_layers import is_none
from morphrex.spec.yaml_nodes import Mapping, Scalar


def read_match(fields: Fields, inherited: Sequence[MatchLine], pack: Pack | None) -> tuple[MatchLine, ...]:
    """New lines come first. Lines with an inherited name take the place of its lines."""
    fields.require_lines_apart("match")
    if "extends" in fields and is_none(fields.values.get("match")):
        mend = "leave 'match' out to keep the inherited lines; remove one with {name: NAME, phrases: none}"
        fields.problems.add("'match' cannot be removed as a whole", fields.values["match"].position, mend)
    inherited_names = {line.name for line in inherited} - {""}
    lines: list[MatchLine] = []
    replacements: dict[str, list[MatchLine]] = {}
    for item in fields.items("match"):
        if not (isinstance(item, Mapping) and len(item.entries) > 1):
            phrases = (read_phrase(text, fields.problems) for text in texts_of(item, fields.problems))
            lines += (MatchLine(phrase, "") for phrase in phrases if phrase)
            continue
        named = Fields(item, "a named line", fields.problems, NAMED_LINE_KEYS)
        name = named.text("name")
        target = replacements.setdefault(name, []) if name in inherited_names else lines
        if "extends" not in fields or not is_none(named.values.get("phrases")):
            target += _named_lines(named, pack)
        elif name not in inherited_names:
            message = f"there is no inherited line '{name}' to remove"
            fields.problems.add(message, named.position, did_you_mean(name, inherited_names))
    replaced = set(replacements)
    for line in inherited:
        lines += replacements.pop(line.name, []) if line.name in replaced else [line]
    return tuple(lines)


def _named_lines(named: Fields, pack: Pack | None) -> Iterator[MatchLine]:
    named.check_required()
    named.require_lines_apart("phrases")
    agree = read_feature_names(named.texts("agree"), pack.features if pack else None, named.problems)
    phrases = (read_phrase(text, named.problems) for text in named.texts("phrases"))
    return (MatchLine(phrase, named.text("name"), agree) for phrase in phrases if phrase)


def read_vetoes(fields: Fields, inherited: Sequence[VetoRule], match: Sequence[MatchLine]) -> tuple[VetoRule, ...]:
    """An inherited veto goes when all the lines that it is limited to have gone."""
    line_names = {line.name for line in match} - {""}
    vetoes = {veto.name: veto for veto in inherited}
    unless = fields.fields("unless")
    for name, value in unless.values.items():
        if not is_none(value):
            vetoes |= {name: veto} if (veto := _veto(unless, name, line_names)) else {}
        elif not vetoes.pop(name, None):
            message = f"there is no inherited veto '{name}' to remove"
            fields.problems.add(message, unless.keys[name].position, did_you_mean(name, vetoes))
    standing = (veto for veto in vetoes.values() if not veto.lines or veto.lines & line_names or veto.name in unless)
    return tuple(replace(veto, lines=veto.lines & line_names) for veto in standing)


def _veto(unless: Fields, name: str, line_names: Collection[str]) -> VetoRule | None:
    problems, position = unless.problems, unless.keys[name].position
    before = len(problems.found)
    fields = Fields(unless.values[name], f"the veto '{name}'", problems, VETO_KEYS)
    kinds = [kind for kind in fields if kind in VETO_KINDS]
    if len(kinds) > 1:
        mend = "make a veto of each; any one of them then drops the match"
        problems.add(f"the veto '{name}' has both {kinds[0]} and {kinds[1]}", fields.keys[kinds[1]].position, mend)
    elif not kinds and len(problems.found) == before:
        problems.add(f"the veto '{name}' does not say where to look", position, "add one of: " + ", ".join(VETO_KINDS))
    lines = fields.texts("lines")
    for line in (line for line in lines if line.text not in line_names):
        problems.add(f"no match line is named '{line.text}'", line.position, did_you_mean(line.text, line_names))
    if not kinds:
        return None
    kind = kinds[0]
    fields.require(kind)
    texts = fields.texts(kind)
    phrases = () if kind == "inside" else tuple(filter(None, (read_phrase(text, problems) for text in texts)))
    enclosures = tuple(_enclosures(texts, problems)) if kind == "inside" else ()
    named = frozenset(line.text for line in lines)
    return VetoRule(name, position, kind, phrases, enclosures, fields.text("because"), named)


def _enclosures(texts: list[Scalar], problems: Problems) -> Iterator[str]:
    for text in texts:
        for name in re.findall(r"[^\s,]+", re.sub("inline[-_ ]code", "code", text.text)):
            if name in ENCLOSURES:
                yield name
            else:
                problems.add(f"nothing can be inside '{name}'", text.position, did_you_mean(name, ENCLOSURES))
