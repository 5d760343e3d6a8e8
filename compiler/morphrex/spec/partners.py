"""Reads a word class's `partners`: lemmas that go in pairs, such as the two aspects of a verb."""

from __future__ import annotations

from morphrex.spec.fields import Fields
from morphrex.spec.pack import Partners
from morphrex.spec.pack_notation import is_comment
from morphrex.spec.writing import Writing


def read_partners(fields: Fields, writing: Writing) -> Partners:
    by_lemma: dict[str, tuple[str, ...]] = {}
    for line in (line for line in fields.texts("pairs") if not is_comment(line)):
        for pair in line.text.split():
            lemmas = pair.split("/")
            if len(lemmas) != 2 or not all(lemmas):
                mend = "write two lemmas with / between them, and blanks between the pairs"
                fields.problems.add(f"'{pair}' is not a pair", line.position, mend)
                continue
            for lemma, partner in (lemmas, lemmas[::-1]):
                key = writing.key(lemma)
                by_lemma[key] = (*by_lemma.get(key, ()), partner)
    return Partners(by_lemma, tuple(word.text for word in fields.words("shared_endings")))
