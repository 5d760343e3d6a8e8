"""The `python-re` engine: the standard library's `re`, with the loop that `morphrex.emit.parts` describes."""

import platform
import re
from collections.abc import Iterator, Sequence

from morphrex.engines.runners.protocol import Finder, WireBranch, WireQuery, serve

Span = tuple[int, int]


class _CompiledBranch:
    def __init__(self, branch: WireBranch) -> None:
        self._search = re.compile(branch.body).search
        self._at_start = [(re.compile(context.regex).search, context) for context in branch.at_start]

    def next_match(self, text: str, padded: str, offset: int) -> Span | None:
        while found := self._search(padded, offset):
            start = found.start()
            if all(
                bool(search(_window(text, start, context.before, context.after))) == context.wanted
                for search, context in self._at_start
            ):
                return start, found.end() - 1
            offset = start + 1
        return None


def _window(text: str, offset: int, before: int, after: int) -> str:
    return text[max(0, offset - before) : offset].rjust(before, "\n") + text[offset : offset + after].ljust(after, "\n")


def _apply(branches: Sequence[_CompiledBranch], text: str) -> Iterator[Span]:
    padded = "\n" + text
    upcoming = [branch.next_match(text, padded, 0) for branch in branches]
    while any(upcoming):
        # Of equal starts `min` keeps the first, which is the earlier branch.
        start, end = min(filter(None, upcoming), key=lambda span: span[0])
        yield start, end
        resume = max(end, start + 1)
        for index, span in enumerate(upcoming):
            if span and span[0] < resume:
                upcoming[index] = branches[index].next_match(text, padded, resume)


def compile_query(query: WireQuery) -> Finder:
    if not query.branches:
        finditer = re.compile(query.regex).finditer
        return lambda text: map(re.Match.span, finditer(text))
    branches = [_CompiledBranch(branch) for branch in query.branches]
    return lambda text: _apply(branches, text)


if __name__ == "__main__":
    serve(f"re, Python {platform.python_version()}", compile_query)
