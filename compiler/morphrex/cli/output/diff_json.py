"""`diff --json`: an object for each pattern or pack that changed, and then a summary."""

from __future__ import annotations

from dataclasses import asdict

from morphrex.cli.terminal import print_json
from morphrex.workbench.diff.results import Change, Diff, Forms, Share


def print_diff_json(diff: Diff) -> None:
    for change in diff.changes:
        print_json(_change(change))
    counts = {"compared": diff.compared, "changed": len(diff.changes)}
    unseen = {"unread": [found.message for found in diff.unread], "notes": diff.notes}
    print_json({"type": "summary", "old": diff.old, "new": diff.new, **counts, **unseen})


def _change(change: Change) -> dict[str, object]:
    owner = "term" if change.kind == "pattern" else "class"
    return {
        "type": change.kind,
        "name": change.name,
        "status": change.status,
        "regex_changed": change.regex_changed if change.kind == "pattern" else None,
        "gained": change.gained,
        "lost": change.lost,
        "rules": [{**asdict(rule), "name": rule.name or None, "key": rule.key or None} for rule in change.rules],
        "forms": [
            {
                owner: each.name or None,
                "used_by": each.used_by,
                "gained": _forms(each.gained),
                "lost": _forms(each.lost),
            }
            for each in change.forms
        ],
        "corpora": [
            {"source": each.source, "read": each.read, **each.counts, "rows": [asdict(row) for row in each.rows]}
            for each in change.rows
        ],
    }


def _forms(forms: Forms) -> dict[str, object]:
    def shares(key: str, found: tuple[Share, ...]) -> list[dict[str, object]]:
        return [{key: share.name or None, "count": share.count, "examples": share.examples} for share in found]

    by = {"by_lemma": shares("lemma", forms.by_lemma), "by_feature": shares("feature", forms.by_feature)}
    return {"count": forms.count, "shapes": forms.shapes, "examples": forms.examples, **by}
