"""A pattern's compiled regex, run in this process as the `python` engine runs it."""

from __future__ import annotations

from collections.abc import Callable

from morphrex.emit.compiled import Pattern
from morphrex.engines.runners.protocol import Query
from morphrex.engines.runners.regex_runner import compile_query
from morphrex.files import cache_folder

Spans = tuple[tuple[int, int], ...]


def span_finder(pattern: Pattern) -> Callable[[str], Spans]:
    find = compile_query(cache_folder("regexes"), Query(pattern.spec.id, pattern.regex, []))
    return lambda text: tuple(find(text))
