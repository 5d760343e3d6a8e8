"""What every command needs from the terminal."""

import sys
from collections.abc import Callable

from morphrex.errors import InputError


def run_guarded(command: Callable[[], object]) -> None:
    try:
        command()
    except InputError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
