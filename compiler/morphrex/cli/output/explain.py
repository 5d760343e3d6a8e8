"""What `explain` prints."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from pathlib import Path

from morphrex.cli.layout import as_line, as_sentence, width
from morphrex.cli.output.scan import details_json
from morphrex.cli.terminal import print_json, printable
from morphrex.errors import Position
from morphrex.runtime.matcher import TermMatch
from morphrex.spec.workspace import shortened
from morphrex.workbench.explain.results import Explanation, FormAnalysis, Part, Passage, Reason
from morphrex.workbench.forms.features import in_order, merged, written

_LONGEST_ECHO = 300
_MOST_ANALYSES = 3


def print_explanation(explanation: Explanation) -> None:
    count = len(explanation.matches)
    verdict = f"{count:,} matches" if count > 1 else "match" if count else "no match"
    print(printable(f"{explanation.spec.id}: {verdict}:"), as_sentence(_marked(explanation)))
    for line in _lines(explanation):
        print(as_line(line))


def _lines(explanation: Explanation) -> Iterator[str]:
    text = explanation.text
    for passage in explanation.matches + explanation.near_misses:
        yield ""
        yield from _passage_lines(passage, text)
    if not explanation.matches and not explanation.near_misses:
        yield ""
        yield "Nothing comes near: no word here is in the match lines, or is like a form of their terms."
    if explanation.searched < len(text):
        yield ""
        yield f"Near misses were sought in the first {explanation.searched} characters; give the one sentence alone."


def _marked(explanation: Explanation) -> str:
    text = explanation.text.rstrip("\r\n")
    for match in (match for match in reversed(explanation.matches) if match.start < _LONGEST_ECHO):
        text = f"{text[: match.start]}[[{text[match.start : match.end]}]]{text[match.end :]}"
    return text if len(text) <= _LONGEST_ECHO else text[:_LONGEST_ECHO] + "..."


def _passage_lines(passage: Passage, text: str) -> Iterator[str]:
    verb = "does not match" if passage.reasons else "matches"
    yield f"'{text[passage.start : passage.end]}' ({passage.start}-{passage.end}) {verb}"
    for reason in passage.reasons:
        yield f"  why:     {reason.message}  ({_place(reason.position)})"
        if reason.veto and reason.veto.because:
            yield f"  because: {' '.join(reason.veto.because.split())}"
    name = f"'{passage.line.name}', " if passage.line.name else ""
    yield f"  line:    {passage.line.phrase.text}  ({name}{_place(passage.line.phrase.position)})"
    if match := passage.reports:
        yield f"  reports: {'; '.join([f'rule {match.rule}', *map(_told, match.terms)])}"
    for _, group in itertools.groupby(passage.parts, lambda part: part.terms if part.is_literal else part):
        parts = list(group)
        if taken := text[parts[0].start : parts[-1].end].strip():
            yield from _part_lines(parts[0], taken)


def _told(term: TermMatch) -> str:
    lemma = [f"lemma {term.lemma}"] if term.lemma else []
    return ", ".join([f"<{term.term}> '{term.text}'", *lemma, *map("=".join, term.data.items())])


def _part_lines(part: Part, taken: str) -> Iterator[str]:
    if part.terms:
        role = " in ".join(f"<{term.name}>" for term in reversed(part.terms)) + f"  ({_place(part.terms[-1].position)})"
    else:
        role = "as typed in the line" if part.is_literal else part.element
    yield f"  {taken}: {role}"
    alike: dict[tuple[str, str, str], list[FormAnalysis]] = {}
    for each in part.analyses:
        alike.setdefault((each.word_class, each.segmented, "" if each.is_guess else each.reading.lemma), []).append(
            each
        )
    for number, analyses in enumerate(list(alike.values())[:_MOST_ANALYSES]):
        yield from (f"    {line}" for line in _analysis_lines(analyses, "or " if number else ""))


def _analysis_lines(analyses: list[FormAnalysis], opening: str) -> Iterator[str]:
    """They have one segmentation, and differ only in features or in the lemma that was guessed."""
    first, reading = analyses[0], analyses[0].reading
    shared = frozenset.intersection(*(each.reading.features for each in analyses))
    lemmas = " or ".join(dict.fromkeys(each.reading.lemma for each in analyses))
    guessed = ", guessed from the shape of the word" if first.is_guess else ""
    yield opening + (f"{first.word_class} {lemmas}{guessed}" if lemmas else f"some {first.word_class}")
    morphemes = reading.prefixes + reading.morphemes
    of_affixes = [each for morpheme in morphemes if morpheme.text for each in in_order(morpheme.features & shared)]
    features = " ".join(dict.fromkeys([*of_affixes, *in_order(shared)]))
    yield (
        first.segmented + (f" … {reading.particle}" if reading.particle else "") + (f": {features}" if features else "")
    )
    if any(others := merged(each.reading.features - shared for each in analyses)):
        yield "  and: " + " | ".join(written(other) or "nothing more" for other in others)
    affixes = reading.written_affixes
    for shown, affix in affixes:
        text = shown + " " * (max(width(each) for each, _ in affixes) - width(shown))
        name = affix.name.ljust(max(len(each.name) for _, each in affixes))
        yield f"  {text}  {name}  {' '.join(in_order(affix.features))}".rstrip()


def _place(position: Position) -> str:
    return str(Position(str(shortened(Path(position.file))), position.line))


def print_explanation_json(explanation: Explanation) -> None:
    text = explanation.text
    print_json(
        {
            "pattern": explanation.spec.id,
            "text": text,
            "matched": bool(explanation.matches),
            "matches": [_passage_json(passage, text) for passage in explanation.matches],
            "near_misses": [_passage_json(passage, text) for passage in explanation.near_misses],
            "searched": explanation.searched,
        }
    )


def _span_json(span: Passage | Part | Reason, text: str) -> dict[str, object]:
    return {"start": span.start, "end": span.end, "text": text[span.start : span.end]}


def _position_json(position: Position) -> dict[str, object]:
    return {"file": str(shortened(Path(position.file))), "line": position.line or None}


def _passage_json(passage: Passage, text: str) -> dict[str, object]:
    phrase = passage.line.phrase
    return {
        **_span_json(passage, text),
        "rule": {"phrase": phrase.text, "name": passage.line.name or None, **_position_json(phrase.position)},
        "reports": details_json(passage.reports) if passage.reports else None,
        "parts": [_part_json(part, text) for part in passage.parts],
        "reasons": [_reason_json(reason, text) for reason in passage.reasons],
    }


def _part_json(part: Part, text: str) -> dict[str, object]:
    return {
        **_span_json(part, text),
        "element": part.element,
        "terms": [{"name": term.name, **_position_json(term.position)} for term in part.terms],
        "readings": [
            {
                "lemma": each.reading.lemma or None,
                "class": each.word_class,
                "guessed": each.is_guess,
                "segmented": each.segmented,
                "particle": each.reading.particle or None,
                "features": in_order(each.reading.features),
                "morphemes": [
                    {"text": morpheme.text, "name": morpheme.name, "features": in_order(morpheme.features)}
                    for morpheme in each.reading.prefixes + each.reading.morphemes
                    if morpheme.text
                ],
            }
            for each in part.analyses
        ],
    }


def _reason_json(reason: Reason, text: str) -> dict[str, object]:
    return {
        "kind": reason.kind.value,
        "message": reason.message,
        **_span_json(reason, text),
        **_position_json(reason.position),
        "veto": reason.veto.name if reason.veto else None,
        "because": (reason.veto.because or None) if reason.veto else None,
        "features": list(reason.features),
    }
