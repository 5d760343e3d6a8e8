"""Lists the files of a workspace's folders, in one way for patterns, packs, shared terms and the manifest."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from morphrex.errors import Diagnostic, InputError, Position

SPEC_SUFFIXES = (".yaml", ".yml")


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in SPEC_SUFFIXES


def is_misnamed_yaml(path: Path) -> bool:
    """Whether something follows the YAML suffix, as the .txt that some editors add."""
    return not is_yaml(path) and bool(re.search(r"\.ya?ml\b", path.name, re.IGNORECASE))


def yaml_files(folder: Path) -> list[Path]:
    """The YAML files directly in a folder, sorted. An absent folder has none."""
    return [path for path in _children(folder) if is_yaml(path) and not path.is_dir()]


def visible_files(folder: Path, above: tuple[Path, ...] = ()) -> Iterator[Path]:
    """The files at any depth, sorted. A linked folder is followed, unless it leads back to a folder `above`."""
    real = folder.resolve()
    if not any(passed.is_relative_to(real) for passed in above):
        for path in _children(folder):
            yield from visible_files(path, (*above, real)) if path.is_dir() else [path]


def shortened(path: Path) -> Path:
    """The path from the current folder, which messages and CI annotations want."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _children(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise InputError(Diagnostic(f"cannot be read: {error.strerror}", Position(str(shortened(folder))))) from None
