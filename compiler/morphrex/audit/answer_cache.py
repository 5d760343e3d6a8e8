"""An analyser's answers, kept on disk between runs. A broken or busy cache costs time, never an answer."""

from __future__ import annotations

import contextlib
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

_WORDS_A_COMMIT = 500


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
    try:
        return _connect(str(path))
    except sqlite3.OperationalError:  # locked or read-only
        pass
    except sqlite3.DatabaseError:  # damaged: the next run starts a new one
        path.unlink(missing_ok=True)
    return _connect(":memory:")


def _connect(name: str) -> sqlite3.Connection:
    database = sqlite3.connect(name)
    try:
        database.execute("CREATE TABLE IF NOT EXISTS answers (word TEXT PRIMARY KEY, answer TEXT NOT NULL)")
    except sqlite3.Error:
        database.close()
        raise
    return database


def _look_up(database: sqlite3.Connection, word: str) -> str | None:
    with contextlib.suppress(sqlite3.Error):
        for (known,) in database.execute("SELECT answer FROM answers WHERE word = ?", (word,)).fetchall():
            return str(known)
    return None


def _store(database: sqlite3.Connection, fresh: list[tuple[str, str]]) -> None:
    with contextlib.suppress(sqlite3.Error), database:
        database.executemany("INSERT OR REPLACE INTO answers VALUES (?, ?)", fresh)
    fresh.clear()
