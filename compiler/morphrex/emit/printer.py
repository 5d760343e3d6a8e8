"""From a regex tree to a string. Dialects differ only in how they write a character."""

from __future__ import annotations

import functools
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from morphrex.emit.regex_tree import Chars, Concat, Either, Letter, Look, Regex, Repeat, TextStart, children, runs

_NAMED = {"\t": r"\t", "\n": r"\n", "\r": r"\r"}
# Java counts a lookbehind's reach in UTF-16 units, unless a character outside the BMP stands literally after it.
# Without the group, .NET would repeat only the second of its two units, and so demand the first.
_COUNT_CODE_POINTS = "(?:\U00010000){0}"


def _portable(character: str) -> str:
    if character.isalnum() or character in " _":
        return character
    if ord(character) < 0x100:
        return _NAMED.get(character, f"\\x{ord(character):02x}")
    is_invisible = unicodedata.category(character)[0] in "ZC" and ord(character) < 0x10000
    return f"\\u{ord(character):04x}" if is_invisible else character


def _swift(character: str) -> str:
    return _portable(character) if character.isascii() and character != " " else f"\\u{{{ord(character):x}}}"


@dataclass(frozen=True)
class Dialect:
    """How one family of engines wants a regex written.

    With `splits_ranges`, a range may not end in a character that normalisation changes.

    `spends_size`: even one optional character is a choice, and a short range of letters is a list. `regex` resets every
    repeat at every attempt, and tests a list sooner than a range.
    """

    write: Callable[[str], str]
    splits_ranges: bool = False
    spends_size: bool = False


PORTABLE = Dialect(_portable)
_PORTABLE_AND_FAST = Dialect(_portable, spends_size=True)
_SHORT_RANGE = 12
SWIFT_REGEX = Dialect(_swift, splits_ranges=True)


def print_regex(node: Regex, dialect: Dialect = PORTABLE) -> str:
    return _print(node, dialect, False, bare=True)


def print_portable(node: Regex, is_thrifty: bool = False) -> str:
    """The one string for the engines that have a bounded lookbehind."""
    printed = _print(node, PORTABLE if is_thrifty else _PORTABLE_AND_FAST, False, bare=False)
    return printed + _COUNT_CODE_POINTS if _looks_far_behind(node) else printed


@functools.cache
def _looks_far_behind(node: Regex) -> bool:
    if isinstance(node, Look) and node.behind and node.item.longest > 1:
        return True
    return any(map(_looks_far_behind, children(node)))


@functools.cache
def _print(node: Regex, dialect: Dialect, in_lookbehind: bool, bare: bool) -> str:
    """The node as a string. With `bare`, brackets stand round it already."""
    match node:
        case TextStart():
            return "^"
        case Chars():
            return _print_chars(node, dialect)
        case Letter():
            return _print(node.spelled, dialect, in_lookbehind, bare)
        case Concat():
            return "".join(_print(item, dialect, in_lookbehind, False) for item in node.items)
        case Either():
            options = "|".join(_print(option, dialect, in_lookbehind, True) for option in node.options)
            return options if bare else f"(?:{options})"
        case Look():
            inner = _print(node.item, dialect, in_lookbehind or node.behind, True)
            return f"(?{'<' * node.behind}{'!' if node.negative else '='}{inner})"
        case Repeat():
            return _print_repeat(node, dialect, in_lookbehind)
    raise TypeError(node)


def _print_repeat(node: Repeat, dialect: Dialect, in_lookbehind: bool) -> str:
    item = node.item.spelled if isinstance(node.item, Letter) else node.item
    inner = _print(item, dialect, in_lookbehind, True)
    lazy = "?" * (node.lazy and not in_lookbehind)  # it makes no difference there, and ICU takes it for unbounded
    atom = inner if isinstance(item, Chars) else f"(?:{inner})"
    if node.most == 1 and not node.lazy and (dialect.spends_size or not isinstance(item, Chars)):
        return f"(?:{inner}|)"  # faster than `?` in both of Python's engines
    if node.most == 1:
        return f"{atom}?{lazy}"
    if in_lookbehind and item.shortest != item.longest:  # Java refuses a counted group of varying length there
        return atom * node.fewest + f"(?:{inner}" * (node.most - node.fewest) + "|)" * (node.most - node.fewest)
    return f"{atom}{{{node.most}}}" if node.fewest == node.most else f"{atom}{{{node.fewest},{node.most}}}{lazy}"


def _print_chars(node: Chars, dialect: Dialect) -> str:
    if not node.characters:
        return r"[\s\S]"  # only parts have this, never the one string
    if len(node.characters) == 1 and not node.negated:
        (only,) = node.characters
        return r"\x20" if only == " " else dialect.write(only)
    written = ""
    # `regex` tries the members in order, and most text is in lower case.
    for first, last in sorted(runs(node.characters), key=lambda run: not "a" <= run[1] <= "z"):
        low, high = ord(first), ord(last)
        while dialect.splits_ranges and low < high and not _is_stable(low):
            written, low = written + dialect.write(chr(low)), low + 1
        while dialect.splits_ranges and low < high and not _is_stable(high):
            written, high = written + dialect.write(chr(high)), high - 1
        while dialect.spends_size and chr(low).isalpha() and 1 < high - low < _SHORT_RANGE:
            written, low = written + dialect.write(chr(low)), low + 1
        written += dialect.write(chr(low)) + "-" * (high > low + 1) + dialect.write(chr(high)) * (high > low)
    return f"[{'^' * node.negated}{written}]"


def _is_stable(code_point: int) -> bool:
    return unicodedata.normalize("NFC", chr(code_point)) == chr(code_point)


def nesting(regex: str) -> int:
    """How deep the brackets of a regex go.

    It must have been printed here, where a bracket that is text is escaped by its code.
    """
    depth = deepest = 0
    for character in regex:
        depth += (character == "(") - (character == ")")
        deepest = max(deepest, depth)
    return deepest
