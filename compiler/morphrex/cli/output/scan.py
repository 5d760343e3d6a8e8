"""What `scan` prints: matches on standard output, and whatever it could not see on standard error."""

import sys

from morphrex.cli.terminal import print_json, printable
from morphrex.conformance.results import CheckResult, CorpusMatch

_CONTEXT = 40


def print_match(match: CorpusMatch) -> None:
    text, start, end = match.record.text, match.start, match.end
    before = ("..." if start > _CONTEXT else "") + text[max(0, start - _CONTEXT) : start]
    after = text[end : end + _CONTEXT] + ("..." if len(text) > end + _CONTEXT else "")
    place = f"{match.file}:{match.record.line}:{start}-{end}"
    print(printable(f"{place}: {match.pattern}: {before}[[{match.text}]]{after}"))


def print_match_json(match: CorpusMatch) -> None:
    place = {"file": match.file, "record": match.record.number, "start": match.start, "end": match.end}
    print_json({**place, "text": match.text, "pattern": match.pattern, "line": match.record.line})


def print_findings(result: CheckResult) -> None:
    for finding in result.findings:
        from morphrex.cli.output.check_text import (  # rich is slow to load, and most scans have none
            finding_lines,
            label,
        )

        print(label(finding), "\n".join(finding_lines(finding)), file=sys.stderr)
