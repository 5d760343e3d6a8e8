"""A program written against the guard of morphrex 0.1.0. It is frozen: fix the guard, never this file."""

import pytest
from guards import ACTION_EVIDENCE, COMPLETION_CLAIM, ERROR_REPORT
from reply_guard import HONEST_ANSWERS, Assistant, Counts, Message, ReplyGuard, Turn

CLAIM, WORKED, FAILED = "Your timer has been set.", "Timer created successfully.", "Error: permission denied."


def test_a_retry_sees_the_failure_and_not_the_claim():
    turns, seen, counts = [Turn(CLAIM, [FAILED]), Turn(reply=CLAIM, tool_outputs=(WORKED,))], [], Counts()
    assistant: Assistant = lambda history: seen.append(history) or turns.pop(0)  # noqa: E731
    history = ReplyGuard(assistant, "en", counts).respond(history=[Message(role="user", text="Set a timer.")])
    assert history[1:] == [Message("tool", FAILED), Message("tool", WORKED), Message("assistant", CLAIM)]
    assert seen == [tuple(history[:1]), tuple(history[:2])]
    assert counts == Counts(requests=1, flags=1, honest_answers=0)


def test_the_honest_answer():
    guard = ReplyGuard(assistant=lambda history: Turn(CLAIM), language=None)
    answer = guard.respond([Message("user", "Set a timer.")])[-1].text
    assert answer == HONEST_ANSWERS["en"] == "I cannot confirm that this worked. Please check, or ask me to try again."
    assert (guard.counts, sorted(HONEST_ANSWERS)) == (Counts(1, 2, 1), ["en", "tr"])


def test_an_unknown_language_is_an_error():
    with pytest.raises(ValueError, match="no language"):
        ReplyGuard(lambda history: Turn("Hello."), language="xx").respond([])


def test_the_guards_are_still_exported():
    assert COMPLETION_CLAIM.matches(CLAIM) and ACTION_EVIDENCE.matches(WORKED) and ERROR_REPORT.matches(FAILED)
