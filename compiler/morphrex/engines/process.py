"""Engines that run as a child process, and the protocol that they speak on standard input and output.

A number is 4 bytes, unsigned, little-endian. A string is its length in bytes, then UTF-8. A list is its length, then
its items.

    once      ->  list of queries: name, regex, list of branches; with swift-regex branches, list of disguises
                    branch, disguise: body, list of contexts (at_start), list of contexts (at_end)
                    context: regex, before, after, wanted (0 or 1)
              <-  version; then a string for each query, empty unless the query is rejected
    a batch   ->  list of query indexes; list of texts
              <-  list of the texts' lengths in code points, as the child counts them
              <-  for each query asked for: list of failures (index of the text, reason);
                    list of matches (index of the text, start, end), in code points and in order;
                    list of what each match tells, which is empty for a regex

The child flushes after each `<-`, and ends when its input does. A query has branches only for an engine with a
`dialect`, and then the child applies those and not the regex.

A query that is named `tables` has a pattern's tables in place of a regex. What a match tells is its rule and its
terms, with U+001E between them. A term is its name, start, end, lemma and each `key=value` of its data in code point
order, with U+001F between them.

Nobody need write the child's side again. Each of these has a `serve(version, compile)`, where `compile` turns a query
into a function from a text to its spans: runners/protocol.py, runners/protocol.mjs, runners/Protocol.java and
swift_harness/protocol.swift. So a driver for other code is a few lines and a `ProcessEngine` whose `command` builds it.
"""

from __future__ import annotations

import contextlib
import struct
import sys
import tempfile
import threading
from abc import abstractmethod
from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from morphrex.emit.parts import Context, Parts, PartsDialect
from morphrex.engines.engine import DEFAULT_TIMEOUT, Engine, EngineError, EngineResult, Query, Session
from morphrex.engines.limits import Limits
from morphrex.engines.process_group import ProcessGroup
from morphrex.engines.runners.protocol import TABLES, numbers_from
from morphrex.files import SURROGATE

_LONGEST_MESSAGE = 1 << 22
_number = struct.Struct("<I").pack


class ProcessEngine(Engine):
    """An engine that runs as a child process."""

    dialect: PartsDialect | None = None
    limits = Limits()
    also_runs_tables = False

    @abstractmethod
    def command(self) -> list[str]:
        """The child's command line, after building whatever it needs. Raises `EngineError`."""

    def start(self, queries: Sequence[Query], timeout: float = DEFAULT_TIMEOUT) -> Session:
        command = self.command()
        refusals: dict[int, str] = {}
        encoded: dict[int, bytes] = {}
        for index, query in enumerate(queries):
            parts = query.parts(self.dialect) if self.dialect and query.parts else ()
            if refusal := first_refusal(self.limits, query.regex, parts):
                refusals[index] = refusal
            else:
                encoded[index] = _string(query.name) + _string(query.regex) + _branches(parts)
                if parts and self.dialect == "swift-regex":
                    encoded[index] += _branches(query.disguises())
        if not self.also_runs_tables:
            return _ProcessSession(command, encoded, refusals, timeout)
        beside = {index: len(queries) + index for index in encoded if queries[index].tables}
        encoded |= {beside[index]: _tables_query(queries[index]) for index in beside}
        return _WithTables(_ProcessSession(command, encoded, refusals, timeout), beside)


class TablesEngine(Engine):
    """The tables alone, in Python. It is the quickest way to a pattern's matches."""

    name = "tables"
    takes_any_regex = False

    def start(self, queries: Sequence[Query], timeout: float = DEFAULT_TIMEOUT) -> Session:
        encoded = dict(enumerate(map(_tables_query, queries)))
        return _ProcessSession(run_module("tables_runner"), encoded, {}, timeout)


class _WithTables(Session):
    """Asks for each pattern's tables along with its regex. `beside` has the number of their query."""

    def __init__(self, session: Session, beside: Mapping[int, int]) -> None:
        self._session, self._beside, self.version = session, beside, session.version
        refused = {index: session.rejections[own] for index, own in beside.items() if own in session.rejections}
        self.rejections = {index: f"its tables: {why}" for index, why in refused.items()}
        self.rejections |= {index: why for index, why in session.rejections.items() if index not in beside.values()}

    def find(self, texts: Sequence[str], wanted: Sequence[int]) -> list[EngineResult]:
        both = [*wanted, *(self._beside[index] for index in wanted if index in self._beside)]
        found = dict(zip(both, self._session.find(texts, both), strict=True))
        return [replace(found[index], tables=found.get(self._beside.get(index, -1))) for index in wanted]

    def close(self) -> None:
        self._session.close()


