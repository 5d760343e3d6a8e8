"""What a machine without Swift is told, and what `make check` does there."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from morphrex.engines.engine import EngineError
from morphrex.engines.registry import ENGINES

MAKEFILE = Path(__file__).parents[2] / "Makefile"
SPEC = "language: en\nabout: x\nmatch: [zebra]\ntrue_positives: |\n  a zebra\nfalse_positives: |\n  {}\n"


def test_a_missing_swift_suggests_icu(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(EngineError, match="swiftc is not on the PATH") as raised:
        ENGINES["swift"].start([])
    assert raised.value.mend.endswith("--engine python --engine icu")


def test_a_missing_icu_names_its_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "icu", None)
    with pytest.raises(EngineError, match="PyICU is not installed") as raised:
        ENGINES["icu"].start([])
    assert "pyicu-wheels" in raised.value.mend


@pytest.mark.parametrize(("false_positive", "verdict"), [("a horse", "PASS: "), ("one zebra", "FAIL: ")])
def test_make_check_compares_with_icu_and_says_so(tmp_path, require_tool, false_positive, verdict):
    (tmp_path / "zebra.yaml").write_text(SPEC.format(false_positive))
    tools = Path(shutil.which("morphrex", path=Path(sys.executable).parent)).parent
    command = [
        require_tool("make"),
        "-f",
        MAKEFILE,
        "check",
        f"BIN={tools}",
        "READY_TO_CHECK=zebra.yaml",
        "-o",
        "zebra.yaml",
    ]
    environment = {"PATH": str(tmp_path), "MORPHREX_CACHE": str(tmp_path / "cache")}
    done = subprocess.run([*command, "ARGS=zebra.yaml"], cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (done.returncode == 0) == (verdict == "PASS: ")
    assert verdict in done.stdout
    assert "icu" in done.stdout
    assert "Swift did not run" in done.stderr
