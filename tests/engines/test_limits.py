import pytest

from morphrex.engines.engine import Query
from morphrex.engines.limits import measure


@pytest.mark.parametrize(
    ("regex", "nesting", "classes"),
    [
        ("abc", 0, 0),
        ("(a(?:b))(c)", 2, 0),
        (r"\(\[(a)", 1, 0),
        (r"[(((][^\](]", 0, 2),
        (r"\\(a)[](]", 1, 1),
    ],
)
def test_escapes_and_classes_hide_their_brackets(regex, nesting, classes):
    assert measure(regex)[:2] == (nesting, classes)


@pytest.mark.parametrize(
    "unit", ["(?:a|b)", r"[^a\u{e9}\u{300}-\u{36f}]", r"(?![a\xe9]b)(?:ab)?", "(?:ab){2,5}(?:ab)*"]
)
def test_swift_regex_is_right_up_to_its_limit_and_refused_past_it(require_engine, unit):
    engine = require_engine("swift-regex")
    tail = "|(?:bc|e)?d"  # its jumps are the ones that go astray in a program that is too long
    most = (engine.limits.instructions - measure("x" + tail).instructions) // measure(unit).instructions
    with engine.start([Query("q", "x" + unit * count + tail) for count in (most, most + 1)]) as session:
        assert "compiled instructions" in session.rejections[1]
        assert session.find(["bcd d ed"], [0])[0].by_text() == {0: ((0, 3), (4, 5), (6, 8))}
