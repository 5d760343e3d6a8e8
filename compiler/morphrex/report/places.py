"""Names for files on a page that will be read on other machines."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from morphrex.conformance.manifest import CorpusEntry
from morphrex.errors import Position
from morphrex.spec.workspace import Workspace


class Places:
    """A file of the manifest goes by its corpus; one below the workspace or the current folder by its path there."""

    def __init__(self, workspace: Workspace, corpora: Iterable[CorpusEntry]) -> None:
        roots = (root for root in (workspace.home, Path.cwd(), *workspace.roots) if root != root.parent)
        self._root = re.compile("|".join(rf"(?<![^\s'(]){re.escape(f'{root}{os.sep}')}" for root in roots))
        self._listed: dict[str, str] = {}
        for corpus in (corpus for corpus in corpora if corpus.files):
            folder = os.path.commonpath([file.parent for file in corpus.files])
            self._listed |= {str(file): f"{corpus.name}: {file.relative_to(folder)}" for file in corpus.files}

    def name(self, file: str) -> str:
        if file in self._listed:
            return self._listed[file]
        return self.within(file)

    def within(self, text: str) -> str:
        """A message, with the paths in it made relative."""
        return self._root.sub("", text)

    def position(self, position: Position) -> str:
        return str(replace(position, file=self.name(position.file), column=0))
