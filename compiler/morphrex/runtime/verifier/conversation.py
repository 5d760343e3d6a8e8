"""Turns, read from messages in the shapes of OpenAI's chat and Responses, of Anthropic and of LangChain."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

MISSING: Any = object()
"""The result of a call that has not answered. `None` is an answer."""

_ROLES = {"human": "user", "ai": "assistant", "developer": "system", "function": "tool"}
_TEXT_BLOCKS = ("text", "input_text", "output_text", "refusal")
_SILENT_BLOCKS = ("thinking", "redacted_thinking", "reasoning", "image", "audio", "compaction")
_SILENT_ITEMS = ("reasoning", "item_reference", "compaction", "mcp_list_tools")


class ConversationError(ValueError):
    """A message or a tool is malformed, or of an unknown shape."""


class Call:
    """One call of a tool. `arguments` and `result` may be text, or anything that JSON can hold."""

    def __init__(
        self, name: str, arguments: object = "", result: object = MISSING, *, is_error: bool = False, id: str = ""
    ) -> None:
        self.name, self.id, self.arguments = name, id, as_text(arguments)
        self.result = None if result is MISSING else as_text(result)
        self.is_error = is_error or isinstance(result, BaseException)

    def __repr__(self) -> str:
        return f"<Call {self.id} of {self.name}>"


@dataclass
class Turn:
    """A user's message, and all that happened up to the last reply before the next one."""

    request: str = ""
    calls: list[Call] = field(default_factory=list)
    reply: str = ""
    context: list[str] = field(default_factory=list)
    """System messages and citations, in which a link may also be found."""
    fault: str = ""
    """Why the turn cannot be trusted to be whole."""
    first_message: int = 0


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    try:
        return json.dumps(value, ensure_ascii=False, sort_keys=True, separators=(",", ":"), default=_plain)
    except RecursionError:
        raise ConversationError("a value is nested too deeply") from None
    except (TypeError, ValueError):  # Its keys are not all text, or it holds itself.
        return repr(value)


def _plain(value: Any) -> object:
    return value.model_dump() if hasattr(value, "model_dump") else str(value)


def as_mapping(value: Any, what: str) -> Mapping[str, Any]:
    """The SDKs' own objects are pydantic models."""
    value = value.model_dump() if hasattr(value, "model_dump") else value
    if not isinstance(value, Mapping):
        raise ConversationError(f"{what} is not an object")
    return value


def text_field(item: Mapping[str, Any], *keys: str) -> str:
    """The first of these fields that holds text."""
    return next((item[key] for key in keys if isinstance(item.get(key), str) and item[key]), "")


def read_turns(messages: Iterable[object]) -> list[Turn]:
    if isinstance(messages, (str, bytes, Mapping)) or not isinstance(messages, Iterable):
        raise ConversationError("there is no list of messages")
    reader = _TurnReader()
    for reader.index, message in enumerate(messages):
        try:
            reader.read(as_mapping(message, "it"))
        except ConversationError as error:
            raise ConversationError(f"message {reader.index + 1}: {error}") from None
    return reader.turns


def without_replies(messages: list[Any], start: int) -> list[Any]:
    """The messages, less all that the assistant said from `start` on. Its calls and their results stay."""
    kept = messages[:start]
    for message in messages[start:]:
        item = as_mapping(message, "a message")
        if _role(item) != "assistant":
            kept.append(message)
            continue
        blocks = [block for block in _blocks(item.get("content")) if block.get("type") not in _TEXT_BLOCKS]
        if item.get("tool_calls") or item.get("function_call") or any(map(_is_call_block, blocks)):
            kept.append({**item, "content": blocks or ""})
    return kept


def _role(item: Mapping[str, Any]) -> str:
    role = text_field(item, "role", "type")
    return _ROLES.get(role, role)


def _blocks(content: object) -> list[Mapping[str, Any]]:
    if content is None:
        return []
    parts = content if isinstance(content, (list, tuple)) else [content]
    return [{"type": "text", "text": part} if isinstance(part, str) else as_mapping(part, "content") for part in parts]


def _is_call_block(block: Mapping[str, Any]) -> bool:
    return text_field(block, "type").endswith("tool_use")


def _result_text(content: object) -> str:
    """Text blocks are only a wrapping."""
    if isinstance(content, list) and all(isinstance(p, Mapping) and p.get("type") in _TEXT_BLOCKS for p in content):
        return "\n".join(text_field(part, "text") for part in content)
    return as_text(content)


