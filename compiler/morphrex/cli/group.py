"""The group of all commands, with what must happen around each of them."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from morphrex.errors import Diagnostic, InputError


class Commands(click.Group):
    """When a command line is refused, the JUnit file that it names says so, and does not keep an earlier verdict."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["morphrex.arguments"] = tuple(args)
        with _refusal_in_junit(tuple(args)):
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _refusal_in_junit(ctx.meta["morphrex.arguments"]):
            return super().invoke(ctx)


@contextlib.contextmanager
def _refusal_in_junit(arguments: Sequence[str]) -> Iterator[None]:
    try:
        yield
    except (click.UsageError, InputError) as error:
        problems = error.diagnostics if isinstance(error, InputError) else [Diagnostic(error.format_message())]
        for path in _junit_files(arguments):
            from morphrex.cli.output.check_junit import write_junit_problems

            with contextlib.suppress(InputError):  # The first mistake is the one to report.
                write_junit_problems(path, problems)
        raise


def _junit_files(arguments: Sequence[str]) -> Iterator[Path]:
    """click gives no values from a command line that it refuses, so this reads the one flag itself."""
    flags = itertools.takewhile(lambda argument: argument != "--", arguments)
    for argument, following in itertools.pairwise([*flags, ""]):
        if argument.startswith("--junit="):
            yield Path(argument.removeprefix("--junit="))
        elif argument == "--junit" and following and not following.startswith("-"):
            yield Path(following)
