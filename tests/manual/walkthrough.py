"""Follows a page of the manual as a reader would.

A block is a whole file, or an edit if it is a `diff`, when the sentence above it ends in the
file's name and a colon. In a `console` block each `$` line is run, and what it prints must be the lines below it;
there `...` stands for any lines, or for the rest of a line.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from morphrex.files import write_atomically

CHECKOUT = Path(__file__).resolve().parents[2]
_BLOCK = re.compile(
    r"(?:`(?P<file>[^`\s]+\.\w+)`:\n\n)?^```(?P<kind>\w+)\n(?P<body>.*?)^```$", re.MULTILINE | re.DOTALL
)
_COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)
_EXIT_CODES = {"FAIL": 1, "BLIND": 3}
_SHELL_FUNCTIONS = f'python() {{ {shlex.quote(sys.executable)} "$@"; }}; morphrex() {{ python -m morphrex "$@"; }}; '
_GIT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    **{f"GIT_{role}_{field}": "test" for role in ("AUTHOR", "COMMITTER") for field in ("NAME", "EMAIL")},
}


def follow(page, folder):
    """Returns the commands that were run."""
    commands = []
    for block in _BLOCK.finditer((CHECKOUT / "docs" / page).read_text(encoding="utf-8")):
        if block["kind"] == "console":
            _, *parts = _COMMAND.split(block["body"])
            for command, shown in zip(parts[::2], parts[1::2], strict=True):
                folder = _run(command, shown, folder)
                commands.append(command)
        elif block["kind"] == "diff":
            _edit(folder / block["file"], block["body"].splitlines(keepends=True))
        elif block["file"]:
            write_atomically(folder / block["file"], block["body"])
    return commands


def _edit(path, lines):
    old, new = ("".join(line[1:] or "\n" for line in lines if line[0] != other) for other in "+-")
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{path} does not have, once:\n{old}"
    write_atomically(path, text.replace(old, new))


def _run(command, shown, folder):
    if command.startswith("cd "):
        return folder / command.removeprefix("cd ")
    done = subprocess.run(
        ["bash", "-c", _SHELL_FUNCTIONS + command],
        cwd=folder,
        env={name: value for name, value in os.environ.items() if name not in ("COLUMNS", "FORCE_COLOR")} | _GIT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert _fits(done.stdout, shown), f"$ {command}\nprinted:\n{done.stdout}\nand the page shows:\n{shown}"
    verdict = re.search(r"^(FAIL|BLIND): ", shown, re.MULTILINE)
    assert done.returncode == (_EXIT_CODES[verdict[1]] if verdict else 0), command
    return folder


def _fits(printed, shown):
    lines = (
        r"(?:.*\n)*?" if line == "..." else re.escape(line).replace(r"\.\.\.", ".*") + r"\n"
        for line in shown.splitlines()
    )
    return re.fullmatch("".join(lines), printed)
