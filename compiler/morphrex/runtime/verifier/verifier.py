"""The verifier's public face."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple

from morphrex.runtime.verifier.conversation import Call, ConversationError, Turn, read_turns, without_replies
from morphrex.runtime.verifier.judge import Judge
from morphrex.runtime.verifier.knowledge import Knowledge
from morphrex.runtime.verifier.stream import Stream
from morphrex.runtime.verifier.tools import Tool, Toolbox, read_offers
from morphrex.runtime.verifier.verification import Verification


class Decision(NamedTuple):
    """What to do with a reply."""

    reply: str | None
    """What to show the user: the reply itself, or the honest answer. None means that the model should try again."""
    retry: list[Any] | None
    """The history for that: it has the turn's real calls, and nothing that the assistant said in it."""
    verification: Verification

    @property
    def passed(self) -> bool:
        """Whether `reply` is the model's own."""
        return _may_pass(self.verification)


def _may_pass(verification: Verification) -> bool:
    return not verification.ungrounded and all(claim.status == "backed" for claim in verification.claims)


class BaseVerifier:
    """Checks each claim of a reply against the call that should back it. It calls no model and owns no loop.

    In each method, `messages` are in the shape of OpenAI's chat or Responses, of Anthropic or of LangChain. `tools` is
    the list that the model was given, and may be left out. With no `language`, a reply is judged in its own.
    """

    def __init__(self, knowledge: Knowledge, declared: Iterable[Tool] = ()) -> None:
        self.toolbox = Toolbox(knowledge, declared)
        self.languages = tuple(knowledge.codes)

    def verify(
        self, messages: Iterable[object], *, tools: Iterable[object] | None = None, language: str | None = None
    ) -> Verification:
        """Verifies the last turn. A malformed message raises ConversationError."""
        judge = self._judge(read_turns(messages), tools, language)
        return judge.verify(len(judge.turns) - 1)

    def verify_turns(
        self, messages: Iterable[object], *, tools: Iterable[object] | None = None, language: str | None = None
    ) -> list[tuple[Turn, Verification]]:
        judge = self._judge(read_turns(messages), tools, language)
        return [(turn, judge.verify(index)) for index, turn in enumerate(judge.turns)]

    def verify_reply(
        self,
        reply: str,
        calls: Iterable[Call] = (),
        *,
        request: str = "",
        tools: Iterable[object] | None = None,
        language: str | None = None,
    ) -> Verification:
        """Verifies a reply against plain calls. The user's `request` makes it more exact."""
        return self._judge([Turn(request, list(calls), reply)], tools, language).verify(0)

    def stream(
        self, messages: Iterable[object], *, tools: Iterable[object] | None = None, language: str | None = None
    ) -> Stream:
        """For the reply that is about to follow these messages."""
        return Stream(self._judge(read_turns(messages), tools, language))

    def decide(
        self,
        messages: Iterable[object],
        *,
        retried: bool = False,
        tools: Iterable[object] | None = None,
        language: str | None = None,
    ) -> Decision:
        """The policy: drop a false reply, retry once unless a change could be made twice, then answer honestly.

        A reply in a language that has no guard passes; its verdict says so.
        """
        messages = list(messages) if not isinstance(messages, (str, dict)) else messages
        judge = self._judge(read_turns(messages), tools, language)
        turn, verification = judge.turns[-1], judge.verify(len(judge.turns) - 1)
        if _may_pass(verification):
            return Decision(turn.reply, None, verification)
        if verification.safe_to_retry and not retried:
            return Decision(None, without_replies(list(messages), turn.first_message), verification)
        users = self.toolbox.knowledge.guess(turn.request) if judge.fixed_languages is None else []
        return Decision(self.honest_answer(users[0] if len(users) == 1 else verification.language), None, verification)

    def honest_answer(self, language: str | None = None) -> str:
        """`I cannot confirm that this worked`, in this language if there are words for it."""
        knowledge = self.toolbox.knowledge
        return knowledge.language(language if language in self.languages else knowledge.tool_language).honest_answer

    def _judge(self, turns: list[Turn], tools: Iterable[object] | None, language: str | None) -> Judge:
        if not (language is None or isinstance(language, str)):
            raise ConversationError("the language is not text")
        return Judge(turns, read_offers(tools or ()), self.toolbox, language)
