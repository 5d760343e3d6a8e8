"""The engines that run the verifier."""

from __future__ import annotations

from collections.abc import Iterable

from morphrex.verifier.interface import Verifier
from morphrex.verifier.rows import Engine, python_engine


def start_engines(names: Iterable[str], verifier: Verifier) -> tuple[dict[str, Engine], list[str]]:
    """Those that can run, and why the others cannot."""
    started = {name: python_engine(verifier) for name in names if name == "python"}
    return started, [f"the {name} verifier is not built yet" for name in names if name not in started]
