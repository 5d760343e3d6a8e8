"""Sizes past which an engine refuses a regex, crashes or, worst, silently matches wrongly."""

import functools
import re
from dataclasses import dataclass
from typing import NamedTuple

_CHARACTER = r"\\[uxpPN]\{[^}]*\}|\\x..|\\u....|\\.|."
_TOKEN = re.compile(rf"\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?(?:<?[=!]|:)|\{{[\d,]+\}}|{_CHARACTER}", re.DOTALL)
_MEMBER = re.compile(rf"(?:{_CHARACTER})(?:-(?:{_CHARACTER}))?", re.DOTALL)
_BEYOND_ASCII = re.compile(r"[^\0-\x7f]|\\(?:x[^0-7]|[^\Wxtnr])")
# What Swift 6.3's Regex spends on each, found by filling a program up to its limit. Anything else takes one.
_INSTRUCTIONS = {"|": 2, "?": 4, "*": 7, "+": 7, "{": 7, "(?=": 6, "(?!": 6, "(": 2, "(?:": 0, ")": 0}


class Size(NamedTuple):
    """The measures of a regex that engines limit.

    `instructions` is an estimate, from above, of the length of Swift Regex's compiled program.
    """

    nesting: int
    classes: int
    instructions: int


@dataclass(frozen=True)
class Limits:
    """The largest regex that an engine takes. None means that no limit is known."""

    nesting: int | None = None
    classes: int | None = None
    instructions: int | None = None

    def refusal(self, regex: str) -> str:
        """Why the regex must not be run, or "" when it may."""
        size = measure(regex)
        for found, limit, what, mend in (
            (size.nesting, self.nesting, "groups nest {:,} deep", "flatten the choices"),
            (size.classes, self.classes, "{:,} character classes", "split the pattern"),
            (size.instructions, self.instructions, "about {:,} compiled instructions", "split the pattern"),
        ):
            if limit is not None and found > limit:
                return f"{what.format(found)}, past this engine's limit of {limit:,}; {mend}"
        return ""


@functools.lru_cache(maxsize=64)
def measure(regex: str) -> Size:
    depth = deepest = classes = instructions = 0
    for token in _TOKEN.findall(regex):
        if token[0] == "[":
            classes += 1
            instructions += _class_instructions(token)
            continue
        depth += (token[0] == "(") - (token == ")")
        deepest = max(deepest, depth)
        instructions += _INSTRUCTIONS.get("{" if token[0] == "{" else token, 1)
    return Size(deepest, classes, instructions)


@functools.lru_cache(maxsize=1024)
def _class_instructions(token: str) -> int:
    """A class of ASCII alone is one bit set. Any other is compiled as a choice between its members."""
    if not _BEYOND_ASCII.search(token):
        return 1
    is_negated = token.startswith("[^")
    members = len(_MEMBER.findall(token[1 + is_negated : -1]))
    return 4 * members + (1 if is_negated else -3)
