import json
import os
import pty
import subprocess
import sys

import pytest

from morphrex.cli.terminal import print_json, printable, stdout_console

PROGRAM = """
import sys, click
from morphrex.cli.terminal import *
from morphrex.errors import *

@click.command()
@click.argument("text", default="")
def command(text):
    {}

run_guarded(command)
"""


def run(body, *arguments, env=None, **streams):
    inherited = {name: value for name, value in os.environ.items() if name != "MORPHREX_DEBUG"}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    return subprocess.run(
        [sys.executable, "-c", PROGRAM.format(body), *arguments], env=inherited | (env or {}), **streams
    )


@pytest.mark.parametrize(
    ("body", "code", "told"),
    [
        ("sys.exit(1)", 1, b""),
        (
            "raise InputError(Diagnostic('bad \\x1b[2J', Position('a', 1, 2), 'mend'))",
            2,
            b"a:1:2: bad \\u001b[2J\n  mend",
        ),
        ("1 / 0", 3, b"MORPHREX_DEBUG"),
        ("raise KeyboardInterrupt", 130, b""),
    ],
)
def test_each_way_of_stopping_has_its_code_and_no_traceback(body, code, told):
    done = run(body)
    assert done.returncode == code
    assert told in done.stderr
    assert b"Traceback" not in done.stderr


@pytest.mark.parametrize("body", ["print('a')", "print('a' * 100000)", "stdout_console().print('a')"])
def test_a_closed_pipe_is_quiet_and_neither_pass_nor_fail(body):
    reading, writing = os.pipe()
    os.close(reading)
    done = run(body, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


def test_an_ascii_locale_changes_neither_arguments_nor_piped_output():
    done = run("print(text, len(text))", "İşlem", env={"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"})
    assert done.stdout.decode() == "İşlem 5\n"


def test_progress_shows_only_on_a_terminal_and_leaves_results_alone():
    body = "with progress('[red]Reading', 2) as advance: advance(); print('result')"
    assert run(body).stderr == b""
    screen, terminal = pty.openpty()
    done = run(body, stderr=terminal, env={"TERM": "xterm", "COLUMNS": "60"})
    os.close(terminal)
    shown = os.read(screen, 65536)
    os.close(screen)
    assert done.stdout == b"result\n"
    assert b"[red]Reading" in shown


def test_text_stays_text(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    assert printable("ş\n\x1b[0m\u202e🎉") == "ş\\n\\u001b[0m\\u202e🎉"
    stdout_console().print(line := "[bold]a[/x] :tada: " + "b" * 300)
    assert capsys.readouterr().out == line + "\n"


def test_a_json_row_is_one_line(capsys):
    print_json(row := {"text": "ş\u2028\x85\n\udc80"})
    [line] = capsys.readouterr().out.splitlines()
    assert json.loads(line) == row
    assert "ş" in line
