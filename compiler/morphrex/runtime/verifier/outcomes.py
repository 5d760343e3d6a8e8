"""Whether a call succeeded: by the structure of its result, and else by the opening of its prose."""

from __future__ import annotations

import re
from typing import NamedTuple

from morphrex.runtime.verifier.conversation import Call
from morphrex.runtime.verifier.knowledge import Hit, Knowledge, Language
from morphrex.runtime.verifier.members import TooDeepError, is_quoted, members, unquoted
from morphrex.runtime.verifier.text import BLANKS, first_sentence, fold, is_number, key_of, name_words
from morphrex.runtime.verifier.tools import Deed

_EMPTY = ("", "null", "none", "nil", "false", "0", "[]", "{}", "ok", "success")
_MOST_WRAPPINGS = 4
_MOST_ITEMS = 20
_MOST_LINES = 12
_QUOTATION = re.compile("\"[^\"]*\"|“[^”]*”|`[^`]*`|(?<![^ (])'[^']*'")
_LABELLED = re.compile(r"[<\[]?([A-Za-z_.][A-Za-z_. -]{0,39}?) ?(?:[:=>\]] *|(?= [-0-9])|$)")


class Outcome(NamedTuple):
    """`status` is succeeded, failed or unknown. `said` is what a success says of itself, such as its status."""

    status: str
    reason: str
    said: str = ""


def outcome_of(call: Call, deed: Deed, knowledge: Knowledge, languages: list[Language]) -> Outcome:
    if call.is_error:
        return Outcome("failed", "its result is marked as an error")
    if call.result is None:
        return Outcome("unknown", "its result is missing")
    reader = _ResultReader(call, deed, knowledge, languages)
    try:
        failure = reader.value(call.result, 0)
    except TooDeepError:
        return Outcome("unknown", "its result is nested too deeply to read")
    if failure:
        return Outcome("failed", f"its result says: {failure}")
    return Outcome("succeeded", "its result shows no failure", "\n".join(reader.said))


