"""JSON Schemas, which give an editor completion and help. They check the shape of a file; `check` judges its sense."""

from __future__ import annotations

import functools
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

from morphrex.conformance.manifest import SCHEMA_DEFINITIONS
from morphrex.spec.keys import Key, Keys, Schema, Shape
from morphrex.spec.pack_keys import PACK_KEYS
from morphrex.spec.pattern_keys import PATTERN_KEYS, SHARED_KEYS
from morphrex.spec.verifier_keys import TOOLS_KEYS, WORDS_KEYS

WORKSPACE_KINDS = ("pattern", "shared", "pack", "manifest")
SCHEMA_KINDS = (*WORKSPACE_KINDS, "vocabulary", "tools")
_DRAFT = "http://json-schema.org/draft-07/schema#"  # the newest that all YAML editors know


def schema(kind: str, languages: Sequence[str] = ()) -> dict[str, Any]:
    """One that stands alone, with only the definitions that it needs. An editor offers `languages`."""
    definitions = _definitions()
    if languages:
        definitions = definitions | {"language": definitions["language"] | {"examples": list(languages)}}
    needed = [kind]
    for name in needed:  # it grows as it is walked
        referred = re.findall(r'"#/definitions/([\w-]+)"', json.dumps(definitions[name]))
        needed += [each for each in dict.fromkeys(referred) if each not in needed]
    return {"$schema": _DRAFT, **definitions[kind], "definitions": {name: definitions[name] for name in needed[1:]}}


def schema_text(kind: str, languages: Sequence[str] = ()) -> str:
    return json.dumps(schema(kind, languages), ensure_ascii=False, indent=2) + "\n"


@functools.cache
def _definitions() -> dict[str, Any]:
    definitions: dict[str, Any] = {}
    _printed([PATTERN_KEYS, SHARED_KEYS, PACK_KEYS, WORDS_KEYS, TOOLS_KEYS], definitions)
    return {**definitions, **SCHEMA_DEFINITIONS}


def _printed(value: Any, definitions: dict[str, Any]) -> Any:
    """Plain JSON. What has a name goes to `definitions`, and a reference stands in its place."""
    if isinstance(value, Shape | Keys):
        if value.name not in definitions:
            definitions[value.name] = _printed(
                value.schema if isinstance(value, Shape) else _object(value), definitions
            )
        return {"$ref": f"#/definitions/{value.name}"}
    if isinstance(value, Key):
        return _printed(_property(value), definitions)
    if isinstance(value, Mapping):
        return {key: _printed(inner, definitions) for key, inner in value.items()}
    return [_printed(inner, definitions) for inner in value] if isinstance(value, list) else value


def _object(keys: Keys) -> Schema:
    properties = {name: _property(key, keys.is_layered) for name, key in keys.keys.items()}
    closed = {"additionalProperties": False, "properties": properties}
    if keys.is_layered:
        return {"type": ["object", "string", "null"], "pattern": "^none$", **closed, **keys.rules}
    required = [
        {"if": {"required": [key.unless]}, "else": {"required": [name]}} if key.unless else {"required": [name]}
        for name, key in keys.keys.items()
        if key.required
    ]
    return {"type": "object", **({"allOf": required} if required else {}), **closed, **keys.rules}


def _property(key: Key, may_be_none: bool = False) -> Shape | Keys | Schema:
    if key.choices:
        return {"description": key.about, "enum": [*key.choices, *["none"] * may_be_none], "default": key.choices[0]}
    if not key.about:
        return key.value
    # In draft 7 a $ref hides the keys beside it, so a described value wraps its $ref in allOf.
    return {"description": key.about, **({"allOf": [key.value]} if isinstance(key.value, Shape | Keys) else key.value)}
