import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from morphrex.cli.commands.export import command
from morphrex.errors import InputError

pytestmark = pytest.mark.usefixtures("workspace")
MODULE = Path("out/guards.py")


def export(*flags, target="python", out="out"):
    """The exit code, and each file's state before the run."""
    arguments = ["--target", target, "--out", out, "--json", *flags]
    result = CliRunner().invoke(command, arguments, catch_exceptions=False)
    rows = map(json.loads, result.stdout.splitlines())
    return result.exit_code, {Path(row["file"]).relative_to(out).as_posix(): row["state"] for row in rows}


def contents(folder="out"):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def append(path, text):
    with Path(path).open("a", encoding="utf-8") as stream:
        stream.write(text)


def test_check_fails_until_exported_and_writes_nothing():
    assert export("--check") == (1, {"guards.py": "missing", "test_guards.py": "missing"})
    assert not Path("out").exists()
    assert export()[0] == 0
    assert export("--check") == (0, {"guards.py": "current", "test_guards.py": "current"})


def test_a_changed_spec_makes_it_stale():
    export()
    append("patterns/en/done.yaml", "  Nothing is.\n")
    assert export("--check") == (1, {"guards.py": "stale", "test_guards.py": "stale"})
    export()
    assert export("--check")[0] == 0


def test_a_current_file_is_not_touched():
    export()
    os.utime(MODULE, (0, 0))
    export()
    assert MODULE.stat().st_mtime == 0


def test_line_ends_changed_by_git_are_no_edit():
    export()
    MODULE.write_bytes(MODULE.read_bytes().replace(b"\n", b"\r\n"))
    assert export("--check")[0] == 0


@pytest.mark.parametrize(("target", "file"), [("python", "guards.py"), ("json", "guards.json")])
def test_an_edit_fails_the_check_and_survives_until_forced(target, file):
    export(target=target)
    append(f"out/{file}", " ")
    code, states = export("--check", target=target)
    assert (code, states[file]) == (1, "edited")
    append("patterns/en/done.yaml", "  Nothing is.\n")
    before = contents()
    with pytest.raises(InputError, match="was edited"):
        export(target=target)
    assert contents() == before
    export("--force", target=target)
    assert export("--check", target=target)[0] == 0


def test_a_foreign_file_stops_everything_even_with_force():
    Path("out").mkdir()
    Path("out/test_guards.py").write_bytes(b"mine \xff")
    with pytest.raises(InputError, match="did not generate"):
        export("--force")
    assert contents() == {Path("test_guards.py"): b"mine \xff"}


def test_leftovers_go_and_everything_else_stays():
    export(target="java")
    export(target="json")
    export(target="java", out="out/nested")
    shutil.copy("out/guards/Guards.java", "out/Copy.java")
    Path("out/Mine.java").write_text("class Mine {}")
    kept = {path: content for path, content in contents().items() if path.parts[0] != "guards"}
    renamed = ("--name", "acme.Checks", "--no-tests")
    leftovers = {"guards/Guards.java": "leftover", "guards/GuardsTest.java": "leftover"}
    assert export(*renamed, "--check", target="java") == (1, {"acme/Checks.java": "missing", **leftovers})
    export(*renamed, target="java")
    assert contents() == {**kept, Path("acme/Checks.java"): Path("out/acme/Checks.java").read_bytes()}
    assert not Path("out/guards").exists()


def test_an_edited_leftover_is_not_removed():
    export()
    append("out/test_guards.py", "# mine\n")
    with pytest.raises(InputError, match="was edited"):
        export("--no-tests")
    assert Path("out/test_guards.py").exists()


@pytest.mark.parametrize(("out", "message"), [("file", "this is a file"), ("file/below", "cannot be written")])
def test_out_must_be_a_folder(out, message):
    Path("file").touch()
    with pytest.raises(InputError, match=message):
        export(out=out)


def test_a_pattern_needs_examples():
    Path("patterns/en/bare.yaml").write_text("language: en\nabout: Bare.\nmatch: [bare]\n")
    with pytest.raises(InputError, match="en/bare has no true_positives"):
        export()


def test_bytes_depend_on_neither_place_nor_hash_seed(tmp_path):
    export()
    shutil.copytree("patterns", "elsewhere/patterns")
    arguments = ["export", "tr/done", "patterns/en", "--target", "python", "--out", "out"]
    environment = {**os.environ, "PYTHONHASHSEED": "7", "MORPHREX_CACHE": str(tmp_path / "cache")}
    subprocess.run([sys.executable, "-m", "morphrex", *arguments], cwd="elsewhere", env=environment, check=True)
    assert contents("elsewhere/out") == contents()
