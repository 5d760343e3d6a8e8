"""What the Tab key offers. This loads for `--help`, so it reads the workspace only when it is asked."""

from __future__ import annotations

import contextlib
from typing import TYPE_CHECKING

from morphrex.errors import InputError

if TYPE_CHECKING:
    import click
    from click.shell_completion import CompletionItem


def languages(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    from morphrex.spec.workspace import Workspace

    return [code for code in Workspace.find().languages() if code.startswith(typed)]


def language_folders(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    return [f"{code}/" for code in languages(context, parameter, typed)]


def word_classes(context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    """Of the language that the pattern's name starts with."""
    from morphrex.spec.workspace import Workspace

    name = context.params.get("name") or next(iter(context.args), "")
    with contextlib.suppress(InputError):
        return [each for each in Workspace.find().pack(name.partition("/")[0]).classes if each.startswith(typed)]
    return []


def complete_specs(_context: click.Context, typed: str) -> list[CompletionItem]:
    """Patterns' names, or where none fits, the shell's own list of files."""
    from click.shell_completion import CompletionItem

    from morphrex.spec.workspace import Workspace

    workspace, names = Workspace.find(), set()
    for folder in (root / "patterns" for root in workspace.roots):
        with contextlib.suppress(InputError):
            files = workspace.pattern_files([folder])
            names |= {file.absolute().relative_to(folder).with_suffix("").as_posix() for file in files}
    fitting = [CompletionItem(name) for name in sorted(names) if name.startswith(typed)]
    return fitting or [CompletionItem(typed, type="file")]
