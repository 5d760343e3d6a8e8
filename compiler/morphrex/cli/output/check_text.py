"""A check's result for people. The verdict comes last, where the eye is when the run ends."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console
from rich.text import Text

from morphrex.cli.layout import aligned, as_line, as_sentence
from morphrex.cli.terminal import printable, stdout_console
from morphrex.conformance.results import CheckResult, Coverage, Finding, Kind, Outcome, Row, Tally
from morphrex.conformance.verdict import counted, verdict
from morphrex.engines.engine import Span

_STYLES = {"PASS": "bold green", "FAIL": "bold red", "BLIND": "bold magenta reverse", "DRAFT": "yellow", "ok": "green"}
_CONTEXT = 70
_MOST_SPANS = 8


def print_result(result: CheckResult) -> None:
    console = stdout_console()
    _print_table(console, [("Engine", "Version"), *((each.name, each.version or "-") for each in result.engines)])
    packs = [(pack.name, f"{pack.examples:,}", "FAIL" if pack.failed else "ok") for pack in result.packs]
    _print_table(console, [("Pack", "Examples", "Result"), *packs], right=[1])
    _print_table(console, list(_tally_rows(result)), right=range(2, 3 + len(result.engines)))
    if any(map(result.coverage.lacking, result.coverage.guards)):
        _print_table(console, list(_coverage_rows(result.coverage)))
    for finding in result.findings:
        first, *rest = finding_lines(finding)
        console.print(Text.assemble((label(finding), _STYLES[label(finding)]), " ", first))
        for line in rest:
            console.print(_with_marks_lit(line))
        console.print()
    for note in (*_rows_left_out(result), *result.notes):
        console.print(printable(note), style="dim")
    name = result.outcome.name
    console.print(Text.assemble((name, _STYLES[name]), ": ", printable(verdict(result))))


def label(finding: Finding) -> str:
    return "DRAFT" if finding.draft else finding.outcome.name


def finding_lines(finding: Finding) -> list[str]:
    """Where and what, then the text as each engine marked it, then the mend."""
    row = finding.row
    details = [f"record {row.record} of {finding.set}"] if row else []
    details += [f"origin: {row.origin}"] if row and row.origin else []
    heading = ": ".join(str(part) for part in (finding.position, finding.pattern, finding.message) if part)
    heading += f" ({'; '.join(details)})" if details else ""
    lines = [*(_row_lines(row) if row else ()), as_line(finding.mend)]
    return [as_line(heading), *(f"  {line}" for line in lines if line)]


def _row_lines(row: Row) -> list[str]:
    speakers: dict[tuple[Span, ...], list[str]] = {row.expected: ["expected"]} if row.expected else {}
    for engine, spans in row.answers.items():
        speakers.setdefault(spans, []).append(engine)
    if len(row.answers) > 2 and len(said := set(row.answers.values())) == 1:
        speakers[said.pop()][-len(row.answers) :] = [f"{len(row.answers)} engines"]
    if not speakers:
        return [as_sentence(_marked(row, (), 0))]
    every = [set(spans) for spans in speakers]
    disputed = set().union(*every) - set.intersection(*every) or every[0]
    focus = min(disputed)[0] if disputed else row.offset
    cells = [(", ".join(names), _offsets(spans), _marked(row, spans, focus)) for spans, names in speakers.items()]
    return [line.plain for line in _aligned(cells)]


def _offsets(spans: Sequence[Span]) -> str:
    shown = " ".join(f"{start}-{end}" for start, end in spans[:_MOST_SPANS])
    return shown + (" ..." if len(spans) > _MOST_SPANS else "") or "no match"


def _marked(row: Row, spans: Iterable[Span], focus: int) -> str:
    """The text near `focus`, with the spans in the notation of examples."""
    left, right = 0, len(row.text)
    if right > 3 * _CONTEXT:
        left = max(0, focus - row.offset - _CONTEXT)
        right = min(right, left + 3 * _CONTEXT)
    pieces, done = ["..." if left or row.offset else ""], left
    for start, end in ((start - row.offset, end - row.offset) for start, end in spans):
        if (end > left or start == left) and start <= right:
            start, end = max(start, left), min(end, right)
            pieces += [row.text[done:start], "[[", row.text[start:end], "]]"]
            done = end
    return "".join([*pieces, row.text[done:right], "..." if right < len(row.text) else ""])


def _with_marks_lit(line: str) -> Text:
    text = Text(line)
    text.highlight_regex(r"\[\[.*?\]\]", "bold yellow")
    return text


def _tally_rows(result: CheckResult) -> Iterator[Sequence[str]]:
    names = [engine.name for engine in result.engines]
    yield "Pattern", "Set", "Records", *names, "Result"
    for tally in result.tallies:
        yield tally.pattern, tally.set, f"{tally.records:,}", *(_matches(tally, name) for name in names), _status(tally)


def _matches(tally: Tally, engine: str) -> str:
    """A count that covers only some of the records must not look like a whole one."""
    if tally.answered[engine] == tally.records:
        return f"{tally.matches[engine]:,}"
    return f"{tally.matches[engine]:,}+?" if tally.answered[engine] else "-"


def _status(tally: Tally) -> str:
    if tally.outcome is not Outcome.PASS:
        return tally.outcome.name
    return "DRAFT" if tally.unexpected else "ok"


def _coverage_rows(coverage: Coverage) -> Iterator[Sequence[str]]:
    yield "Guard", *coverage.languages
    for guard, written in coverage.guards.items():
        yield guard, *("yes" if language in written else "missing" for language in coverage.languages)


def _rows_left_out(result: CheckResult) -> list[str]:
    shown = sum(finding.kind is Kind.DIVERGENCE for finding in result.findings)
    hidden = sum(tally.divergent for tally in result.tallies) - shown
    return [f"Not shown: {counted(hidden, 'more divergence')}; raise --max-rows."] if hidden else []


def _print_table(console: Console, rows: Sequence[Sequence[str]], right: Sequence[int] = ()) -> None:
    """A narrow terminal folds the lines itself, and so no figure is ever cut short."""
    heading, *lines = _aligned(rows, right)
    heading.stylize("bold")
    if lines:
        console.print(Text("\n").join([heading, *lines]), end="\n\n")


def _aligned(rows: Sequence[Sequence[str]], right: Sequence[int] = ()) -> Iterator[Text]:
    for row in aligned(rows, right):
        line = Text("  ").join(Text(cell) for cell in row)
        for status in _STYLES.keys() & map(str.strip, row):
            line.highlight_regex(rf"(?:^|(?<=  )){status}(?=  | *$)", _STYLES[status])
        line.rstrip()
        yield line
