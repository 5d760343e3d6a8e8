import copy
import json

import pytest
import regex

from morphrex.cli.commands.export import command
from morphrex.errors import InputError
from morphrex.export.cases import cases_of
from morphrex.export.guards import group_guards, specs_hash
from morphrex.export.seal import Seal, is_intact, read_seal
from morphrex.export.targets import TARGETS, ExportOptions, render


@pytest.mark.parametrize("target", TARGETS)
def test_files_are_ascii_sealed_and_carry_the_hash(patterns, target):
    files = render(patterns, target)
    assert files == render(patterns[::-1], target)
    for path, text in files.items():
        assert text.isascii()
        assert specs_hash(group_guards(patterns)) in text
        assert read_seal(text.encode()) == Seal(target, path)
        assert is_intact(text.encode())


def test_the_command_offers_every_target():
    [option] = [each for each in command.params if each.name == "target"]
    assert set(option.type.choices) == set(TARGETS)


@pytest.mark.parametrize(
    ("target", "options", "paths"),
    [
        ("swift", ExportOptions("Checks", tests=False), ["Package.swift", "Sources/Checks/Checks.swift"]),
        ("swift", ExportOptions(single_file=True), ["MorphrexGuards.swift"]),
        ("python", ExportOptions("checks"), ["checks.py", "test_checks.py"]),
        ("java", ExportOptions("com.acme.Checks"), ["com/acme/Checks.java", "com/acme/ChecksTest.java"]),
        ("java", ExportOptions("com.acme.Checks", single_file=True), ["Checks.java"]),
        ("json", ExportOptions(), ["guards.json", "guards.examples.json"]),
    ],
)
def test_layout(patterns, target, options, paths):
    assert list(render(patterns, target, options)) == paths


@pytest.mark.parametrize(
    ("target", "name"),
    [("python", "../up"), ("python", "re"), ("swift", "Guards"), ("swift", 'a"'), ("java", "a.int.B"), ("json", "")],
)
def test_a_name_that_would_not_build_is_refused(patterns, target, name):
    with pytest.raises(InputError, match="--name"):
        render(patterns, target, ExportOptions(name))


def test_two_patterns_with_one_id_are_refused(patterns):
    with pytest.raises(InputError, match="also defined"):
        render([patterns[0], copy.copy(patterns[0])], "json")


def test_tests_leave_out_holes_and_what_a_draft_misses(patterns):
    texts = {pattern.spec.id: [case.text for case in cases_of(pattern)] for pattern in patterns}
    assert texts["en/sketch"] == ["maybe so", "never"]
    assert len(texts["tr/done"]) == 5


def test_json_regexes_meet_the_json_examples(patterns, awkward):
    document, examples = map(json.loads, render(patterns, "json").values())
    assert document["format_version"] == examples["format_version"] == 1
    rows = {f"{row['language']}/{row['name']}": row for row in document["patterns"]}
    assert rows["en/class"]["about"] == awkward.about
    assert rows["en/sketch"]["draft"] is True
    for pattern in patterns:
        assert rows[pattern.spec.id]["regex"] == pattern.regex
        for dialect in ("python-re", "swift-regex"):
            bodies = [branch["body"] for branch in rows[pattern.spec.id]["parts"][dialect]]
            assert bodies == [branch.body for branch in pattern.parts(dialect)]
    assert len(examples["examples"]) > len(patterns)
    for example in examples["examples"]:
        source = rows[f"{example['language']}/{example['name']}"]["regex"]
        spans = [list(found.span()) for found in regex.finditer(source, example["text"])]
        assert spans if example["spans"] is None else spans == example["spans"]
