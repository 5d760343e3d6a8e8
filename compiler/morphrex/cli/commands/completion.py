"""`morphrex completion`."""

import click


@click.command("completion")
@click.argument("shell", type=click.Choice(("bash", "zsh", "fish")))
@click.pass_context
def command(context: click.Context, shell: str) -> None:
    """Print a script that makes the Tab key complete commands, options, patterns, engines and languages.

    \b
    bash, in ~/.bashrc:                   eval "$(morphrex completion bash)"
    zsh, in ~/.zshrc after compinit:      eval "$(morphrex completion zsh)"
    fish, in ~/.config/fish/config.fish:  morphrex completion fish | source
    """
    from click.shell_completion import get_completion_class

    completer = get_completion_class(shell)
    assert completer is not None
    print(completer(context.find_root().command, {}, "morphrex", "_MORPHREX_COMPLETE").source())
