import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from morphrex.export.identifiers import camel_case, constant_case, identifiers


@pytest.mark.parametrize(
    ("name", "camel", "constant"),
    [
        ("completion-claim", "completionClaim", "COMPLETION_CLAIM"),
        ("completionClaim", "completionClaim", "COMPLETION_CLAIM"),
        ("ödeme alındı", "odemeAlindi", "ODEME_ALINDI"),
        ("2fa", "guard2fa", "GUARD_2FA"),
        ("да", "u0434u0430", "U0434U0430"),
        ("class", "classGuard", "CLASS"),
    ],
)
def test_spelling(name, camel, constant):
    assert identifiers([name], camel_case, {"class"}) == {name: camel}
    assert identifiers([name], constant_case, {"class"}) == {name: constant}


def test_a_new_guard_never_takes_over_an_identifier():
    assert "aB" not in identifiers(["a-b", "a_b"], camel_case, ()).values()


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.text(min_size=1, max_size=4) | st.text("aA-_1", min_size=1, max_size=3), unique=True))
def test_any_names_give_distinct_identifiers(names):
    for style in (camel_case, constant_case):
        found = set(identifiers(names, style, {"a", "A"}).values())
        assert len(found) == len(names)
        assert all(re.fullmatch("[A-Za-z][A-Za-z0-9_]*", each) for each in found)
        assert not found & {"a", "A"}
