"""Users' text as string literals and comments.

All of it is ASCII, so neither an editor's normalisation nor a compiler's default encoding can change it.
"""

import re
from collections.abc import Callable

# Far below Java's 65,535 bytes for one constant, and short enough for any editor.
_PIECE_LENGTH = 1000

_UNSAFE_IN_STRING = re.compile(r'[^ -~]|["\\]')
_UNSAFE_IN_COMMENT = re.compile(r"""[^A-Za-z0-9 .,;:!?()'"%+=-]""")
_SHORT_ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"}


def swift_string(text: str) -> str:
    return _quoted(text, lambda code: f"\\u{{{code:x}}}")


def python_string(text: str) -> str:
    return _quoted(text, lambda code: f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}")


def utf16_string(text: str) -> str:
    """For TypeScript and Java. Java expands `\\u` before it parses, so quotes and line ends never take that form."""
    return _quoted(text, _utf16_escape)


def pieces(text: str) -> list[str]:
    return [text[start : start + _PIECE_LENGTH] for start in range(0, len(text), _PIECE_LENGTH)] or [""]


def doc_comment(text: str) -> str:
    """One line that cannot end a comment or open a tag. Markdown and Javadoc both render character references."""
    return _UNSAFE_IN_COMMENT.sub(lambda found: f"&#{ord(found[0])};", " ".join(text.split()))


def _quoted(text: str, escape: Callable[[int], str]) -> str:
    return '"' + _UNSAFE_IN_STRING.sub(lambda found: _SHORT_ESCAPES.get(found[0]) or escape(ord(found[0])), text) + '"'


def _utf16_escape(code: int) -> str:
    if code <= 0xFFFF:
        return f"\\u{code:04x}"
    high, low = divmod(code - 0x10000, 0x400)
    return f"\\u{0xD800 + high:04x}\\u{0xDC00 + low:04x}"
