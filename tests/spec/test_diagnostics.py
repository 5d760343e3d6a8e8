"""Bad input: each mistake is named, with its place and its mend."""

import pytest

import morphrex
from specs import write_spec

TERM = "terms:\n  it:\n    verb: [kurmak]\n"
USE_IT = "match: [<it>]\n"


def problems(path):
    with pytest.raises(morphrex.InputError) as caught:
        morphrex.compile(path, workspace=path.parent)
    return caught.value.diagnostics


@pytest.mark.parametrize(
    ("body", "place", "words"),
    [
        ("match: [a]\nunles: {}", (4, 1), "did you mean 'unless'"),
        (TERM + "    with: Tense=Pats\n" + USE_IT, (6, 17), "did you mean 'Past'"),
        (TERM + "    with: Tens=Past\n" + USE_IT, (6, 11), "did you mean 'Tense'"),
        (TERM + "match: [<its>]", (6, 9), "did you mean 'it'"),
        ("match: [a]\nmatch: [b]", (4, 1), "already on line 3"),
        (TERM + "    with: Polarity=Neg\n    without: Polarity=Neg\n" + USE_IT, (4, 3), "selects no form"),
        ("terms:\n  it:\n    verb: [kur]\n" + USE_IT, (5, 12), "not the dictionary form"),
        ("terms:\n  it:\n    verbs: [kurmak]\n" + USE_IT, (5, 5), "did you mean 'verb'"),
        ('match: ["[a]"]', (3, 10), "can match nothing"),
        ("match: [a ... b]", (3, 11), "must be bounded"),
        ("match: [a ...3]", (3, 9), "a word on each side"),
        ("match: [a (b]", (3, 13), "ends too early"),
        (r"match: [a\w+]", (3, 10), "looks like a regex"),
        ("match: [a <clause-start>]", (3, 9), "out of place"),
        ("match: |\n  # only a remark", (1, 1), "only remarks"),
        ("match: [a]\nspelling: [asci]", (4, 12), "did you mean 'ascii'"),
        ("match: [a]\nuse: [nothing]", (4, 7), "no shared/nothing.yaml"),
        ("match: [a]\nformat: 2", (4, 9), "upgrade"),
        ("match: [a]\nunless:\n  v: {inside: quote}", (5, 15), "did you mean 'quotes'"),
        ("match: [a]\nunless:\n  v: {followed_by: b, lines: [x]}", (5, 31), "no match line is named"),
        ("match: [a]\nunless:\n  v: {because: why}", (5, 3), "where to look"),
        ("terms:\n  a: {phrases: [<b>]}\n  b: {phrases: [<a>]}\nmatch: [<a>]", (5, 17), "itself"),
        ("match: [a]\ntrue_positives: |\n  an [[open mark", (5, 6), "]]"),
    ],
)
def test_a_mistake_has_its_place_and_its_mend(tmp_path, body, place, words):
    [problem] = problems(write_spec(tmp_path, body))
    assert words in str(problem)
    assert (problem.position.line, problem.position.column) == place
    assert problem.mend


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("[has] been", "leading [optional] part"),
        ("[has]", "leading [optional] part"),
        ("kaynak:", "'kaynak:' as a key"),
        ("?", "leading '?'"),
        ("*bold*", "leading '*'"),
        ("!done", "leading '!'"),
        ("see #tag", "as a comment"),
        ("“kuruldu”", "typographic quotes"),
    ],
)
def test_what_yaml_misreads_is_told_by_name(tmp_path, line, words):
    found = problems(write_spec(tmp_path, f"match:\n  - {line}\n"))
    assert words in found[0].message
    assert found[0].position.line == 4


def test_all_of_a_files_problems_come_at_once(tmp_path):
    body = TERM + "    with: Tense=Pats\nmatch: [<its>]\nstatus: drafted\nunles: {}\n"
    assert [problem.position.line for problem in problems(write_spec(tmp_path, body))] == [6, 7, 8, 9]


def test_an_unknown_language(tmp_path):
    [problem] = problems(write_spec(tmp_path, "match: [a]", language="trr"))
    assert str(problem).endswith("probe.yaml:1:11: unknown language 'trr'\n  did you mean 'tr'?")


def test_a_missing_file_names_its_neighbour(tmp_path):
    write_spec(tmp_path, "match: [a]")
    [problem] = problems(tmp_path / "prob.yaml")
    assert "probe.yaml" in problem.mend


def test_windows_1254_is_not_read_as_something_else(tmp_path):
    path = write_spec(tmp_path, "match: [başladı]")
    path.write_bytes(path.read_text(encoding="utf-8").encode("cp1254"))
    [problem] = problems(path)
    assert (problem.position.line, "UTF-8" in str(problem)) == (3, True)


def test_an_alias_bomb_is_refused(tmp_path):
    levels = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]\n" for n in range(1, 12))
    [problem] = problems(write_spec(tmp_path, f"a0: &a0 x\n{levels}"))
    assert "aliases expand" in problem.message


@pytest.mark.parametrize("body", ["match: " + "[" * 5000 + "]" * 5000, "match: |\n  " + "(" * 5000 + "a" + ")" * 5000])
def test_very_deep_nesting_is_refused(tmp_path, body):
    assert "nested more than" in problems(write_spec(tmp_path, body))[0].message


def test_terms_that_multiply_are_refused(tmp_path):
    terms = "".join(f"  t{n}: {{phrases: [{f'<t{n - 1}> ' * 10}]}}\n" for n in range(1, 12))
    assert problems(write_spec(tmp_path, f"terms:\n  t0: {{phrases: [a]}}\n{terms}match: [<t11>]"))[0].mend
