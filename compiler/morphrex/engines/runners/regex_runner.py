"""The `python` engine: the `regex` package in its default mode."""

from __future__ import annotations

import platform

import regex

from morphrex.cache import cached
from morphrex.engines.runners.protocol import TABLES, Finder, WireQuery, serve
from morphrex.engines.runners.tables_runner import compile_tables

VERSION = f"regex {regex.__version__}, Python {platform.python_version()}"

_WORTH_KEEPING = 2000


def compile_query(query: WireQuery) -> Finder:
    if query.name == TABLES:
        return compile_tables(query)
    finditer = compiled_regex(query.regex).finditer
    return lambda text: map(regex.Match.span, finditer(text))


def compiled_regex(source: str) -> regex.Pattern[str]:
    """The package compiles in Python, at tens of kilobytes a second, but loads its compiled form at once."""
    if len(source) < _WORTH_KEEPING:
        return regex.compile(source)
    return cached("regexes", (VERSION, source), lambda: regex.compile(source, cache_pattern=False))


if __name__ == "__main__":
    serve(VERSION, compile_query)
