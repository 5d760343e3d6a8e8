"""The `tables` engine: the matcher that the Python export carries."""

from __future__ import annotations

import platform

from morphrex.engines.runners.protocol import Finder, WireQuery, described, serve
from morphrex.runtime.matcher import Matcher


def compile_tables(query: WireQuery) -> Finder:
    matcher = Matcher("", "", query.regex)
    matcher.matches("")
    return lambda text: map(described, matcher.find(text))


if __name__ == "__main__":
    serve(f"the table matcher, Python {platform.python_version()}", compile_tables)