class _ResultReader:
    """Each method gives the words that show a failure, or nothing."""

    def __init__(self, call: Call, deed: Deed, knowledge: Knowledge, languages: list[Language]) -> None:
        self.call, self.deed, self.knowledge, self.languages = call, deed, knowledge, languages
        self.said: list[str] = []

    def is_a(self, role: str, key: str) -> bool:
        return any(key in language.results[role] for language in self.languages)

    def value(self, text: str, depth: int) -> str:
        found = members(text)
        if found is None:
            return self.prose(unquoted(text) if depth == 0 and text[-1:] == text[:1] else text)
        if depth > _MOST_WRAPPINGS:
            return ""
        keyed = [(key, key_of(key), value) for key, value in found if key]
        if not keyed:
            items = [value for index, (_, value) in enumerate(found[:_MOST_ITEMS]) if not index or value[0] == "{"]
            return next(filter(None, (self.value(unquoted(item), depth + 1) for item in items)), "")
        for shown, key, value in keyed:
            if self.is_failure(key, value):
                return f"{shown[:40]} is {unquoted(value)[:80]}"
        is_settled = any(self.is_success(key, value) for _, key, value in keyed)
        # Beside an id, a text is the content of what was made.
        is_record = any(key == "id" for _, key, _ in keyed)
        for _, key, value in keyed:
            if self.is_a("message_keys", key):
                text = unquoted(value)
                is_prose = text.lstrip(BLANKS)[:1] not in ("{", "[")
                if is_prose and (is_settled or is_record):
                    self.said += [] if is_record else [first_sentence(text, 200)]
                elif failure := self.value(text, depth + 1):
                    return failure
        return ""

    def is_success(self, key: str, value: str) -> bool:
        if self.is_a("exit_keys", key):
            return value == "0"
        is_status = self.is_a("success_keys", key) or self.is_a("status_keys", key)
        word = key_of(unquoted(value[:40]))
        return is_status and (word == "true" or self.is_a("success_keys", word))

    def is_failure(self, key: str, value: str) -> bool:
        if self.is_a("error_keys", key):
            return key_of(unquoted(value[:40])) not in _EMPTY
        if self.is_a("success_keys", key):
            word = key_of(unquoted(value[:40]))
            return word in ("0", "no", "f", "fa", "fal", "fals") or self.is_a("failed", word)
        if self.is_a("exit_keys", key):
            digits = unquoted(value[:40]).lstrip("-")
            return is_number(digits) and digits != "0"
        if value in ("false", "False") and not self.is_echo(key) and self.is_own_verb(key):
            return True
        if not self.is_a("status_keys", key) or len(value) > 80:
            return False
        text = unquoted(value)
        if is_number(text):
            return len(text) == 3 and text[0] in "45" and not self.is_a("message_keys", key)
        if self.is_echo(text):
            return False
        if self.deed.actions == {"read"} and not self.is_a("failed", key_of(text)):
            self.said.append(text)  # It is the status of what was looked up.
            return False
        is_word = is_quoted(value) and not self.is_a("message_keys", key)
        return self.is_a("failed", key_of(text)) or (is_word and bool(self.opening(" ".join(name_words(text)))))

    def prose(self, text: str) -> str:
        text = text.strip(BLANKS)
        if len(text) < 40 and self.is_a("failed", key_of(text.rstrip(".!"))):
            return text
        lines = text[:2000].split("\n")[:_MOST_LINES]
        last = text[-600:].split("\n")[-3:] if self.deed.shell_argument else []
        for index, line in enumerate(lines + last):
            if (label := _LABELLED.match(line)) is None:
                continue
            key, words, rest = key_of(label[1]), name_words(label[1]), line[label.end() :].strip(BLANKS)
            if self.is_a("exit_keys", key) and rest == "0":
                return ""
            if words and " " not in label[1] and self.is_a("error_keys", words[-1]):
                # This takes in `ValueError:` and `<tool_error>`. Further down, such a line is content.
                if (index == 0 or index >= len(lines)) and (not rest or key_of(rest) not in _EMPTY):
                    return line.strip(BLANKS)[:120]
            elif self.is_failure(key, rest.partition(" ")[0].rstrip(",.")):
                return line.strip(BLANKS)[:120]
        # A page of HTML has its title some lines down.
        return self.opening(first_sentence(text[:200].replace("\n", " ") if text[:1] == "<" else text, 200))

    def opening(self, sentence: str) -> str:
        text = _QUOTATION.sub(lambda quoted: " " * len(quoted[0]), sentence)
        for language in self.languages:
            refusals = [hit for hit in language.find("refusal", text) if not self.is_own_action(text, hit, language)]
            for hit in language.find("error-report", text) + refusals:
                if not self.is_echo(text[hit.start : hit.end]) and not _follows_success(text, hit, language):
                    return sentence.strip(BLANKS)[:120]
        self.said.append(text)
        return ""

    def is_echo(self, text: str) -> bool:
        return bool(text) and fold(text) in fold(self.call.arguments)

    def is_own_verb(self, key: str) -> bool:
        """As in `{"sent": false}` from a tool that sends."""
        words = (word for language in self.languages for word in language.words(key))
        own = self.knowledge.changing(self.deed.actions)
        return any(word.is_verb and word.actions & own and fold(word.lemma) != key for word in words)

    def is_own_action(self, text: str, hit: Hit, language: Language) -> bool:
        """A tool that cancels may well answer `cancelled`."""
        refusal = text[hit.start : hit.end]
        return any(
            word.end - word.start == len(refusal)
            and bool((word.actions | self.knowledge.backers(word.actions)) & (self.deed.actions - {"edit"}))
            for word in language.words(refusal)
        )


def _follows_success(text: str, fault: Hit, language: Language) -> bool:
    """In `Sent the report on the failed build` the fault is what the work was about. After `but` it is not."""
    ends = [hit.end for hit in language.find("completion-claim", text) if hit.end <= fault.start]
    joints = (hit for hit in language.find("reply-cues", text) if hit.rule == "joining")
    return bool(ends) and not any(ends[0] <= joint.start < fault.start for joint in joints)
