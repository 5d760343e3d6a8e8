"""The `python` engine: the `regex` package in its default mode. The one argument is a cache folder."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import pickle
import platform
import sys
import time
from pathlib import Path

import regex

from morphrex.engines.runners.protocol import TABLES, Finder, Query, serve
from morphrex.engines.runners.tables_runner import compile_tables
from morphrex.errors import InputError
from morphrex.files import write_atomically

VERSION = f"regex {regex.__version__}, Python {platform.python_version()}"

_WORTH_KEEPING_SECONDS = 0.05
_MOST_KEPT = 200
_DIGEST_SIZE = hashlib.sha256().digest_size


def compile_query(cache: Path, query: Query) -> Finder:
    if query.name == TABLES:
        return compile_tables(query)
    finditer = _compile(cache, query.regex).finditer
    return lambda text: map(regex.Match.span, finditer(text))


def _compile(cache: Path, source: str) -> regex.Pattern[str]:
    """The package compiles in Python, at tens of kilobytes a second, but loads its compiled form at once."""
    kept = cache / f"{hashlib.sha256((VERSION + source).encode()).hexdigest()}.compiled"
    with contextlib.suppress(Exception):  # an absent or damaged file only costs time
        content = kept.read_bytes()
        digest, data = content[:_DIGEST_SIZE], content[_DIGEST_SIZE:]
        # One changed byte of the compiled form can load without an error, and match wrongly.
        if digest == hashlib.sha256(data).digest():
            loaded: regex.Pattern[str] = pickle.loads(data)
            if loaded.pattern == source:
                return loaded
    started = time.process_time()
    compiled = regex.compile(source, cache_pattern=False)
    if time.process_time() - started > _WORTH_KEEPING_SECONDS:
        with contextlib.suppress(OSError, InputError):
            _keep(kept, pickle.dumps(compiled))
    return compiled


def _keep(path: Path, data: bytes) -> None:
    write_atomically(path, hashlib.sha256(data).digest() + data)
    for old in sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)[:-_MOST_KEPT]:
        old.unlink()


if __name__ == "__main__":
    serve(VERSION, functools.partial(compile_query, Path(sys.argv[1])))
