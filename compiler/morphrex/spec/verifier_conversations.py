"""Reads a language's verifier/conversations.yaml: the examples that hold the verifier to its expected answers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from morphrex.errors import Position, Problems
from morphrex.spec.fields import Fields
from morphrex.spec.verifier_keys import VERDICTS
from morphrex.spec.verifier_meanings import known_name, read_fields, verifier_files
from morphrex.spec.workspace import Workspace

_STEP_KEYS = ("user", "call", "result", "reply", "verdict", "ungrounded")


@dataclass(frozen=True)
class ExampleTurn:
    """The last turn of `messages`, which are in the shape of OpenAI's chat, and what the verifier should say of it."""

    name: str
    position: Position
    language: str
    messages: tuple[dict[str, Any], ...]
    verdict: str
    ungrounded: tuple[str, ...]


def read_conversations(language: str, workspace: Workspace, problems: Problems) -> list[ExampleTurn]:
    examples = []
    for path in verifier_files(workspace, "conversations", language):
        fields = read_fields(path, "the example conversations", ("format", "language", "conversations"), problems)
        fields.require("conversations")
        for name, key in (section := fields.fields("conversations")).keys.items():
            steps = [Fields(item, "a step", problems, _STEP_KEYS) for item in section.items(name)]
            if not (found := _expectations(name, language, steps)):
                problems.add(f"'{name}' expects nothing", key.position, "give its last reply a verdict")
            examples += found
    return examples


def _expectations(name: str, language: str, steps: list[Fields]) -> list[ExampleTurn]:
    messages: list[dict[str, Any]] = []
    examples = []
    for number, step in enumerate(steps, 1):
        if sum(key in step for key in ("user", "call", "reply")) != 1 or ("result" in step and "call" not in step):
            step.problems.add(
                "a step is a user, a call with its result, or a reply", step.position, "start each with '- '"
            )
        if "call" in step:
            tool, _, arguments = step.text("call").partition(" ")
            call = {"id": f"call_{number}", "function": {"name": tool, "arguments": arguments or "{}"}}
            messages.append({"role": "assistant", "tool_calls": [call]})
            if "result" in step:
                messages.append({"role": "tool", "tool_call_id": call["id"], "content": step.text("result")})
        else:
            role, key = ("user", "user") if "user" in step else ("assistant", "reply")
            messages.append({"role": role, "content": step.text(key)})
        if "verdict" in step:
            kinds = ("link", "version", "source")
            ungrounded = sorted({known_name(kind, kinds, "kind", step.problems) for kind in step.words("ungrounded")})
            verdict = step.choice("verdict", VERDICTS)
            examples.append(ExampleTurn(name, step.position, language, tuple(messages), verdict, tuple(ungrounded)))
    return examples
