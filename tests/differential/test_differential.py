"""A quick seeded part of the differential run."""

from collections import Counter

from differential import other_scripts
from differential.run import divergences, random_cases
from morphrex.engines.registry import ALL
from morphrex.export.engines import export_engines


def test_all_engines_agree_with_the_reference_matcher_on_random_specs(tmp_path, require_engine):
    engines, counts = [require_engine(name) for name in (*ALL, "icu")], Counter()
    assert list(divergences(list(random_cases(range(20), 40, tmp_path)), engines, counts)) == []
    assert counts["specs"] >= 15
    assert counts["matches"] >= 300


def test_all_engines_agree_in_other_scripts(tmp_path, require_engine):
    engines, counts = [require_engine(name) for name in (*ALL, "icu")], Counter()
    cases = list(random_cases(range(10), 30, tmp_path, in_other_scripts=True))
    assert list(divergences(cases, engines, counts)) == []
    assert {pattern.spec.language for pattern, _ in cases} == set(other_scripts.VOCABULARY)
    assert counts["matches"] >= 100


def test_the_four_exported_matchers_agree_too(tmp_path, require_tool):
    for tool in ("swiftc", "tsc", "node", "javac"):
        require_tool(tool)
    cases = [*random_cases(range(20, 30), 30, tmp_path), *random_cases(range(30, 40), 30, tmp_path, True)]
    counts = Counter()
    assert list(divergences(cases, export_engines([pattern for pattern, _ in cases]), counts)) == []
    assert counts["matches"] >= 200


def test_a_wrong_regex_is_caught(tmp_path, require_engine):
    [(pattern, texts)] = random_cases([0], 40, tmp_path)
    pattern.regex += "(?![ ])"
    assert list(divergences([(pattern, texts)], [require_engine("python")], Counter()))
