"""Markdown is blanked as the case file says, and alike in all four languages."""

import random
import shutil
import subprocess
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from morphrex.runtime import markdown
from morphrex.runtime.markdown import blank_markdown

HERE, RUNTIME = Path(__file__).with_name("markdown"), Path(markdown.__file__).parent
CASES = YAML(typ="safe").load((HERE / "cases.yaml").read_text("utf-8"))
SIGNS = """
    ` `` ``` ~~~ - * 1. 2) > [ ] ( ) ]( ][ [x] | |-| \\ < </ > /> = " ' . ? ! : sent é 🎉 http:// 7
    <b> <br> <P> <think> </think> <code> </code> <code/> <!-- --> [a](b) [1]:
"""
PIECES = [*SIGNS.split(), "[ ]", "- ", "<a b=", *"   \t\n\n\r`", "    ", "\n\n", "\r\n", "a" * 45]
PORTS = {
    "Markdown.swift": ("main.swift", "swiftc -warnings-as-errors main.swift -o main", "./main"),
    "markdown.ts": (
        "main.mjs",
        "tsc --strict --target es5 --module es2020 --lib es5 markdown.ts",
        "node main.mjs",
    ),
    "Markdown.java": ("Main.java", "javac -Xlint:all -Werror Main.java Markdown.java", "java Main"),
}


def random_texts():
    chance = random.Random(0)
    return ["".join(chance.choices(PIECES, k=chance.randint(1, 25))) for _ in range(4000)]


@pytest.mark.parametrize("name", CASES)
def test_what_is_left(name):
    text, left = CASES[name]
    assert blank_markdown(text) == left


def test_offsets_and_line_breaks_stay():
    for text in random_texts():
        assert all(new == old for old, new in zip(text, blank_markdown(text), strict=True) if old in "\r\n")


@pytest.mark.parametrize("source", PORTS)
def test_each_port_gives_the_same(source, tmp_path, require_tool):
    def numbers(text):
        return " ".join(str(ord(each)) for each in text)

    main, build, run = PORTS[source]
    require_tool(build.split()[0])
    shutil.copy(RUNTIME / source, tmp_path)
    shutil.copy(HERE / main, tmp_path)
    if main == "main.swift":  # what the Swift files declare is private, since an export has them in one file
        parts = [RUNTIME / "Matcher.swift", RUNTIME / source, HERE / main]
        (tmp_path / main).write_text("".join(part.read_text("utf-8") for part in parts))
    (tmp_path / "package.json").write_text('{"type": "module"}')
    subprocess.run(build.split(), cwd=tmp_path, check=True)
    texts = [text for text, _ in CASES.values()] + random_texts()
    given = "\n".join(map(numbers, texts))
    said = subprocess.run(run.split(), cwd=tmp_path, input=given, capture_output=True, text=True, check=True).stdout
    assert [
        text for text, line in zip(texts, said.splitlines(), strict=True) if line != numbers(blank_markdown(text))
    ] == []
