"""Lexicon entries, `lemma: flag stem=one/other`, as packs and pattern files write them."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from morphrex.errors import did_you_mean
from morphrex.spec.fields import Fields, split_words
from morphrex.spec.pack import LexiconEntry
from morphrex.spec.pack_notation import Notation, is_comment
from morphrex.spec.yaml_nodes import Mapping, Scalar, YamlNode


def read_entries(node: YamlNode | None, stems: Collection[str], notation: Notation) -> Iterator[LexiconEntry]:
    """A block with one entry a line, a mapping of such blocks, or a mapping from lemma to entry."""
    if not isinstance(node, Mapping):
        holder = Mapping(((Scalar("entries", node.position), node),), node.position) if node else None
        yield from _read_block(Fields(holder, "a lexicon", notation.problems).texts("entries"), stems, notation)
        return
    fields = Fields(node, "a lexicon", notation.problems)
    for key, value in fields.values.items():
        if isinstance(value, Scalar) and value.style == "|":
            yield from _read_block(value.lines(), stems, notation)
        else:
            for homograph in fields.texts(key) or [Scalar("", value.position)]:
                yield read_entry(key, split_words(homograph), stems, notation)


def _read_block(lines: list[Scalar], stems: Collection[str], notation: Notation) -> Iterator[LexiconEntry]:
    """Several lemmas, with commas between them, can share one line."""
    for line in (line for line in lines if not is_comment(line)):
        lemmas, _, stated = line.raw.partition(":")
        words = split_words(Scalar(stated, line.position.shifted(len(lemmas) + 1)))
        for lemma in filter(None, (Scalar(lemma, line.position).text for lemma in lemmas.split(","))):
            yield read_entry(lemma, words, stems, notation)


def read_entry(lemma: str, words: list[Scalar], stems: Collection[str], notation: Notation) -> LexiconEntry:
    stated: dict[str, tuple[str, ...]] = {}
    known = [*stems, "sounds_like", "parts", "head", "agreeing"]
    for word in (word for word in words if "=" in word.text):
        name, _, value = word.text.replace("~", " ").partition("=")
        if name not in known:
            notation.problems.add(f"unknown stem '{name}'", word.position, did_you_mean(name, known))
        elif not all(value.split("/")) or (name == "parts" and not all(value.partition("+"))):
            mend = "write parts=head+base" if name == "parts" else f"write {name}=one/other, or {name}=none"
            notation.problems.add(f"'{word.text}' is incomplete", word.position, mend)
        elif name in ("head", "agreeing") and name not in stems and not _are_words_of(lemma, name, value):
            mend = "write head=WORD with one of its words, and agreeing=WORD/WORD or agreeing=none"
            notation.problems.add(f"'{word.text}' does not fit '{lemma}'", word.position, mend)
        else:
            stated[name] = () if value == "none" else tuple(value.split("/"))
    head, _, base = "".join(stated.pop("parts", ())).partition("+")
    sounds_like = stated.pop("sounds_like", ())
    flags = notation.flags(word for word in words if "=" not in word.text)
    head_word, agreeing = (None if name in stems else stated.pop(name, None) for name in ("head", "agreeing"))
    parts = (head, base) if base else None
    return LexiconEntry(
        lemma, flags, stated, sounds_like, parts, head=head_word[0] if head_word else None, agreeing=agreeing
    )


def _are_words_of(lemma: str, name: str, value: str) -> bool:
    words = lemma.split()
    return len(words) > 1 and (value in words if name == "head" else value == "none" or {*value.split("/")} < {*words})
