"""YAML syntax errors, told as the slip that most likely caused them."""

import re

from ruamel.yaml.error import MarkedYAMLError

from morphrex.errors import Diagnostic, Position

QUOTE_IT = "put the text in double quotes, or use a block (|) with one entry a line"

_VALUE = r"^\s*(?:- +)*(?:- +|[\w-]+: +)"
_SLIPS = (
    (r"^ *\t", "YAML does not allow a tab in indentation", "indent with spaces"),
    (r"^ *\xa0", "a no-break space stands in the indentation", "indent with plain spaces"),
    (_VALUE + r"\[[^\[\]]*\] *[^\s#,]", "YAML reads a leading [optional] part as a list", QUOTE_IT),
    (_VALUE + r"\[.*\w\[", "YAML cannot read a [ inside a [list]", "write features without the outer brackets"),
    (_VALUE + r"\[[^\]]*$", "a [list] is never closed", "end it with ]"),
    (_VALUE + r"\?", "YAML reads a leading '?' as the start of a key", QUOTE_IT),
    (_VALUE + r"[*&@`%{,|>:]\s*\S*", "YAML gives this first character a meaning of its own", QUOTE_IT),
    (_VALUE + r"""['"]""", "YAML reads a leading quote as the start of a quoted text", QUOTE_IT),
    (r"^\s*(?:- +)?[\w-]+: +[^#]*:(?: |$)", "YAML reads a ':' before a blank as the end of a key", QUOTE_IT),
)

# Text pasted from a chat or a web page. YAML takes these for part of a text, and stumbles only further down.
_PASTED = (
    (r"^```", "a Markdown code fence stands in the file", "remove this line and the closing one"),
    (r"^ *(?:[\w-]+ *:|-)\xa0|^ *[\w-]+\xa0 *:", "a no-break space stands beside a ':' or '-'", "type a plain space"),
)


def explain_syntax_error(error: MarkedYAMLError, file: str, lines: list[str]) -> Diagnostic:
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark is not None]
    for number, line in enumerate(lines[: marks[0].line + 1] if marks else (), 1):
        for shape, message, mend in _PASTED:
            if found := re.search(shape, line):
                column = max(found[0].find("\xa0"), 0) + 1
                if not line.startswith(" ") or number >= marks[0].line:  # else it may be a line of a block
                    return Diagnostic(f"broken YAML: {message}", Position(file, number, column), mend)
    for mark in marks:
        line = lines[mark.line] if mark.line < len(lines) else ""
        for shape, message, mend in _SLIPS:
            if re.search(shape, line):
                return Diagnostic(f"broken YAML: {message}", Position(file, mark.line + 1, mark.column + 1), mend)
    position = Position(file, marks[0].line + 1, marks[0].column + 1) if marks else Position(file, 1, 1)
    mend = "check the indentation, quotes and brackets of this line and the one above"
    return Diagnostic(f"broken YAML: {error.problem}", position, mend)
