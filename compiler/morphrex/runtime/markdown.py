"""Blanks what the writer of a Markdown text does not assert, one code point for one, so that offsets stay true.

Markdown.swift, markdown.ts and Markdown.java follow this file line for line.
"""


def blank_markdown(text: str) -> str:
    """The text without its code, block quotes, unticked tasks, link targets, tags and thinking, in linear time."""
    reader = _MarkdownReader(text)
    reader.read()
    return "".join(reader.out)


class _MarkdownReader:
    # Inline code becomes a word of this letter, which no pattern lists, so its neighbours stay apart.
    CODE_LETTER = "\u01c2"
    CODE_WORD = 40
    BLANKS = " \t"
    DIGITS = "0123456789"
    NAME = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"
    HIDING_TAGS = ("thinking", "think", "code", "pre", "blockquote", "script", "style")
    BREAKING_TAGS = ("br", "p", "div", "li", "td", "th", "summary")

    def __init__(self, text: str) -> None:
        self.text = text
        self.out = list(text)
        self.absent: set[str] = set()

    def read(self) -> None:
        fence, fence_size, fence_indent = "", 0, 0
        after_blank, in_list, in_task, in_table = True, False, False, False
        start = 0
        while start < len(self.text):
            end = self.line_end(start)
            first = self.skip(start, end, self.BLANKS)
            indent = first - start + 3 * self.count(start, first, "\t")
            body = self.after_list_markers(first, end)
            stop = end
            if fence_size > 0:
                run = self.skip(first, end, fence)
                if run - first >= fence_size and indent < fence_indent + 4 and self.skip(run, end, self.BLANKS) == end:
                    fence_size = 0
                self.fill(start, end)
            elif first == end:
                after_blank, in_task, in_table = True, False, False
            elif indent >= 4 and after_blank and not in_list and body == first:
                self.fill(start, end)
            else:
                in_list = body > first or (in_list and (indent > 0 or not after_blank))
                in_task = self.has(body, "[ ]") if body > first else in_task and indent > 0
                in_table = self.count(body, end, "|") > 0 and (
                    in_table or self.at(body) == "|" or self.is_table_rule(self.next_line(end))
                )
                after_blank = False
                fence, fence_indent = "~" if self.at(body) == "~" else "`", indent + body - first
                run = self.skip(body, end, fence)
                if run - body >= 3 and self.count(run, end, fence) == 0:
                    fence_size = run - body
                if fence_size > 0 or in_task or self.at(body) == ">" or self.is_link_definition(body, end):
                    self.fill(start, end)
                else:
                    if body > first and self.has(body, "[x] "):
                        self.fill(body, body + 3)
                        body += 3
                    stop = self.read_inline(body, end, in_table)
            start = stop if stop > end else self.next_line(end)

    def after_list_markers(self, start: int, end: int) -> int:
        while True:
            digits = self.skip(start, end, self.DIGITS)
            if self.at(digits) not in (".)" if digits > start else "-*+") or self.at(digits + 1) not in self.BLANKS:
                return start
            start = self.skip(digits + 1, end, self.BLANKS)

    def is_table_rule(self, start: int) -> bool:
        end = self.skip(start, len(self.text), "|-: \t")
        return self.is_break(end) and self.count(start, end, "|") > 0 and self.count(start, end, "-") > 0

    def is_link_definition(self, start: int, end: int) -> bool:
        close = start
        while close < end and self.at(close) != "]":
            close += 1
        target = self.skip(close + 2, end, self.BLANKS)
        is_address = self.has(target, "http://") or self.has(target, "https://")
        return self.at(start) == "[" and self.has(close, "]:") and is_address

    def read_inline(self, start: int, end: int, in_table: bool) -> int:
        """Gives the offset at which it stopped. That is past the line's end if an element goes on there."""
        last_ticks: dict[int, int] = {}
        at = start
        while at < end:
            run = self.skip(at, end, "`") if self.text[at] == "`" else at
            last_ticks[run - at] = at
            at = max(run, at + 1)
        brackets: list[int] = []
        at = start
        while at < end:
            found, after = self.text[at], at + 1
            if found == "\\" and self.at(after) in "\\`[]<|":
                after += 1
            elif found == "`":
                after = self.skip(at, end, "`")
                if last_ticks.get(after - at, 0) > at:
                    after = self.blank_code(at, after, end)
            elif found == "[":
                brackets.append(at)
            elif found == "]" and brackets:
                after = self.blank_link(brackets.pop(), at, end)
            elif found == "<":
                after = self.blank_tag(at, end, at == start)
            elif found == "|" and in_table:
                self.break_clause(at - 1 if self.at(at - 1) == " " else at, after + (self.at(after) == " "))
            at = after
        return at

    def blank_code(self, start: int, inside: int, end: int) -> int:
        close, stop = inside, inside
        while stop - close != inside - start:
            close = stop
            while self.at(close) != "`":
                close += 1
            stop = self.skip(close, end, "`")
        for at in range(start, stop):
            self.out[at] = " " if (at - start) % self.CODE_WORD == self.CODE_WORD - 1 else self.CODE_LETTER
        if self.may_be_letter(start - 1):
            self.out[start] = " "
        if self.may_be_letter(stop):
            self.out[stop - 1] = " "
        return stop

    def blank_link(self, opening: int, closing: int, end: int) -> int:
        stop = self.target_end(closing + 1, end)
        if stop < 0:
            return closing + 1
        self.out[opening] = " "
        self.fill(closing, stop)
        # A phrase reaches across only a few blanks, so the end of a sentence is repeated next to the link's words.
        if self.is_break(stop):
            self.out[closing] = "\n"
        elif self.at(stop) in ".!?" and not self.may_be_letter(stop + 1):
            self.out[closing] = self.at(stop)
        return stop

    def target_end(self, start: int, end: int) -> int:
        """Of `(address "title")` or `[label]`; -1 if neither starts here."""
        if self.at(start) == "[":
            stop = self.skip(start + 1, end, self.NAME)
            return stop + 1 if self.at(stop) == "]" else -1
        depth, in_title = 0, False
        at = start
        while at < end and self.at(start) == "(" and not self.has(at, "]("):
            found = self.text[at]
            depth += (found == "(") - (found == ")")
            if depth == 0:
                return at + 1
            if found == " " and not in_title:
                if self.at(at + 1) not in "\"'":
                    return -1
                in_title = True
            at += 1
        return -1

    def blank_tag(self, start: int, end: int, opens_line: bool) -> int:
        if self.has(start, "<!--"):
            return self.blank_through(start, start + 1, "-->", False)
        name = start + 1 + (self.at(start + 1) == "/")
        name_end = self.skip(name, end, self.NAME)
        close = name_end
        while close < end and self.at(close) not in "<>":
            close += 1
        has_attributes = self.at(name_end) == " " and self.count(name_end, close, "=") > 0
        is_bare = self.skip(name_end, close, " /") == close
        if name_end == name or self.at(name) in self.DIGITS or self.at(close) != ">" or not (has_attributes or is_bare):
            return start + 1
        self.fill(start, close + 1)
        for tag in self.BREAKING_TAGS:
            if name_end - name == len(tag) and self.has(name, tag):
                self.break_clause(start, start + 2)
        for tag in self.HIDING_TAGS:
            if name_end - name == len(tag) and self.has(start + 1, tag) and self.at(close - 1) != "/":
                return self.blank_through(start, close + 1, "</" + tag + ">", opens_line)
        return close + 1

    def blank_through(self, start: int, inside: int, closing: str, may_stay_open: bool) -> int:
        at = len(self.text) if closing in self.absent else inside
        while at < len(self.text) and not self.has(at, closing):
            at += 1
        if at == len(self.text):
            self.absent.add(closing)
            if not may_stay_open:
                return inside
        stop = min(at + len(closing), len(self.text))
        self.fill(start, stop)
        if closing != "-->":
            self.out[start] = self.CODE_LETTER if closing == "</code>" and not self.may_be_letter(start - 1) else "\n"
        return stop

    def break_clause(self, start: int, end: int) -> None:
        """A phrase may cross one line break, but not two."""
        for at in range(start, end):
            self.out[at] = "\n"

    def fill(self, start: int, end: int) -> None:
        for at in range(start, end):
            if not self.is_break(at):
                self.out[at] = " "

    def at(self, offset: int) -> str:
        return self.text[offset] if 0 <= offset < len(self.text) else "\n"

    def is_break(self, offset: int) -> bool:
        return self.at(offset) in "\n\r"

    def may_be_letter(self, offset: int) -> bool:
        return self.at(offset) >= "\xc0" or self.at(offset) in self.NAME

    def has(self, offset: int, word: str) -> bool:
        """Whether the word stands here, in either case of its ASCII letters."""
        for index, letter in enumerate(word):
            found = self.at(offset + index)
            if found != letter and not ("A" <= found <= "Z" and ord(found) + 32 == ord(letter)):
                return False
        return True

    def skip(self, start: int, end: int, characters: str) -> int:
        while start < end and self.text[start] in characters:
            start += 1
        return start

    def count(self, start: int, end: int, character: str) -> int:
        return self.text.count(character, start, end)

    def line_end(self, start: int) -> int:
        while start < len(self.text) and self.text[start] not in "\n\r":
            start += 1
        return start

    def next_line(self, end: int) -> int:
        return end + (2 if self.has(end, "\r\n") else 1)
