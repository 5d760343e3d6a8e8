"""Loading pattern files as compiled patterns, through a cache that is keyed by their content."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from morphrex.cache import compiler_digest
from morphrex.compiled.pattern import Pattern, is_compiled, source_digest
from morphrex.errors import InputError, Position, Problems
from morphrex.pattern.build import load_spec, tree_of
from morphrex.spec.pattern import Spec
from morphrex.spec.workspace import Workspace

# A file's time can lag the clock by this many nanoseconds.
_CLOCK_TICK = 20_000_000


def compile_patterns(
    specs: Sequence[str | Path], workspace: Workspace, prepare: Callable[[list[Spec]], object] | None = None
) -> list[Pattern]:
    """Compiles the named patterns, or raises InputError with the problems of all of them.

    `prepare` is first given the specs that the cache could hold but does not.
    """
    started, problems = time.time_ns(), Problems()
    loaded: list[tuple[Spec, str]] = []
    for path in workspace.pattern_files(specs):
        with _noting(problems):
            spec = load_spec(path, workspace, own := Problems())
            if own.found:
                tree_of(spec, own)  # It raises these together with its own.
            loaded.append((spec, _cache_key(spec, started)))
    if prepare:
        prepare([spec for spec, key in loaded if key and not is_compiled(key)])
    patterns: dict[str, Pattern] = {}
    for spec, key in loaded:
        with _noting(problems):
            pattern = Pattern(spec, key)
            if (first := patterns.setdefault(spec.id, pattern)) is not pattern:
                mend = f"rename this file or {first.spec.path}"
                problems.add(f"two patterns are named {spec.id}", Position(str(spec.path)), mend)
    problems.raise_any()
    return list(patterns.values())


@contextlib.contextmanager
def _noting(problems: Problems) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        problems.extend(error.diagnostics)


def _cache_key(spec: Spec, read_since: int) -> str:
    """The key of a spec in the cache, or "" if its files may have changed since they were read.

    Their names count, since messages hold them.
    """
    if not all(path.is_file() for path in spec.sources):
        return ""
    key = " ".join([compiler_digest(), source_digest(spec), *map(str, spec.sources)])
    return key if all(path.stat().st_ctime_ns < read_since - _CLOCK_TICK for path in spec.sources) else ""
