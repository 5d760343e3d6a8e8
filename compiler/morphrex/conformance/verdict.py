"""The verdict in one sentence. It claims no more than was seen, and BLIND uses none of the others' words."""

from collections import Counter
from collections.abc import Sequence

from morphrex.conformance.results import CheckResult, Kind, Outcome

_MOST_NAMED = 5


def verdict(result: CheckResult) -> str:
    """What follows "PASS: ", "FAIL: " or "BLIND: "."""
    if result.outcome is Outcome.PASS:
        sentence = _seen(result)
    elif result.outcome is Outcome.BLIND:
        sentence = "; ".join(_unseen(result) or ["there was nothing to look at"])
    else:
        sentence = "; ".join(_faults(result) + _unseen(result))
    if drafts := sum(finding.draft for finding in result.findings):
        sentence += f"; {counted(drafts, 'finding')} in drafts, not blocking"
    return sentence + (f" (shard {result.shard})" if result.shard else "")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _seen(result: CheckResult) -> str:
    if not result.tallies:
        return f"every example of {_listed([pack.name for pack in result.packs])} holds; no pattern was checked"
    examples = sum(tally.records for tally in result.tallies if not tally.is_corpus)
    records = sum({tally.set: tally.records for tally in result.tallies if tally.is_corpus}.values())
    amounts = [counted(examples, "example")] if examples else []
    amounts += [] if result.examples_only else [counted(records, "corpus record")]
    names = [engine.name for engine in result.engines]
    if len(names) > 1:
        sentence = f"{_listed(names)} agree on {_listed(amounts)}"
    else:
        sentence = f"{names[0]} alone ran {_listed(amounts)}, compared with no other engine"
    if examples:
        has_draft_faults = any(tally.unexpected for tally in result.tallies)
        sentence += "; every expectation " + ("outside drafts " if has_draft_faults else "") + "holds"
    return sentence + (" (examples only)" if result.examples_only else "")


def _faults(result: CheckResult) -> list[str]:
    kinds = Counter(finding.kind for finding in result.findings if not finding.draft)
    counts = {
        "divergence": sum(tally.divergent for tally in result.tallies),
        "rejected regex": kinds[Kind.REJECTED],
        "unmet expectation": sum(tally.unexpected for tally in result.tallies if not tally.draft),
        "idle rule": kinds[Kind.IDLE_RULE],
        "failed pack example": kinds[Kind.PACK_EXAMPLE],
    }
    return [counted(number, noun).replace("regexs", "regexes") for noun, number in counts.items() if number]


def _unseen(result: CheckResult) -> list[str]:
    parts = []
    if blind := [engine.name for engine in result.engines if not engine.looked]:
        parts.append(f"{_listed(blind)} did not look at everything")
    if any(finding.kind is Kind.RECORD_UNSEEN for finding in result.findings):
        parts.append("an engine gave up on some records")
    if unread := [finding.set for finding in result.findings if finding.kind is Kind.CORPUS_UNREAD]:
        parts.append(f"no text was read from {_first_few(unread)}")
    if files := [str(finding.position) for finding in result.findings if finding.kind is Kind.FILE_UNREAD]:
        parts.append(f"nothing read {_first_few(files)}")
    return parts


def _first_few(items: Sequence[str]) -> str:
    names = list(dict.fromkeys(items))
    others = [counted(len(names) - _MOST_NAMED, "other")] if len(names) > _MOST_NAMED else []
    return _listed(names[:_MOST_NAMED] + others)


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
