"""A corpus as the user names it: where it is, and how to read it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from morphrex.errors import Diagnostic, InputError, Position
from morphrex.files import STANDARD_INPUT, read_bytes, read_lines, read_text


@dataclass(frozen=True)
class Corpus:
    """A file, a folder or `-` (standard input), with the values of `--format`, `--field`, `--role` and `--exclude`.

    An empty value means the usual one. `content` holds the bytes of a pipe that must be read more than once.
    With `markdown`, what a text does not assert is blanked before it is searched.
    """

    path: str | Path
    format: str = ""
    field: str = ""
    roles: Sequence[str] = ()
    exclude: Sequence[str] = ()
    content: bytes | None = None
    markdown: bool = False

    def __post_init__(self) -> None:
        # One name where a list is due would else be taken letter by letter.
        roles, exclude = ([given] if isinstance(given, str) else given for given in (self.roles, self.exclude))
        object.__setattr__(self, "roles", tuple(role for each in roles for role in each.replace(",", " ").split()))
        object.__setattr__(self, "exclude", tuple(exclude))

    @classmethod
    def of(cls, source: CorpusSource) -> Corpus:
        return source if isinstance(source, Corpus) else cls(source)

    def __fspath__(self) -> str:
        return str(self.file)

    def __str__(self) -> str:
        return str(self.file)

    @property
    def file(self) -> Path:
        return Path(self.path)

    @property
    def suffix(self) -> str:
        """The suffix that tells the format, in lower case: `.log` for `app.log.2.gz`."""
        return Path(re.sub(r"(?<=\.log)[.-][\d-]+$", "", self.file.name.lower().removesuffix(".gz"))).suffix

    @property
    def is_pipe(self) -> bool:
        return self.file == STANDARD_INPUT or not os.path.isfile(self)  # noqa: PTH113 (Path raises on a long name)

    def kept(self) -> Corpus:
        """One that can be read again and again."""
        return replace(self, content=read_bytes(self.file)) if self.is_pipe and self.content is None else self

    def lines(self) -> Iterator[str]:
        return read_lines(self.file, self.content)

    def text(self) -> str:
        return read_text(self.file, self.content)

    def error(self, line: int, message: str, mend: str) -> InputError:
        return InputError(Diagnostic(message, Position(str(self), line, 1), mend))


CorpusSource = str | Path | Corpus


class NotACorpusError(InputError):
    """A `.json` or `.xml` file holds something else. In a folder, that makes it one more file that was not read."""
