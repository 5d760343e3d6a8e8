"""Reads what the verifier knows in no particular language: patterns/verifier/meanings.yaml and commands.yaml."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from typing import Any

from morphrex.errors import Problems, did_you_mean
from morphrex.runtime.verifier.text import key_of
from morphrex.spec.fields import Fields, split_words
from morphrex.spec.folders import shortened, yaml_files
from morphrex.spec.verifier_keys import ACTION_KEYS, COMMAND_LISTS, COMMANDS_KEYS, MEANINGS_KEYS, THING_KEYS
from morphrex.spec.workspace import VERIFIER_FOLDER, Workspace
from morphrex.spec.yaml_nodes import Scalar, read_yaml

VERIFIER_FORMAT = 1
_MOST_NAMES = 256  # The Swift verifier holds a set of them in so many bits.


def verifier_files(workspace: Workspace, stem: str, language: str = "") -> list[Path]:
    """The shipped file, and then the workspace's own, which adds to it."""
    folders = (root / "patterns" / language / VERIFIER_FOLDER for root in reversed(workspace.roots))
    return [file for folder in folders for file in yaml_files(folder) if file.stem == stem]


def read_fields(path: Path, what: str, known: Collection[str], problems: Problems) -> Fields:
    fields = Fields(read_yaml(shortened(path), problems), what, problems, known)
    fields.check_format(VERIFIER_FORMAT)
    return fields


def known_name(name: Scalar, known: Collection[str], what: str, problems: Problems) -> str:
    if name.text not in known:
        problems.add(f"unknown {what} '{name.text}'", name.position, did_you_mean(name.text, known))
    return name.text


def read_meanings(workspace: Workspace) -> dict[str, Any]:
    """As the plain data that `Knowledge` takes."""
    problems = Problems()
    layers = [
        read_fields(path, "the meanings", MEANINGS_KEYS, problems) for path in verifier_files(workspace, "meanings")
    ]
    actions, things = _entries(layers, "actions", ACTION_KEYS), _entries(layers, "things", THING_KEYS)

    def names(entries: list[Fields], key: str, known: Collection[str]) -> list[str]:
        what = "action" if known is actions else "thing"
        return [known_name(name, known, what, problems) for entry in entries for name in entry.words(key)]

    def setting(entries: list[Fields], key: str) -> str:
        return next((entry for entry in reversed(entries) if key in entry), entries[0]).choice(key)

    def pair(text: Scalar) -> list[str]:
        if len(words := split_words(text)) != 2:
            problems.add(f"'{text.text}' is not an action and a thing", text.position, "write two names: send money")
            return []
        return [known_name(words[0], actions, "action", problems), known_name(words[1], things, "thing", problems)]

    if len({*actions, *things}) > _MOST_NAMES:
        problems.add(f"there are more than {_MOST_NAMES} actions and things", layers[-1].position, "merge some")
    near = {name: names(entries, "near", things) for name, entries in things.items()}
    meanings = {
        "tool_language": next(filter(None, (layer.text("tool_language") for layer in reversed(layers)))),
        "actions": {
            name: {
                "rank": rank,
                "kind": setting(entries, "kind"),
                "light": setting(entries, "light") == "yes",
                **{key: names(entries, key, actions) for key in ("backed_by", "follows")},
                **{key: names(entries, key, things) for key in ("follows_as", "things")},
                "also": [pair(text) for entry in entries for text in entry.texts("also")],
            }
            for rank, (name, entries) in enumerate(actions.items())
        },
        "things": {
            name: {"kind": setting(entries, "kind"), "near": [o for o in things if o in near[name] or name in near[o]]}
            for name, entries in things.items()
        },
        **_commands(workspace, actions, things, problems),
    }
    problems.raise_any()
    return meanings


def _entries(layers: list[Fields], key: str, known: Collection[str]) -> dict[str, list[Fields]]:
    entries: dict[str, list[Fields]] = {}
    for section in (layer.fields(key) for layer in layers):
        for name in section:
            entries.setdefault(name, []).append(section.fields(name, known))
    return entries


def _commands(
    workspace: Workspace, actions: Collection[str], things: Collection[str], problems: Problems
) -> dict[str, Any]:
    lists: dict[str, list[str]] = {key: [] for key in COMMAND_LISTS}
    commands: dict[str, list[list[str]]] = {}
    program_things: dict[str, str] = {}
    for path in verifier_files(workspace, "commands"):
        fields = read_fields(path, "the commands", COMMANDS_KEYS, problems)
        for key, listed in lists.items():
            listed += [key_of(each.text) if key.endswith("_arguments") else each.text for each in fields.texts(key)]
        for name, action in (section := fields.fields("commands")).keys.items():
            for program, *words in (entry.text.split() for entry in section.texts(name)):
                commands.setdefault(program, []).append([known_name(action, actions, "action", problems), *words])
        for name, thing in (section := fields.fields("things")).keys.items():
            program_things |= {each.text: known_name(thing, things, "thing", problems) for each in section.texts(name)}
    return {"lists": lists, "commands": commands, "program_things": program_things}
