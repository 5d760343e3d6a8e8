"""Reads and writes tools.yaml, in which an app says what each of its tools does."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from morphrex.errors import Problems
from morphrex.runtime.verifier.tools import Deed, Tool
from morphrex.spec import yaml_nodes
from morphrex.spec.fields import Fields
from morphrex.spec.verifier_keys import TOOL_KEYS, TOOLS_KEYS
from morphrex.spec.verifier_meanings import known_name, read_fields
from morphrex.spec.yaml_nodes import Scalar


def read_tools(path: Path, meanings: Mapping[str, Any]) -> list[Tool]:
    problems = Problems()
    fields = read_fields(path, "a list of tools", TOOLS_KEYS, problems)
    if "tools" not in fields:
        fields.require("tools")
    section = fields.fields("tools")
    tools = [_tool(section, name, meanings) for name in section]
    problems.raise_any()
    return tools


def _tool(section: Fields, name: str, meanings: Mapping[str, Any]) -> Tool:
    problems, node, key = section.problems, section.values[name], section.keys[name]
    if not isinstance(node, yaml_nodes.Mapping):
        node = yaml_nodes.Mapping(((Scalar("does", key.position), node),), key.position)
    fields = Fields(node, f"the tool '{name}'", problems, TOOL_KEYS)

    def names(key: str, what: str) -> tuple[str, ...]:
        words = (Scalar(word.text.strip(","), word.position) for word in fields.words(key))
        return tuple(known_name(word, meanings[f"{what}s"], what, problems) for word in words if word.text)

    does, things, side_effects = names("does", "action"), names("things", "thing"), names("side_effects", "action")
    tool = Tool(name, does, things, side_effects, fields.text("shell_argument"), fields.text("action_argument"))
    if not (does or tool.shell_argument or tool.action_argument):
        problems.add(
            f"the tool '{name}' does not say what it does", key.position, "give an action, such as send or read"
        )
    return tool


def tools_text(deeds: Mapping[str, Deed]) -> str:
    """A tools.yaml that declares each tool to be what the verifier took it for."""
    lines = ["format: 1", "tools:" if deeds else "tools: {}"]
    for name, deed in sorted(deeds.items()):
        is_shell, is_read = bool(deed.shell_argument), deed.actions == {"read"} and not deed.action_argument
        lists = {
            "does": deed.actions,
            "things": deed.things or deed.mentioned,
            "side_effects": deed.side_effects - deed.actions,
        }
        fields = [f"{key}: [{', '.join(sorted(names))}]" for key, names in lists.items() if names and not is_shell]
        arguments = {"shell_argument": deed.shell_argument, "action_argument": deed.action_argument}
        fields += [f"{key}: {_quoted(argument)}" for key, argument in arguments.items() if argument]
        source = "nothing tells what it does" if deed.source == "nothing" else f"by its {deed.source}"
        lines.append(f"  {_quoted(name)}: {'read' if is_read else '{' + ', '.join(fields) + '}'}  # {source}")
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    return text if re.fullmatch(r"\w[\w.-]*", text) else json.dumps(text, ensure_ascii=not text.isprintable())
