"""Reads one level of JSON or of a Python repr. Nothing is evaluated, and text that was cut short gives what it has."""

from __future__ import annotations

import re

from morphrex.runtime.verifier.text import BLANKS

MAX_DEPTH = 100

_STRING = r""""[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\]*(?:\\.[^'\\]*)*'?"""
_OUTER = re.compile(rf"""(?:[^"'\[\]{{}}(),:=]+|{_STRING})*""", re.DOTALL)
_NEXT_BRACKET = re.compile(rf"""(?:[^"'\[\]{{}}()]+|{_STRING})*(?:([\[{{(])|[\]}})]|\Z)""", re.DOTALL)
_OPENING = re.compile(r"[\[{]|[A-Za-z_]{0,60}\(")
_ESCAPE = re.compile(r"\\(u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|.)", re.DOTALL)


class TooDeepError(Exception):
    """The text is nested more than MAX_DEPTH deep."""


def members(text: str) -> list[tuple[str, str]] | None:
    """The keys and unread values of a mapping, a list or `Name(key=value)`. In a list the keys are empty.

    None means that the text is prose.
    """
    text = text.strip(BLANKS)
    if not (opening := _OPENING.match(text)):
        return None
    found: list[tuple[str, str]] = []
    key, is_open = None, True
    start = at = opening.end()
    while is_open:
        skipped = _OUTER.match(text, at)
        at = skipped.end() if skipped else at
        mark = text[at : at + 1]
        if mark in ("[", "{", "("):
            at = _after_brackets(text, at + 1)
            continue
        is_open = mark in (",", ":", "=")
        if mark == "," or not is_open:
            if value := text[start:at].strip(BLANKS):
                found.append((key or "", value))
            key, start = None, at + 1
        elif key is None:
            key, start = unquoted(text[start:at].strip(BLANKS)), at + 1
        at += 1
    return found if at >= len(text) or text[0] == "{" else None


def _after_brackets(text: str, inside: int) -> int:
    depth = 2
    for bracket in _NEXT_BRACKET.finditer(text, inside):
        depth += 1 if bracket.lastindex else -1
        if depth == 1:
            return bracket.end()
        if depth > MAX_DEPTH:
            raise TooDeepError
    return len(text)


def is_quoted(value: str) -> bool:
    return value[:1] in ('"', "'")


def unquoted(value: str) -> str:
    """The text of a quoted value. Any other value stays as it is."""
    if not is_quoted(value):
        return value
    inner = value[1:-1] if len(value) > 1 and value[-1] == value[0] else value[1:]
    return _ESCAPE.sub(_unescaped, inner)


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    if len(code) == 1:
        return {"n": "\n", "t": "\t", "r": "\r"}.get(code, code)
    return bytes.fromhex(code[1:].replace("\\u", "")).decode("utf-16-be", "replace")
