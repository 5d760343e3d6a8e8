"""What the verifier knows, compiled from patterns/: actions, things, commands and each language's words."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from morphrex.runtime.matcher import Match, Matcher

Names = frozenset[str]
NONE: Names = frozenset()


class Action(NamedTuple):
    """One entry of patterns/verifier/meanings.yaml, which explains the fields."""

    rank: int
    kind: str
    light: bool
    backed_by: Names
    follows: Names
    follows_as: Names
    also: list[list[str]]
    things: list[str]


class Word(NamedTuple):
    """A word of the vocabulary, where it stands in a text. A phrase counts as a verb."""

    start: int
    end: int
    lemma: str
    is_verb: bool
    actions: Names
    things: Names


class Hit(NamedTuple):
    """A match, with the name of its line."""

    start: int
    end: int
    rule: str


class Language:
    """One language's patterns, and what their words mean."""

    def __init__(self, code: str, part: Callable[[str], str]) -> None:
        self.code, self._part, data = code, part, json.loads(part(code))
        self.honest_answer: str = data["honest_answer"]
        self.results: dict[str, Names] = {name: frozenset(keys) for name, keys in data["results"].items()}
        self._meanings: Mapping[str, list[list[str]]] = data["meanings"]
        self._matchers: dict[str, Matcher | None] = {}

    def find(self, pattern: str, text: str) -> list[Hit]:
        return [Hit(match.start, match.end, match.rule) for match in self._matches(pattern, text)]

    def _matches(self, pattern: str, text: str) -> list[Match]:
        if pattern not in self._matchers:
            tables = self._part(f"{self.code}/{pattern}")
            self._matchers[pattern] = Matcher(pattern, self.code, tables) if tables else None
        matcher = self._matchers[pattern]
        return matcher.find(text) if matcher and text else []

    def words(self, text: str) -> list[Word]:
        """In order. A word that is a verb and a noun comes twice, first as the verb."""
        others = self._words("other-words", text)
        phrases = [word for word in others if word.is_verb]
        verbs = [verb for verb in self._words("verbs", text) if not any(p.start <= verb.start < p.end for p in phrases)]
        return sorted(verbs + others, key=lambda word: word.start)

    def _words(self, pattern: str, text: str) -> list[Word]:
        found = []
        for match in self._matches(pattern, text):
            is_phrase = ":" in match.rule
            lemma = "" if is_phrase else match.lemma or ""
            if meaning := self._meanings.get(match.rule if is_phrase else f"{match.rule} {lemma}"):
                actions, things = map(frozenset, meaning)
                is_verb = bool(actions) and (is_phrase or pattern == "verbs")
                found.append(Word(match.start, match.end, lemma, is_verb, actions, things))
        return found


class Knowledge:
    """All of it. `part` gives each part as text when it is first needed, and "" for one that is not there."""

    def __init__(self, part: Callable[[str], str]) -> None:
        self._part, shared = part, json.loads(part("shared"))
        self.codes: list[str] = json.loads(part("codes"))
        self.tool_language: str = shared["tool_language"]
        self.actions = {
            name: Action(
                each["rank"],
                each["kind"],
                each["light"],
                frozenset(each["backed_by"]),
                frozenset(each["follows"]),
                frozenset(each["follows_as"]),
                each["also"],
                each["things"],
            )
            for name, each in shared["actions"].items()
        }
        self.thing_kinds: dict[str, str] = {name: each["kind"] for name, each in shared["things"].items()}
        self._near: dict[str, list[str]] = {name: each["near"] for name, each in shared["things"].items()}
        self.lists: dict[str, list[str]] = shared["lists"]
        self.commands: dict[str, list[list[str]]] = shared["commands"]
        """For each program, its entries: an action, then the words that must follow the program."""
        self.program_things: dict[str, str] = shared["program_things"]
        self._languages: dict[str, Language] = {}

    def language(self, code: str) -> Language:
        if code not in self._languages:
            self._languages[code] = Language(code, self._part)
        return self._languages[code]

    @cached_property
    def _voter(self) -> Matcher:
        return Matcher("votes", "", self._part("votes"))

    def guess(self, text: str) -> list[str]:
        """The languages that the text could be in."""
        return [code for code in self._voter.likeliest_rules(text) if code in self.codes]

    def with_tool_language(self, code: str) -> list[Language]:
        """The languages in which tools, results and requests are read."""
        return [self.language(each) for each in dict.fromkeys((self.tool_language, code)) if each in self.codes]

    def of_kind(self, actions: Iterable[str], *kinds: str) -> Names:
        return frozenset(name for name in actions if self.actions[name].kind in kinds)

    def changing(self, actions: Iterable[str]) -> Names:
        return self.of_kind(actions, "general", "specific")

    def backers(self, actions: Iterable[str]) -> Names:
        return union(self.actions[name].backed_by for name in actions)

    def implied(self, actions: Names, things: Names) -> Names:
        """What these actions amount to on these things: to send money is to pay."""
        return frozenset(
            name
            for name, action in self.actions.items()
            if any(verb in actions and thing in things for verb, thing in action.also)
        )

    def around(self, things: Names) -> Names:
        return things.union(*(self._near[name] for name in things))

    def stored(self, things: Names) -> Names:
        """Those that exist outside the reply."""
        return frozenset(name for name in things if self.thing_kinds[name] != "text")


def union(sets: Iterable[Names]) -> Names:
    return NONE.union(*sets)
