"""The one-line notations of language packs: sounds, conditions and rewrite rules."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from morphrex.errors import Problems, did_you_mean
from morphrex.spec.decomposition import WHOLE_LETTERS, Decomposition
from morphrex.spec.fields import split_words
from morphrex.spec.letters import letters_named
from morphrex.spec.pack import Condition, Flags, Rewrite
from morphrex.spec.script_rules import ScriptRules
from morphrex.spec.yaml_nodes import Scalar

SOUND_REFERENCE = re.compile(r"\{([A-Z]\w*)\}")


def clauses(words: Iterable[Scalar], keywords: Collection[str]) -> dict[str, list[Scalar]]:
    """The words after each keyword; those before any keyword are under ""."""
    found: dict[str, list[Scalar]] = {keyword: [] for keyword in ("", *keywords)}
    current = found[""]
    for word in words:
        if word.text in keywords:
            current = found[word.text]
        else:
            current.append(word)
    return found


@dataclass(frozen=True)
class Notation:
    """Reads notation against the names that a pack declares."""

    sounds: Mapping[str, frozenset[str]]
    known_flags: Collection[str]
    problems: Problems
    decomposition: Decomposition = WHOLE_LETTERS
    script: ScriptRules = ScriptRules()  # noqa: RUF009 (immutable)

    def text(self, word: Scalar) -> str:
        """The word as the pack's rules see it, with its letters decomposed if the pack asks for that."""
        self._refuse_optional_marks(word)
        return self.decomposition.read(word, self.problems)

    def _refuse_optional_marks(self, word: Scalar) -> None:
        if self.script.unmarked(word.text) != word.text:
            mend = "leave the mark out: rules see words without optional marks, and a text may still have them"
            self.problems.add(f"'{word.text}' holds an optional mark", word.position, mend)

    def letters(self, words: Iterable[Scalar]) -> frozenset[str]:
        """Single letters, ranges, and names of sounds or scripts; `-x` takes away."""
        letters: frozenset[str] = frozenset()
        for word in words:
            takes_away = len(word.text) > 1 and word.text.startswith("-")
            name = word.text[takes_away:]
            named = self._letter(Scalar(name, word.position)) if len(name) == 1 else self.sound(name, word)
            letters = letters - named if takes_away else letters | named
        return letters

    def _letter(self, word: Scalar) -> frozenset[str]:
        """A letter of several parts stays whole, for a wildcard to take."""
        return frozenset(part if len(part := self.text(word)) == 1 else word.text)

    def sound(self, name: str, where: Scalar) -> frozenset[str]:
        if name not in self.sounds and (letters := letters_named(name)):
            return frozenset(letters)
        if name not in self.sounds:
            self.problems.add(f"unknown sound '{name}'", where.position, did_you_mean(name, self.sounds))
        return self.sounds.get(name, frozenset("?"))

    def flags(self, words: Iterable[Scalar]) -> Flags:
        flags = set()
        for word in words:
            flags.add(flag := word.text.removeprefix("+"))
            if flag not in self.known_flags:
                self.problems.add(f"unknown flag '{flag}'", word.position, did_you_mean(flag, self.known_flags))
        return frozenset(flags)

    def condition(self, parts: Mapping[str, list[Scalar]]) -> Condition:
        return Condition(self.flags(parts["if"]), self.flags(parts["unless"]))

    def shape(self, source: Scalar) -> re.Pattern[str]:
        """A Python regex in which {Sound} is one letter of that sound. It runs while compiling; it is never emitted."""

        def as_class(reference: re.Match[str]) -> str:
            return f"[{re.escape(''.join(sorted(self.sound(reference[1], source))))}]"

        self._refuse_optional_marks(source)
        try:
            return re.compile(SOUND_REFERENCE.sub(as_class, self.decomposition.read_shape(source, self.problems)))
        except (re.error, OverflowError, RecursionError) as error:
            self.problems.add(f"broken shape '{source.text}': {error}", source.position, "write it as a Python regex")
            return re.compile("(?!)")

    def rewrites(self, lines: Iterable[Scalar]) -> tuple[Rewrite, ...]:
        return tuple(rule for line in lines if not is_comment(line) and (rule := self._rewrite(line)))

    def _rewrite(self, line: Scalar) -> Rewrite | None:
        words = split_words(line)
        if len(words) < 3 or words[1].text != "->":
            mend = r"write 'shape -> result', with blanks round the arrow; \s is a blank inside the shape"
            self.problems.add(f"'{line.text}' is not a rule", line.position, mend)
            return None
        shape = self.shape(words[0])
        parts = clauses(words[2:], ("before", "if", "unless"))
        added = [word for word in parts[""] if word.text.startswith("+")]
        results = tuple(self._result(shape, word) for word in parts[""] if word not in added and word.text != "|")
        beginnings = [word for word in parts["before"] if self._is_beginning(word.text)]
        sounds = self.letters(word for word in parts["before"] if word not in beginnings)
        before = sounds | set(map(self.text, beginnings)) if parts["before"] else None
        return Rewrite(shape, results, self.flags(added), before, self.condition(parts))

    def _is_beginning(self, text: str) -> bool:
        """Whether it is how a suffix starts. A hyphen may come first, unless it takes away a letter or a sound."""
        name = text.removeprefix("-")
        return _is_plain_text(name) and (name == text or (len(name) > 1 and name not in self.sounds))

    def _result(self, shape: re.Pattern[str], word: Scalar) -> str | None:
        if word.text == "none":
            return None
        try:
            shape.sub(word.text, "")
        except (re.error, IndexError) as error:
            self.problems.add(f"broken result '{word.text}': {error}", word.position, r"\1 is the shape's first group")
        return "" if word.text == "0" else self.text(word)


def _is_plain_text(text: str) -> bool:
    """Letters of any script with their marks, and no capital, which would begin the name of a sound."""
    return all(unicodedata.category(each) in ("Ll", "Lm", "Lo", "Mn", "Mc") for each in text)


def is_comment(line: Scalar) -> bool:
    """YAML has no comments inside a block, so packs get their own."""
    return line.text.startswith("#")
