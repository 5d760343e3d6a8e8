"""A text, and the questions about its characters that the reference matcher asks. Offsets may lie outside it."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterator

from morphrex.pattern import script as characters
from morphrex.pattern.letter_kinds import LetterKind
from morphrex.pattern.script import APOSTROPHES, BLANKS, LINE_BREAKS, MAX_BLANKS, VETO_REACH, Script


class Text:
    """A text to match in, with the script that says what its characters are."""

    def __init__(self, text: str, script: Script) -> None:
        self.text, self.script = text, script

    def at(self, offset: int) -> str:
        return self.text[offset] if 0 <= offset < len(self.text) else ""

    def run(self, start: int, fits: Callable[[int], bool], most: int) -> int:
        """Where a run of at most `most` fitting characters ends."""
        end = start
        while end < min(len(self.text), start + most) and fits(end):
            end += 1
        return end

    def run_of(self, start: int, allowed: frozenset[str], most: int) -> int:
        return start + sum(1 for _ in itertools.takewhile(allowed.__contains__, self.text[start : start + most]))

    def is_word(self, offset: int) -> bool:
        """Whether the character here belongs to a spaced word."""
        return self.at(offset) in self.script.word_characters

    def is_letter(self, offset: int) -> bool:
        """Whether the character here belongs to a word of any kind."""
        return self.at(offset) in self.script.kinds.all

    def kind(self, offset: int) -> LetterKind:
        return self.script.kinds.of(self.at(offset))

    def is_inside_word(self, offset: int) -> bool:
        """Whether the offset is inside a word, where no match begins and no form ends."""
        return self.script.kinds.are_joined(self.at(offset - 1), self.at(offset))

    def after_marks(self, offset: int) -> int:
        """Where the optional marks end that follow a character of a form."""
        marks = self.script.optional_marks
        return self.run_of(offset, marks, characters.MAX_MARKS) if marks and self.is_word(offset - 1) else offset

    def ends_clause(self, offset: int) -> bool:
        """Whether the character here does; both ends of the text do."""
        found = self.at(offset)
        return (
            not found
            or found in LINE_BREAKS
            or self.script.clauses.ends_at(self.text, offset, self.is_word(offset + 1))
        )

    def space_ends(self, start: int, crosses_line: bool) -> Iterator[int]:
        for end in self._blank_ends(start):
            if crosses_line and self.at(end) in LINE_BREAKS:
                if self.text.startswith("\r\n", end):
                    yield from self._blank_ends(end + 2)
                yield from self._blank_ends(end + 1)
            yield end

    def _blank_ends(self, start: int) -> range:
        return range(self.run_of(start, BLANKS, MAX_BLANKS), start - 1, -1)

    def filler_ends(self, start: int) -> range:
        """Filler is what stands between the words of a clause: blanks, quotes, emoji, a comma of a list."""

        def is_filler(offset: int) -> bool:
            return not self.is_letter(offset) and not self.ends_clause(offset)

        return range(self.run(start, is_filler, characters.MAX_FILLER), start - 1, -1)

    def word_ends(self, start: int) -> list[int]:
        """The offsets at which `<word>` can end, longest first."""
        if self.kind(start) is not LetterKind.UNSPACED:
            return self._whole_word_ends(start)
        limit = self._unspaced_end(start, self.script.writing.rules.unspaced.longest_word)
        return [end for end in range(limit, start, -1) if not self.is_inside_word(end)]

    def gap_word_ends(self, start: int) -> list[int]:
        """The offsets at which one word of a gap can end. Unspaced letters are cut into words of one length."""
        limit = self._unspaced_end(start, self.script.writing.rules.unspaced.gap_word)
        return [limit] if limit > start else self._whole_word_ends(start)

    def gap_word_parts(self, start: int) -> range:
        """A gap can stop inside the next such word, since it need not be a real one. Shortest first."""
        return range(start, self._unspaced_end(start, self.script.writing.rules.unspaced.gap_word - 1) + 1)

    def _unspaced_end(self, start: int, most: int) -> int:
        kinds = self.script.kinds
        return (
            self.run_of(start, kinds.with_marks[LetterKind.UNSPACED], most)
            if kinds.characters[LetterKind.UNSPACED]
            else start
        )

    def _whole_word_ends(self, start: int) -> list[int]:
        """A spaced word, a run, or the one and then the other."""
        spaced = self._spaced_word_ends(start)
        return [end for at in spaced for end in (*self._run_ends(at), at)] + self._run_ends(start)

    def _run_ends(self, start: int) -> list[int]:
        if self.kind(start) is not LetterKind.RUN:
            return []
        letters = self.script.kinds.with_marks[LetterKind.RUN]
        return [] if self.at(end := self.run_of(start, letters, characters.MAX_WORD)) in letters else [end]

    def _spaced_word_ends(self, start: int) -> list[int]:
        """The offsets at which a word with joiners in it can end, longest first.

        It ends early only before a long run of joiners.
        """

        def is_joiner(offset: int) -> bool:
            return self.text[offset] in self.script.joiners

        limit = self.run(start, lambda offset: self.is_word(offset) or is_joiner(offset), characters.MAX_WORD)
        ends = (end for end in range(limit, start, -1) if self.is_word(start) and self.is_word(end - 1))
        return [end for end in ends if not self.is_word(self.run(end, is_joiner, characters.MAX_JOINERS))]

    def number_end(self, start: int) -> int | None:
        def goes_on(offset: int) -> bool:
            return self.at(offset + (self.at(offset) in self.script.number_separators)) in self.script.digits

        end = self.run(start, goes_on, characters.MAX_NUMBER)
        return end if self.at(start) in self.script.digits and not goes_on(end) and not self.is_word(end) else None

    def link_ends(self, start: int, longest: int) -> Iterator[int]:
        def is_solid(offset: int) -> bool:
            found = self.at(offset)
            return bool(found) and found not in self.script.not_in_links and found not in characters.NOT_LAST_IN_LINKS

        def is_trailing(offset: int) -> bool:
            return self.text[offset] in characters.NOT_LAST_IN_LINKS

        if self._starts_link(start):
            limit = self.run(start, lambda offset: self.text[offset] not in self.script.not_in_links, longest)
            if limit == start + longest:
                yield limit
            for end in range(limit, start, -1):
                if is_solid(end - 1) and not is_solid(self.run(end, is_trailing, characters.MAX_LINK_TRAIL)):
                    yield end

    def _starts_link(self, start: int) -> bool:
        for opening in characters.LINK_STARTS:
            end = start + len(opening)
            if (found := self.text[start:end]).isascii() and found.lower() == opening and self.is_word(end):
                return True
        limit = self.run(start, lambda offset: self.text[offset] in characters.HOST_CHARACTERS, characters.MAX_HOST)
        return self.is_word(start) and any(
            self.text.startswith(f".{ending}", dot) and not self.is_word(dot + 1 + len(ending))
            for dot in range(start + 1, limit + 1)
            for ending in self.script.link_endings
        )

    def is_enclosed(self, offset: int, pair: str) -> bool:
        opening, closing = pair[0], pair[1]
        is_apostrophe = closing in APOSTROPHES and closing != "`"

        def closes(at: int) -> bool:
            return self.at(at) == closing and not (is_apostrophe and self.is_word(at + 1))

        def is_within(at: int) -> bool:
            opens_again = is_apostrophe and self.text.startswith(f" {opening}", at)
            return self.text[at] not in LINE_BREAKS and not closes(at) and not opens_again

        def opens(at: int) -> bool:
            follows_blank = at == 0 or self.text[at - 1] in characters.BEFORE_OPENING_QUOTE
            leads_on = not self.ends_clause(at + 1) and self.at(at + 1) not in characters.PLAIN_BLANKS
            return self.text[at] == opening and (opening != closing or (follows_blank and leads_on))

        openers = filter(opens, range(max(0, offset - VETO_REACH - 1), offset))
        is_open = any(self.run(at + 1, is_within, offset - at - 1) == offset for at in openers)
        return is_open and closes(self.run(offset, is_within, VETO_REACH))
