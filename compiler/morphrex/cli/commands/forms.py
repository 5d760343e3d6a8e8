"""`morphrex forms`."""

import click


@click.command("forms")
@click.argument("spec")
def command(spec: str) -> None:
    """List the accepted forms, one a line."""
    from morphrex.pattern.build import load_tree
    from morphrex.spec.workspace import Workspace

    workspace = Workspace.find()
    for path in workspace.pattern_files([spec]):
        for forms in load_tree(path, workspace).term_forms.values():
            for form in forms.words():
                print(form)
