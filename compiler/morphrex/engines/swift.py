"""The two Swift engines: a program rendered from swift_harness/ and built by the real toolchain."""

import platform
import re

from morphrex.emit.parts import PartsDialect
from morphrex.engines import icu
from morphrex.engines.engine import EngineError
from morphrex.engines.limits import Limits
from morphrex.engines.process import ProcessEngine
from morphrex.engines.toolchains import SWIFTC, cached_build
from morphrex.resources import RUNTIME, SHIPPED_ROOT

_FLAGS = ("-O", "main.swift", "-o", "harness")


class SwiftEngine(ProcessEngine):
    name = "swift"
    limits = Limits(nesting=99)
    also_runs_tables = True
    _library = "NSRegularExpression"

    def command(self) -> list[str]:
        try:
            toolchain = SWIFTC.version()
        except EngineError as error:
            raise EngineError(error.message, "; or ".join(filter(None, [error.mend, self._stand_in()]))) from error
        system = platform.system().replace("Darwin", "macOS")
        version = f"{self._library}, {swift_release(toolchain)} on {system}"
        source = render("harness.swift.j2", engine=self.name, version=version)
        # The binary links to its toolchain's libraries by path.
        recipe = [toolchain, SWIFTC.path(), *_FLAGS]
        return [
            str(cached_build({"main.swift": source}, recipe, lambda folder: SWIFTC.run(_FLAGS, folder)) / "harness")
        ]

    def _stand_in(self) -> str:
        advice = "compare with ICU, the library inside NSRegularExpression: --engine python --engine icu"
        return advice if icu.is_installed() else f"{advice} ({icu.INSTALL})"


class SwiftRegexEngine(SwiftEngine):
    name = "swift-regex"
    dialect: PartsDialect = "swift-regex"
    # It numbers classes and jump targets in 16 bits; past that it silently matches wrongly, or crashes. A few
    # instructions are left for what the harness puts around a regex.
    limits = Limits(nesting=62, classes=65_536, instructions=65_500)
    also_runs_tables = False
    _library = "Regex"

    def _stand_in(self) -> str:
        return ""


def swift_release(toolchain: str) -> str:
    """Such as "Swift 6.1", from what `swiftc --version` prints."""
    release = re.search(r"Swift version (\S+)", toolchain)
    return f"Swift {release[1] if release else '(unknown version)'}"


def render(template: str, **values: object) -> str:
    """Swift source from a template of swift_harness/."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([SHIPPED_ROOT / "swift_harness", RUNTIME]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["swift_string"] = _swift_string
    return environment.get_template(template).render(values)


def _swift_string(text: str) -> str:
    return '"' + re.sub(r"[^ ,.0-9A-Za-z]", lambda found: f"\\u{{{ord(found[0]):x}}}", text) + '"'
