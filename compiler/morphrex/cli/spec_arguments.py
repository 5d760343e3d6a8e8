"""What every SPEC argument does. It is set here and not in each command, so that a new command cannot be left out."""

from __future__ import annotations

import contextlib
from typing import TYPE_CHECKING

from morphrex.cli.completion import complete_specs
from morphrex.cli.terminal import print_notices
from morphrex.errors import InputError

if TYPE_CHECKING:
    import click

# These say it themselves, also outside a workspace.
_NAMING_THEIR_STAND_INS = ("check", "report", "export")


def equip_spec_arguments(command: click.Command) -> None:
    for parameter in command.params:
        if parameter.param_type_name == "argument" and "SPEC" in (parameter.metavar or str(parameter.name).upper()):
            parameter.shell_complete = complete_specs  # type: ignore[method-assign, assignment]
            if command.name not in _NAMING_THEIR_STAND_INS:
                parameter.callback = _name_stand_ins


def _name_stand_ins(context: click.Context, _parameter: click.Parameter, typed: str | tuple[str, ...]) -> object:
    from morphrex.spec.workspace import Workspace

    if typed and not context.resilient_parsing and (workspace := Workspace.find()).root:
        for name in [typed] if isinstance(typed, str) else typed:
            with contextlib.suppress(InputError):  # The command reports a wrong name.
                print_notices(workspace.stand_in_notice(workspace.pattern_files([name])))
    return typed
