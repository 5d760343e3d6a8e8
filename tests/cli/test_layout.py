"""Columns and right-to-left text in a terminal."""

import unicodedata

import pytest

from morphrex.cli import layout


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr(layout, "_is_terminal", lambda: True)


@pytest.mark.parametrize(
    ("word", "cells"),
    [("送信した", 8), (unicodedata.normalize("NFD", "갔다"), 4), ("किया", 4), ("भेजें", 2), ("كَتَبَ", 3), ("сде́лал", 6)],
)
def test_a_cell_is_padded_by_what_a_terminal_gives_it(word, cells):
    assert layout.aligned([[word], ["x" * 10]])[0] == [word + " " * (10 - cells)]


def test_a_terminal_gets_right_to_left_text_isolated(terminal):
    assert layout.aligned([["كتب", "3"], ["four", "10"]], right=[1])[0] == ["\u2067كتب\u2069 ", " 3"]
    assert layout.as_line("'تم الحذف' (0-8), وَ-") == "'\u2067تم الحذف\u2069' (0-8), \u2067وَ-\u2069"
    assert layout.as_sentence("כתב \u2069 3.") == "\u2067כתב \\u2069 3.\u2069"
    assert [layout.as_sentence(text)[0] for text in ("Git: تم الحذف", "كتب is a verb")] == ["\u2067", "\u2066"]
    assert layout.as_sentence("plain") == "plain"


def test_a_pipe_gets_no_isolates():
    assert layout.as_line("'كتب' (0-3)") == layout.as_sentence("'كتب' (0-3)") == "'كتب' (0-3)"
