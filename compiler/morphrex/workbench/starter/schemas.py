"""JSON Schemas, which give an editor completion and help. They check the shape of a file; `check` judges its sense."""

from __future__ import annotations

import functools
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from morphrex.conformance.manifest import SCHEMA_DEFINITIONS

KINDS = ("pattern", "shared", "pack", "manifest")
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
    files = sorted(Path(__file__).with_name("schema_definitions").glob("*.yaml"))
    definitions = {name: each for file in files for name, each in YAML(typ="safe").load(file).items()}
    return {**definitions, **SCHEMA_DEFINITIONS}
