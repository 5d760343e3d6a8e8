import pytest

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
    assert measure(regex) == (nesting, classes)
