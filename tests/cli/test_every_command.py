"""Each command's output survives a poor terminal and a reader who leaves."""

import contextlib
import fcntl
import os
import pty
import re
import struct
import subprocess
import sys
import termios

import pytest

from morphrex.cli import morphrex
from morphrex.files import write_atomically

SPEC = (
    "language: xx\nabout: Kuş.\nterms: {kuş: {noun: [kuş]}}\nmatch: <kuş>\ntrue_positives: kuş\nfalse_positives: şu\n"
)
FILES = {
    "patterns/languages/xx/language.yaml": """\
language: xx
name: Kuşça
writing: {alphabet: k u ş}
slots: {number: {singular: -0 Number=Sing, plural: -uş Number=Plur}}
classes: {noun: {example: kuş, words: lemma number}}
""",
    "patterns/xx/bird.yaml": SPEC + "known_misses: 🎉 kuşuş\n",
    "old.yaml": SPEC.replace("[kuş]", "[şuk]"),
    "log.jsonl": '{"messages": [{"role": "user", "content": "Send it"}, {"role": "assistant", "content": "Sent 🎉"}]}',
    "real.csv": "text,label\n🎉 kuşuş İ,no\n",
}
# The arguments, the exit code, and something of the output.
RUNS = {
    "audit": ("xx/bird", 3, "BLIND"),
    "check": ("--engine python --corpus real.csv", 1, "FAIL"),
    "compare": ("(?i)ı real.csv --engine python --engine python-re", 1, "FAIL"),
    "compile": ("xx/bird", 0, "[kK"),
    "completion": ("zsh", 0, "compdef"),
    "diff": ("old.yaml xx/bird --corpus real.csv", 0, "gained"),
    "explain": ("xx/bird kuşuş", 0, "Number=Plur"),
    "export": ("--target json --out çıktı", 0, "guards.json"),
    "forms": ("xx/bird --table --lemma kuş", 0, "Plur"),
    "init": ("çıktı --language en", 0, "manifest.yaml"),
    "new": ("xx/new kuş", 0, "created"),
    "report": ("--engine python --out çıktı.html", 1, "FAIL"),
    "scan": ("xx/bird real.csv", 0, "real.csv"),
    "schema": ("pack", 0, "archiphonemes"),
    "score": ("xx/bird real.csv --label label", 0, "recall"),
    "verify": ("log.jsonl --language en", 1, "unsupported"),
}
POOR = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "NO_COLOR": "1", "TERM": "xterm", "COLUMNS": "20"}
COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:[349]\d|10\d)(?:;\d+)*m")


@pytest.fixture
def start(tmp_path):
    for name, text in FILES.items():
        write_atomically(tmp_path / name, text)

    def start(arguments, **options):
        return subprocess.Popen([sys.executable, "-m", "morphrex", *arguments.split()], cwd=tmp_path, **options)

    return start


def test_no_command_is_left_out():
    assert set(RUNS) == set(morphrex.commands)


@pytest.mark.parametrize("name", RUNS)
def test_a_narrow_ascii_terminal_without_colour(name, start):
    arguments, code, said = RUNS[name]
    screen, terminal = pty.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 20, 0, 0))
    shown = b""
    with start(f"{name} {arguments}", stdout=terminal, stderr=terminal, env=os.environ | POOR) as child:
        os.close(terminal)
        with contextlib.suppress(OSError):  # how Linux tells that the other side has closed
            while part := os.read(screen, 65536):
                shown += part
    os.close(screen)
    text = shown.decode("ascii")
    assert (child.returncode, said in text) == (code, True), text
    assert not COLOUR.search(text)
    assert not re.search(r"\\udc|\\u25|\\u2026", text), "bytes of an argument, or drawing characters, shown as escapes"


@pytest.mark.parametrize("arguments", [*(f"{name} {run[0]}" for name, run in RUNS.items()), "--help", "new --help"])
def test_a_closed_pipe_is_quiet(arguments, start):
    reading, writing = os.pipe()
    os.close(reading)
    with start(arguments, stdout=writing, stderr=subprocess.PIPE) as child:
        os.close(writing)
        told = child.stderr.read()
    assert child.returncode == 141
    # These are true, and said before the verdict meets the closed pipe.
    assert re.fullmatch("|Wrote çıktı.html\n|.*: warning: an example of xx/bird fails: .*\n.*\n", told.decode())
