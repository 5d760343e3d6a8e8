"""The `javascript` engine, on Node."""

from morphrex.engines.process import ProcessEngine
from morphrex.engines.toolchains import NODE, RUNNERS


class JavaScriptEngine(ProcessEngine):
    name = "javascript"

    def command(self) -> list[str]:
        return [NODE.path(), str(RUNNERS / "javascript_runner.mjs")]