class _ProcessSession(Session):
    def __init__(self, command: list[str], queries: dict[int, bytes], refusals: dict[int, str], timeout: float) -> None:
        self._timeout = timeout
        self._timed_out = False
        # The child never sees a refused query, so it numbers the others differently.
        self._child_index = {index: sent for sent, index in enumerate(queries)}
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (it lives as long as the child)
        try:
            self._group = ProcessGroup(command, self._errors)
        except OSError as error:
            self._errors.close()
            raise EngineError(f"could not start {command[0]}: {error.strerror}") from error
        self._child = self._group.child
        assert self._child.stdin and self._child.stdout
        self._input, self._output = self._child.stdin, self._child.stdout
        try:
            # A short time-out is meant for matching; it must not cut off a virtual machine that is starting.
            with self._within(max(timeout, DEFAULT_TIMEOUT) + len(queries)):
                self._send([_list(queries.values())])
                self.version = self._read_string()
                self.rejections = refusals | {index: why for index in queries if (why := self._read_string())}
        except BaseException:
            self.close()
            raise

    def find(self, texts: Sequence[str], wanted: Sequence[int]) -> list[EngineResult]:
        lengths = array("I", map(len, texts))
        seconds = self._timeout * max(1.0, sum(lengths) / 1e6)
        with self._within(seconds):
            asked = _list(_number(self._child_index[index]) for index in wanted)
            self._send(chain([asked, _number(len(texts))], map(_string, texts)))
            if (count := self._read_number()) != len(texts):
                raise EngineError(f"it was sent {len(texts)} texts and counted {count}")
            if self._read_numbers(count) != lengths:
                raise EngineError("a text arrived with another length than it was sent with")
        return [self._read_found(lengths, seconds) for _ in wanted]

    def close(self) -> None:
        self._group.end()
        for stream in (self._input, self._output, self._errors):
            with contextlib.suppress(OSError):
                stream.close()

    def _read_found(self, lengths: array[int], seconds: float) -> EngineResult:
        with self._within(seconds):
            failures = {self._read_number(): self._read_string() for _ in range(self._read_number())}
            # No search gives more than an empty and a longer match at each offset.
            if (count := self._read_number()) > 2 * (sum(lengths) + len(lengths)):
                raise EngineError("its reply is garbled")
            triples = self._read_numbers(3 * count)
            if (told := self._read_number()) not in (0, count):
                raise EngineError("its reply is garbled")
            found = EngineResult(triples, failures, [sys.intern(self._read_string()) for _ in range(told)])
        if max([*failures, max(found.triples[::3], default=-1)]) >= len(lengths):
            raise EngineError("it answered for a text that it was not sent")
        return found

    @contextlib.contextmanager
    def _within(self, seconds: float) -> Iterator[None]:
        watchdog = threading.Timer(min(seconds, threading.TIMEOUT_MAX), self._time_out)
        watchdog.daemon = True
        watchdog.start()
        try:
            yield
        except (EOFError, OSError) as error:
            if self._timed_out:
                mend = "raise --timeout, or look for a regex that backtracks without end"
                raise EngineError(f"no answer within {seconds:g} s", mend) from error
            raise EngineError(self._describe_end()) from error
        finally:
            watchdog.cancel()

    def _time_out(self) -> None:
        self._timed_out = True
        self._group.end()

    def _describe_end(self) -> str:
        status = self._child.wait()
        self._errors.seek(0)
        said = " ".join(self._errors.read(600).decode(errors="replace").split())
        how = f"signal {-status}" if status < 0 else f"exit status {status}"
        return f"it ended before it had answered ({how})" + (f": {said}" if said else "")

    def _send(self, chunks: Iterable[bytes]) -> None:
        self._input.writelines(chunks)
        self._input.flush()

    def _read(self, size: int) -> bytes:
        data = self._output.read(size)
        if len(data) < size:
            raise EOFError
        return data

    def _read_number(self) -> int:
        return int.from_bytes(self._read(4), "little")

    def _read_numbers(self, count: int) -> array[int]:
        return numbers_from(self._read(4 * count))

    def _read_string(self) -> str:
        if (size := self._read_number()) > _LONGEST_MESSAGE:
            raise EngineError("its reply is garbled")
        return self._read(size).decode(errors="replace")


def run_module(name: str) -> list[str]:
    # -P keeps the user's folder, which may hold a regex.py, off the import path.
    return [sys.executable, "-P", "-m", f"morphrex.engines.runners.{name}"]


def _tables_query(query: Query) -> bytes:
    return _string(TABLES) + _string(query.tables() if query.tables else "") + _branches(())


def well_formed(text: str) -> str:
    """A Swift string cannot hold a lone surrogate, so every engine gets U+FFFD in its place. Offsets stay."""
    return SURROGATE.sub("\ufffd", text)


def first_refusal(limits: Limits, regex: str, parts: Parts) -> str:
    """Why the parts, or without any the regex, must not be run; "" when they may."""
    contexts = [context.regex for branch in parts for context in (*branch.at_start, *branch.at_end)]
    regexes = [branch.body for branch in parts] + contexts or [regex]
    return next(filter(None, map(limits.refusal, regexes)), "")


def _branches(parts: Parts) -> bytes:
    return _list(_string(branch.body) + _contexts(branch.at_start) + _contexts(branch.at_end) for branch in parts)


def _contexts(contexts: Iterable[Context]) -> bytes:
    return _list(_string(each.regex) + struct.pack("<3I", each.before, each.after, each.wanted) for each in contexts)


def _string(text: str) -> bytes:
    try:
        data = text.encode()
    except UnicodeEncodeError:
        data = well_formed(text).encode()
    return _number(len(data)) + data


def _list(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return b"".join([_number(len(listed)), *listed])
