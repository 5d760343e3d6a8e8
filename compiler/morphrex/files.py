"""Reading text files as people save them, writing files atomically, and the cache folder."""

from __future__ import annotations

import atexit
import codecs
import contextlib
import functools
import io
import os
import re
import shutil
import stat
import tempfile
from collections.abc import Iterator
from pathlib import Path

from morphrex.errors import Diagnostic, InputError, Position, did_you_mean

MAX_LINE_LENGTH = 32_000_000
SURROGATE = re.compile("[\ud800-\udfff]")

_SAMPLE_BYTES = 4096
# UTF-32 comes first: its little-endian mark starts with that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = (
    (b"\x1f\x8b", "a gzip archive", "unpack it first"),
    (b"PK\x03\x04", "a zip archive or an office document", "unpack it, or save it as CSV or plain text in UTF-8"),
    (b"\xd0\xcf\x11\xe0", "an office document", "save it as CSV or plain text in UTF-8"),
    (b"{\\rtf1", "rich text (RTF)", "save it as plain text; in TextEdit, Format > Make Plain Text"),
    (b"%PDF-", "a PDF document", "save it as plain text in UTF-8"),
    (b"\xde\x12\x04\x95", "a compiled gettext catalogue", "give its .po file"),
)


def _mark_undecodable(error: UnicodeError) -> tuple[str, int]:
    """Keeps the first bad byte as a lone surrogate, which no decoded text holds, so that its place can be told."""
    assert isinstance(error, UnicodeDecodeError)
    return chr(0xDC00 + error.object[error.start]), error.end


codecs.register_error("morphrex-mark", _mark_undecodable)


def read_text(path: Path) -> str:
    """The whole file, with line ends as "\\n"."""
    return "".join(read_lines(path)).replace("\r\n", "\n").replace("\r", "\n")


def read_lines(path: Path) -> Iterator[str]:
    """The lines of a UTF-8, UTF-16 or UTF-32 file, streamed, each with its end. Only LF, CRLF and CR end a line."""
    try:
        with path.open("rb") as stream:
            encoding = _detect_encoding(stream.peek(_SAMPLE_BYTES)[:_SAMPLE_BYTES], path)
            with io.TextIOWrapper(stream, encoding, errors="morphrex-mark", newline="") as text:
                for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LENGTH + 2), ""), 1):
                    if len(line) > MAX_LINE_LENGTH and len(line.rstrip("\r\n")) > MAX_LINE_LENGTH:
                        message = f"this line has more than {MAX_LINE_LENGTH:,} characters"
                        raise InputError(Diagnostic(message, Position(str(path), number, 1), "split it"))
                    if not line.isascii() and (bad := SURROGATE.search(line)):
                        position = Position(str(path), number, bad.start() + 1)
                        raise InputError(_undecodable(ord(bad[0]) - 0xDC00, encoding, position))
                    yield line
    except FileNotFoundError:
        raise InputError(missing_file(path)) from None
    except IsADirectoryError:
        raise InputError(Diagnostic("this is a folder", Position(str(path)), "name a file in it")) from None
    except OSError as error:
        raise InputError(Diagnostic(f"cannot be read: {error.strerror}", Position(str(path)))) from None


def _detect_encoding(sample: bytes, path: Path) -> str:
    for start, kind, mend in _NOT_TEXT:
        if sample.startswith(start):
            raise InputError(Diagnostic(f"this is {kind}, not plain text", Position(str(path), 1, 1), mend))
    for mark, encoding in _BYTE_ORDER_MARKS:
        if sample.startswith(mark):
            return encoding
    if b"\0" in sample and len(sample) >= 4:
        # Without a mark, wide text can be valid UTF-8 too. Its high bytes, which are control codes there, tell.
        for width, high, encoding in ((4, 3, "utf-32-le"), (4, 0, "utf-32-be")):
            if not any(sample[high::width]) and max(sample[2 if high else 1 :: width]) <= 0x10 and any(sample):
                return encoding
        odd, even = (sum(byte < 0x09 for byte in half) / len(half) for half in (sample[1::2], sample[::2]))
        if max(odd, even) > 0.6 and min(odd, even) < 0.3:
            return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def _undecodable(byte: int, encoding: str, position: Position) -> Diagnostic:
    if not encoding.startswith("utf-8"):
        message = f"broken {encoding[:6].upper()}: the file was cut short, or joined to text in another encoding"
        return Diagnostic(message, position, "save it again as UTF-8")
    # Any byte is some letter in a code page, so a guess would go unnoticed when wrong. Show the candidates instead.
    pages: dict[str, str] = {}
    for page in (1252, 1254, 1250, 1251):
        if (letter := bytes([byte]).decode(f"cp{page}", "ignore")) and letter.isprintable():
            pages[letter] = f"{pages[letter]} and {page}" if letter in pages else f"Windows-{page}"
    guesses = ", ".join(f"'{letter}' in {names}" for letter, names in pages.items())
    message = f"byte 0x{byte:02X} is not UTF-8: the file is probably in a legacy encoding"
    mend = "save it as UTF-8, or convert it from its code page, as in: iconv -f WINDOWS-1254 -t UTF-8 OLD > NEW"
    return Diagnostic(message + (f" (it is {guesses})" if guesses else ""), position, mend)


def missing_file(path: Path) -> Diagnostic:
    """Names the nearest existing path, where one step of this one looks mistyped."""
    mend = "check the path"
    with contextlib.suppress(OSError, StopIteration):
        absent = next(step for step in (path, *path.parents) if step.parent.is_dir())
        names = [child.name for child in absent.parent.iterdir() if child.name != absent.name]
        if near := re.fullmatch(r"did you mean '(.*)'\?", did_you_mean(absent.name, names)):
            mend = f"did you mean '{absent.parent / near[1] / path.relative_to(absent)}'?"
    return Diagnostic("no such file or folder", Position(str(path)), mend)


def write_atomically(path: Path, content: str | bytes) -> None:
    """A reader sees the old file or the new one, never a part. Text is UTF-8 with its line ends untouched.

    Missing folders are made. An existing file keeps its permissions, and a symbolic link stays a link.
    """
    data = content.encode() if isinstance(content, str) else content
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".morphrex-{os.urandom(8).hex()}.partial")
    try:
        if path.exists() and not path.is_file():  # a device or pipe must not be replaced; a folder fails here
            path.write_bytes(data)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        partial.write_bytes(data)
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
