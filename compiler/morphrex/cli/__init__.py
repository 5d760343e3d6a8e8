"""The command line. Each module of `commands` defines one `command`, and imports its work only when it runs."""

from __future__ import annotations

import gc
import importlib
import pkgutil

import click

from morphrex.cli import commands
from morphrex.cli.group import Commands
from morphrex.cli.spec_arguments import equip_spec_arguments
from morphrex.cli.terminal import run_guarded


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="morphrex")
def morphrex() -> None:
    """Compile morphology patterns to regexes, and prove that engines agree on them.

    SPEC is a file, a folder, or a pattern's name such as tr/completion-claim.

    Exit codes: 0 PASS, 1 FAIL, 2 bad input, 3 BLIND (something was not looked at).
    """


for _module in pkgutil.iter_modules(commands.__path__):
    _command = importlib.import_module(f"{commands.__name__}.{_module.name}").command
    equip_spec_arguments(_command)
    morphrex.add_command(_command)


def main() -> None:
    gc.set_threshold(100_000)  # automata are many small objects that stay; the default spends a fifth of a run on them
    run_guarded(morphrex)
