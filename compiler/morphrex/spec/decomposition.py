"""The `decomposed` key of a language pack: its rules see the parts of a letter, such as the jamo of a syllable."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Iterable, Mapping

from morphrex.errors import Problems
from morphrex.spec.fields import Fields
from morphrex.spec.yaml_nodes import Mapping as MappingNode
from morphrex.spec.yaml_nodes import Scalar

_PIECE_OF_A_SHAPE = re.compile(r"\\.|\[(?:\\.|[^\]])*\]|.")


class Decomposition:
    """Turns text into what the rules see, and back. Unless `is_on`, both are the same.

    `stand_ins` are characters that the pack types for parts which are hard to type or to see.
    """

    def __init__(self, alphabet: Iterable[str], is_on: bool, stand_ins: Mapping[str, str]) -> None:
        self.alphabet, self.is_on = frozenset(alphabet), is_on
        self._stand_ins = str.maketrans(dict(stand_ins))

    @functools.cached_property
    def _letters(self) -> list[str]:
        return [unicodedata.normalize("NFD", letter) for letter in self.alphabet]

    @functools.cached_property
    def _parts(self) -> frozenset[str]:
        """Those that are no letter by themselves."""
        return frozenset("".join(self._letters)) - self.alphabet

    @functools.cached_property
    def _unfinished(self) -> frozenset[str]:
        return frozenset(letter[:length] for letter in self._letters for length in range(1, len(letter)))

    def split(self, text: str) -> str:
        return unicodedata.normalize("NFD", text.translate(self._stand_ins)) if self.is_on else text

    def join(self, text: str) -> str:
        return unicodedata.normalize("NFC", text) if self.is_on else text

    def cuts(self, held: str, text: str) -> list[tuple[str, str]]:
        """The ways to write one more piece of a word, each with the letter that it holds back for the next to finish.

        A held letter must take a part of the next piece, so each word is cut in one way only.
        """
        if not self.is_on or not text:
            return [(text, held)]
        whole = self.join(held + text)
        if (held and whole[0] == held) or not self._parts.isdisjoint(whole[:-1]):
            return []
        finished = [(whole, "")] if whole[-1] not in self._parts else []
        return finished + ([(whole[:-1], whole[-1])] if self.split(whole[-1]) in self._unfinished else [])

    def read(self, word: Scalar, problems: Problems) -> str:
        """A word of a rule, as the rules see it. A part that no word could show them is refused."""
        text = self.split(word.text)
        for letter in dict.fromkeys(text):
            if letter in self.alphabet or unicodedata.category(letter) != "Lo":
                continue
            if not self.is_on and unicodedata.normalize("NFKD", letter) in self._parts:
                mend = "add 'decomposed: yes' to the pack, so that its rules see the parts of letters"
                problems.add(f"'{letter}' is only a part of a letter", word.position, mend)
            elif self.is_on and letter not in self._parts and unicodedata.decomposition(letter):
                mend = f"say under 'decomposed' which part it stands for, as in '{letter}: <the part>'"
                problems.add(f"'{letter}' is no part of any letter", word.position, mend)
        return text

    def read_shape(self, source: Scalar, problems: Problems) -> str:
        """A regex over parts, in which a whole letter stays one item."""
        self.read(source, problems)

        def split_piece(found: re.Match[str]) -> str:
            if len(parts := self.split(found[0])) == len(found[0]):
                return parts
            if len(found[0]) > 1:
                mend = "the rules see its parts, so write (?:one|other) for whole letters"
                problems.add(f"'{found[0]}' holds a letter of several parts", source.position, mend)
            return f"(?:{parts})"

        return _PIECE_OF_A_SHAPE.sub(split_piece, source.text)


WHOLE_LETTERS = Decomposition((), False, {})


def read_decomposition(pack: Fields, alphabet: Iterable[str]) -> Decomposition:
    """Reads `decomposed`, which is `yes` or a mapping from each stand-in to its part."""
    if not isinstance(pack.values.get("decomposed"), MappingNode):
        return Decomposition(alphabet, pack.choice("decomposed", ("no", "yes")) == "yes", {})
    fields, stand_ins = pack.fields("decomposed"), {}
    for typed, key in fields.keys.items():
        if len(typed) == len(part := fields.text(typed)) == 1:
            stand_ins[typed] = part
        else:
            pack.problems.add(f"'{typed}: {part}' is not a stand-in", key.position, "write one character on each side")
    return Decomposition(alphabet, True, stand_ins)
