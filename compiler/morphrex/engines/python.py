"""The two Python engines. They too are child processes, so that they run side by side and can be timed out."""

from morphrex.emit.parts import PartsDialect
from morphrex.engines.limits import Limits
from morphrex.engines.process import ProcessEngine, run_module
from morphrex.files import cache_folder


class PythonEngine(ProcessEngine):
    name = "python"
    limits = Limits(nesting=190)
    also_runs_tables = True

    def command(self) -> list[str]:
        cache_folder("regexes")  # One that cannot be written is bad input now, and not a blind engine later.
        return run_module("regex_runner")


class PythonReEngine(ProcessEngine):
    name = "python-re"
    dialect: PartsDialect = "python-re"
    limits = Limits(nesting=480)

    def command(self) -> list[str]:
        return run_module("re_runner")
