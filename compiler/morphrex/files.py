"""Reading text files, and writing them atomically."""

from pathlib import Path


def read_text(path: Path) -> str:
    """The whole file, with line ends as "\\n"."""
    return path.read_text(encoding="utf-8-sig")
