"""JSON with errors that name their place and cause."""

from __future__ import annotations

import json

from morphrex.errors import Diagnostic, InputError, Position
from morphrex.files import SURROGATE

# Not strict: a raw tab in a string has only one meaning.
DECODER = json.JSONDecoder(strict=False)


def parse_json(source: str, file: str, first_line: int, mend: str) -> object:
    try:
        return DECODER.decode(source)
    except json.JSONDecodeError as error:
        raise json_error(error, Position(file, first_line + error.lineno - 1, error.colno), mend) from None
    except (RecursionError, ValueError) as error:
        raise json_error(error, Position(file, first_line, 1), mend) from None


def json_error(error: Exception, position: Position, mend: str) -> InputError:
    if not isinstance(error, json.JSONDecodeError):
        cause = "nested too deeply" if isinstance(error, RecursionError) else "a number has too many digits"
        return InputError(Diagnostic(f"unreadable JSON: {cause}", position, mend))
    if error.doc[error.pos : error.pos + 1] in tuple("'‘’“”„"):
        mend = 'JSON takes only straight double quotes (") around keys and texts'
    return InputError(Diagnostic(f"broken JSON: {error.msg.removesuffix(' at')}", position, mend))


def refuse_half_characters(text: str, source_line: str, file: str, line: int) -> None:
    """JSON can spell a lone surrogate, but no engine can be handed one unchanged."""
    if half := SURROGATE.search(text):
        escape = f"\\u{ord(half[0]):04x}"
        position = Position(file, line, max(source_line.lower().rfind(escape), 0) + 1)
        mend = "the text was probably cut in the middle of an emoji: remove the escape, or restore its other half"
        raise InputError(Diagnostic(f"{escape} is half of a character (a lone surrogate)", position, mend))
