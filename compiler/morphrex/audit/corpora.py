"""Chooses the text of each pattern's audit: the corpora that were given, or else the manifest's of its language."""

from __future__ import annotations

from collections.abc import Iterable

from morphrex.audit.findings import Audit
from morphrex.audit.run import AuditProgress, audit_pattern
from morphrex.compiled.pattern import Pattern
from morphrex.conformance.corpora import CorpusSource, list_corpora
from morphrex.conformance.manifest import read_manifest
from morphrex.spec.workspace import Workspace


class AuditCorpora:
    """The corpora of a run of audits. `unread` is true once an audit has left a file of them unread."""

    def __init__(self, corpora: Iterable[CorpusSource], workspace: Workspace) -> None:
        self._given = list_corpora(corpora)
        self._files = [file.kept() for file in self._given.files]
        self._manifest = [] if self._files else read_manifest(workspace)
        self.unread = False

    def audit(self, pattern: Pattern, sample: int, seed: int, progress: AuditProgress) -> Audit:
        entries = [entry for entry in self._manifest if entry.language == pattern.spec.language]
        files = self._files or [file for entry in entries for file in entry.corpora]
        unread = [*self._given.unread, *(problem for entry in entries for problem in entry.unread)]
        audit = audit_pattern(pattern, files, sample, seed, progress, unread.append)
        audit.notes += (f"BLIND: {problem.position}: {problem.message}; {problem.mend}" for problem in unread)
        audit.notes += (f"the corpus {each.name} is absent: {each.absent_mend}" for each in entries if not each.corpora)
        self.unread |= bool(unread)
        return audit
