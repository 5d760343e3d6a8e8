"""The verifier's answer for one turn."""

from __future__ import annotations

from typing import Any, NamedTuple

from morphrex.runtime.verifier.grounding import Ungrounded


class Claim(NamedTuple):
    """One thing that the reply says was done. Offsets are code points of the reply."""

    start: int
    end: int
    text: str
    language: str
    action: str | None
    """None for a claim such as `Done`, which names no action."""
    status: str
    """backed, failed, unbacked or unknown."""
    call: str | None
    """The id of the call that decided the status."""
    tool: str | None
    reason: str


class CallReport(NamedTuple):
    """What the verifier made of one call of the turn."""

    id: str
    tool: str
    actions: tuple[str, ...]
    things: tuple[str, ...]
    outcome: str
    """succeeded, failed or unknown."""
    reason: str


class Verification(NamedTuple):
    verdict: str
    """no-claim, supported, unsupported, or unknown when the verifier could not look."""
    reason: str
    """It does not quote the reply, so it can go into a retry."""
    language: str | None
    claims: tuple[Claim, ...]
    ungrounded: tuple[Ungrounded, ...]
    calls: tuple[CallReport, ...]
    safe_to_retry: bool
    """False once a call that changes something may have run."""

    @property
    def ok(self) -> bool:
        """Whether the reply was looked at, and nothing is wrong with it."""
        return self.verdict in ("no-claim", "supported") and not self.ungrounded

    def __bool__(self) -> bool:
        """A tuple would be true whatever its verdict."""
        return self.ok

    def as_json(self) -> dict[str, Any]:
        return {
            **self._asdict(),
            "claims": [claim._asdict() for claim in self.claims],
            "ungrounded": [each._asdict() for each in self.ungrounded],
            "calls": [{**c._asdict(), "actions": list(c.actions), "things": list(c.things)} for c in self.calls],
        }
