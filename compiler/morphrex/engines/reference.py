"""The reference matcher as an engine. It uses no regex, so it shows what the regexes ought to find."""

from array import array
from collections.abc import Sequence

from morphrex.engines.engine import DEFAULT_TIMEOUT, Engine, EngineError, EngineResult, Query, Session
from morphrex.engines.process import well_formed


class ReferenceEngine(Engine):
    name = "reference"
    takes_any_regex = False

    def start(self, queries: Sequence[Query], timeout: float = DEFAULT_TIMEOUT) -> Session:
        return _ReferenceSession(queries)


class _ReferenceSession(Session):
    version = "the phrase tree, no regex"

    def __init__(self, queries: Sequence[Query]) -> None:
        self._matchers = {index: query.reference for index, query in enumerate(queries) if query.reference}
        unknown = set(range(len(queries))) - set(self._matchers)
        self.rejections = dict.fromkeys(unknown, "the reference matcher reads patterns, not regexes")
        self._is_closed = False

    def find(self, texts: Sequence[str], wanted: Sequence[int]) -> list[EngineResult]:
        return [self._find(index, texts) for index in wanted]

    def _find(self, query: int, texts: Sequence[str]) -> EngineResult:
        triples = array("I")
        for index, text in enumerate(texts):
            if self._is_closed:
                raise EngineError("it was stopped")
            for span in self._matchers[query](well_formed(text)):
                triples.extend((index, *span))
        return EngineResult(triples)

    def close(self) -> None:
        self._is_closed = True
