"""Ways for a test to require what may be absent. It skips without it, except under CI=true, where it fails."""

import os
import shutil

import pytest

from morphrex.engines.registry import ALL, ENGINES

_TOOLS = {"swift": ["swiftc"], "swift-regex": ["swiftc"], "javascript": ["node"], "java": ["javac", "java"]}


@pytest.fixture(scope="session")
def require_tool():
    """`require_tool("tsc")` gives the path of a program."""

    def require(name):
        if path := shutil.which(name):
            return path
        if os.environ.get("CI", "").lower() in ("true", "1"):
            pytest.fail(f"{name} is not on the PATH, and CI must not skip the tests that need it")
        pytest.skip(f"{name} is not on the PATH")

    return require


@pytest.fixture(scope="session")
def require_engine(require_tool):
    """`require_engine("swift")` gives the engine."""

    def require(name):
        for tool in _TOOLS.get(name, ()):
            require_tool(tool)
        return ENGINES[name]

    return require


@pytest.fixture(params=[*ALL, "icu"])
def engine(request, require_engine):
    """Runs the test on each of the regex engines."""
    return require_engine(request.param)


@pytest.fixture(autouse=True)
def _no_github_annotations(monkeypatch):
    """`check` would add them to its output when the tests themselves run in GitHub Actions."""
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
