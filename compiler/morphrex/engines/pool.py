"""Several engines at work on the same texts at the same time, each of which has to show that it looked."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Self

from morphrex.emit.parts import Branch
from morphrex.engines.engine import Engine, EngineError, EngineResult, Query, Session

# The emoji make an engine that counts bytes or UTF-16 units give other offsets.
_PROBE = Query("probe", "(?<![a-z])ok[ğ🎉]", lambda _: (Branch("[^a-z]ok[ğ🎉]"),))
_PROBE_TEXTS = ("book🎉 ok", "🎉 okğ ok🎉")
_PROBE_SPANS = {1: ((2, 5), (6, 9))}


class Worker:
    """One engine on its own thread. Once `blindness` is set it answers nothing more, and the others go on."""

    def __init__(self, engine: Engine, queries: Sequence[Query], timeout: float) -> None:
        self.name = engine.name
        self.version = ""
        self.rejections: dict[int, str] = {}
        self.blindness: EngineError | None = None
        self.missed_probe = False
        self._probe = len(queries) if engine.takes_any_regex else None
        self._session: Session | None = None
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix=engine.name)
        self._started = self._thread.submit(self._start, engine, queries, timeout)

    def submit(self, texts: Sequence[str], wanted: Sequence[int]) -> Future[dict[int, EngineResult]]:
        """The answers by query. Those that the engine rejected or could not give are left out."""
        return self._thread.submit(self._find, texts, wanted)

    def finish(self) -> None:
        """Probes again: an engine that stopped looking half way must not go unnoticed."""
        self._started.result()
        self._thread.submit(self._run_probe).result()

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self._session:
            self._session.close()
        self._thread.shutdown()
        if self._session:  # it may have been still starting
            self._session.close()

    def _start(self, engine: Engine, queries: Sequence[Query], timeout: float) -> None:
        try:
            self._session = engine.start(queries if self._probe is None else [*queries, _PROBE], timeout)
        except EngineError as error:
            self.blindness = error
            return
        self.version = self._session.version
        self.rejections = dict(self._session.rejections)
        if self._probe in self.rejections:
            self.blindness = EngineError(f"it rejected the probe: {self.rejections.pop(self._probe)}")
        self._run_probe()

    def _run_probe(self) -> None:
        if self._probe is None or not (answers := self._ask(_PROBE_TEXTS, [self._probe])):
            return
        if answers[self._probe].failures or answers[self._probe].by_text() != _PROBE_SPANS:
            self.missed_probe = True
            self.blindness = EngineError("it gave a wrong answer to the probe, so its other answers prove nothing")

    def _find(self, texts: Sequence[str], wanted: Sequence[int]) -> dict[int, EngineResult]:
        self._started.result()
        return self._ask(texts, [index for index in wanted if index not in self.rejections])

    def _ask(self, texts: Sequence[str], wanted: Sequence[int]) -> dict[int, EngineResult]:
        if self.blindness or not self._session or not wanted:
            return {}
        try:
            answers = self._session.find(texts, wanted)
            if len(answers) != len(wanted):
                raise EngineError(f"it answered {len(answers)} of {len(wanted)} queries")
        except EngineError as error:
            self.blindness = error
            return {}
        return dict(zip(wanted, answers, strict=True))


class Pool:
    """The engines start at once, in the background."""

    def __init__(self, engines: Sequence[Engine], queries: Sequence[Query], timeout: float) -> None:
        self.workers = [Worker(engine, queries, timeout) for engine in engines]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self.workers:
            worker.close()
