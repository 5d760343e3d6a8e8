"""An analyser's answers, kept on disk between runs. A broken or busy cache costs time, never an answer."""

from __future__ import annotations

import contextlib
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

_WORDS_A_COMMIT = 500
_IN_USE = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def cached_answers(path: Path, words: Iterable[str], answer: Callable[[str], str]) -> Iterator[tuple[str, str]]:
    """Each word with its answer. An interrupted run keeps what it has learnt."""
    fresh: list[tuple[str, str]] = []
    with contextlib.closing(_open(path)) as database:
        try:
            for word in words:
                if (known := _look_up(database, word)) is None:
                    fresh.append((word, known := answer(word)))
                if len(fresh) >= _WORDS_A_COMMIT:
                    _store(database, fresh)
                yield word, known
        finally:
            _store(database, fresh)


def _open(path: Path) -> sqlite3.Connection:
    with contextlib.suppress(sqlite3.Error, OSError):
        try:
            return _connect(str(path))
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", None) not in _IN_USE:
                path.unlink(missing_ok=True)
                return _connect(str(path))
    return _connect(":memory:")


def _connect(name: str) -> sqlite3.Connection:
    database = sqlite3.connect(name)
    try:
        if database.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("the file is damaged")
        database.execute("CREATE TABLE IF NOT EXISTS summed_answers (word TEXT PRIMARY KEY, answer TEXT, sum INTEGER)")
    except sqlite3.Error:
        database.close()
        raise
    return database


def _look_up(database: sqlite3.Connection, word: str) -> str | None:
    with contextlib.suppress(sqlite3.Error):
        for known, kept in database.execute(
            "SELECT answer, sum FROM summed_answers WHERE word = ?", (word,)
        ).fetchall():
            if kept == _checksum(word, known):
                return str(known)
    return None


def _store(database: sqlite3.Connection, fresh: list[tuple[str, str]]) -> None:
    with contextlib.suppress(sqlite3.Error), database:
        rows = ((word, answer, _checksum(word, answer)) for word, answer in fresh)
        database.executemany("INSERT OR REPLACE INTO summed_answers VALUES (?, ?, ?)", rows)
    fresh.clear()


def _checksum(word: str, answer: str) -> int:
    """SQLite checks the shape of its file, but not the text in it."""
    return zlib.crc32(ascii((word, answer)).encode())
