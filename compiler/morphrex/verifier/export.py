"""The verifier as one source file with no dependency, for Python or for Swift."""

from __future__ import annotations

import hashlib
import importlib.metadata
import json

from morphrex.errors import Diagnostic, InputError, Problems
from morphrex.export.runtime_source import Runtime, python_runtime, swift_runtime
from morphrex.export.seal import Seal, sealed
from morphrex.export.targets import TARGETS, ExportOptions, checked_name, templates_of
from morphrex.spec.verifier_conversations import read_conversations
from morphrex.verifier.interface import Verifier

DEFAULT_NAMES = {"python": "morphrex_verifier", "swift": "MorphrexVerifier"}
_SUFFIXES = {"python": "py", "swift": "swift"}
# Each Python module comes after those that it imports.
_MODULES = (
    *("text", "members", "conversation", "knowledge", "shell", "tools", "outcomes", "steps", "claims", "fit"),
    *("excuses", "identifiers", "pairing", "grounding", "verification", "judge", "stream", "verifier"),
)


def runtime_of(target: str) -> Runtime:
    if target == "python":
        return python_runtime("matcher.py", "markdown.py", *(f"verifier/{name}.py" for name in _MODULES))
    own = [f"verifier/{name.title()}.swift" for name in reversed(_MODULES)]
    return Runtime(
        "import Foundation", swift_runtime(*own, "verifier/JSON.swift", "Matcher.swift", "Markdown.swift").code
    )


def render_verifier(verifier: Verifier, target: str, options: ExportOptions) -> dict[str, str]:
    """The export's files (relative path: text). The same knowledge and options always give the same bytes."""
    name, chosen = checked_name(target, options.name or DEFAULT_NAMES[target]), TARGETS[target]
    if name == "Verifier":
        raise InputError(Diagnostic("a module cannot have the name of its own type", mend="choose another --name"))
    compiled, problems = verifier.compiled, Problems()
    parts = compiled.parts(verifier.declared)
    examples = [each for code in compiled.codes for each in read_conversations(code, compiled.workspace, problems)]
    problems.raise_any()
    values = {
        "name": name,
        "codes": compiled.codes,
        "parts": parts,
        "runtime": runtime_of(target),
        "specs_hash": hashlib.sha256(json.dumps(parts).encode()).hexdigest(),
        "examples": [(each, json.dumps(each.messages)) for each in examples],
        "has_tests": options.tests,
    }
    templates = templates_of(target)
    templates.globals.update(version=importlib.metadata.version("morphrex"), drafts=[])
    wanted = {chosen.source[0]: f"{target}/verifier.{_SUFFIXES[target]}.j2"}
    if chosen.package and not options.single_file:
        wanted[chosen.package[0]] = str(chosen.package[1])
    if options.tests and not options.single_file:
        wanted[chosen.tests[0]] = f"{target}/verifier_tests.{_SUFFIXES[target]}.j2"
    files = {}
    for form, template in wanted.items():
        path = form.format(name=name).rpartition("/")[2] if options.single_file else form.format(name=name)
        files[path] = sealed(templates.get_template(template).render(values, seal=Seal(sealed_as(target), path)))
    return files


def sealed_as(target: str) -> str:
    """It differs from that of the guards, so that neither export takes the other's files for its leftovers."""
    return f"{target}verifier"
