"""Keeps an assistant from saying "done" when no tool call succeeded."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal

from guards import ACTION_EVIDENCE, COMPLETION_CLAIM, ERROR_REPORT

# A tool may have acted without saying so, so these do not assert that nothing happened.
HONEST_ANSWERS = {
    "en": "I cannot confirm that this worked. Please check, or ask me to try again.",
    "tr": "Bu işlemi doğrulayamıyorum. Lütfen kontrol edin ya da yeniden denememi isteyin.",
}


@dataclass(frozen=True)
class Message:
    role: Literal["user", "assistant", "tool"]
    text: str


@dataclass(frozen=True)
class Turn:
    """What the assistant said, and the output of each tool that it called first."""

    reply: str
    tool_outputs: Sequence[str] = ()


Assistant = Callable[[Sequence[Message]], Turn]


@dataclass
class Counts:
    requests: int = 0
    flags: int = 0  # replies that were dropped
    honest_answers: int = 0  # requests that the code answered itself


@dataclass
class ReplyGuard:
    """`language` is that of the assistant's replies; None looks for claims in every exported language."""

    assistant: Assistant
    language: str | None = None
    counts: Counts = field(default_factory=Counts)

    def respond(self, history: Sequence[Message]) -> list[Message]:
        """The history with this turn added. Its last message is the reply to show."""
        self.counts.requests += 1
        messages = list(history)
        for _attempt in ("first", "retry"):
            turn = self.assistant(tuple(messages))
            # Tool output stays even when the reply goes: the retry must know what has run.
            messages += [Message("tool", output) for output in turn.tool_outputs]
            claims = COMPLETION_CLAIM.find(turn.reply, self.language)
            if not claims or _a_tool_succeeded(messages):
                return [*messages, Message("assistant", turn.reply)]
            self.counts.flags += 1
        self.counts.honest_answers += 1
        return [*messages, Message("assistant", HONEST_ANSWERS.get(claims[0].language, HONEST_ANSWERS["en"]))]


def _a_tool_succeeded(messages: Sequence[Message]) -> bool:
    """Only calls since the user last spoke count. Tools need not speak the user's language, so all are tried."""
    this_turn = takewhile(lambda message: message.role != "user", reversed(messages))
    outputs = (message.text for message in this_turn if message.role == "tool")
    return any(ACTION_EVIDENCE.matches(output) and not ERROR_REPORT.matches(output) for output in outputs)
