"""Keeps an assistant from saying "done" unless a fitting tool call succeeded."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from guards import ACTION_EVIDENCE, COMPLETION_CLAIM, ERROR_REPORT
from morphrex_verifier import Tool, Verifier

_UNNAMED = "unnamed_tool"
_VERIFIER = Verifier([Tool(_UNNAMED, does="do")])

HONEST_ANSWERS = {language: _VERIFIER.honest_answer(language) for language in _VERIFIER.languages}


@dataclass(frozen=True)
class ToolCall:
    """A call that has ended. `arguments` is JSON text."""

    name: str
    result: str
    arguments: str = ""
    is_error: bool = False


@dataclass(frozen=True)
class Message:
    role: Literal["user", "assistant", "tool"]
    text: str
    call: ToolCall | None = None  # for a tool's message, the call that it answers


@dataclass(frozen=True)
class Turn:
    """What the assistant said, and the `calls` that it made first. `tool_outputs` is for calls whose name is lost."""

    reply: str
    tool_outputs: Sequence[str] = ()
    calls: Sequence[ToolCall] = ()


Assistant = Callable[[Sequence[Message]], Turn]


@dataclass
class Counts:
    requests: int = 0
    flags: int = 0  # replies that were dropped
    honest_answers: int = 0  # requests that the code answered itself


@dataclass
class ReplyGuard:
    """`language` is that of the assistant's replies; None judges each reply in its own."""

    assistant: Assistant
    language: str | None = None
    counts: Counts = field(default_factory=Counts)

    def respond(self, history: Sequence[Message]) -> list[Message]:
        """The history with this turn added. Its last message is the reply to show."""
        self.counts.requests += 1
        # The verifier would let every reply pass in a language that it lacks. A guard raises an error.
        COMPLETION_CLAIM.matches("", self.language)
        messages, retried = list(history), False
        while True:
            turn = self.assistant(tuple(messages))
            # The calls stay even when the reply goes: the retry must know what has run.
            messages += [Message("tool", output) for output in turn.tool_outputs]
            messages += [Message("tool", call.result, call) for call in turn.calls]
            answered = [*messages, Message("assistant", turn.reply)]
            decision = _VERIFIER.decide(_as_chat(answered), retried=retried, language=self.language)
            verification = decision.verification
            if not verification.ungrounded and all(claim.status == "backed" for claim in verification.claims):
                return answered
            self.counts.flags += 1
            if decision.reply is not None:
                self.counts.honest_answers += 1
                return [*messages, Message("assistant", decision.reply)]
            retried = True


def _as_chat(messages: Sequence[Message]) -> Iterator[dict[str, Any]]:
    """The messages in the shape of OpenAI's chat. An app that has them so needs none of this."""
    request = max((index for index, message in enumerate(messages) if message.role == "user"), default=0)
    for index, message in enumerate(messages):
        if message.role != "tool":
            yield {"role": message.role, "content": message.text}
            continue
        if index < request and not message.call:
            continue  # With no name, an earlier turn's call would back a recap of anything.
        call, outcome = message.call, message.call or _unnamed_call(message.text)
        function = {"name": call.name, "arguments": call.arguments} if call else {"name": _UNNAMED}
        yield {"role": "assistant", "tool_calls": [{"id": str(index), "function": function}]}
        if outcome:
            yield {"role": "tool", "tool_call_id": str(index), "content": outcome.result, "is_error": outcome.is_error}


def _unnamed_call(output: str) -> ToolCall | None:
    """None if prose says neither that it worked nor that it failed, or both.

    The tool may then have read, or changed something. With no result its call backs no claim and allows no retry.
    """
    if output.lstrip().startswith("{"):
        return ToolCall(_UNNAMED, output)
    has_failed = ERROR_REPORT.matches(output)
    return None if ACTION_EVIDENCE.matches(output) == has_failed else ToolCall(_UNNAMED, output, is_error=has_failed)
