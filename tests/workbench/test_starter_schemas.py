"""The JSON Schemas, against the shipped files and against the readers."""

import json

import pytest
from click.testing import CliRunner
from jsonschema import Draft7Validator
from ruamel.yaml import YAML

from morphrex.cli import morphrex
from morphrex.cli.commands import schema as schema_command
from morphrex.resources import SHIPPED_ROOT
from morphrex.workbench.starter.schemas import SCHEMA_KINDS, schema

PATTERN = "language: tr\nabout: A word.\nmatch: [tamam]\n"


def faults(kind, text):
    """YAML is loaded as an editor loads it, with numbers and truth values."""
    return [error.message for error in Draft7Validator(schema(kind)).iter_errors(YAML(typ="safe").load(text))]


def kind_of(path):
    if path.name == "manifest.yaml":
        return "manifest"
    if path.parent.name == "verifier":
        return "vocabulary"
    return "pack" if path.parent.parent.name == "languages" else "shared" if path.parent.name == "shared" else "pattern"


def objects_in(node):
    if isinstance(node, dict):
        yield node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from objects_in(child)


def test_the_command_offers_every_kind():
    assert schema_command.SCHEMA_CHOICES == SCHEMA_KINDS


@pytest.mark.parametrize("kind", SCHEMA_KINDS)
def test_the_printed_schema_is_sound_stands_alone_and_describes_every_key(kind):
    printed = json.loads(CliRunner().invoke(morphrex, ["schema", kind]).stdout)
    Draft7Validator.check_schema(printed)
    referred = {each["$ref"].rpartition("/")[2] for each in objects_in(printed) if "$ref" in each}
    assert referred == set(printed["definitions"])
    for key, value in (pair for each in objects_in(printed) for pair in each.get("properties", {}).items()):
        target = printed["definitions"][value["$ref"].rpartition("/")[2]] if "$ref" in value else value
        assert target.get("description"), key


def test_every_shipped_and_generated_file_is_valid(tmp_path):
    CliRunner().invoke(morphrex, ["init", str(tmp_path)])
    places = ("patterns/**/*.yaml", "corpora/manifest.yaml", "examples/*/patterns/**/*.yaml")
    files = [file for root in (SHIPPED_ROOT, tmp_path) for place in places for file in root.glob(place)]
    files = [file for file in files if file.parent.name != "verifier" or file.stem == "words"]
    assert set(map(kind_of, files)) == set(SCHEMA_KINDS) - {"tools"}
    assert {file: found for file in files if (found := faults(kind_of(file), file.read_text("utf-8")))} == {}


def test_words_that_an_editor_takes_for_numbers_are_valid():
    assert faults("pattern", PATTERN + "terms: {a: {name: [2024, 1.10, true, null]}}") == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("pattern", "language: tr\nabout: A word."),
        ("pattern", PATTERN + "abuot: x"),
        ("pattern", PATTERN + "status: final"),
        ("pattern", PATTERN + "format: 2"),
        ("pattern", PATTERN.replace("[tamam]", "[[has]]")),
        ("pattern", PATTERN.replace("[tamam]", "\n  - kaynak:")),
        ("pattern", PATTERN + "terms: {link: {noun: a}}"),
        ("pattern", PATTERN + "terms: {a: [kurmak]}"),
        ("pattern", PATTERN + "terms: {a: {verb: kurmak, with: Past}}"),
        ("pattern", PATTERN + "terms: {a: {verb: kurmak, with: 'Tense=Past, Fut'}}"),
        ("pattern", PATTERN + "terms: {a: {verb: kurmak, phrases: x}}"),
        ("pattern", PATTERN + "unless: {a: {because: x}}"),
        ("pattern", PATTERN + "unless: {a: {followed_by: x, preceded_by: y}}"),
        ("pattern", PATTERN + "unless: {a: {inside: tables}}"),
        ("shared", "match: [tamam]"),
        ("pack", "writing: {alfabet: a b}"),
        ("pack", "slots: {tense: -DI}"),
        ("pack", "classes: {verb: {keeps_case: maybe}}"),
        ("pack", "wildcards: {'*': {most: many}}"),
        ("pack", "examples: {verb: {right: x}}"),
        ("manifest", "corpora: {a: {language: tr, path: a.txt}}"),
    ],
)
def test_a_bad_file_is_not_valid(kind, text):
    assert faults(kind, text)


@pytest.mark.parametrize(
    "text",
    [
        "extends: en/completion-claim",
        "extends: a\nterms: {a: {add: [b], remove: c}, d: none}\nunless: {e: none}",
        "extends: a\nmatch: [{phrases: <a> <b>, agree: Case}]\nunless: {e: {in_gap: not}}",
    ],
)
def test_a_pattern_that_extends_another_is_valid(text):
    assert faults("pattern", text) == []