class _TurnReader:
    def __init__(self) -> None:
        self.turns = [Turn()]
        self.index = 0
        self.has_answered = False

    def read(self, item: Mapping[str, Any]) -> None:
        role = _role(item)
        if role == "user":
            self.user(item)
        elif role == "assistant":
            self.assistant(item)
        elif role == "system":
            self.turns[-1].context += [text_field(block, "text") for block in _blocks(item.get("content"))]
        elif role == "tool":
            self.result(text_field(item, "tool_call_id"), item, "content")
        elif role.endswith("_call_output"):
            self.result(text_field(item, "call_id", "id"), item, "output")
        elif role.endswith("_call"):
            self.call_item(item, role)
        elif role not in _SILENT_ITEMS:
            raise ConversationError(f"unknown role or type '{role[:40]}'" if role else "it has no role and no type")

    def user(self, item: Mapping[str, Any]) -> None:
        if item.get("content") is None:
            raise ConversationError("it has no content")
        blocks = _blocks(item["content"])
        results = [block for block in blocks if block.get("type") == "tool_result"]
        for block in results:
            self.result(text_field(block, "tool_use_id"), block, "content")
        if self.has_answered and not results:
            self.turns.append(Turn(first_message=self.index))
            self.has_answered = False
        said = [self.turns[-1].request, *(text_field(block, "text") for block in blocks)]
        self.turns[-1].request = "\n".join(filter(None, said))

    def assistant(self, item: Mapping[str, Any]) -> None:
        if not any(key in item for key in ("content", "tool_calls", "function_call", "refusal")):
            raise ConversationError("it has no content and no calls")
        self.has_answered, said = True, ""
        listed = item.get("tool_calls") or ([item["function_call"]] if item.get("function_call") else [])
        if not isinstance(listed, (list, tuple)):
            raise ConversationError("tool_calls is not a list")
        for block in _blocks(item.get("content")):
            kind = text_field(block, "type")
            if kind in _TEXT_BLOCKS:
                if not isinstance(block.get("text", block.get("refusal")), str):
                    raise ConversationError("a text block has no text")
                said += text_field(block, "text", "refusal")
                self.turns[-1].context += [
                    as_text(block[key]) for key in ("annotations", "citations") if block.get(key)
                ]
            elif kind.endswith("tool_result"):
                self.result(text_field(block, "tool_use_id"), block, "content")
            elif _is_call_block(block) or kind.endswith("_call"):
                if not listed:  # LangChain has each call in both places.
                    self.call(text_field(block, "id"), text_field(block, "name"), block)
            elif kind not in _SILENT_BLOCKS:
                raise ConversationError(f"unknown type of content '{kind[:40]}'")
        for each in listed:
            outer = as_mapping(each, "a call")
            inner = as_mapping(outer.get("function") or outer.get("custom") or outer, "a call's function")
            self.call(text_field(outer, "id"), text_field(inner, "name"), inner)
        if said.strip(" \t\r\n"):
            self.turns[-1].reply = said

    def call_item(self, item: Mapping[str, Any], kind: str) -> None:
        """An item of Responses. A tool that the provider runs has its result in the same item."""
        self.has_answered = True
        is_own = kind in ("function_call", "custom_tool_call")
        name = text_field(item, "name") or ("" if is_own else kind[: -len("_call")])
        call = self.call(text_field(item, "call_id", "id"), name, item)
        if not is_own and "call_id" not in item and item.get("status") in (None, "completed", "failed"):
            call.is_error = item.get("status") == "failed" or bool(item.get("error"))
            call.result = as_text(item.get("error") or item.get("output") or item.get("results") or "")

    def call(self, id: str, name: str, item: Mapping[str, Any]) -> Call:
        if not name:
            raise ConversationError("a call has no name")
        given = (
            item[key] for key in ("arguments", "input", "args", "action", "operation") if item.get(key) is not None
        )
        self.turns[-1].calls.append(call := Call(name, next(given, ""), id=id))
        return call

    def result(self, id: str, item: Mapping[str, Any], key: str) -> None:
        """Some providers use one id many times, or none, so a result goes to the first such call that still waits."""
        name = text_field(item, "name")
        for turn in self.turns[:-3:-1]:
            for call in turn.calls:
                if call.result is None and (call.id == id if id else call.name == name or not (name or call.id)):
                    call.is_error = item.get("is_error") is True or item.get("isError") is True
                    call.is_error |= item.get("status") in ("error", "failed")
                    if key in item or call.is_error or item.get("type") == "tool_result":
                        call.result = _result_text(item.get(key, ""))
                    return
        self.turns[-1].fault = f"message {self.index + 1} is a result without its call"
