"""The texts of a chat log, in the shapes of OpenAI (chat completions and Responses) and Anthropic."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

ROLES = ("assistant", "user", "system", "tool")
_OTHER_NAMES = {"developer": "system", "function": "tool", "human": "user", "ai": "assistant", "model": "assistant"}
# Messages stand under these keys of a request, a response, a line of a batch, or a log's own wrapper.
_WRAPPERS = ("request", "messages", "input", "items", "response", "result", "body", "choices", "message", "output")
_TEXT_BLOCKS = {"text": "text", "input_text": "text", "output_text": "text", "refusal": "refusal"}


class ChatShapeError(Exception):
    """A part of a chat log has a shape that is not known, so its text would be lost."""


def role_named(name: str) -> str:
    name = name.strip().lower()
    return _OTHER_NAMES.get(name, name)


def is_chat(value: object) -> bool:
    """Whether this is a message, or holds some."""
    if isinstance(value, list):
        return any(map(is_chat, value))
    if not isinstance(value, dict):
        return False
    if "role" in value or _is_tool_item(value) or value.get("messages") == []:
        return True
    return any(is_chat(value.get(key)) for key in _WRAPPERS)


def chat_texts(value: object, roles: Sequence[str]) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Each text of these roles, or else of the assistant, with its message."""
    wanted = {role_named(role) for role in roles} or {"assistant"}
    for role, text, message in _texts(value):
        if role in wanted:
            yield text, message
        elif role not in ROLES and not roles:
            raise ChatShapeError(f"the role '{role[:40]}' is not known; name the roles to read with --role")


def _texts(value: object) -> Iterator[tuple[str, str, Mapping[str, Any]]]:
    if isinstance(value, list):
        for item in value:
            yield from _texts(item)
    elif not isinstance(value, dict) or not is_chat(value):
        # Responses has items of many types that are no message, and a failed request has no message at all.
        if not (isinstance(value, dict) and value.get("type", "message") != "message"):
            raise ChatShapeError("a message has no 'role'")
    elif "role" in value:
        if not value.keys() & {"content", "tool_calls", "function_call", "refusal"} and len(value) > 1:
            raise ChatShapeError("a message has no 'content'")
        for key in ("content", "refusal"):
            yield from _content(value.get(key), role_named(str(value["role"])), value)
    elif _is_tool_item(value):
        yield from _content(value.get("output"), "tool", value)
    else:
        for key, role in (("system", "system"), ("instructions", "system"), ("input", "user")):
            if not is_chat(value.get(key)):
                yield from _content(value.get(key), role, {})
        for key in _WRAPPERS:
            if is_chat(value.get(key)):
                yield from _texts(value[key])
            elif key in ("response", "output") and isinstance(value.get(key), str):
                yield from _content(value[key], "assistant", {})


def _content(content: object, role: str, message: Mapping[str, Any]) -> Iterator[tuple[str, str, Mapping[str, Any]]]:
    """Each text block is a text of its own. Calls, images and thinking are none."""
    for block in content if isinstance(content, list) else [content]:
        if isinstance(block, str):
            if block.strip():
                yield role, block, message
        elif isinstance(block, dict) and (kind := str(block.get("type", "text"))) in _TEXT_BLOCKS:
            if _TEXT_BLOCKS[kind] in block:
                text = block[_TEXT_BLOCKS[kind]]
                # OpenAI's Assistants keep a text beside its annotations.
                yield from _content(
                    text["value"] if isinstance(text, dict) and "value" in text else text, role, message
                )
            elif role == "assistant":
                raise ChatShapeError("a block of the assistant's content has no 'text'")
        elif isinstance(block, dict) and block["type"] == "tool_result":
            yield from _content(block.get("content"), "tool", message)
        elif not isinstance(block, dict | None) and role == "assistant":
            raise ChatShapeError("the assistant's content is not a string")


def _is_tool_item(value: Mapping[str, object]) -> bool:
    """A call, its result or the model's reasoning, which Responses lists beside the messages."""
    return str(value.get("type")).endswith(("_call", "_call_output", "reasoning"))
