"""The exported code as engines, so that `check --exports` runs the corpora through what an app would ship."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from morphrex.engines.engine import Engine
from morphrex.engines.java import JAVA_OPTIONS
from morphrex.engines.process import ProcessEngine
from morphrex.engines.swift import swift_release
from morphrex.engines.toolchains import JAVA, JAVAC, NODE, RUNNERS, SWIFTC, Executable, cached_build
from morphrex.export.guards import group_guards
from morphrex.export.targets import ExportOptions, render
from morphrex.resources import SHIPPED_ROOT

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern

TSC = Executable(
    "tsc", "install TypeScript 4.0 or later (npm install -g typescript; on Debian: apt install node-typescript)"
)

DRIVERS = Path(__file__).parent / "drivers"


def export_engines(patterns: Sequence[Pattern]) -> list[Engine]:
    """One engine for each code target. Each builds when it starts, and knows only these patterns, by their ids."""
    group_guards(patterns)  # two patterns with one id are bad input now, not four blind engines later
    return [engine(patterns) for engine in (PythonExport, SwiftExport, TypeScriptExport, JavaExport)]


class _ExportEngine(ProcessEngine):
    takes_any_regex = False
    target: str

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self.name = f"{self.target}-export"
        self._patterns = patterns

    def _exported(self) -> dict[str, str]:
        return render(self._patterns, self.target, ExportOptions(single_file=True))


class PythonExport(_ExportEngine):
    target = "python"

    def command(self) -> list[str]:
        built = cached_build(self._exported(), [], lambda folder: None)
        return [sys.executable, "-B", "-P", "-m", "morphrex.export.drivers.python_driver", str(built)]


class SwiftExport(_ExportEngine):
    target = "swift"
    _steps = (
        "-O -swift-version 6 -wmo -parse-as-library -module-name MorphrexGuards -emit-module -emit-object"
        " MorphrexGuards.swift -o guards.o",
        "-I . main.swift guards.o -o driver",
    )

    def command(self) -> list[str]:
        toolchain = SWIFTC.version()
        main = _text(SHIPPED_ROOT / "swift_harness" / "protocol.swift") + _text(DRIVERS / "swift_driver.swift")
        built = cached_build(
            {**self._exported(), "main.swift": main},
            [toolchain, SWIFTC.path(), *self._steps],
            lambda folder: [SWIFTC.run(step.split(), folder) for step in self._steps],
        )
        return [str(built / "driver"), f"exported module, {swift_release(toolchain)}"]


class TypeScriptExport(_ExportEngine):
    target = "typescript"
    # With no `types`, tsc would take in whatever node_modules folder lies above the cache.
    _configuration = (
        '{"files": ["guards.ts"], "compilerOptions": {"strict": true, "target": "es2018", "module": "es2020",'
        ' "lib": ["es2018"], "types": [], "skipLibCheck": true}}'
    )

    def command(self) -> list[str]:
        node = NODE.path()
        sources = {
            **self._exported(),
            "package.json": '{"type": "module"}',
            "tsconfig.json": self._configuration,
            "protocol.mjs": _text(RUNNERS / "protocol.mjs"),
            "driver.mjs": _text(DRIVERS / "typescript_driver.mjs"),
        }
        built = cached_build(sources, [TSC.version()], lambda folder: TSC.run(["-p", "."], folder))
        return [node, str(built / "driver.mjs")]


class JavaExport(_ExportEngine):
    target = "java"

    def command(self) -> list[str]:
        sources = {
            **self._exported(),
            "Protocol.java": _text(RUNNERS / "Protocol.java"),
            "JavaDriver.java": _text(DRIVERS / "JavaDriver.java"),
        }
        built = cached_build(sources, [JAVAC.version()], lambda folder: JAVAC.run(["-d", ".", *sources], folder))
        return [JAVA.path(), *JAVA_OPTIONS, "-cp", str(built), "JavaDriver"]


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
