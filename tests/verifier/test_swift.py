"""The Swift verifier gives Python's answers, field for field."""

import json
import random

from morphrex.verifier.rows import python_engine
from verifier_cases import COMMANDS, FAILURES, FAULTS, MALFORMED, STREAMED, SUCCESSES, VERDICTS, chat, cuts, shapes

AWKWARD = [*"\"'\\{}[](),:=<>|&;#`\n .!?İΣßé\u0301😀", "\\u00e9", "\\ud83d\\ude00", "error", " and ", "www.a.b", "1.2"]


def conversations():
    yield from (row["messages"] for row in FAULTS)
    yield from (chat(*steps) for _, *steps in VERDICTS.values())
    yield from (chat("Send it.", ("send_message", {}, result), "I've sent it.") for result in FAILURES + SUCCESSES)
    yield from (chat("Push it.", ("shell", {"command": command}, ""), "I've pushed it.") for command in COMMANDS)
    yield from shapes("Error: full").values()


def damaged(value, random):
    """The same conversation with awkward characters put into its texts."""
    if isinstance(value, list):
        return [damaged(each, random) for each in value]
    if isinstance(value, dict):
        return {
            key: each if key in ("role", "type", "id", "tool_call_id") else damaged(each, random)
            for key, each in value.items()
        }
    for _ in range(random.randrange(3) if isinstance(value, str) else 0):
        at = random.randint(0, len(value))
        value = value[:at] + random.choice(AWKWARD) + value[at:]
    return value


def test_every_case_and_damaged_copies_of_it(verifier, swift_verifier):
    cases, source = list(conversations()), random.Random(14)
    cases += [damaged(case, source) for case in cases * 3] + list(MALFORMED.values())
    tools = [{"name": "send_message", "description": "Sends a message."}, {"function": {"name": "cancel_order"}}]
    jobs = [
        {"messages": case, "tools": source.choice([None, tools]), "language": source.choice([None, "en"])}
        for case in cases
    ]
    for job, ours, theirs in zip(jobs, python_engine(verifier)(jobs), swift_verifier(jobs), strict=True):
        assert ours == theirs, json.dumps(job)


def test_streams_release_the_same_text(verifier, swift_verifier):
    jobs = [
        {"messages": history, "language": language, "pieces": cuts(reply, random.Random(seed))}
        for history, language, reply in STREAMED
        for seed in range(4)
    ]
    for job, theirs in zip(jobs, swift_verifier.ask(jobs), strict=True):
        stream = verifier.stream(job["messages"], language=job["language"])
        released = [*map(stream.feed, job["pieces"])]
        rest, verification = stream.finish()
        assert theirs == {"released": [*released, rest], "turns": [verification.as_json()]}


def test_decisions_are_the_same(verifier, swift_verifier):
    cases = [*shapes("Error: full").values(), *(row["messages"] for row in FAULTS)]
    jobs = [{"messages": case, "retried": retried} for case in cases for retried in (False, True)]
    for job, theirs in zip(jobs, swift_verifier.ask(jobs), strict=True):
        ours = verifier.decide(job["messages"], retried=job["retried"])
        assert theirs == {"reply": ours.reply, "retry": ours.retry}
