"""Engines by name."""

from collections.abc import Iterable

from morphrex.engines.engine import Engine
from morphrex.engines.icu import IcuEngine
from morphrex.engines.java import JavaEngine
from morphrex.engines.javascript import JavaScriptEngine
from morphrex.engines.process import TablesEngine
from morphrex.engines.python import PythonEngine, PythonReEngine
from morphrex.engines.reference import ReferenceEngine
from morphrex.engines.swift import SwiftEngine, SwiftRegexEngine
from morphrex.errors import Diagnostic, InputError, did_you_mean

_REGEX_ENGINES = (PythonEngine(), SwiftEngine(), PythonReEngine(), SwiftRegexEngine(), JavaScriptEngine(), JavaEngine())

ENGINES: dict[str, Engine] = {
    engine.name: engine for engine in (*_REGEX_ENGINES, IcuEngine(), TablesEngine(), ReferenceEngine())
}
# `icu` is left out, so that `all` needs no extra.
ALL = tuple(engine.name for engine in _REGEX_ENGINES)
DEFAULT = ("python", "swift")


def engines_named(names: Iterable[Engine | str] = ()) -> list[Engine]:
    """Each engine once, in the order given. `all` is `ALL`; no name at all is `python` and `swift`."""
    chosen = [each for name in list(names) or DEFAULT for each in (ALL if name == "all" else [name])]
    if unknown := [name for name in chosen if isinstance(name, str) and name not in ENGINES]:
        known = [*ENGINES, "all"]
        raise InputError(*(Diagnostic(f"unknown engine '{name}'", mend=did_you_mean(name, known)) for name in unknown))
    engines = (ENGINES[each] if isinstance(each, str) else each for each in chosen)
    return list({engine.name: engine for engine in engines}.values())
