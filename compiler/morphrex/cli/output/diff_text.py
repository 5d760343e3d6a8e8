"""`diff` as text or Markdown. Both are one outline; in Markdown, all that a user wrote stands in code spans."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence

from morphrex.cli.layout import as_sentence
from morphrex.cli.terminal import printable
from morphrex.conformance.verdict import counted
from morphrex.workbench.diff.results import (
    Change,
    ChangedText,
    Diff,
    FormChange,
    Forms,
    RowChanges,
    RuleChange,
    Share,
    Spans,
)
from morphrex.workbench.forms.features import written

_CONTEXT = 60
_LONGEST_VALUE = 200
_PARAGRAPH, _HEADING, _SECTION = -2, -1, 0
_SUBJECTS = {"line": "match line", "entry": "", "setting": "", "example": ""}

_Line = tuple[int, str]
"""Its depth in a list, from 1, or one of the three kinds above; and its text."""


def print_diff(diff: Diff, max_rows: int, markdown: bool) -> None:
    outline = _Outline(_code_span if markdown else as_sentence, _code_span if markdown else _in_quotes, max_rows)
    last = _HEADING
    for number, (depth, text) in enumerate(outline.lines(diff)):
        if number and (depth < _SECTION or (markdown and min(depth, last) <= _SECTION)):
            print()
        if markdown:
            marks = {_PARAGRAPH: "{}", _HEADING: "### {}", _SECTION: "**{}**"}
            print(marks.get(depth, "  " * (depth - 1) + "- {}").format(text))
        else:
            print("  " * max(depth + 1, 0) + text)
        last = depth


def _code_span(text: str) -> str:
    """In it, no link, mention, tag or emphasis comes to life."""
    text = printable(text) or " "
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    padding = " " if text.strip() and (text[0] in "` " or text[-1] in "` ") else ""
    return f"{fence}{padding}{text}{padding}{fence}"


def _in_quotes(text: str) -> str:
    return f"'{as_sentence(text)}'"


class _Outline:
    """All text that is not ours goes through `word` or, where its edges would be unclear, `quoted`."""

    def __init__(self, word: Callable[[str], str], quoted: Callable[[str], str], most: int) -> None:
        self.word, self.quoted, self.most = word, quoted, most

    def lines(self, diff: Diff) -> Iterator[_Line]:
        verdict = f"{len(diff.changes):,} changed" if diff.changes else "nothing changed"
        yield (
            _PARAGRAPH,
            f"From {self.word(diff.old)} to {self.word(diff.new)}: {verdict}, of {diff.compared:,} compared.",
        )
        for found in diff.unread:
            mend = f" ({self.word(found.mend)})" if found.mend else ""
            yield _PARAGRAPH, f"BLIND: {self.word(found.message)}, so its rows were not compared{mend}."
        for change in diff.changes:
            yield from self._change(change)
        yield from ((_PARAGRAPH, self.word(note)) for note in diff.notes)

    def _change(self, change: Change) -> Iterator[_Line]:
        name = self.word(change.name) if change.kind == "pattern" else f"The pack {self.word(change.name)}"
        status = "" if change.status == "changed" else f" was {change.status}"
        yield _HEADING, f"{name}{status}{self._headline(change)}"
        if change.rules:
            yield _SECTION, "Edits"
            yield from ((1, self._rule(rule)) for rule in change.rules)
        if change.forms:
            yield _SECTION, "Forms"
            for each in change.forms:
                yield from self._forms(self._owner(change, each), "gained", each.gained, change.status == "changed")
                yield from self._forms(self._owner(change, each), "lost", each.lost, change.status == "changed")
        if change.regex_changed:
            yield _SECTION, "Rows"
            for source in change.rows:
                yield from self._rows(source)
            if all(source.is_examples for source in change.rows):
                yield 1, "No real corpus was read."

    def _headline(self, change: Change) -> str:
        forms = f": {counted(change.gained, 'form')} gained, {change.lost:,} lost"
        if change.kind == "pack":
            return forms if change.rules or change.forms else ""
        if not change.regex_changed:
            return ": its regex is the same"
        changed = sum(sum(source.counts.values()) for source in change.rows)
        return f"{forms}; {changed:,} of {counted(sum(source.read for source in change.rows), 'row')} changed"

    def _rule(self, rule: RuleChange) -> str:
        names = (self.word(f"<{rule.name}>") if rule.subject == "term" else self.quoted(rule.name)) if rule.name else ""
        subject = " ".join(filter(None, [_SUBJECTS.get(rule.subject, rule.subject), names]))
        subject = ", ".join(filter(None, [subject, rule.key and self.word(rule.key)]))
        most = self.most if rule.key else len(rule.old + rule.new)
        old, new = (self._values(values, most) or "nothing" for values in (rule.old, rule.new))
        if rule.change == "reordered":
            return f"{subject}: the order changed" if rule.key else "the order of the match lines changed"
        if rule.change == "changed":
            return f"{subject}: {old} became {new}"
        if rule.change == "renamed":
            return f"{subject}: renamed from {old}"
        values = new if rule.change == "added" else old
        return f"{subject}: {rule.change} {values}" if rule.key else f"{rule.change} the {subject}: {values}"

    def _values(self, values: Sequence[str], most: int) -> str:
        cut = (value if len(value) <= _LONGEST_VALUE else value[:_LONGEST_VALUE] + "..." for value in values[:most])
        return ", ".join(map(self.quoted, cut)) + (f" and {len(values) - most:,} more" * (len(values) > most))

    def _owner(self, change: Change, forms: FormChange) -> str:
        if change.kind == "pack":
            return f"the class {self.word(forms.name)}"
        vetoes = [self.quoted(user.removeprefix("unless.")) for user in forms.used_by if user != "match"]
        users = f" ({'also ' * ('match' in forms.used_by)}in the veto {', '.join(vetoes)})" if vetoes else ""
        return self.word(f"<{forms.name}>") + users if forms.name else "the literal words of the match lines"

    def _forms(self, owner: str, verb: str, forms: Forms, in_detail: bool) -> Iterator[_Line]:
        if not forms.count:
            return
        shapes = f" ({forms.shapes:,} with a wildcard for any stem)" if forms.shapes else ""
        yield 1, f"{owner} {verb} {counted(forms.count, 'form')}{shapes}: {self._examples(forms.examples, forms.count)}"
        if not in_detail:
            return
        if shared := [share.name for share in forms.by_feature if share.count == forms.count]:
            yield 2, f"all have {self.word(written((frozenset(shared),)))}"
        if len(forms.by_lemma) == 1 and (only := forms.by_lemma[0].name):
            yield 2, f"all are forms of {self.word(only)}"
        elif len(forms.by_lemma) > 1:
            yield from self._shares("lemma", forms.by_lemma)
        yield from self._shares("feature", [share for share in forms.by_feature if share.count < forms.count])

    def _shares(self, noun: str, shares: Sequence[Share]) -> Iterator[_Line]:
        if shares:
            yield 2, f"by {noun}"
        for share in shares[: self.most]:
            name = self.word(share.name) if share.name else "unlisted stems"
            yield 3, f"{name} ({share.count:,}): {self._examples(share.examples, share.count)}"
        if len(shares) > self.most:
            yield 3, f"and {counted(len(shares) - self.most, f'more {noun}')}"

    def _examples(self, examples: Sequence[str], count: int) -> str:
        return ", ".join(map(self.word, examples)) + ", ..." * (count > len(examples))

    def _rows(self, source: RowChanges) -> Iterator[_Line]:
        counts = ", ".join(f"{count:,} {kind}" for kind, count in source.counts.items() if count) or "no change"
        yield 1, f"{self.word(source.source)}: {counts} in {counted(source.read, 'row')}"
        for kind, count in source.counts.items():
            rows = [row for row in source.rows if row.kind == kind]
            yield from ((2, self._row(row)) for row in rows)
            if count > len(rows):
                yield 2, f"and {count - len(rows):,} more {kind}"

    def _row(self, row: ChangedText) -> str:
        old, new = (
            tuple(span for span in own if span not in other) for own, other in ((row.old, row.new), (row.new, row.old))
        )
        shown = " became ".join(self.word(_excerpt(row.text, spans)) for spans in (old, new) if spans)
        verdict = {True: " (right)", False: " (WRONG)", None: ""}[row.as_expected]
        return f"{row.kind}{verdict}: {shown} ({self.word(f'{row.file}:{row.line}')})"


def _excerpt(text: str, spans: Spans) -> str:
    """The text round the first span, with spans marked as in an example."""
    first, last = max(spans[0][0] - _CONTEXT, 0), spans[0][1] + _CONTEXT
    shown, done = "..." * (first > 0), first
    for start, end in (span for span in spans if span[1] <= last):
        shown, done = f"{shown}{text[done:start]}[[{text[start:end]}]]", end
    return shown + text[done:last] + "..." * (last < len(text))
