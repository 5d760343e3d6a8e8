"""The guards on labelled messages, and on chat answers, where they should seldom fire."""

import json
from pathlib import Path

import morphrex
from morphrex.emit.compiled import compile_patterns
from morphrex.spec.workspace import Workspace

LABELS = Path(__file__).parents[1] / "labels"
GUARDS = {"claim": "completion-claim", "error": "error-report"}


def rows_of(*paths):
    return [json.loads(line) for path in paths if path.exists() for line in path.read_bytes().splitlines()]


def labelled_sets(data, language):
    texts = {row["id"]: row["text"] for row in rows_of(*data.glob(f"corpora/{language}/*.jsonl"))}
    return {
        "messages": rows_of(data / f"gold/messages/{language}.jsonl"),
        "hard-claims": rows_of(data / f"gold/hard-claims/{language}.jsonl"),
        "second sample": [row | {"text": texts[row["id"]]} for row in rows_of(LABELS / f"{language}.jsonl")],
    }


def with_guards(languages):
    """A pack may come before its guards."""
    for language in languages:
        if (Workspace.find().home / "patterns" / language).is_dir():
            yield language
        else:
            print(f"{language}: not measured, since it has no guards")


def messages(data, languages, listing):
    for language in with_guards(languages):
        sets = labelled_sets(data, language)
        for label, guard in GUARDS.items():
            pattern = morphrex.compile(f"{language}/{guard}")
            for name, rows in sets.items():
                if positives := sum(row.get(label, False) for row in rows):
                    matched = [row for row in rows if pattern.matches(row["text"])]
                    right = sum(row[label] for row in matched)
                    figures = f"{100 * right / positives:5.1f} / {100 * right / max(1, len(matched)):5.1f}"
                    print(f"{pattern.spec.id:<20} {name:<14} {figures}  ({positives} positives in {len(rows)})")
                    for row in rows if listing else ():
                        if row[label] != (row in matched):
                            print("   ", "missed" if row[label] else "false alarm", repr(row["text"]))


def chat(data, languages, _):
    for language in with_guards(languages):
        if rows := rows_of(data / f"corpora/{language}/chat.jsonl"):
            print(f"{language}: {len(rows):,} answers")
            for pattern in compile_patterns([f"patterns/{language}"], Workspace.find()):
                fired = sum(pattern.matches(row["text"]) for row in rows)
                print(f"  {pattern.spec.name:<18} {fired:4} {fired / len(rows):6.1%}")
