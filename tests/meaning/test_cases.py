r"""Each documented rule of meaning, pinned by answers that are written out, on every matcher.

The matchers all start from one phrase tree, so they would agree on a mistake in building it.

A file in cases/ is a pattern, a line `---`, and texts with `[[…]]` round each match; `\n` and `\uXXXX` are escapes.
Under a text, an indented line for each match has its rule and its terms: `rule; term text = lemma key:value; …`.
"""

import re
from pathlib import Path
from typing import NamedTuple

import pytest

import morphrex
from morphrex.conformance.reports import misreport
from morphrex.engines.engine import Query
from morphrex.engines.runners.protocol import described
from morphrex.export.engines import export_engines

CASES = {path.stem: path for path in sorted((Path(__file__).parent / "cases").glob("*.case"))}
EXPORT_TOOLS = {"python": [], "swift": ["swiftc"], "typescript": ["tsc", "node"], "java": ["javac", "java"]}


class Expected(NamedTuple):
    text: str
    spans: list[tuple[int, int]]
    told: list[str]


def read_texts(lines):
    texts = []
    for line in lines:
        if line.startswith("  "):
            texts[-1].told.append(line.strip())
            continue
        line = re.sub(r"\\u(\w{4})", lambda escape: chr(int(escape[1], 16)), line).replace("\\n", "\n")
        marks = enumerate(re.finditer(r"(?s)\[\[.*?\]\]", line))
        spans = [(mark.start() - 4 * before, mark.end() - 4 * before - 4) for before, mark in marks]
        texts.append(Expected(re.sub(r"\[\[|\]\]", "", line), spans, []))
    return texts


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    folder, found = tmp_path_factory.mktemp("cases"), {}
    for name, path in CASES.items():
        spec, texts = path.read_text(encoding="utf-8").split("\n---\n")
        (folder / f"{name}.yaml").write_text(spec, encoding="utf-8")
        found[name] = morphrex.compile(folder / f"{name}.yaml", workspace=folder), read_texts(texts.splitlines())
    return found


def told(match):
    def of_term(term):
        lemma = ["=", term.lemma] if term.lemma else []
        return " ".join([term.term, term.text, *lemma, *map(":".join, term.data.items())])

    return "; ".join([match.rule, *map(of_term, match.terms)])


@pytest.mark.parametrize("name", CASES)
def test_the_tables_and_the_reference_matcher(cases, name):
    pattern, texts = cases[name]
    assert any(expected.spans for expected in texts)
    for expected in texts:
        matches = pattern.find(expected.text)
        assert Expected(expected.text, [(m.start, m.end) for m in matches], list(map(told, matches))) == expected
        assert pattern.reference_spans(expected.text) == expected.spans, expected.text
        assert not misreport(pattern, expected.text)


def answers(engine, cases):
    """Each text, with what the engine found in it, once its spans have proved right."""
    with engine.start([Query.of(pattern) for pattern, _ in cases.values()]) as session:
        assert not session.rejections
        for index, (name, (pattern, texts)) in enumerate(cases.items()):
            [found] = session.find([expected.text for expected in texts], [index])
            for number, expected in enumerate(texts):
                assert list(found.by_text().get(number, ())) == expected.spans, (name, expected.text)
                yield pattern, expected.text, found.in_text(number)
            assert not found.failures


def test_the_regex(cases, require_engine):
    assert len(list(answers(require_engine("python"), cases))) > len(CASES)


@pytest.mark.parametrize("target", EXPORT_TOOLS)
def test_an_export(cases, target, require_tool):
    for tool in EXPORT_TOOLS[target]:
        require_tool(tool)
    engines = export_engines([pattern for pattern, _ in cases.values()])
    [engine] = [each for each in engines if each.name == f"{target}-export"]
    for pattern, text, found in answers(engine, cases):
        assert list(found.told or ()) == [described(match)[2] for match in pattern.find(text)], text
