"""The JSON that the page's scripts read. scripts/data.js is the other half of this format."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence

from morphrex.report.concordance import Excerpt
from morphrex.report.profiles import Profile
from morphrex.report.run import Report
from morphrex.runtime.matcher import TermMatch

# Without "<" nothing can close the script element. A lone surrogate, as in an undecodable file name, has no UTF-8.
_UNSAFE = re.compile("[<\ud800-\udfff]")

_Term = tuple[str, str, str | None, tuple[tuple[str, str], ...]]


def script_data(report: Report, profiles: Sequence[Profile]) -> str:
    numbers = {rule: card.number for profile in profiles for rule, card in profile.rules.items()}
    sources: dict[tuple[str, str], int] = {}
    terms: dict[_Term, int] = {}
    passages = []
    for passage, entries in report.concordance.passages:
        source = sources.setdefault((passage.set, passage.file), len(sources))
        rows = [
            [
                _units(passage, entry.start),
                _units(passage, entry.end),
                [numbers[rule] for rule in entry.rules],
                [terms.setdefault(_term(term), len(terms)) for term in entry.terms],
            ]
            for entry in entries
        ]
        passages.append([source, passage.line, passage.text, int(passage.offset > 0), int(passage.is_cut_short), rows])
    data = {
        "patterns": [_pattern(profile) for profile in profiles],
        "sources": [{"set": report.places.name(name), "file": report.places.name(file)} for name, file in sources],
        "passages": passages,
        "terms": list(terms),
    }
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _term(term: TermMatch) -> _Term:
    return term.term, term.text, term.lemma, tuple(term.data.items())


def _pattern(profile: Profile) -> dict[str, object]:
    spec = profile.pattern.spec
    return {
        "id": spec.id,
        "language": spec.language,
        "regex": profile.pattern.regex,
        "example": spec.true_positives[0].text,
        "records": profile.usage.records,
        "rules": [
            {
                "isVeto": card.is_veto,
                "count": card.count,
                "label": card.label,
                "name": card.name,
                "test": card.test,
                "because": card.because,
                "place": card.place,
            }
            for card in profile.rules.values()
        ],
    }


def _units(passage: Excerpt, offset: int) -> int:
    """JavaScript counts a string in UTF-16 units."""
    return len(passage.text[: offset - passage.offset].encode("utf-16-le")) // 2
