"""The flags that say how corpus files are read. This loads for `--help`, so it imports only click."""

import functools
from collections.abc import Callable
from typing import Any

import click

_Command = Callable[..., None]

_OPTIONS = (
    click.option(
        "--format",
        "corpus_format",
        metavar="NAME",
        help="Read the files as txt, jsonl, json, csv, tsv, conllu, po, strings, xcstrings, xliff or xml."
        "  [default: by suffix]",
    ),
    click.option("--field", metavar="NAME", help="The JSON field or the column that holds the text.  [default: text]"),
    click.option(
        "--role",
        "roles",
        multiple=True,
        metavar="ROLE",
        help="Read this role of a chat log: assistant, user, system or tool. Repeat it for more.  [default: assistant]",
    ),
    click.option(
        "--exclude", multiple=True, metavar="GLOB", help="Leave out these corpus files or folders. Repeat it for more."
    ),
)


markdown_option = click.option(
    "--markdown",
    "is_markdown",
    is_flag=True,
    help="Read the text as Markdown: do not search its code, quotes and unticked tasks.",
)


def corpus_options(parameter: str) -> Callable[[_Command], _Command]:
    """Adds the flags to a command, and hands it each path of `parameter` as a `Corpus` that carries them.

    That includes `--markdown`, where the command has `markdown_option` too.
    """

    def decorate(command: _Command) -> _Command:
        @functools.wraps(command)
        def with_corpora(
            corpus_format: str | None, field: str | None, roles: tuple[str, ...], exclude: tuple[str, ...], **rest: Any
        ) -> None:
            from morphrex.conformance.corpora import Corpus

            if (corpus_format or field or roles or exclude) and not rest[parameter]:
                raise click.UsageError(
                    "--format, --field, --role and --exclude are for the files given with --corpus;"
                    " the manifest has keys of the same names"
                )
            way = corpus_format or "", field or "", roles, exclude
            corpora = tuple(Corpus(path, *way, markdown=rest.get("is_markdown", False)) for path in rest[parameter])
            command(**{**rest, parameter: corpora})

        decorated: _Command = with_corpora
        for option in reversed(_OPTIONS):
            decorated = option(decorated)
        return decorated

    return decorate
