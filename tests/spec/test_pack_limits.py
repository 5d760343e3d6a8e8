"""Sequences that grow past a limit are refused, once and with their place."""

import pytest

import morphrex
from specs import accepted, compile_term

PACK = """\
language: xx
name: Invented
writing:
  alphabet: a k l t
slots:
  number:
    plural: -l Number=Plur
classes:
  noun:
    example: tak
    words: lemma s{last}
sequences:
{sequences}  s0: number
"""


def compile_with(folder, line, levels):
    """Each sequence is `line` with the one below it for {}."""
    sequences = "".join(f"  s{n}: {line.replace('{}', f's{n - 1}')}\n" for n in range(levels, 0, -1))
    (pack := folder / "patterns/languages/xx").mkdir(parents=True)
    (pack / "language.yaml").write_text(PACK.format(last=levels, sequences=sequences))
    return compile_term(folder, "noun: [tak]", "xx")


@pytest.mark.parametrize(
    ("line", "levels", "limit"),
    [("{} {}", 30, "400"), ("[{} number, {}]", 30, "200,000"), ("{}", 300, "100")],
)
def test_sequences_past_a_limit_are_refused(tmp_path, line, levels, limit):
    with pytest.raises(morphrex.InputError, match=rf"language.yaml:\d+:\d+: .*the limit is {limit}") as caught:
        compile_with(tmp_path, line, levels)
    assert len(caught.value.diagnostics) == 1


def test_sequences_that_double_within_the_limit_compile(tmp_path):
    word = "tak" + "l" * 128
    assert accepted(compile_with(tmp_path, "{} {}", 7), f"{word} {word}l") == word
