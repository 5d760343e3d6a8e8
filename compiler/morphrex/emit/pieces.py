"""The fixed parts of every regex: boundaries, spaces, gaps, numbers and links."""

from __future__ import annotations

from morphrex.emit.clauses import ClauseMarks
from morphrex.emit.letters import Letters
from morphrex.emit.regex_tree import (
    EMPTY_REGEX,
    Regex,
    ahead,
    chars,
    concat,
    either,
    not_ahead,
    not_chars,
    optional,
    repeat,
)
from morphrex.pattern import script as characters
from morphrex.pattern.script import BLANKS, LINE_BREAKS, MAX_BLANKS, MAX_FILLER, Script


class RegexPieces:
    """The regexes for the boundaries, spaces, gaps, numbers and links of one script."""

    def __init__(self, script: Script) -> None:
        self.script, self.letters = script, Letters(script)
        self.word_character = chars(script.word_characters)
        self.other_character = not_chars(script.kinds.all)
        self.word_end = not_ahead(self.word_character)
        self.clause_marks = ClauseMarks(script.clauses, self.word_end)
        self.clause_mark = self.clause_marks.regex
        self.clause_character = concat(not_ahead(self.clause_mark), not_chars(LINE_BREAKS))
        self._between_words = not_chars(script.kinds.all | LINE_BREAKS)
        inner = repeat(chars(script.word_characters | script.joiners), 0, characters.MAX_WORD - 2)
        goes_on = concat(repeat(chars(script.joiners), 0, characters.MAX_JOINERS), self.word_character)
        spaced_word = concat(self.word_character, optional(concat(inner, self.word_character)), not_ahead(goes_on))
        self.any_word, self._spaced_word = self.letters.any_word(spaced_word), spaced_word

    def space(self, crosses_line: bool) -> Regex:
        blanks = repeat(chars(BLANKS), 0, MAX_BLANKS)
        line_break = either(concat(chars("\r"), chars("\n")), chars(LINE_BREAKS))
        return concat(blanks, optional(concat(line_break, blanks))) if crosses_line else blanks

    def gap(self, words: int, before_each: Regex, at_word: Regex = EMPTY_REGEX, at_mark: Regex = EMPTY_REGEX) -> Regex:
        """The tests stand before a word's filler, where a word can start, and at each character of filler."""
        return self._gap(words, before_each, concat(at_mark, not_ahead(self.clause_mark), self._between_words), at_word)

    def loose_gap(self, words: int) -> Regex:
        """A gap that may cross the end of a clause. It is much smaller, and as good where any such end will do."""
        return self._gap(words, EMPTY_REGEX, self._between_words)

    def _gap(self, words: int, before_each: Regex, between_words: Regex, at_word: Regex = EMPTY_REGEX) -> Regex:
        filler = repeat(between_words, 0, MAX_FILLER)
        whole_words = repeat(
            concat(before_each, filler, self.letters.gap_word(self._spaced_word, at_word)), 0, words, lazy=True
        )
        return concat(whole_words, filler, self.letters.part_of_gap_word(at_word) if words else EMPTY_REGEX)

    def number(self) -> Regex:
        goes_on = concat(optional(chars(self.script.number_separators)), chars(self.script.digits))
        # One character a round, because Java refuses any other counted group inside a lookbehind.
        rest = repeat(concat(ahead(goes_on), not_chars("\n")), 0, characters.MAX_NUMBER - 1)
        return concat(chars(self.script.digits), rest, not_ahead(goes_on), self.word_end)

    def link(self, longest: int) -> Regex:
        def in_any_case(text: str) -> Regex:
            return concat(*(chars({each, each.upper()}) for each in text))

        opened = concat(either(*map(in_any_case, characters.LINK_STARTS)), self.word_character)
        endings = either(*(concat(*map(chars, ending)) for ending in self.script.link_endings))
        host = repeat(chars(characters.HOST_CHARACTERS), 1, characters.MAX_HOST)
        domain = concat(ahead(self.word_character), host, chars("."), endings, self.word_end)
        inner, solid = (
            not_chars(self.script.not_in_links),
            not_chars(self.script.not_in_links | characters.NOT_LAST_IN_LINKS),
        )
        trail = repeat(chars(characters.NOT_LAST_IN_LINKS), 0, characters.MAX_LINK_TRAIL)
        whole = concat(repeat(inner, 0, longest - 1), solid, not_ahead(concat(trail, solid)))
        return concat(ahead(either(opened, domain)), either(repeat(inner, longest, longest), whole))
