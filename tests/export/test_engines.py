import random

import pytest

from morphrex.engines.engine import EngineError, Query
from morphrex.export.engines import export_engines

TOOLS = {
    "python-export": (),
    "swift-export": ("swiftc",),
    "typescript-export": ("tsc", "node"),
    "java-export": ("javac", "java"),
}
WORDS = ["kuruldu", "BAŞLATILDI", "bas\u0327lattı", "belki", "ok", "all done", "maybe", "wordg", "x" * 55]
BETWEEN = [" ", " ", " ", ", ", "\r\n", "\ufe0f ", "\u200d ", "😀", "\0", "\ufeff", "\u0301", "**"]


def engine_named(name, patterns):
    [engine] = [each for each in export_engines(patterns) if each.name == name]
    return engine


@pytest.mark.parametrize("name", TOOLS)
def test_an_export_agrees_with_the_reference_matcher(name, patterns, require_tool):
    for tool in TOOLS[name]:
        require_tool(tool)
    pick = random.Random(5).choice
    texts = ["", "ok", *("".join(pick(BETWEEN) + pick(WORDS) for _ in range(count % 9)) for count in range(300))]
    with engine_named(name, patterns).start([Query.of(pattern) for pattern in patterns]) as session:
        assert not session.rejections
        results = session.find(texts, range(len(patterns)))
    assert sum(found.count for found in results) > 300
    for pattern, found in zip(patterns, results, strict=True):
        assert not found.failures
        expected = {index: tuple(spans) for index, text in enumerate(texts) if (spans := pattern.reference_spans(text))}
        assert found.by_text() == expected, pattern.spec.id


def test_it_runs_the_exported_code_and_not_the_querys_regex(patterns):
    with engine_named("python-export", patterns).start([Query("en/done", "new")]) as session:
        assert session.find(["new ok"], [0])[0].by_text() == {0: ((4, 6),)}


@pytest.mark.parametrize("name", [name for name, tools in TOOLS.items() if tools])
def test_an_absent_toolchain_is_blind(name, patterns, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(EngineError, match="not on the PATH"):
        engine_named(name, patterns).start([Query.of(patterns[0])])
