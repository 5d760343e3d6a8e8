"""docs/reference/commands.md names every command, flag, environment variable and JSON field."""

import re

import pytest

from manual.walkthrough import CHECKOUT
from morphrex.cli import morphrex
from morphrex.workbench.explain.results import ReasonKind
from workbench.specs import run_json, write_spec

DOCS = CHECKOUT / "docs"
_, *_PARTS = re.split(r"^## (.*)\n", (DOCS / "reference/commands.md").read_text("utf-8"), flags=re.MULTILINE)
SECTIONS = dict(zip(_PARTS[::2], _PARTS[1::2], strict=True))
CORPUS_FLAGS = "--format --field --role --exclude"


def flags_of(command):
    return {name for each in command.params for name in (*each.opts, *each.secondary_opts) if name.startswith("--")}


def keys_in(value):
    if isinstance(value, dict):
        return {*value, *keys_in(list(value.values()))}
    return {key for item in value for key in keys_in(item)} if isinstance(value, list) else set()


def test_each_command_has_a_section():
    assert {title.strip("`") for title in SECTIONS if title.startswith("`")} == set(morphrex.commands)


@pytest.mark.parametrize("name", morphrex.commands)
def test_a_section_has_the_flags_of_its_command_and_no_others(name):
    section = SECTIONS[f"`{name}`"].replace("[corpus flags]", CORPUS_FLAGS)
    assert set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", section)) == flags_of(morphrex.commands[name])


def test_each_environment_variable_is_listed():
    source = "".join(path.read_text("utf-8") for path in (CHECKOUT / "compiler").rglob("*.py"))
    read = set(re.findall(r'(?:environ\.get\(|environ\[|getenv\(|envvar=)"(\w+)"', source))
    assert {"MORPHREX_CACHE"} <= read <= set(re.findall(r"`(\w+)`", SECTIONS["Environment"]))


@pytest.mark.parametrize(
    "arguments",
    [
        "compile new.yaml",
        "explain new.yaml sending",
        "forms new.yaml",
        "forms new.yaml --count",
        "forms new.yaml --table",
        "diff old.yaml new.yaml",
    ],
)
def test_each_json_field_is_listed(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for path, verb in (("old.yaml", "save"), ("new.yaml", "send")):
        write_spec("en", f"terms:\n  t: {{verb: {verb}, with: Tense=Past}}\nmatch: <t>\ntrue_positives: sent", path)
    command, *rest = arguments.split()
    printed = keys_in(run_json(command, *rest, *["--no-manifest"] * (command == "diff")))
    assert set() < printed <= set(re.findall(r"`(\w+)`", SECTIONS[f"`{command}`"]))


def test_each_reason_of_explain_is_listed():
    listed = re.findall(r"^\| `([\w-]+)` \|", (DOCS / "how-to/workbench.md").read_text("utf-8"), re.MULTILINE)
    assert set(listed) == {kind.value for kind in ReasonKind}
