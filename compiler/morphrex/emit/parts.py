r"""A pattern printed as parts, for engines that lack a lookbehind of varying length.

Offsets are code points. The loop that applies the parts, for one text:

1. `padded` is the text with "\n" in front. A branch's `body` consumes the one character before a match, then the
   match. So a body found in `padded` at (s, e) is the span (s, e - 1) of the text.
2. A branch's next match from offset p is the first that its body finds in `padded` from p on and whose `at_start`
   contexts all hold at s. When they do not hold, search again from s + 1.
3. Of the branches' next matches the leftmost wins, and the earlier branch on a tie. Report it, and go on from its
   end. A branch's next match stays valid for as long as it does not start before that end.

A context holds at offset i when searching its `regex` anywhere in the window gives `wanted`. The window is
text[i - before : i + after], filled up with "\n" on either side where the text is shorter.

For `swift-regex` the text is first disguised, since the body cannot look back from a mark to see whether it ends a
clause. Each code point from DISGUISE_OFFSET on becomes U+FFFD. Then every match of every one of the pattern's
`disguises`, which are branches that match one character, has DISGUISE_OFFSET added to its code point. Find them all
before changing any.
"""

from dataclasses import dataclass
from typing import Literal

PartsDialect = Literal["python-re", "swift-regex"]
DISGUISE_OFFSET = 0x100000


@dataclass(frozen=True)
class Context:
    """A test of the text around one offset."""

    regex: str
    before: int
    after: int
    wanted: bool


@dataclass(frozen=True)
class Branch:
    """Neighbouring match lines that share their contexts.

    `at_end` is empty for `python-re`, whose fixed-width lookbehinds do that job inside the body. For `swift-regex`
    these contexts must hold at the end of the match, as a part of the regex: when one fails, the body backtracks.
    """

    body: str
    at_start: tuple[Context, ...] = ()
    at_end: tuple[Context, ...] = ()


Parts = tuple[Branch, ...]
