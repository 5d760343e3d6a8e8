"""What `scan` prints: matches on standard output, and whatever it could not see on standard error."""

import sys

from morphrex.cli.layout import aligned, as_sentence
from morphrex.cli.terminal import print_json, printable
from morphrex.conformance.results import CheckResult, CorpusMatch
from morphrex.conformance.scan import Details, Frequencies
from morphrex.runtime.matcher import Match

_CONTEXT = 40


def print_match(match: CorpusMatch) -> None:
    text, start, end = match.record.text, match.start, match.end
    before = ("..." if start > _CONTEXT else "") + text[max(0, start - _CONTEXT) : start]
    after = text[end : end + _CONTEXT] + ("..." if len(text) > end + _CONTEXT else "")
    place = f"{match.file}:{match.record.line}:{start}-{end}"
    print(printable(f"{place}: {match.pattern}:"), as_sentence(f"{before}[[{match.text}]]{after}"))


def print_match_json(details: Details, match: CorpusMatch) -> None:
    place = {"file": match.file, "record": match.record.number, "start": match.start, "end": match.end}
    row = {**place, "text": match.text, "pattern": match.pattern, "line": match.record.line}
    print_json(row | details_json(details.of(match)))


def details_json(match: Match | None) -> dict[str, object]:
    """What a match tells."""
    if match is None:
        return {"rule": None, "terms": [], "lemma": None, "data": {}}
    terms = [
        {name: getattr(term, name) for name in ("term", "start", "end", "text", "lemma", "data")}
        for term in match.terms
    ]
    return {"rule": match.rule, "terms": terms, "lemma": match.lemma, "data": match.data}


def print_frequencies(frequencies: Frequencies, as_json: bool) -> None:
    rows = list(frequencies)
    if as_json:
        for row in rows:
            print_json({"pattern": row.pattern, frequencies.field: row.value, "count": row.times})
        return
    cells = [[f"{row.times:,}", row.pattern, row.value or f"(no {frequencies.field})"] for row in rows]
    for line in aligned(cells, right=[0]):
        print("  ".join(line).rstrip())


def print_findings(result: CheckResult) -> None:
    for finding in result.findings:
        from morphrex.cli.output.check_text import (  # rich is slow to load, and most scans have none
            finding_lines,
            label,
        )

        print(label(finding), "\n".join(finding_lines(finding)), file=sys.stderr)
