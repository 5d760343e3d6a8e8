"""A compiled pattern, and the way from files to it."""

from __future__ import annotations

import functools
import hashlib
import threading
from collections.abc import Sequence
from pathlib import Path

from morphrex.emit.assembly import disguises, in_parts
from morphrex.emit.gap_warnings import gap_warnings
from morphrex.emit.gates.gate import Gates
from morphrex.emit.limits import regex_within_limits
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.parts import Parts, PartsDialect
from morphrex.errors import Diagnostic, InputError, Position, Problems
from morphrex.files import read_text
from morphrex.pattern.build import load_tree
from morphrex.pattern.idle_rules import idle_rules
from morphrex.pattern.reference import reference_spans
from morphrex.pattern.tree import PhraseTree
from morphrex.runtime.markdown import blank_markdown
from morphrex.runtime.matcher import Match, Matcher
from morphrex.spec.workspace import Workspace
from morphrex.tables.encoding import tables_of

# Engines start on threads of their own, and all of them ask for the same tables.
_BUILDING_TABLES = threading.Lock()


class Pattern:
    """`regex` is the one string for Python's `regex`, NSRegularExpression, JavaScript (with `u`) and Java.

    `tables` is the same pattern for the matchers that the exports carry. `find` and `matches` run the Python one.
    """

    def __init__(self, tree: PhraseTree) -> None:
        self.tree, self.spec, self.notices = tree, tree.spec, (*tree.notices, *gap_warnings(tree))
        self._parts: dict[PartsDialect, Parts] = {}
        self.regex, self._nodes = regex_within_limits(tree)

    def find(self, text: str, *, markdown: bool = False) -> list[Match]:
        """With `markdown`, what the text does not assert is left out: its code, quotes and unticked tasks."""
        return self._matcher.find(blank_markdown(text) if markdown else text, text)

    def matches(self, text: str, *, markdown: bool = False) -> bool:
        return self._matcher.matches(blank_markdown(text) if markdown else text)

    @property
    def tables(self) -> str:
        with _BUILDING_TABLES:
            return self._tables

    @functools.cached_property
    def _tables(self) -> str:
        return tables_of(self.tree)

    @functools.cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self.spec.name, self.spec.language, self.tables)

    def parts(self, dialect: PartsDialect) -> Parts:
        """The same pattern for an engine that lacks the lookbehinds of `regex`."""
        if dialect not in self._parts:
            # Swift's Regex has by far the tightest limit of size.
            nodes = NodeEmitter(self.tree.script, is_thrifty=True) if dialect == "swift-regex" else self._nodes
            self._parts[dialect] = in_parts(self.tree, nodes, Gates(nodes), dialect)
        return self._parts[dialect]

    def disguises(self) -> Parts:
        """The step that comes before the `swift-regex` parts."""
        return disguises(self._nodes)

    @functools.cached_property
    def digest(self) -> str:
        """Of the text of the spec, its shared terms and its pack; line ends and encodings do not count."""
        each = (hashlib.sha256(read_text(path).encode()).digest() for path in self.spec.sources)
        return hashlib.sha256(b"".join(each)).hexdigest()

    def reference_spans(self, text: str) -> list[tuple[int, int]]:
        return reference_spans(self.tree, text)

    def idle_rules(self) -> list[Diagnostic]:
        return idle_rules(self.tree)

    def __repr__(self) -> str:
        return f"<Pattern {self.spec.id}>"


def compile_patterns(specs: Sequence[str | Path], workspace: Workspace) -> list[Pattern]:
    """Raises InputError with the problems of all of them."""
    problems = Problems()
    patterns: dict[str, Pattern] = {}
    for path in workspace.pattern_files(specs):
        try:
            pattern = Pattern(load_tree(path, workspace))
        except InputError as error:
            problems.extend(error.diagnostics)
            continue
        if (first := patterns.setdefault(pattern.spec.id, pattern)) is not pattern:
            message = f"two patterns are named {pattern.spec.id}"
            problems.add(message, Position(str(path)), f"rename this file or {first.spec.path}")
    problems.raise_any()
    return list(patterns.values())
