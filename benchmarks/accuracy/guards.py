"""The guards on labelled texts, and on chat answers, where they should seldom fire."""

import functools
import json

from morphrex import Pattern
from morphrex.pattern.build import load_tree
from morphrex.spec.workspace import Workspace

GUARDS = {"claim": "completion-claim", "error": "error-report"}


def rows_of(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()] if path.exists() else []


def rows_by_language(path_of, languages):
    """Names the languages that have no such file, so that none is left out in silence."""
    found = {language: rows_of(path_of(language)) for language in languages}
    if lacking := [language for language, rows in found.items() if not rows]:
        print(f"{' '.join(lacking)}: not measured, since there is no {path_of('CODE')}")
    return {language: rows for language, rows in found.items() if rows}


@functools.cache
def guards_of(language):
    workspace = Workspace.find()
    paths = workspace.pattern_files([f"{language}/{name}" for name in GUARDS.values()])
    return {path.stem: Pattern(load_tree(path, workspace)) for path in paths}


def labelled(folder, data, languages, listing, *, markdown=False):
    for language, rows in rows_by_language(lambda code: data / f"gold/{folder}/{code}.jsonl", languages).items():
        for label, name in GUARDS.items():
            if positives := sum(row.get(label, False) for row in rows):
                pattern = guards_of(language)[name]
                matched = [row for row in rows if pattern.matches(row["text"], markdown=markdown)]
                right = sum(row[label] for row in matched)
                figures = f"{100 * right / positives:5.1f} / {100 * right / max(1, len(matched)):5.1f}"
                print(f"{pattern.spec.id:<20} {figures}  ({positives} positives in {len(rows)})")
                for row in rows if listing else ():
                    if row[label] != (row in matched):
                        print("   ", "missed" if row[label] else "false alarm", repr(row["text"]))


def chat(data, languages, _):
    for language, rows in rows_by_language(lambda code: data / f"corpora/{code}/chat.jsonl", languages).items():
        for pattern in guards_of(language).values():
            fired = sum(pattern.matches(row["text"], markdown=True) for row in rows)
            print(f"{pattern.spec.id:<20} {fired / len(rows):6.1%}  ({fired} of {len(rows):,} answers)")
