"""A pattern and its example sets as people save them: the clean file's result, or a message that names the cause."""

import unicodedata

import pytest

from morphrex.compiled.loading import compile_patterns
from morphrex.errors import InputError
from morphrex.files import write_atomically
from morphrex.spec.workspace import Workspace

SPEC = """\
language: tr
about: Gönderildi.
terms:
  message:
    phrases: iş iletisi
match:
  - <message> gönderildi
"""
EXAMPLES = "[[İş iletisi gönderildi]].\n"
SAVED_AS = {
    "BOM and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "trailing blanks and empty lines": lambda text: text.replace("\n", " \n\n"),
}


@pytest.fixture
def load(tmp_path):
    def load(spec=SPEC, examples=EXAMPLES, set_name="true_positives.txt"):
        write_atomically(tmp_path / "patterns/tr/sent.yaml", spec)
        write_atomically(tmp_path / "corpora/tr/sent" / set_name, examples)
        return compile_patterns([], Workspace(tmp_path))[0]

    return load


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
def test_the_regex_is_the_same_and_the_example_holds(load, saved):
    pattern = load(saved(SPEC), saved(EXAMPLES))
    [example] = pattern.spec.true_positives
    assert example.spans == tuple(pattern.reference_spans(example.text)) != ()
    assert pattern.regex == load().regex


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"spec": SPEC.encode("cp1254")}, r"sent.yaml:2:9: byte 0xF6 is not UTF-8"),
        ({"examples": EXAMPLES.encode("cp1254")}, r"true_positives.txt:1:3: byte 0xDD is not UTF-8"),
        ({"spec": f"```yaml\n{SPEC}```\n"}, r"sent.yaml:1:1: .*code fence"),
        ({"spec": SPEC.replace("language: ", "language:\xa0")}, r"sent.yaml:1:10: .*no-break space"),
        ({"spec": SPEC.replace("about: ", "about:\xa0")}, r"sent.yaml:2:7: .*no-break space"),
        ({"spec": SPEC.replace("phrases: ", "phrases:\xa0")}, r"sent.yaml:5:5: .*\n.*no-break space"),
        ({"spec": SPEC.replace("iş iletisi", "“iş iletisi”")}, "typographic quotes"),
        ({"spec": SPEC.replace("phrases: iş iletisi", "noun: [iş; ileti]")}, r"sent.yaml:5:12: a ';' does not"),
        ({"spec": SPEC.replace("  - ", "  \u2013 ")}, r"sent.yaml:7:3: .*\n.*plain hyphen"),
        ({"spec": SPEC.replace("  - ", "  bitti\n  ")}, r"sent.yaml:7:3: YAML joins these lines"),
        ({"spec": SPEC + "false_positives:\n  Bitti mi?\n  Yok.\n"}, r"sent.yaml:9:3: .*\n.*'false_positives: \|'"),
        ({"set_name": "true_positives.txt.txt"}, "named true_positives.txt"),
        ({"set_name": "False Positives.rtf"}, "named false_positives.txt"),
        ({"spec": SPEC + "use: " + "[" * 5000}, "nested more than"),
        ({"spec": "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))}, "aliases"),
        ({"spec": SPEC + "  - &a |\n" + "    bitti\n" * 500 + "  - *a\n" * 500}, "aliases"),
    ],
)
def test_the_cause_is_named(load, change, said):
    with pytest.raises(InputError, match=said):
        load(**change)


def test_a_choice_is_read_in_any_letter_case(load):
    assert load(SPEC + "status: DRAFT\n").spec.draft


@pytest.mark.parametrize("content", ["", "name: Kuşça".encode("cp1254")])
def test_each_fault_of_a_broken_pack_names_its_file(load, tmp_path, content):
    write_atomically(tmp_path / "patterns/languages/tr/language.yaml", content)
    with pytest.raises(InputError) as refused:
        load()
    assert all("language.yaml:1:" in str(each) for each in refused.value.diagnostics)


def test_a_backup_beside_the_sets_is_no_fault(load):
    assert load(set_name="true_positives.txt.bak").spec.true_positives == ()
