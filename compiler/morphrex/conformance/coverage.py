"""Which guards lack which of the workspace's languages, so that none is monolingual by accident."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from typing import TYPE_CHECKING

from morphrex.conformance.results import Coverage
from morphrex.errors import InputError
from morphrex.spec.workspace import Workspace, language_of

if TYPE_CHECKING:
    from morphrex.compiled.pattern import Pattern


def language_coverage(patterns: Sequence[Pattern], workspace: Workspace) -> Coverage:
    """A row for each of these patterns' guards. The workspace's languages are those of its patterns and own packs."""
    packs = workspace.languages()
    checked = {pattern.spec.path.resolve(): pattern.spec.language for pattern in patterns}
    written: dict[str, set[str]] = {}
    shown: set[str] = set()
    with contextlib.suppress(InputError):  # a workspace may have no pattern of its own yet
        for path in (file.resolve() for file in workspace.pattern_files()):
            if language := checked.get(path) or language_of(path, packs):
                written.setdefault(path.stem, set()).add(language)
            if path in checked:
                shown.add(path.stem)
    own_packs = (pack for pack in packs if (workspace.home / "patterns" / "languages" / pack).is_dir())
    languages = sorted(set(own_packs).union(*written.values()))
    return Coverage(tuple(languages), {guard: frozenset(written[guard]) for guard in sorted(shown & set(written))})
