"""The public `Pattern`: one spec with its regex and its tables."""

from __future__ import annotations

import functools
import hashlib
import threading
from collections.abc import Callable
from typing import TypeVar

from morphrex.cache import cached, is_cached
from morphrex.emit.assembly import disguises, in_parts
from morphrex.emit.gap_warnings import gap_warnings
from morphrex.emit.gates.gate import Gates
from morphrex.emit.limits import regex_within_limits
from morphrex.emit.nodes import NodeEmitter
from morphrex.emit.parts import Parts, PartsDialect
from morphrex.errors import Diagnostic
from morphrex.files import read_text
from morphrex.pattern.build import tree_of
from morphrex.pattern.idle_rules import idle_rules
from morphrex.pattern.reference import reference_spans
from morphrex.pattern.tree import PhraseTree
from morphrex.runtime.markdown import blank_markdown
from morphrex.runtime.matcher import Match, Matcher
from morphrex.spec.pattern import Spec
from morphrex.tables.encoding import tables_of

_Result = TypeVar("_Result")

_CACHE, _REGEX = "patterns", "regex"
# Engines start on threads of their own, and all of them ask for the same tables.
_BUILDING_TABLES = threading.Lock()


class Pattern:
    """A compiled pattern, which finds its matches in a text.

    `regex` is the one string for Python's `regex`, NSRegularExpression, JavaScript (with `u`) and Java.
    `tables` is the same pattern for the matchers that the exports carry. `find` and `matches` run the Python one.
    """

    def __init__(self, source: PhraseTree | Spec, cache_key: str = "") -> None:
        """With a `cache_key`, which must stand for all of the spec's sources, slow results are kept on disk."""
        if isinstance(source, PhraseTree):
            self.tree, source = source, source.spec
        self.spec, self._cache_key = source, cache_key
        self._parts: dict[PartsDialect, Parts] = {}
        self.regex, self.notices = self.kept(_REGEX, self._regex_and_notices)

    @functools.cached_property
    def tree(self) -> PhraseTree:
        return tree_of(self.spec)

    def kept(self, name: object, work: Callable[[], _Result]) -> _Result:
        """The result of some work on this pattern. `name` must hold whatever else it depends on."""
        return cached(_CACHE, (self._cache_key, name), work) if self._cache_key else work()

    @functools.cached_property
    def _emitted(self) -> tuple[str, NodeEmitter]:
        return regex_within_limits(self.tree)

    def _regex_and_notices(self) -> tuple[str, tuple[Diagnostic, ...]]:
        return self._emitted[0], (*self.tree.notices, *gap_warnings(self.tree))

    def find(self, text: str, *, markdown: bool = False) -> list[Match]:
        """The matches in a text. `markdown` leaves out what it does not assert: code, quotes and unticked tasks."""
        return self._matcher.find(blank_markdown(text) if markdown else text, text)

    def matches(self, text: str, *, markdown: bool = False) -> bool:
        return self._matcher.matches(blank_markdown(text) if markdown else text)

    @property
    def tables(self) -> str:
        with _BUILDING_TABLES:
            return self._tables

    @functools.cached_property
    def _tables(self) -> str:
        return self.kept("tables", lambda: tables_of(self.tree))

    @functools.cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self.spec.name, self.spec.language, self.tables)

    def parts(self, dialect: PartsDialect) -> Parts:
        """The same pattern for an engine that lacks the lookbehinds of `regex`."""
        if dialect not in self._parts:
            self._parts[dialect] = self.kept(dialect, lambda: self._in_parts(dialect))
        return self._parts[dialect]

    def _in_parts(self, dialect: PartsDialect) -> Parts:
        # Swift's Regex has by far the tightest limit of size.
        nodes = NodeEmitter(self.tree.script, is_thrifty=True) if dialect == "swift-regex" else self._emitted[1]
        return in_parts(self.tree, nodes, Gates(nodes), dialect)

    def disguises(self) -> Parts:
        """The step that comes before the `swift-regex` parts."""
        return self.kept("disguises", lambda: disguises(self._emitted[1]))

    @functools.cached_property
    def digest(self) -> str:
        """A hash of the text of the spec, its shared terms and its pack; line ends and encodings do not count."""
        return source_digest(self.spec)

    def reference_spans(self, text: str) -> list[tuple[int, int]]:
        return reference_spans(self.tree, text)

    def idle_rules(self) -> list[Diagnostic]:
        return idle_rules(self.tree)

    def __repr__(self) -> str:
        return f"<Pattern {self.spec.id}>"


def is_compiled(cache_key: str) -> bool:
    """Whether the cache already holds the regex for this key."""
    return is_cached(_CACHE, (cache_key, _REGEX))


def source_digest(spec: Spec) -> str:
    each = (hashlib.sha256(read_text(path).encode()).digest() for path in spec.sources)
    return hashlib.sha256(b"".join(each)).hexdigest()
