"""Compiles morphology patterns to regexes, and proves that engines agree on them."""

import importlib
from typing import TYPE_CHECKING

from morphrex.errors import Diagnostic, InputError, MorphrexError, Position

if TYPE_CHECKING:
    from morphrex.api import (
        Call,
        CallReport,
        CheckResult,
        Claim,
        ConversationError,
        Corpus,
        Decision,
        Match,
        Outcome,
        Pattern,
        Spec,
        Stream,
        TermMatch,
        Tool,
        Ungrounded,
        Verification,
        Verifier,
        check,
        compile,
        find,
        load,
        verify,
    )

__all__ = [
    "Call",
    "CallReport",
    "CheckResult",
    "Claim",
    "ConversationError",
    "Corpus",
    "Decision",
    "Diagnostic",
    "InputError",
    "Match",
    "MorphrexError",
    "Outcome",
    "Pattern",
    "Position",
    "Spec",
    "Stream",
    "TermMatch",
    "Tool",
    "Ungrounded",
    "Verification",
    "Verifier",
    "check",
    "compile",
    "find",
    "load",
    "verify",
]

if not TYPE_CHECKING:  # so that type checkers still see a misspelt name

    def __getattr__(name: str) -> object:
        """The compiler loads on first use, which keeps `morphrex --help` quick."""
        if name not in __all__:
            raise AttributeError(f"module 'morphrex' has no attribute '{name}'")
        return getattr(importlib.import_module("morphrex.api"), name)
