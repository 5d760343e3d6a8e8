"""Reading text files as people save them, writing files atomically, and the cache folder."""

from __future__ import annotations

import atexit
import contextlib
import functools
import gzip
import io
import json
import os
import re
import shutil
import stat
import sys
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from morphrex.errors import Diagnostic, InputError, Position, did_you_mean

MAX_LINE_LENGTH = 32_000_000
MAX_WHOLE_FILE = 128_000_000
SURROGATE = re.compile("[\ud800-\udfff]")
STANDARD_INPUT = Path("-")

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_SAVE_AS_UTF8 = "save it as UTF-8 plain text; for example: iconv -f ITS-ENCODING -t UTF-8 OLD > NEW"


def read_text(path: Path, content: bytes | None = None, encoding: str = "utf-8") -> str:
    """The whole file, with line ends as "\\n"."""
    content = read_bytes(path) if content is None else content
    return "".join(read_pieces(path, content, encoding)).replace("\r\n", "\n").replace("\r", "\n")


def read_lines(path: Path, content: bytes | None = None) -> Iterator[str]:
    """The lines of a file, streamed, each with its end. Only LF, CRLF and CR end a line."""
    for number, line in enumerate(read_pieces(path, content), 1):
        if len(line) > MAX_LINE_LENGTH and len(line.rstrip("\r\n")) > MAX_LINE_LENGTH:
            message = f"this line has more than {MAX_LINE_LENGTH:,} characters"
            raise InputError(Diagnostic(message, Position(str(path), number, 1), "split it"))
        yield line


def read_pieces(path: Path, content: bytes | None = None, encoding: str = "utf-8") -> Iterator[str]:
    """The lines of a file, of which one past the limit comes in several pieces.

    `content` stands in for the file's bytes if they were read already. A byte order mark overrules `encoding`.
    """
    with _opened(path, content) as stream:
        # The answers that name a byte order are guesses at text without a mark, and can turn it into garbage.
        if (marked := json.detect_encoding(stream.peek(4)[:4])) in ("utf-8-sig", "utf-16", "utf-32"):
            encoding = marked
        text, number = io.TextIOWrapper(stream, encoding, errors="surrogateescape", newline=""), 1
        try:
            while piece := text.readline(MAX_LINE_LENGTH + 2):
                if ("\0" in piece or not piece.isascii()) and (bad := _NOT_TEXT.search(piece)):
                    raise InputError(_not_text(bad[0], encoding, Position(str(path), number, bad.start() + 1)))
                number += piece.endswith(("\n", "\r"))
                yield piece
        except UnicodeError:
            message = f"broken {encoding.upper()}: the file was cut short, or joined to text in another encoding"
            raise InputError(Diagnostic(message, Position(str(path)), _SAVE_AS_UTF8)) from None
        finally:
            with contextlib.suppress(ValueError):  # already closed
                text.detach()  # or it would close standard input


def read_bytes(path: Path) -> bytes:
    """The whole file, unpacked. The limit stops a small archive or an endless pipe from filling the memory."""
    content = bytearray()
    with _opened(path) as stream:
        while block := stream.read(io.DEFAULT_BUFFER_SIZE):
            content += block
            if len(content) > MAX_WHOLE_FILE:
                message = f"this must be read whole, and has more than {MAX_WHOLE_FILE:,} bytes"
                raise InputError(Diagnostic(message, Position(str(path)), "split it, or give it as a .jsonl file"))
    return bytes(content)


@contextlib.contextmanager
def _opened(path: Path, content: bytes | None = None) -> Iterator[io.BufferedReader]:
    """The bytes of a file, of standard input for `-`, or unpacked for `.gz`. A failure to read becomes bad input."""
    position = Position(str(path))
    try:
        stream: Any
        if content is not None:
            yield io.BufferedReader(io.BytesIO(content))
        elif path == STANDARD_INPUT:
            stream = sys.stdin.buffer if sys.stdin else io.BytesIO()
            yield stream if hasattr(stream, "peek") else io.BufferedReader(io.BytesIO(stream.read()))
        else:
            with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as stream:
                yield stream
    except FileNotFoundError:
        raise InputError(missing_file(path)) from None
    except IsADirectoryError:
        raise InputError(Diagnostic("this is a folder", position, "name a file in it")) from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        mend = "pack or copy it again; if it is not packed, take .gz off its name"
        raise InputError(Diagnostic(f"broken gzip: {error}", position, mend)) from None
    except OSError as error:
        raise InputError(Diagnostic(f"cannot be read: {error.strerror}", position)) from None


def _not_text(character: str, encoding: str, position: Position) -> Diagnostic:
    if character == "\0":
        message = "a NUL byte: this is not plain text, or it is UTF-16 or UTF-32 without a byte order mark"
    else:
        name = encoding.upper().removesuffix("-SIG")
        message = f"byte 0x{ord(character) & 0xFF:02X} is not {name}: this is in another encoding, or not plain text"
    return Diagnostic(message, position, _SAVE_AS_UTF8)


def missing_file(path: Path) -> Diagnostic:
    """Names the nearest existing path, where one step of this one looks mistyped."""
    mend = "check the path"
    with contextlib.suppress(OSError, StopIteration):
        absent = next(step for step in (path, *path.parents) if step.parent.is_dir())
        names = [child.name for child in absent.parent.iterdir() if child.name != absent.name]
        if near := re.fullmatch(r"did you mean '(.*)'\?", did_you_mean(absent.name, names)):
            mend = f"did you mean '{absent.parent / near[1] / path.relative_to(absent)}'?"
    return Diagnostic("no such file or folder", Position(str(path)), mend)


def write_atomically(path: Path, content: str | bytes | Iterable[bytes]) -> None:
    """A reader sees the old file or the new one, never a part. Text is UTF-8 with its line ends untouched.

    Missing folders are made. An existing file keeps its permissions, and a symbolic link stays a link.
    """
    data = content.encode() if isinstance(content, str) else content
    blocks = [data] if isinstance(data, bytes) else data
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".morphrex-{os.urandom(8).hex()}.partial")
    try:
        if path.exists() and not path.is_file():  # a device or pipe must not be replaced; a folder fails here
            with path.open("wb") as stream:
                stream.writelines(blocks)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as stream:
            stream.writelines(blocks)
        if target.exists():
            partial.chmod(stat.S_IMODE(target.stat().st_mode))
        partial.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        reason = "a part of its path is a file" if isinstance(error, FileExistsError) else error.strerror
        raise InputError(Diagnostic(f"cannot be written: {reason}", Position(str(path)))) from None
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


def cache_folder(name: str) -> Path:
    """An existing, writable folder under $MORPHREX_CACHE or the user's cache. Its contents may vanish between runs."""
    import platformdirs

    chosen = os.environ.get("MORPHREX_CACHE")
    folder = (Path(chosen).expanduser().absolute() if chosen else platformdirs.user_cache_path("morphrex")) / name
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    if chosen:
        mend = "set MORPHREX_CACHE to a folder that you can write to"
        raise InputError(Diagnostic("the cache folder cannot be written", Position(str(folder)), mend))
    return _folder_for_this_run(name)  # a read-only home, as in some containers, costs time but stops nothing


@functools.cache
def _folder_for_this_run(name: str) -> Path:
    folder = tempfile.mkdtemp(prefix="morphrex-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
