"""Verifies a reply while it is being written."""

from __future__ import annotations

from morphrex.runtime.markdown import blank_markdown
from morphrex.runtime.verifier.judge import OPENING, Judge
from morphrex.runtime.verifier.text import BLANKS, sentence_ends
from morphrex.runtime.verifier.verification import Verification


class Stream:
    """Takes the pieces of one reply, and gives back whole sentences that can no longer become an unbacked claim."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._reply = ""
        self._released = self._looked_at = 0

    def feed(self, piece: str) -> str:
        """The text that may now be shown."""
        self._reply += piece
        ends = _firm_ends(self._reply, self._looked_at)
        if not ends or ends[-1] <= self._looked_at:
            return ""
        self._looked_at = ends[-1]
        text = blank_markdown(self._reply)
        if self._judge.settled_language(text[: ends[-1] + 1]) is None and len(text) < OPENING:
            return ""
        return self._release(self._verify(), ends[-1])

    def finish(self) -> tuple[str, Verification]:
        """The last text that may be shown, and the verification of the whole reply.

        If that is not `ok`, the text stops before the first sentence at fault.
        """
        verification = self._verify()
        return self._release(verification, len(self._reply)), verification

    def _verify(self) -> Verification:
        self._judge.turns[-1].reply = self._reply
        return self._judge.verify(len(self._judge.turns) - 1)

    def _release(self, verification: Verification, end: int) -> str:
        faults = [claim.start for claim in verification.claims if claim.status != "backed"]
        faults += [each.start for each in verification.ungrounded if each.start >= 0]
        if faults and min(faults) < end:
            end = max((at for at in _firm_ends(self._reply, self._released) if at <= min(faults)), default=0)
        start, self._released = self._released, max(end, self._released)
        return self._reply[start : self._released]


def _firm_ends(text: str, start: int) -> list[int]:
    """The ends of sentences, from `start` on, that no phrase can cross.

    A phrase may go on after one line break, or after the stop of `3.` or `Dr.`, so the next sentence must be whole too.
    """
    ends = [start + end for end in sentence_ends(text[start:])]
    last_word = text[-80:].replace("\n", " ").rpartition(" ")[2]
    if last_word[-1:] in ("?", "!") and "." not in last_word and "/" not in last_word:
        ends.append(len(text))
    while ends:
        before = text[max(ends[-1] - 8, 0) : ends[-1]]
        word = before.rstrip(BLANKS).replace("\n", " ").rpartition(" ")[2]
        is_doubtful = word[-1:] == "." and (len(word) <= 4 or "." in word[:-1])
        is_open_line = before[-1] == "\n" and not before.endswith("\n\n") and word[-1:] not in (".", "!", "?")
        if not (is_doubtful or is_open_line):
            break
        ends.pop()
    return ends
