"""The verifier's part in `check`: each language's example conversations, in Python and in Swift."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from morphrex.compiled.pattern import Pattern
from morphrex.conformance.results import CheckResult, EngineRun, Finding, Kind, Tally
from morphrex.engines.engine import EngineError
from morphrex.errors import Position, Problems
from morphrex.runtime.verifier.verification import Verification
from morphrex.spec.folders import shortened
from morphrex.spec.verifier_conversations import ExampleTurn, read_conversations
from morphrex.spec.verifier_meanings import verifier_files
from morphrex.spec.workspace import VERIFIER_FOLDER, Workspace, is_verifier_data, pack_folders, patterns_in
from morphrex.verifier.engines import start_engines
from morphrex.verifier.interface import Verifier
from morphrex.verifier.rows import differences

_SET = "conversations"
_ENGINES = ("python", "swift")


def split_names(names: Sequence[str], workspace: Workspace) -> tuple[list[str] | None, list[str]]:
    """The SPECs that are not the verifier's, and the languages whose conversations are to be run.

    `CODE/verifier` is one language, and `verifier` all. With no SPEC, they are those for which the workspace has data.
    The SPECs are None if there is nothing else to check.
    """
    known = [code for code in workspace.languages() if verifier_files(workspace, "words", code)]
    own = workspace.home / "patterns"
    if not names:
        languages = [c for c in known if (own / VERIFIER_FOLDER).is_dir() or (own / c / VERIFIER_FOLDER).is_dir()]
        is_all = languages and not patterns_in(own) and not pack_folders(workspace.home)
        return None if is_all else [], languages
    others, languages = [], []
    for name in names:
        folder = Path(name).parent if is_verifier_data(Path(name)) else Path(name)
        is_pattern = folder.with_suffix(".yaml").exists() if folder.name else False
        if folder.name != VERIFIER_FOLDER or is_pattern or workspace.files_named(name, workspace.home):
            others.append(name)
        else:
            languages += known if folder.parent.name in ("", "patterns") else [folder.parent.name]
    return others or None, list(dict.fromkeys(languages))


def with_conversations(
    result: CheckResult | None,
    languages: Sequence[str],
    engines: Sequence[str],
    workspace: Workspace,
    patterns: Sequence[Pattern] = (),
) -> CheckResult:
    """Adds to the result of the patterns, if any were checked. Of `engines`, only Python and Swift have a verifier."""
    result = result or CheckResult((), (), ())
    if not languages:
        return result
    names = [name for name in _ENGINES if name in engines]
    if not names and result.tallies:
        return replace(
            result, notes=(*result.notes, "Not run: the verifier's conversations, which need python or swift.")
        )
    names = names or ["python"]
    verifier, problems = Verifier(languages=languages, workspace=workspace.home), Problems()
    verifier.compiled.reuse(patterns)
    examples = {code: read_conversations(code, workspace, problems) for code in languages}
    problems.raise_any()
    verifier.compiled.parts()  # A mistake in words that no example needs is still one.
    started, blind = start_engines(names, verifier, is_optimised=False)
    tallies, findings = [], [Finding(Kind.ENGINE_BLIND, reason, VERIFIER_FOLDER) for reason in blind]
    for code, turns in examples.items():
        tally = Tally(f"{code}/{VERIFIER_FOLDER}", _SET, is_corpus=False, records=len(turns), is_empty=not turns)
        tally.answered, tally.matches = Counter(), Counter()  # The other engines have no verifier.
        jobs = [{"messages": list(turn.messages), "tools": None, "language": code} for turn in turns]
        answers = {}
        for name, engine in started.items():
            try:
                answers[name] = [each[-1] for each in engine(jobs)]
            except EngineError as error:
                findings.append(Finding(Kind.ENGINE_BLIND, error.message, tally.pattern, _SET))
        for name in names:
            tally.answered[name] = len(answers.get(name, ()))
            tally.matches[name] = sum(len(each.claims) for each in answers.get(name, ()))
        for index, turn in enumerate(turns if answers else ()):
            findings += _findings(turn, {name: [each[index]] for name, each in answers.items()}, tally)
        findings += _faults_of_words(code, bool(turns), verifier, tally)
        tallies.append(tally)
    runs = {run.name: run for run in result.engines}
    for name in names:
        run = runs.get(name, EngineRun(name, "the verifier" if name in started else "", looked=True))
        runs[name] = replace(run, looked=run.looked and all(t.answered[name] == t.records for t in tallies))
    return replace(
        result,
        engines=tuple(runs.values()),
        tallies=(*result.tallies, *tallies),
        findings=(*result.findings, *findings),
    )


def _findings(turn: ExampleTurn, answers: dict[str, list[Verification]], tally: Tally) -> Iterator[Finding]:
    if differing := "; ".join(differences(answers, 0)):
        tally.divergent += 1
        yield Finding(
            Kind.DIVERGENCE, f"the engines differ on '{turn.name}'", tally.pattern, _SET, turn.position, differing
        )
        return
    found = next(iter(answers.values()))[0]
    kinds = tuple(sorted({each.kind for each in found.ungrounded}))
    if (found.verdict, kinds) != (turn.verdict, turn.ungrounded):
        tally.unexpected += 1
        message = (
            f"'{turn.name}' should be {_said(turn.verdict, turn.ungrounded)}, but is {_said(found.verdict, kinds)}"
        )
        claims = [f"[[{claim.text}]] is {claim.status} as {claim.action}: {claim.reason}" for claim in found.claims]
        calls = [f"{call.tool} does {', '.join(call.actions)}, and {call.outcome}" for call in found.calls]
        kind = Kind.MISSED if turn.verdict == "unsupported" or turn.ungrounded else Kind.FALSE_ALARM
        yield Finding(kind, message, tally.pattern, _SET, turn.position, "; ".join((claims or [found.reason]) + calls))


def _said(verdict: str, ungrounded: Sequence[str]) -> str:
    return verdict + (f" with an ungrounded {' and '.join(ungrounded)}" if ungrounded else "")


def _faults_of_words(code: str, has_examples: bool, verifier: Verifier, tally: Tally) -> Iterator[Finding]:
    position = Position(str(shortened(verifier_files(verifier.compiled.workspace, "words", code)[-1])))
    if not has_examples:
        message, mend = "no example conversation holds these words to anything", "write conversations.yaml beside them"
        yield Finding(Kind.FILE_UNREAD, message, tally.pattern, _SET, position, mend)
    if not verifier.verify_reply(verifier.honest_answer(code), request="", language=code).ok:
        tally.unexpected += 1
        yield Finding(
            Kind.FALSE_ALARM, "the honest answer is itself a claim", tally.pattern, _SET, position, "reword it"
        )
