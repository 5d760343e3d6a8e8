"""One suite for all the regex engines."""

import pytest

from morphrex.emit.parts import Branch, Context
from morphrex.engines.engine import EngineError, Query
from morphrex.engines.registry import engines_named
from morphrex.errors import InputError


def find(engine, query, texts):
    with engine.start([query]) as session:
        assert session.rejections == {}
        [found] = session.find(texts, [0])
    assert found.failures == {}
    spans = found.by_text()
    return [list(spans.get(index, ())) for index in range(len(texts))]


def test_offsets_are_code_points_into_the_text_as_given(engine):
    before = [
        "",
        "ş",
        "🎉",
        "👩‍👩‍👧",
        "\ufeff",
        "\0",
        "\r\n",
        "s\u0327",
        "\u2028",
        "\ud800",
        "\udc00\ud800",
        "é" * 70_000,
    ]
    assert find(engine, Query("q", "ab"), [text + "ab" for text in before]) == [
        [(len(text), len(text) + 2)] for text in before
    ]


def test_a_match_may_end_inside_a_grapheme(engine):
    texts = ["a\u0301a", "a\ufe0f", "a\u200d🎉", "\r\n", "", "b"]
    assert find(engine, Query("q", r"a|\x0d"), texts) == [[(0, 1), (2, 3)], [(0, 1)], [(0, 1)], [(0, 1)], [], []]


def test_composed_and_decomposed_text_stay_different(engine):
    assert find(engine, Query("q", "ş"), ["ş", "s\u0327"]) == [[(0, 1)], []]


def test_a_session_takes_many_batches_and_any_of_its_queries(engine):
    with engine.start([Query("a", "a"), Query("broken", "(a"), Query("b", "b+")]) as session:
        assert list(session.rejections) == [1]
        assert session.rejections[1]
        assert any(character.isdigit() for character in session.version)
        assert [found.by_text() for found in session.find(["abb"], [2, 0])] == [{0: ((1, 3),)}, {0: ((0, 1),)}]
        assert session.find([], [0])[0].count == 0
        assert session.find(["x", "a"] * 20_000, [0])[0].count == 20_000


def test_later_matches_see_the_text_before_them(require_engine):
    query = Query("q", "(?<=🎉)a|^b|🎉")
    assert find(require_engine("icu"), query, ["b🎉ab🎉🎉a"]) == [[(0, 1), (1, 2), (2, 3), (4, 5), (5, 6), (6, 7)]]


def test_the_first_alternative_that_fits_wins(engine):
    assert find(engine, Query("q", "a|ab|bc"), ["abc"]) == [[(0, 1), (1, 3)]]


def test_nesting_up_to_the_limit_runs_and_past_it_is_refused(engine):
    depth = engine.limits.nesting or 500
    queries = [Query("q", "(?:" * levels + "a" + ")" * levels) for levels in (depth + 1, depth)]
    with engine.start(queries) as session:
        assert session.find(["a"], [1])[0].count == 1
        if engine.limits.nesting:
            assert f"limit of {depth}" in session.rejections[0]


def test_a_long_repeat_is_answered_in_full_or_reported_as_given_up(engine):
    size = 2_000 if engine.name == "swift-regex" else 600_000
    with engine.start([Query("q", "(a|b)*x")]) as session:
        [found] = session.find(["x " + "ab" * size + "x", "ax"], [0])
    whole = {0: ((0, 1), (2, 2 * size + 3)), 1: ((0, 2),)}
    if engine.name in ("swift", "icu", "java"):
        assert list(found.failures) == [0]
        del whole[0]
    assert found.by_text() == whole


def test_endless_backtracking_times_out(require_engine):
    engine = require_engine("python-re")
    with engine.start([Query("q", "(a+)+b")], timeout=0.2) as session, pytest.raises(EngineError, match="no answer"):
        session.find(["a" * 60], [0])


def test_too_many_classes_are_refused_for_swift_regex(require_engine):
    with require_engine("swift-regex").start([Query("q", "x" + "[aA]" * 65_536 + "|[bB]")]) as session:
        assert "65,537 character classes" in session.rejections[0]


def parts(*branches):
    return Query("q", "the regex is not used", lambda dialect: branches)


@pytest.fixture(params=["python-re", "swift-regex"])
def parts_engine(request, require_engine):
    return require_engine(request.param)


def test_branches_find_neighbours_and_the_first_word(parts_engine):
    query = parts(Branch("[^a-z]a!"))
    assert find(parts_engine, query, ["a!a!", "ba!", "🎉a!", "\ra!"]) == [[(0, 2), (2, 4)], [], [(1, 3)], [(1, 3)]]


def test_the_leftmost_branch_wins_and_then_the_earlier(parts_engine):
    query = parts(Branch("[^a-z]b"), Branch("[^a-z](?:b c|a b)"))
    assert find(parts_engine, query, ["b c", "a b b", "b a b"]) == [[(0, 1)], [(0, 3), (4, 5)], [(0, 1), (2, 5)]]


def test_a_vetoed_candidate_consumes_nothing(parts_engine):
    query = parts(Branch("[^a-z]a a", at_start=(Context("no ", 3, 0, False),)))
    assert find(parts_engine, query, ["no a a a", "no  a a"]) == [[(5, 8)], [(4, 7)]]


def test_a_window_is_filled_with_line_breaks_and_counts_code_points(parts_engine):
    query = parts(Branch("[^a-z]a", at_start=(Context(r"\x0a\x0a🎉a\x0a\x0a", 3, 3, True),)))
    assert find(parts_engine, query, ["🎉a", "x🎉a", "🎉a!", "\r\n\n🎉a"]) == [[(1, 2)], [], [], [(4, 5)]]


def test_a_failed_test_at_the_end_makes_the_body_backtrack(require_engine):
    query = parts(Branch("[^a-z](?:abc|ab|a)", at_end=(Context("[ac]", 1, 0, False),)))
    texts = ["abc", "a", "ab\u0301 e\u0301ab"]
    assert find(require_engine("swift-regex"), query, texts) == [[(0, 2)], [], [(0, 2), (6, 8)]]


def test_names_choose_engines():
    assert [engine.name for engine in engines_named([])] == ["python", "swift"]
    assert len(engines_named(["java", "all"])) == 6
    with pytest.raises(InputError, match="did you mean 'swift'"):
        engines_named(["swfit"])
