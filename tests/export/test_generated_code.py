"""Builds each export as an app team would. The programs in apps/ use its public interface."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from morphrex.export.folder import compare, update
from morphrex.export.targets import ExportOptions, render

APPS = Path(__file__).parent / "apps"
# As the generated tests state one example's span, and the same with a wrong end.
RIGHT, WRONG = "6, 14", "6, 13"


@pytest.fixture
def exported(patterns, awkward, tmp_path, monkeypatch):
    """Exports into the current folder, and tells the apps what text must have come through unchanged."""
    assert max(len(pattern.tables) for pattern in patterns) > 65_535
    monkeypatch.chdir(tmp_path)
    Path("about.txt").write_text(awkward.about, encoding="utf-8")
    Path("names.txt").write_text("\n".join(awkward.names), encoding="utf-8")

    def export(target, name=None):
        update(tmp_path, compare(tmp_path, target, render(patterns, target, ExportOptions(name))))

    return export


def run(*command, fails_with=None):
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=environment)
    printed = done.stdout.decode(errors="replace")
    assert (done.returncode != 0) == bool(fails_with), printed
    assert (fails_with or "") in printed
    return printed


def spoil(path):
    text = Path(path).read_text()
    assert RIGHT in text
    Path(path).write_text(text.replace(RIGHT, WRONG))


def test_python(exported):
    exported("python")
    run(sys.executable, "-m", "pytest", "-q")
    run(sys.executable, "-m", "mypy", "--strict", "guards.py")
    shutil.copy(APPS / "app.py", ".")
    run(sys.executable, "-S", "-W", "error", "app.py")  # -S: the standard library alone
    spoil("test_guards.py")
    run(sys.executable, "-m", "pytest", "-q", fails_with="1 failed")


def test_swift(exported, require_tool):
    require_tool("swift")
    exported("swift")
    shutil.copy(APPS / "AppTests.swift", "Tests/MorphrexGuardsTests")
    swift_test = ("swift", "test", "-Xswiftc", "-warnings-as-errors")
    assert "AppTests' passed" in run(*swift_test)
    spoil("Tests/MorphrexGuardsTests/MorphrexGuardsTests.swift")
    run(*swift_test, fails_with="with 1 failure")


def test_swift_in_a_target_whose_default_is_the_main_actor(exported, require_tool):
    require_tool("swiftc")
    exported("swift")
    Path("use.swift").write_text(
        'nonisolated func use() throws { _ = Set(try Guards.done.find(in: "ok")).map(\\.lemma) }'
    )
    flags = ("-typecheck", "-warnings-as-errors", "-swift-version", "6", "-default-isolation", "MainActor")
    run("swiftc", *flags, "Sources/MorphrexGuards/MorphrexGuards.swift", "use.swift")


def test_typescript_on_javascriptcore(exported, require_tool, awkward):
    require_tool("tsc")
    require_tool("jsc")
    exported("typescript")
    write_typescript_app(awkward)
    run("tsc", "--target", "es2018", "--module", "es2020", "app.ts")
    run("jsc", "-m", "app.js")
    Path("app.js").write_text(Path("app.js").read_text("utf-8").replace('"counted"', '"other"'), "utf-8")
    run("jsc", "-m", "app.js", fails_with="counted")


def write_typescript_app(awkward):
    app = (APPS / "app.ts").read_text("utf-8")
    Path("app.ts").write_text(f"const awkward = {json.dumps(vars(awkward))};\n{app}", "utf-8")


def test_typescript(exported, require_tool, awkward):
    require_tool("tsc")
    require_tool("node")
    exported("typescript")
    write_typescript_app(awkward)
    run("tsc", "--strict", "--noUnusedLocals", "--noUncheckedIndexedAccess", "guards.test.ts", "app.ts")
    run("node", "app.js")
    run("node", "--test", "guards.test.js")
    spoil("guards.test.js")
    run("node", "guards.test.js", fails_with="en/done")


def test_java(exported, require_tool):
    require_tool("javac")
    require_tool("java")
    exported("java", "com.acme.Checks")
    sources = ("com/acme/Checks.java", "com/acme/ChecksTest.java")
    run("javac", "--release", "8", "-Xlint:all,-options", "-Xdoclint:all/protected", "-Werror", "-d", "out", *sources)
    assert "examples hold" in run("java", "-cp", "out", "com.acme.ChecksTest")
    run("java", "-ea", "-Dfile.encoding=UTF-8", "-cp", "out", str(APPS / "App.java"))
    spoil(sources[1])
    run("java", "-cp", "out", sources[1], fails_with="en/done")
