"""The `icu` engine: the library inside NSRegularExpression, from pip alone."""

import importlib.util

from morphrex.engines.engine import EngineError
from morphrex.engines.limits import Limits
from morphrex.engines.process import ProcessEngine, run_module

INSTALL = "pip install pyicu-wheels, or the extra morphrex[icu]"


class IcuEngine(ProcessEngine):
    name = "icu"
    limits = Limits(nesting=99)

    def command(self) -> list[str]:
        if not is_installed():
            raise EngineError("PyICU is not installed", INSTALL)
        return run_module("icu_runner")


def is_installed() -> bool:
    return importlib.util.find_spec("icu") is not None
