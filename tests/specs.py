"""Small pattern files for tests."""

import textwrap

import regex

from morphrex.compiled.pattern import Pattern
from morphrex.pattern.build import load_tree
from morphrex.spec.workspace import Workspace


def write_spec(folder, body, language="tr", name="probe"):
    """The body starts on line 3."""
    path = folder / f"{name}.yaml"
    path.write_text(f"language: {language}\nabout: A probe.\n{textwrap.dedent(body).lstrip()}", encoding="utf-8")
    return path


def compile_spec(folder, body, language="tr"):
    """It passes the cache by, since some tests change the compiler's limits."""
    return Pattern(load_tree(write_spec(folder, body, language), Workspace.find(folder)))


def compile_term(folder, term, language="tr", more=""):
    """`term` is the inside of a YAML flow mapping."""
    return compile_spec(folder, f"terms:\n  it: {{{term}}}\nmatch: [<it>]\n{more}", language)


def marked(pattern, text):
    """The text with [[ ]] round each match, once tables, regex and reference matcher have agreed on them."""
    spans = [(match.start, match.end) for match in pattern.find(text)]
    assert spans == pattern.reference_spans(text) == [found.span() for found in regex.finditer(pattern.regex, text)]
    for start, end in reversed(spans):
        text = f"{text[:start]}[[{text[start:end]}]]{text[end:]}"
    return text


def assert_marks(pattern, *lines):
    assert [marked(pattern, line.replace("[[", "").replace("]]", "")) for line in lines] == list(lines)


def accepted(pattern, words):
    """Those of the blank-separated words that match whole; ~ is a blank inside one."""
    spelled = {word: word.replace("~", " ") for word in words.split()}
    return " ".join(word for word, text in spelled.items() if marked(pattern, text) == f"[[{text}]]")
