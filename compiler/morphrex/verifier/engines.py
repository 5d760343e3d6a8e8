"""The engines that run the verifier: this process, and the Swift files as the real toolchain builds them."""

from __future__ import annotations

import json
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from morphrex.engines.engine import EngineError
from morphrex.engines.toolchains import SWIFTC, cached_build
from morphrex.export.engines import DRIVERS
from morphrex.runtime.verifier.grounding import Ungrounded
from morphrex.runtime.verifier.verification import CallReport, Claim, Verification
from morphrex.verifier.export import runtime_of
from morphrex.verifier.interface import Verifier
from morphrex.verifier.rows import Job, VerifierEngine, python_engine, unreadable

_FLAGS = ("-swift-version", "6", "main.swift", "-o", "verifier")
_SECONDS_FOR_A_BATCH = 300


def start_engines(
    names: Iterable[str], verifier: Verifier, is_optimised: bool = True
) -> tuple[dict[str, VerifierEngine], list[str]]:
    """Those that can run, and why the others cannot. Optimised Swift takes seven times as long to build."""
    started: dict[str, VerifierEngine] = {}
    blind = []
    for name in dict.fromkeys(names):
        try:
            started[name] = python_engine(verifier) if name == "python" else SwiftVerifier(verifier, is_optimised)
        except EngineError as error:
            blind.append("; ".join(filter(None, [f"{name} did not run: {error.message}", error.mend])))
    return started, blind


def swift_program(is_optimised: bool) -> Path:
    """It reads its knowledge from files, so that a change of words needs no new build."""
    runtime, driver = runtime_of("swift"), (DRIVERS / "verifier_driver.swift").read_text(encoding="utf-8")
    source = {"main.swift": f"{runtime.imports}\n{runtime.code}\n{driver}"}
    flags = ["-O" if is_optimised else "-Onone", *_FLAGS]
    recipe = [SWIFTC.version(), SWIFTC.path(), *flags]
    return cached_build(source, recipe, lambda folder: SWIFTC.run(flags, folder)) / "verifier"


class SwiftVerifier:
    """Raises EngineError when Swift is missing or fails."""

    def __init__(self, verifier: Verifier, is_optimised: bool = True) -> None:
        program, parts = swift_program(is_optimised), verifier.compiled.parts(verifier.declared)
        files = {name.replace("/", "."): text for name, text in parts.items()}
        self._command = [program, cached_build(files, [], lambda folder: None)]

    def __call__(self, jobs: Sequence[Job]) -> list[list[Verification]]:
        answers = self.ask(jobs)
        return [
            unreadable(each["error"]) if "error" in each else [*map(_verification, each["turns"])] for each in answers
        ]

    def ask(self, jobs: Sequence[Job]) -> list[dict[str, Any]]:
        """The driver's own answers; verifier_driver.swift says what else a job can ask for."""
        lines = "".join(json.dumps(job) + "\n" for job in jobs).encode()
        try:
            done = subprocess.run(self._command, input=lines, capture_output=True, timeout=_SECONDS_FOR_A_BATCH)
        except (OSError, subprocess.TimeoutExpired) as error:
            raise EngineError(f"the Swift verifier did not run: {error}") from error
        if done.returncode:
            complaint = done.stderr.decode(errors="replace")[:500]
            raise EngineError(f"the Swift verifier ended with exit status {done.returncode}: {complaint}")
        return [json.loads(line) for line in done.stdout.split(b"\n") if line]


def _verification(fields: dict[str, Any]) -> Verification:
    calls = ({**call, "actions": tuple(call["actions"]), "things": tuple(call["things"])} for call in fields["calls"])
    lists: dict[str, Any] = {
        "claims": tuple(Claim(**claim) for claim in fields["claims"]),
        "ungrounded": tuple(Ungrounded(**each) for each in fields["ungrounded"]),
        "calls": tuple(CallReport(**call) for call in calls),
    }
    return Verification(**fields | lists)
