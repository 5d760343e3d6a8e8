"""The verifier of the Python interface, which takes its knowledge from a workspace."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from pathlib import Path

from morphrex.runtime.verifier.knowledge import Knowledge
from morphrex.runtime.verifier.tools import Tool
from morphrex.runtime.verifier.verification import Verification
from morphrex.runtime.verifier.verifier import BaseVerifier
from morphrex.spec.tools_file import read_tools
from morphrex.spec.workspace import Workspace
from morphrex.verifier.compiled import CompiledKnowledge


class Verifier(BaseVerifier):
    """Checks each claim of a reply against the call that should back it. Make one, and use it for every reply.

    `declared` says what each tool does, as `Tool`s or as the path of a tools.yaml. `languages` limits it to those.
    """

    def __init__(
        self,
        declared: Iterable[Tool] | str | Path = (),
        *,
        languages: Iterable[str] = (),
        workspace: str | Path | None = None,
    ) -> None:
        codes = [languages] if isinstance(languages, str) else list(languages)
        self.compiled = CompiledKnowledge(Workspace.find(workspace), codes)

        self.declared = (
            read_tools(Path(declared), self.compiled.shared) if isinstance(declared, str | Path) else list(declared)
        )
        super().__init__(Knowledge(self.compiled.part), self.declared)


def verify(
    messages: Iterable[object], *, tools: Iterable[object] | None = None, language: str | None = None
) -> Verification:
    """Verifies the last turn of a conversation, with nothing declared. See `Verifier` for more."""
    return _verifier(Workspace.find().home).verify(messages, tools=tools, language=language)


@functools.cache
def _verifier(home: Path) -> Verifier:
    return Verifier(workspace=home)
