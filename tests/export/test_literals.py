import ast
import html
import json

from hypothesis import given, settings
from hypothesis import strategies as st

from morphrex.export.literals import doc_comment, pieces, python_string, utf16_string


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text())
def test_literals_are_ascii_and_read_back(text):
    assert python_string(text).isascii() and ast.literal_eval(python_string(text)) == text
    assert utf16_string(text).isascii() and json.loads(utf16_string(text)) == text


def test_a_comment_keeps_its_text_and_loses_its_powers():
    text = "ş */ /* \\u000a @deprecated <b> `x` {@code &amp;"
    assert html.unescape(doc_comment(text)) == text
    assert not set(doc_comment(text + "\r\n\u2028x")) & set("ş*/\\@<`{\r\n\u2028")


def test_pieces_fit_a_java_constant():
    text = "😀" * 30_001
    assert "".join(pieces(text)) == text
    assert max(map(len, pieces(text))) * 6 < 65_535
