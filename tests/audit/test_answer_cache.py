import pytest

from morphrex.audit.answer_cache import cached_answers

WORDS = [f"word{number}" for number in range(2000)]
DAMAGE = {
    "not a database": lambda data: b"junk" * 100,
    "cut short": lambda data: data[: len(data) // 2],
    "pages lost": lambda data: data[:16384] + bytes(8192) + data[24576:],
    "an answer changed": lambda data: data.replace(b"WORD77", b"WORD88"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_gives_right_answers_and_is_rebuilt(tmp_path, damage):
    path, expected = tmp_path / "answers.sqlite", {word: word.upper() for word in WORDS}
    assert dict(cached_answers(path, WORDS, str.upper)) == expected
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert dict(cached_answers(path, WORDS, str.upper)) == expected
    assert dict(cached_answers(path, WORDS, lambda word: "asked again")) == expected
