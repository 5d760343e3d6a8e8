"""The `json` target: regexes and examples as data, for languages that have no target of their own."""

from __future__ import annotations

import dataclasses
import importlib.metadata
import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, get_args

from morphrex.emit.parts import PartsDialect
from morphrex.export.cases import cases_of
from morphrex.export.guards import ExportedGuard, specs_hash
from morphrex.export.seal import Seal

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern

# Raised only when a reader of the older format would go wrong; new keys do not raise it.
FORMAT_VERSION = 1


def patterns_json(guards: Sequence[ExportedGuard], seal: Seal) -> str:
    return _document(guards, seal, "patterns", [_pattern(each) for guard in guards for each in guard.patterns])


def examples_json(guards: Sequence[ExportedGuard], seal: Seal) -> str:
    rows: list[dict[str, object]] = [
        {"name": guard.name, "language": pattern.spec.language, "text": case.text, "spans": case.spans}
        for guard in guards
        for pattern in guard.patterns
        for case in cases_of(pattern)
    ]
    return _document(guards, seal, "examples", rows)


def _pattern(pattern: Pattern) -> dict[str, object]:
    return {
        "name": pattern.spec.name,
        "language": pattern.spec.language,
        "about": pattern.spec.about,
        "draft": pattern.spec.draft,
        "spec_sha256": pattern.digest,
        "regex": pattern.regex,
        "parts": {dialect: list(map(dataclasses.asdict, pattern.parts(dialect))) for dialect in get_args(PartsDialect)},
        "disguises": list(map(dataclasses.asdict, pattern.disguises())),
    }


def _document(guards: Sequence[ExportedGuard], seal: Seal, key: str, rows: list[dict[str, object]]) -> str:
    """One row a line, so that a diff shows which ones changed."""
    head = {
        "format_version": FORMAT_VERSION,
        "generated": str(seal),
        "morphrex_version": importlib.metadata.version("morphrex"),
        "specs_sha256": specs_hash(guards),
    }
    lines = "".join(f"  {json.dumps(name)}: {json.dumps(value)},\n" for name, value in head.items())
    listed = ",\n".join(f"    {json.dumps(row)}" for row in rows)
    return f'{{\n{lines}  "{key}": [\n{listed}\n  ]\n}}\n'
