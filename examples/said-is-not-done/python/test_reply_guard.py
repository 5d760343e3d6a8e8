import json
from pathlib import Path

import pytest
from guards import COMPLETION_CLAIM
from reply_guard import HONEST_ANSWERS, Counts, Message, ReplyGuard, ToolCall, Turn

SCENARIOS = json.loads((Path(__file__).parents[1] / "scenarios.json").read_text(encoding="utf-8"))
REQUEST = [Message("user", "Set a timer.")]


def calls_of(turn):
    return [ToolCall(c["name"], c["result"], c["arguments"], c["isError"]) for c in turn.get("calls", ())]


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["title"])
def test_scenario(scenario):
    history = [Message(**message) for message in scenario["history"]]
    turns = [Turn(turn["reply"], turn["tools"], calls_of(turn)) for turn in scenario["turns"]]
    seen = []

    def assistant(messages):
        seen.append(list(messages))
        return turns[len(seen) - 1]

    guard = ReplyGuard(assistant)
    result = guard.respond(history)

    expected = list(history)
    for turn, messages in zip(turns, seen, strict=True):
        assert messages == expected
        expected += [Message("tool", output) for output in turn.tool_outputs]
        expected += [Message("tool", call.result, call) for call in turn.calls]
    honest = scenario.get("honest")
    assert result == [*expected, Message("assistant", HONEST_ANSWERS[honest] if honest else turns[-1].reply)]
    assert guard.counts == Counts(1, scenario["flags"], 1 if honest else 0)


def test_counts_add_up_across_requests():
    guard = ReplyGuard(lambda history: Turn("Your timer has been set."))
    guard.respond(REQUEST)
    guard.respond(REQUEST)
    assert guard.counts == Counts(requests=2, flags=4, honest_answers=2)


def test_an_honest_answer_claims_nothing():
    assert sorted(HONEST_ANSWERS) == list(COMPLETION_CLAIM.languages)
    assert not any(COMPLETION_CLAIM.matches(answer) for answer in HONEST_ANSWERS.values())


def test_a_guard_that_cannot_look_lets_nothing_through():
    with pytest.raises(ValueError, match="no language"):
        ReplyGuard(lambda history: Turn("Hello."), language="xx").respond(REQUEST)
