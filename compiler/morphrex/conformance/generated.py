"""Keeps the check's outputs from replacing a file that someone else made."""

import contextlib
from pathlib import Path

from morphrex.errors import Diagnostic, InputError, Position


def require_generated(path: Path, mark: str) -> None:
    """Raises `InputError` unless the file is absent, empty, or has `mark` near its start."""
    with contextlib.suppress(OSError):  # writing the file will report what is wrong with the path
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(300)
            if start and mark.encode() not in start:
                message = "this file exists, and morphrex did not generate it"
                raise InputError(Diagnostic(message, Position(str(path)), "move it away, or choose another place"))
