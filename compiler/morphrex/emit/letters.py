"""Letters and word boundaries as regexes."""

from __future__ import annotations

import functools

from morphrex.emit.regex_tree import (
    EMPTY_REGEX,
    Regex,
    chars,
    concat,
    either,
    letter,
    not_ahead,
    not_behind,
    repeat,
)
from morphrex.pattern.letter_kinds import LetterKind
from morphrex.pattern.script import MAX_MARKS, MAX_WORD, Script
from morphrex.spec.pack import Wildcard


class Letters:
    """Builds the regexes for the letters, words and word boundaries of one script."""

    def __init__(self, script: Script) -> None:
        self.script, self.kinds = script, script.kinds
        self._present = {kind: characters for kind, characters in self.kinds.characters.items() if characters}
        self._marks = repeat(chars(script.optional_marks), 0, MAX_MARKS) if script.optional_marks else EMPTY_REGEX
        self.end_after = functools.cache(self._end_after)

    def spelled(self, ways: frozenset[str]) -> Regex:
        """One letter, with the optional marks that may follow each of its characters."""
        if self._marks is EMPTY_REGEX:
            return letter(ways)
        whole = frozenset(way for way in ways if len(way) == 1 and way in self.script.word_characters)
        options = [concat(letter(whole), self._marks)] if whole else []
        if signs := frozenset(way for way in ways - whole if len(way) == 1):
            options.append(letter(signs))
        options += (concat(*map(self._marked, way)) for way in sorted(ways - whole - signs))
        return either(*options)

    def _marked(self, character: str) -> Regex:
        return self.spelled(frozenset(character))

    def wildcard(self, wildcard: Wildcard, less: int = 0) -> Regex:
        """The regex for a wildcard of the pack. It takes `less` characters fewer, when the caller writes those."""
        one = self.spelled(self.script.wildcard_characters(wildcard)) if self.script.optional_marks else None
        one = one or chars(self.script.wildcard_characters(wildcard))
        return repeat(one, max(0, wildcard.fewest - less), wildcard.most - less)

    def _end_after(self, kind: LetterKind) -> Regex:
        """The boundary after a character of this kind."""
        return not_ahead(chars(going_on)) if (going_on := self.kinds.going_on(kind)) else EMPTY_REGEX

    def last_letter(self, ways: frozenset[str]) -> Regex:
        """A letter and the boundary after it, where its spellings end in characters of several kinds."""
        by_kind: dict[LetterKind, set[str]] = {}
        for way in ways:
            by_kind.setdefault(self.kinds.of(way[-1]), set()).add(way)
        return either(*(concat(self._any_of(by_kind[kind]), self.end_after(kind)) for kind in sorted(by_kind)))

    def _any_of(self, ways: set[str]) -> Regex:
        is_class = not self.script.optional_marks and all(len(way) == 1 for way in ways)
        return chars(ways) if is_class else self.spelled(frozenset(ways))

    @functools.cached_property
    def not_inside_word(self) -> Regex:
        """A test that this place is not inside a word. It uses only lookbehinds of one character."""
        tests = {kind: self.end_after(kind) for kind in self._present}
        return concat(
            *(either(not_behind(chars(self._present[k])), end) for k, end in tests.items() if end is not EMPTY_REGEX)
        )

    @functools.cached_property
    def letter_at_word_end(self) -> list[Regex]:
        """Options that each take one character of a word, and need a boundary after it."""
        return [concat(chars(characters), self.end_after(kind)) for kind, characters in self._present.items()]

    def any_word(self, spaced_word: Regex) -> Regex:
        """The regex for `<word>`: a spaced word, a run, both, or a few unspaced letters."""
        options = [self._with_run(spaced_word)]
        if first := self.kinds.characters[LetterKind.UNSPACED]:
            rest = repeat(self._with_marks(LetterKind.UNSPACED), 0, self.script.writing.rules.unspaced.longest_word - 1)
            options.append(concat(chars(first), rest, self.end_after(LetterKind.UNSPACED)))
        return either(*options)

    def gap_word(self, spaced_word: Regex, at_word: Regex) -> Regex:
        """The regex for one word of a gap.

        In a gap, unspaced letters are cut into words of one length, so that no text can be counted in two ways.

        `at_word` is a test for each place at which a real word can start, and so for each unspaced letter.
        """
        options = [concat(at_word, self._with_run(spaced_word))]
        if LetterKind.UNSPACED in self._present:
            one, length = self._with_marks(LetterKind.UNSPACED), self.script.writing.rules.unspaced.gap_word
            shorter = [concat(repeat(concat(at_word, one), 1, length - 1), not_ahead(one))] if length > 1 else []
            options += [repeat(concat(at_word, one), length, length), *shorter]
        return either(*options)

    def part_of_gap_word(self, at_word: Regex) -> Regex:
        """A gap can stop inside the next such word, since it need not be a real one."""
        if LetterKind.UNSPACED not in self._present:
            return EMPTY_REGEX
        one = concat(at_word, self._with_marks(LetterKind.UNSPACED))
        return repeat(one, 0, self.script.writing.rules.unspaced.gap_word - 1, lazy=True)

    def _with_run(self, spaced_word: Regex) -> Regex:
        if LetterKind.RUN not in self._present:
            return spaced_word
        rest = repeat(self._with_marks(LetterKind.RUN), 0, MAX_WORD - 1)
        run = concat(chars(self._present[LetterKind.RUN]), rest, self.end_after(LetterKind.RUN))
        return either(concat(spaced_word, repeat(run, 0, 1)), run)

    def _with_marks(self, kind: LetterKind) -> Regex:
        return chars(self.kinds.with_marks[kind])
