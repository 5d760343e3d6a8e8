"""`morphrex schema`."""

import click

# `workbench.starter.schemas.SCHEMA_KINDS`, repeated so that `--help` need not load a YAML parser.
SCHEMA_CHOICES = ("pattern", "shared", "pack", "manifest", "vocabulary", "tools")


@click.command("schema")
@click.argument("kind", type=click.Choice(SCHEMA_CHOICES), default="pattern")
def command(kind: str) -> None:
    """Print the JSON Schema of a kind of file, for an editor.

    The kinds are a pattern (the default), a file of shared terms, a file of a language pack, the corpus manifest,
    a language's words for the verifier, and an app's tools.yaml.
    """
    from morphrex.spec.workspace import Workspace
    from morphrex.workbench.starter.schemas import schema_text

    print(schema_text(kind, Workspace.find().languages()), end="")
