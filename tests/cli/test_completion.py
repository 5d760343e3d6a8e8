"""Completion, asked as the shells' scripts ask for it, and in the shells themselves."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from click.shell_completion import ShellComplete

from morphrex.cli import morphrex
from morphrex.files import write_atomically

TAKING_SPECS = [
    name
    for name, command in morphrex.commands.items()
    if any(
        "SPEC" in (each.metavar or each.name.upper()) for each in command.params if each.param_type_name == "argument"
    )
]
# Each loads the script, and prints what Tab offers for `morphrex check en/mi`. zsh completes only on a terminal, so
# there its two calls to the completion system are replaced.
SHELL_SCRIPTS = {
    "bash": """eval "$(morphrex completion bash)"; COMP_WORDS=(morphrex check en/mi); COMP_CWORD=2
        $(complete -p morphrex | sed 's/.*-F //') && echo "${COMPREPLY[@]}" """,
    "zsh": """compdef() { completer=$1 }; compadd() { print ${(P)@[-1]} }; eval "$(morphrex completion zsh)"
        words=(morphrex check en/mi); CURRENT=3; $completer""",
    "fish": "morphrex completion fish | source; complete --do-complete 'morphrex check en/mi'",
}


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_atomically(Path("patterns/en/mine.yaml"), "not: [even, valid")
    write_atomically(Path("patterns/languages/tk/language.yaml"), "")


def offered(line):
    *words, typed = line.split(" ")
    items = ShellComplete(morphrex, {}, "morphrex", "_MORPHREX_COMPLETE").get_completions(words, typed)
    return [item.value if item.type == "plain" else f"<{item.type}>" for item in items]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("che", ["check"]),
        ("check --wat", ["--watch"]),
        ("check --engine sw", ["swift", "swift-regex"]),
        ("check en/mine tr/comp", ["tr/completion-claim"]),
        ("check patterns/", ["<file>"]),
        ("diff en/mi", ["en/mine"]),
        ("init --language t", ["tk", "tr"]),
        ("new t", ["tk/", "tr/"]),
        ("new en/a add --class v", ["verb"]),
        ("new tk/a add --class v", []),
        ("export --target s", ["swift"]),
    ],
)
def test_what_is_offered(line, expected):
    assert offered(line) == expected


@pytest.mark.parametrize("command", TAKING_SPECS)
def test_every_command_that_takes_a_spec_offers_names(command):
    assert offered(f"{command} en/mi") == ["en/mine"]


@pytest.mark.parametrize("shell", SHELL_SCRIPTS)
def test_the_script_works_in_its_shell(shell, require_tool, tmp_path):
    write_atomically(
        program := tmp_path / "bin/morphrex",
        f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m morphrex "$@"\n',
    )
    program.chmod(0o755)
    environment = os.environ | {"PATH": f"{program.parent}{os.pathsep}{os.environ['PATH']}", "HOME": str(tmp_path)}
    done = subprocess.run([require_tool(shell), "-c", SHELL_SCRIPTS[shell]], env=environment, capture_output=True)
    assert (done.stdout.split(), done.stderr) == ([b"en/mine"], b"")
