"""Sizes past which an engine refuses a regex, crashes or, worst, silently matches wrongly."""

import re
from dataclasses import dataclass

_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|[()]", re.DOTALL)


@dataclass(frozen=True)
class Limits:
    """None means that no limit is known."""

    nesting: int | None = None
    classes: int | None = None

    def refusal(self, regex: str) -> str:
        """Why the regex must not be run, or "" when it may."""
        nesting, classes = measure(regex)
        if self.nesting is not None and nesting > self.nesting:
            return f"groups nest {nesting} deep, past this engine's limit of {self.nesting}; flatten the choices"
        if self.classes is not None and classes > self.classes:
            return f"{classes:,} character classes, past this engine's limit of {self.classes:,}; split the pattern"
        return ""


def measure(regex: str) -> tuple[int, int]:
    """The deepest nesting of groups, and the number of character classes."""
    depth = deepest = classes = 0
    for token in _TOKEN.findall(regex):
        if token == "(":
            depth += 1
            deepest = max(deepest, depth)
        elif token == ")":
            depth -= 1
        elif token[0] == "[":
            classes += 1
    return deepest, classes
