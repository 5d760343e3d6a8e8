"""The public face of the exported guards: a pattern across its languages."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Final

from morphrex.runtime.markdown import blank_markdown
from morphrex.runtime.matcher import Match, Matcher


class Guard:
    """One pattern, across its languages.

    `language` is one of `languages`, "auto" for the text's own, or None for all. Any other is a ValueError. With
    `markdown`, code, quotations and whatever else the writer does not assert are passed over.
    """

    def __init__(self, name: str, about: str, tables: Mapping[str, str], votes: Matcher, drafts: Sequence[str]) -> None:
        self.name: Final = name
        self.about: Final = about
        self.languages: Final = tuple(tables)
        self.drafts: Final = tuple(drafts)
        self._matchers = {language: Matcher(name, language, encoded) for language, encoded in tables.items()}
        self._votes = votes

    def __repr__(self) -> str:
        return f"<Guard {self.name!r} in {', '.join(self.languages)}>"

    def matches(self, text: str, language: str | None = None, *, markdown: bool = False) -> bool:
        """Whether the text has a match. It stops at the first."""
        read = blank_markdown(text) if markdown else text
        return any(matcher.matches(read) for matcher in self._chosen(language, read))

    def find(self, text: str, language: str | None = None, *, markdown: bool = False) -> list[Match]:
        """Every match, by start, then end, then language. Only matches of different languages can overlap."""
        read = blank_markdown(text) if markdown else text
        found = [match for matcher in self._chosen(language, read) for match in matcher.find(read, text)]
        return sorted(found, key=lambda match: (match.start, match.end, match.language))

    def _chosen(self, language: str | None, text: str) -> list[Matcher]:
        if language in self._matchers:
            return [self._matchers[language]]
        if language not in (None, "auto"):
            raise ValueError(f"{self.name} has no language {language!r}; it has {', '.join(self.languages)}")
        likeliest = self._votes.likeliest_rules(text) if language else []
        return [self._matchers[code] for code in likeliest if code in self._matchers] or [*self._matchers.values()]
