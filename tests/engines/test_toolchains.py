import shutil
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from morphrex.engines.engine import EngineError, Query
from morphrex.engines.registry import ENGINES
from morphrex.engines.toolchains import Executable, cached_build


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MORPHREX_CACHE", str(tmp_path))


def test_runs_that_share_the_cache_build_once_and_see_only_a_whole_build():
    builds = []

    def build(folder):
        builds.append(folder)
        time.sleep(0.1)
        (folder / "out").write_text((folder / "in").read_text())

    with ThreadPoolExecutor(4) as threads:
        outputs = threads.map(lambda _: (cached_build({"in": "a"}, ["1.0"], build) / "out").read_text(), range(4))
    assert list(outputs) == ["a"] * 4
    assert len(builds) == 1


def test_another_source_or_toolchain_is_another_build():
    cases = [({"in": "a"}, ["1.0"]), ({"in": "b"}, ["1.0"]), ({"in": "a"}, ["1.1"])]
    assert len({cached_build(sources, recipe, lambda folder: None) for sources, recipe in cases}) == 3


def test_a_build_that_broke_is_not_kept():
    with pytest.raises(EngineError, match="exit status 1"):
        cached_build({"in": "a"}, [], lambda folder: Executable("false", "").run([]))
    assert (cached_build({"in": "a"}, [], lambda folder: (folder / "out").touch()) / "out").exists()


DAMAGE = {
    "cut short": lambda built: (built / "out").write_text(""),
    "one letter changed": lambda built: (built / "out").write_text("whale"),
    "a file removed": lambda built: (built / "out").unlink(),
    "not executable": lambda built: (built / "out").chmod(0o644),
    "emptied": lambda built: [path.unlink() for path in list(built.iterdir())],
    "all overwritten": lambda built: [path.write_bytes(b"\xff") for path in built.iterdir()],
    "a file in its place": lambda built: (shutil.rmtree(built), built.touch()),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_build_is_built_again(damage):
    builds = []

    def build(folder):
        builds.append(folder)
        (folder / "out").write_text("whole")
        (folder / "out").chmod(0o755)

    DAMAGE[damage](cached_build({"in": "a"}, [], build))
    for _ in range(2):
        assert (cached_build({"in": "a"}, [], build) / "out").read_text() == "whole"
    assert len(builds) == 2


def test_a_damaged_compiled_regex_is_compiled_again(tmp_path):
    query = Query("q", "|".join(f"[aA]{number}[bB]" for number in range(3000)))

    def count():
        with ENGINES["python"].start([query]) as session:
            return session.find(["a2999B"], [0])[0].count

    assert count() == 1
    [kept] = (tmp_path / "regexes").iterdir()
    assert count() == 1
    whole = kept.read_bytes()
    for damaged in (whole[:100], whole[:-2000] + whole[-2000:].replace(b"9", b"8")):
        assert damaged != whole
        kept.write_bytes(damaged)
        assert count() == 1
        assert kept.read_bytes() != damaged
