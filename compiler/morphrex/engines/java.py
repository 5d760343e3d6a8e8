"""The `java` engine."""

from morphrex.engines.limits import Limits
from morphrex.engines.process import ProcessEngine
from morphrex.engines.toolchains import JAVA, JAVAC, RUNNERS, cached_build

# Left alone, the heap grows with the machine's memory. The stack stays as an app would have it. Warnings would go to
# standard output, into the replies.
JAVA_OPTIONS = ("-XX:+UseSerialGC", "-Xms32m", "-Xmn16m", "-XX:-UsePerfData", "-Xlog:disable")

_SOURCES = ("Protocol.java", "JavaRunner.java")


class JavaEngine(ProcessEngine):
    name = "java"
    limits = Limits(nesting=500)

    def command(self) -> list[str]:
        sources = {name: (RUNNERS / name).read_text(encoding="utf-8") for name in _SOURCES}
        classes = cached_build(sources, [JAVAC.version()], lambda folder: JAVAC.run(["-d", ".", *_SOURCES], folder))
        return [JAVA.path(), *JAVA_OPTIONS, "-cp", str(classes), "JavaRunner"]
