"""Compares two versions."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from morphrex.compiled.pattern import Pattern
from morphrex.conformance.corpora import CorpusSource
from morphrex.errors import Problems
from morphrex.files import read_text
from morphrex.pattern.build import load_tree
from morphrex.spec.pack import Pack
from morphrex.spec.pattern import Spec
from morphrex.spec.pattern_file import read_spec
from morphrex.workbench.diff.arguments import versions
from morphrex.workbench.diff.forms import count_only_in, term_changes
from morphrex.workbench.diff.pack_forms import class_changes
from morphrex.workbench.diff.results import Change, Diff, Status
from morphrex.workbench.diff.rows import RowComparer
from morphrex.workbench.diff.rules import examples, pack_changes, pattern_changes
from morphrex.workbench.diff.version import Version


def diff(
    arguments: Sequence[str],
    revision: str | None = None,
    *,
    corpora: Iterable[CorpusSource] = (),
    manifest: bool = True,
    max_rows: int = 10,
    on_progress: Callable[[str], object] = lambda name: None,
) -> Diff:
    """`arguments` are OLD and NEW; or SPECs, which are compared with themselves at `revision` (HEAD by default)."""
    with tempfile.TemporaryDirectory(prefix="morphrex-") as scratch:
        old, new, workspace = versions(arguments, revision, Path(scratch).resolve())
        rows = RowComparer(workspace if manifest else None, corpora, max_rows)
        specs = {key: (_spec(old, key), _spec(new, key)) for key in sorted({*old.patterns, *new.patterns})}
        pack_keys = sorted({*old.packs, *new.packs})
        changes = []
        for key in pack_keys:
            on_progress(new.packs.get(key, key))
            changes.append(_pack_change(old, new, key, [spec for _, spec in specs.values() if spec]))
        for key, (was, now) in specs.items():
            if not was or not now or _texts(was.sources) != _texts(now.sources) or examples(was) != examples(now):
                on_progress(next(spec.id for spec in (now, was) if spec))
                changes.append(_pattern_change(old, new, key, rows))
    unread, notes = tuple(dict.fromkeys(rows.unread)), tuple(dict.fromkeys(rows.notes))
    return Diff(old.label, new.label, len(specs) + len(pack_keys), tuple(filter(None, changes)), unread, notes)


def _texts(files: Iterable[Path]) -> list[str]:
    return [read_text(file) for file in files]


def _spec(version: Version, key: str) -> Spec | None:
    if key not in version.patterns:
        return None
    with version.named_errors():
        problems = Problems()
        spec = read_spec(version.patterns[key], version.workspace, problems)
        problems.raise_any()
        return spec


def _pattern(version: Version, key: str) -> Pattern | None:
    with version.named_errors():
        return Pattern(load_tree(version.patterns[key], version.workspace)) if key in version.patterns else None


def _pack(version: Version, key: str) -> Pack | None:
    with version.named_errors():
        return version.workspace.pack(version.packs[key]) if key in version.packs else None


def _status(old: object, new: object) -> Status:
    return "changed" if old and new else "added" if new else "removed"


def _pattern_change(old: Version, new: Version, key: str, comparer: RowComparer) -> Change | None:
    was, now = _pattern(old, key), _pattern(new, key)
    before, after = (pattern.tree if pattern else None for pattern in (was, now))
    rules = tuple(pattern_changes(before.spec if before else None, after.spec if after else None))
    name = next(pattern.spec.id for pattern in (now, was) if pattern)
    if was and now and was.regex == now.regex:
        return Change("pattern", name, "changed", rules, (), 0, 0) if rules else None
    renames = {rule.old[0]: rule.name for rule in rules if rule.subject == "term" and rule.change == "renamed"}
    forms = tuple(term_changes(before, after, renames))
    rows = tuple(comparer.changes(was, now, lambda file: new.shown(old.shown(file))))
    gained, lost = count_only_in(after, before), count_only_in(before, after)
    return Change("pattern", name, _status(was, now), rules, forms, gained, lost, regex_changed=True, rows=rows)


def _pack_change(old: Version, new: Version, key: str, specs: list[Spec]) -> Change | None:
    was, now = _pack(old, key), _pack(new, key)
    name = next(pack.language for pack in (now, was) if pack)
    # Where a workspace has no pack of its own for a language, the shipped one serves.
    with old.named_errors(), new.named_errors():
        was = was or (old.workspace.pack(name) if name in old.workspace.languages() else None)
        now = now or (new.workspace.pack(name) if name in new.workspace.languages() else None)
    status = _status(key in old.packs, key in new.packs)
    if not was or not now or _texts(was.files) == _texts(now.files):
        return None if status == "changed" else Change("pack", name, status, (), (), 0, 0)
    rules = tuple(pack_changes(was, now))
    forms = tuple(class_changes(was, now, [spec for spec in specs if spec.language == name]))
    gained, lost = sum(each.gained.count for each in forms), sum(each.lost.count for each in forms)
    return Change("pack", name, status, rules, forms, gained, lost) if rules or forms else None
