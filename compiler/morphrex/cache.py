"""Results kept on disk under a hash of all that they depend on. A missing or damaged one only costs time."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import importlib.metadata
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

from morphrex.errors import InputError
from morphrex.files import cache_folder, write_atomically

_Result = TypeVar("_Result")

_MOST_KEPT = 2000
_SUM_SIZE = hashlib.sha256().digest_size


def cached(folder: str, key: object, work: Callable[[], _Result]) -> _Result:
    """`key` is made of strings, numbers and tuples."""
    path = _path(folder, key)
    with contextlib.suppress(Exception):
        content = path.read_bytes()
        # One changed byte can load without an error, and be wrong.
        if content[:_SUM_SIZE] == hashlib.sha256(content[_SUM_SIZE:]).digest():
            return cast(_Result, pickle.loads(content[_SUM_SIZE:]))
    result = work()
    data = pickle.dumps(result)
    with contextlib.suppress(OSError, InputError):
        write_atomically(path, hashlib.sha256(data).digest() + data)
        if len(kept := list(path.parent.iterdir())) > _MOST_KEPT:
            for old in sorted(kept, key=lambda file: file.stat().st_mtime)[: _MOST_KEPT // 4]:
                old.unlink()
    return result


def is_cached(folder: str, key: object) -> bool:
    return _path(folder, key).exists()


def _path(folder: str, key: object) -> Path:
    return cache_folder(folder) / hashlib.sha256(ascii(key).encode()).hexdigest()


@functools.cache
def compiler_digest() -> str:
    """Of morphrex's own source and what it reads words with, so that no result outlives the code that made it."""
    versions = sys.version, *map(importlib.metadata.version, ("regex", "zeyrek"))
    digest = hashlib.sha256(ascii(versions).encode())
    for path in sorted(Path(__file__).parent.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()
