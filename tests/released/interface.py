"""Describes the command line that is installed: its flags, and the shape of what each `--json` prints."""

import json

from click.testing import CliRunner

from morphrex.cli import morphrex

# Each runs in the saved workspace, with --json.
RUNS = [
    "audit loose/old.yaml --corpus corpora/real/treebank.conllu",
    "audit loose/book.yaml --sample 5 --corpus corpora/real/notes.txt",
    "check --engine python --engine python-re",
    "check eo/done --engine python --manifest --shard 1/2",
    "compare (?i)ı corpora/real/replies.jsonl --engine python --engine python-re",
    "compile eo/done",
    "diff loose/old.yaml loose/new.yaml",
    "explain eo/done sendis",
    "explain eo/done sendos",
    "explain en/done ok?",
    "export --target json --out generated",
    "export --target json --out absent --check",
    "forms eo/done",
    "forms eo/done --count",
    "forms eo/done --sample 2",
    "forms eo/done --table",
    "scan en/done corpora/real/replies.jsonl",
    "score en/done corpora/real/replies.jsonl --label claim --min-recall 90",
]


def flags():
    """A line for each way to call a command that must stay valid."""
    found = set()
    for name, command in morphrex.commands.items():
        found.add(name)
        for option in (each for each in command.params if each.param_type_name == "option"):
            for flag in (*option.opts, *option.secondary_opts):
                found.add(f"{name} {flag}" + ("" if option.is_flag else " VALUE"))
                found.update([f"{name} {flag} VALUE, repeated"] * option.multiple)
                found.update(f"{name} {flag} {choice}" for choice in getattr(option.type, "choices", ()))
    return sorted(found)


def json_shape(arguments):
    """The exit code, and each key as a path with the type of its value."""
    result = CliRunner().invoke(morphrex, [*arguments.split(), "--json"], catch_exceptions=False)
    rows = map(json.loads, result.stdout.splitlines())
    return {"exit": result.exit_code, "keys": sorted({key for row in rows for key in keys(row, row.get("type", ""))})}


def keys(value, path=""):
    if isinstance(value, dict):
        return {key for name, inner in value.items() for key in keys(inner, f"{path}.{name}")} | {f"{path}: object"}
    if isinstance(value, list):
        return {key for inner in value for key in keys(inner, f"{path}[]")} | {f"{path}: list"}
    return {f"{path}: {type(value).__name__}"}


if __name__ == "__main__":
    print(json.dumps({"flags": flags(), "runs": {run: json_shape(run) for run in RUNS}}, indent=1, ensure_ascii=False))
