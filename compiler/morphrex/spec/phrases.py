"""The phrase notation: words, <term>, [optional], (this|that), ...3 and punctuation."""

from __future__ import annotations

import functools
import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput

from morphrex.errors import Position, Problems
from morphrex.spec.fields import split_words
from morphrex.spec.yaml_nodes import Scalar

MAX_GAP = 20
MAX_PHRASE_NESTING = 10
MAX_WORD_LENGTH = 100

_GRAMMAR = r"""
options: sequence ("|" sequence)*
sequence: (WORD | REFERENCE | GAP | MARK | optional | "(" options ")")+
optional: "[" options "]"

WORD: /[\p{L}\p{N}]/ LETTER* (/[-\u2010\u2011'’.]/ /[\p{L}\p{N}]/ LETTER*)*
LETTER: /(?!\ufe0f)[\p{L}\p{N}\p{M}\xad\u200c\u200d]/
REFERENCE.2: /<[^<>\s]+(\s[^<>]*)?>/
GAP.2: /(\.\.\.|…)[0-9]{1,9}/
MARK: /\\[^\p{L}\p{N}\s]|[^\p{L}\p{N}\p{Cf}\s()\[\]|<\\\ufe0f]/
%ignore /[\s\p{Cf}\ufe0f]+/
"""
_RAW_REGEX = re.compile(r"\\[A-Za-z]|\(\?|\.[*+]|[\])][*+?{]")


@dataclass(frozen=True)
class Literal:
    """A word or a mark that stands for itself."""

    text: str
    is_word: bool


@dataclass(frozen=True)
class Reference:
    """A `<term>`. `settings` are the words after its name, such as `Tense=Past` or `object=booking`."""

    name: str
    position: Position
    settings: tuple[Scalar, ...] = ()

    @property
    def objects(self) -> list[Scalar]:
        return [word for word in self.settings if word.text.partition("=")[0] in ("object", "around")]


@dataclass(frozen=True)
class Skip:
    """A gap of up to `words` words, written `...3`."""

    words: int


@dataclass(frozen=True)
class Alternatives:
    """A choice between sequences of elements. An optional part has an empty last option."""

    options: tuple[tuple[Element, ...], ...]


Element = Literal | Reference | Skip | Alternatives


@dataclass(frozen=True)
class Phrase:
    """One line of the phrase notation, as written and as parsed."""

    text: str
    position: Position
    body: Alternatives


@functools.cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, start="options", parser="lalr", regex=True)


def read_phrase(line: Scalar, problems: Problems) -> Phrase | None:
    """Parses one line as a phrase. It gives None when the line is broken, or is a remark."""
    if line.is_remark:
        return None
    text = unicodedata.normalize("NFC", line.raw)
    before = len(problems.found)
    _note_slips(text, line, problems)
    if len(problems.found) > before:
        return None
    try:
        body = _PhraseReader(line.position, problems).options(_parser().parse(text), 0)
    except UnexpectedInput as error:
        at_end = getattr(error, "token", None) is not None and error.token.type == "$END"  # type: ignore[attr-defined]
        offset = len(text.rstrip()) if at_end else error.pos_in_stream or 0
        message = "this phrase ends too early" if at_end else f"'{text[offset]}' is out of place in this phrase"
        mend = r"close every ( [ and <, leave no choice empty, and put \ before a sign that is meant as text"
        problems.add(message, line.position.shifted(offset), mend)
        return None
    return Phrase(text.strip(), line.position, body) if len(problems.found) == before else None


def _note_slips(text: str, line: Scalar, problems: Problems) -> None:
    unescaped = re.sub(r"\\\W", "  ", text)
    if found := _RAW_REGEX.search(unescaped):
        mend = f"a phrase holds no regex: use <terms>, [optional] and ...3; if '{found[0]}' is text, put a blank in it"
        problems.add(f"'{found[0]}' looks like a regex", line.position.shifted(found.start()), mend)
    elif found := re.search(r"\.\.\.(?![0-9])", unescaped):
        problems.add("a gap must be bounded", line.position.shifted(found.start()), "write ...3 for up to 3 words")
    elif not line.style and re.fullmatch("[“„‘].*[”“’]", text.strip()):
        mend = 'use straight quotes ("); if the marks belong to the phrase, put straight ones round them'
        problems.add("YAML does not read typographic quotes as quotes", line.position, mend)


@dataclass(frozen=True)
class _PhraseReader:
    start: Position
    problems: Problems

    def options(self, tree: Tree[Any], depth: int) -> Alternatives:
        if depth > MAX_PHRASE_NESTING:
            self.problems.add(f"brackets are nested more than {MAX_PHRASE_NESTING} deep", self.start, "split the line")
            return Alternatives(())
        return Alternatives(
            tuple(tuple(self.element(part, depth) for part in sequence.children) for sequence in tree.children)
        )

    def element(self, part: Token | Tree[Any], depth: int) -> Element:
        if isinstance(part, Tree):
            if part.data == "optional":
                return Alternatives((*self.options(part.children[0], depth + 1).options, ()))
            return self.options(part, depth + 1)
        position = self.start.shifted(part.start_pos or 0)
        if part.type == "REFERENCE":
            name, *settings = split_words(Scalar(part[1:-1], position.shifted(1)))
            return Reference(name.text, position, tuple(settings))
        if part.type == "GAP":
            if not 1 <= (words := int(part.lstrip(".…"))) <= MAX_GAP:
                self.problems.add(f"a gap is 1 to {MAX_GAP} words", position, "or use a veto such as later_in_clause")
            return Skip(words)
        if len(part) > MAX_WORD_LENGTH:
            self.problems.add(f"a word has at most {MAX_WORD_LENGTH} letters", position, "shorten it")
        return Literal(str(part), True) if part.type == "WORD" else Literal(part[-1], False)
