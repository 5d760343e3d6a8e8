"""The export targets. Each is a list of files, a way to spell names and strings, and its templates."""

from __future__ import annotations

import importlib.metadata
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import jinja2

from morphrex.errors import Diagnostic, InputError, did_you_mean
from morphrex.export import literals, reserved
from morphrex.export.cases import cases_of
from morphrex.export.guards import ExportedGuard, group_guards, specs_hash
from morphrex.export.identifiers import NamingStyle, camel_case, constant_case, identifiers
from morphrex.export.json_files import examples_json, patterns_json
from morphrex.export.runtime_source import Runtime, java_runtime, python_runtime, swift_runtime, typescript_runtime
from morphrex.export.seal import Seal, sealed
from morphrex.tables.language_votes import language_votes

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern

# A path, where {name} is the export's name with `/` for each dot, and the template or function that fills it.
File = tuple[str, str | Callable[[Sequence[ExportedGuard], Seal], str]]

_IDENTIFIER = "[A-Za-z][A-Za-z0-9_]*"
_FILE_STEM = "[A-Za-z][A-Za-z0-9_-]*"
_LONGEST_NAME = 200
_JAVA_CLASSES = ("Guard", "Match", "TermMatch", "TextPlace", "TableMatcher", "Markdown")


@dataclass(frozen=True)
class ExportOptions:
    """The user's choices for one export.

    `name` is the module, or for Java the class with its package; None gives the target's default.
    """

    name: str | None = None
    tests: bool = True
    single_file: bool = False


@dataclass(frozen=True)
class Target:
    """A language to export to, with the files that it gets."""

    default_name: str
    name_shape: str
    source: File
    tests: File
    package: File | None = None
    runtime: Callable[[], Runtime] | None = None
    reserved_names: Collection[str] = ()
    string: Callable[[str], str] = literals.utf16_string
    style: NamingStyle = camel_case
    reserved_members: Collection[str] = ()


TARGETS = {
    "swift": Target(
        default_name="MorphrexGuards",
        name_shape=_IDENTIFIER,
        source=("Sources/{name}/{name}.swift", "swift/guards.swift.j2"),
        tests=("Tests/{name}Tests/{name}Tests.swift", "swift/tests.swift.j2"),
        package=("Package.swift", "swift/package.swift.j2"),
        runtime=lambda: swift_runtime("Guard.swift", "Matcher.swift", "Markdown.swift"),
        reserved_names=reserved.SWIFT_MODULES,
        string=literals.swift_string,
        reserved_members=reserved.SWIFT_MEMBERS,
    ),
    "python": Target(
        default_name="guards",
        name_shape=_IDENTIFIER,
        source=("{name}.py", "python/guards.py.j2"),
        tests=("test_{name}.py", "python/tests.py.j2"),
        runtime=lambda: python_runtime("matcher.py", "markdown.py", "guard.py"),
        reserved_names=reserved.PYTHON_MODULES,
        string=literals.python_string,
        style=constant_case,
        reserved_members=reserved.PYTHON_MEMBERS,
    ),
    "typescript": Target(
        default_name="guards",
        name_shape=_FILE_STEM,
        source=("{name}.ts", "typescript/guards.ts.j2"),
        tests=("{name}.test.ts", "typescript/tests.ts.j2"),
        runtime=lambda: typescript_runtime("matcher.ts", "markdown.ts", "guard.ts"),
        reserved_members=reserved.TYPESCRIPT_MEMBERS,
    ),
    "java": Target(
        default_name="guards.Guards",
        name_shape=rf"(?:{_IDENTIFIER}\.)*[A-Z][A-Za-z0-9_]*",
        source=("{name}.java", "java/guards.java.j2"),
        tests=("{name}Test.java", "java/tests.java.j2"),
        runtime=lambda: java_runtime(*(f"{name}.java" for name in _JAVA_CLASSES)),
        reserved_names=reserved.JAVA_NAME_PARTS,
        style=constant_case,
        reserved_members=reserved.JAVA_MEMBERS,
    ),
    "json": Target(
        default_name="guards",
        name_shape=_FILE_STEM,
        source=("{name}.json", patterns_json),
        tests=("{name}.examples.json", examples_json),
    ),
}


def render(patterns: Sequence[Pattern], target: str, options: ExportOptions | None = None) -> dict[str, str]:
    """The export's files (relative path: text). The same specs and options always give the same bytes."""
    options = options or ExportOptions()
    name = checked_name(target, options.name)
    chosen = TARGETS[target]
    if not (guards := group_guards(patterns)):
        raise InputError(Diagnostic("there is no pattern to export"))
    values = {
        "name": name,
        "guards": guards,
        "specs_hash": specs_hash(guards),
        "identifier": identifiers([guard.name for guard in guards], chosen.style, chosen.reserved_members),
        "has_tests": options.tests,
    }
    templates = templates_of(target)
    drafts = [pattern.spec for guard in guards for pattern in guard.patterns if pattern.spec.draft]
    templates.globals.update(version=importlib.metadata.version("morphrex"), drafts=drafts)
    if chosen.runtime:
        values |= {"runtime": chosen.runtime(), "votes": language_votes(pattern.spec.pack for pattern in patterns)}
    files = {}
    for path_form, maker in _files_of(chosen, options):
        path = path_form.format(name=name.replace(".", "/"))
        if options.single_file:
            path = path.rpartition("/")[2]
        seal = Seal(target, path)
        if callable(maker):
            files[path] = sealed(maker(guards, seal))
        else:
            files[path] = sealed(templates.get_template(maker).render(values, seal=seal))
    return files


def checked_name(target: str, name: str | None) -> str:
    if target not in TARGETS:
        raise InputError(Diagnostic(f"unknown target '{target}'", mend=did_you_mean(target, TARGETS)))
    chosen = TARGETS[target]
    if name is None:
        return chosen.default_name
    if not re.fullmatch(chosen.name_shape, name) or len(name) > _LONGEST_NAME:
        mend = f"use ASCII letters and digits, as in --name {chosen.default_name}"
        raise InputError(Diagnostic(f"'{name}' cannot name a {target} export", mend=mend))
    if taken := next((part for part in name.split(".") if part in chosen.reserved_names), None):
        mend = f"choose another --name, such as {chosen.default_name}"
        raise InputError(Diagnostic(f"'{taken}' already means something else in a {target} export", mend=mend))
    return name


def _files_of(target: Target, options: ExportOptions) -> Iterator[File]:
    if target.package and not options.single_file:
        yield target.package
    yield target.source
    if options.tests and not options.single_file:
        yield target.tests


def templates_of(target: str) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("morphrex.export"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(
        string=TARGETS[target].string, pieces=literals.pieces, doc=literals.doc_comment, cases=cases_of
    )
    return environment
