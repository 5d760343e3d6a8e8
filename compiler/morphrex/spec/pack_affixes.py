"""The suffix graph of a language pack: `slots`, `sequences` and the `words` of each class."""

from __future__ import annotations

import re
from collections.abc import Collection

from morphrex.errors import did_you_mean
from morphrex.spec.features import read_feature
from morphrex.spec.fields import Fields, split_words
from morphrex.spec.pack import Affix, Allomorph, Step
from morphrex.spec.pack_notation import Notation, clauses, is_comment
from morphrex.spec.yaml_nodes import Scalar

_STEP = re.compile(r"([\w-]+)(?:\[([\w,-]+)\])?(\??)")
_FORM = re.compile(r"-(?:\([^()]\)|[^()])+")


class AffixReader:
    def __init__(self, pack: Fields, notation: Notation, archiphonemes: Collection[str]) -> None:
        self.notation, self.problems, self.archiphonemes = notation, notation.problems, archiphonemes
        self.features: set[str] = set()
        slots = pack.fields("slots")
        self.slots = {name: self._slot(slots.fields(name)) for name in slots}
        self.sequence_fields = pack.fields("sequences")
        self.sequences: dict[str, tuple[tuple[Step, ...], ...] | None] = {}
        for name, key in self.sequence_fields.keys.items():
            if name in self.slots:
                self.problems.add(f"'{name}' is both a slot and a sequence", key.position, "rename one")
            self._sequence(name, key)

    def words(self, lines: list[Scalar], stems: Collection[str]) -> dict[str, Step]:
        """For each stem, what can follow it."""
        by_stem: dict[str, list[tuple[Step, ...]]] = {}
        for stem, *rest in (split_words(line) for line in lines if not is_comment(line)):
            if stem.text not in stems:
                self.problems.add(f"unknown stem '{stem.text}'", stem.position, did_you_mean(stem.text, stems))
            by_stem.setdefault(stem.text, []).append(self._line(rest))
        return {stem: Step(lines=tuple(lines)) for stem, lines in by_stem.items()}

    def read_features(self, words: list[Scalar]) -> frozenset[str]:
        features = frozenset(feature for word in words for feature in read_feature(word, None, self.problems))
        self.features |= features
        return features

    def _slot(self, slot: Fields) -> dict[str, Affix]:
        return {name: self._affix(name, slot.words(name)) for name in slot}

    def _affix(self, name: str, words: list[Scalar]) -> Affix:
        """`-n after Vowel; -In after l; -Il  Voice=Pass +flag`"""
        features = [word for word in words if "=" in word.text]
        flags = [word for word in words if word.text.startswith("+")]
        allomorphs: list[list[Scalar]] = [[]]
        for word in (word for word in words if word not in features + flags):
            if word.text != ";":
                allomorphs[-1].append(Scalar(word.text.removesuffix(";"), word.position))
            if word.text.endswith(";"):
                allomorphs.append([])
        read = tuple(map(self._allomorph, allomorphs))
        return Affix(name, read, self.read_features(features), self.notation.flags(flags))

    def _allomorph(self, words: list[Scalar]) -> Allomorph:
        parts = clauses(words, ("after", "if", "unless"))
        forms = [word for word in parts[""] if word.text != "|"]
        after = self.notation.letters(parts["after"]) if parts["after"] else None
        if any(word.text == "none" for word in forms):
            return Allomorph((), after, self.notation.condition(parts))
        return Allomorph(tuple(map(self._form, forms)) or ((),), after, self.notation.condition(parts))

    def _form(self, word: Scalar) -> tuple[tuple[str, bool], ...]:
        if not _FORM.fullmatch(word.text):
            mend = "a suffix starts with -, a flag with +, and a buffer is one letter in (brackets)"
            self.problems.add(f"'{word.text}' is not a suffix", word.position, mend)
        for letter in word.text:
            if letter.isupper() and letter not in self.archiphonemes:
                mend = did_you_mean(letter, self.archiphonemes)
                self.problems.add(f"unknown archiphoneme '{letter}'", word.position, mend)
        pieces = re.findall(r"\((.)\)|(.)", "" if word.text == "-0" else word.text[1:])
        return tuple((buffer or letter, bool(buffer)) for buffer, letter in pieces)

    def _sequence(self, name: str, where: Scalar) -> tuple[tuple[Step, ...], ...]:
        if name not in self.sequences:
            self.sequences[name] = None
            lines = [line for line in self.sequence_fields.texts(name) if not is_comment(line)]
            self.sequences[name] = tuple(self._line(split_words(line)) for line in lines)
        if (sequence := self.sequences[name]) is None:
            mend = "a word has a finite number of forms: write the rounds out, as far as they should go"
            self.problems.add(f"the sequence '{name}' contains itself", where.position, mend)
        return sequence or ()

    def _line(self, words: list[Scalar]) -> tuple[Step, ...]:
        """A line's own features and condition become a silent affix at its start."""
        parts = clauses(words, ("if", "unless"))
        features = [word for word in parts[""] if "=" in word.text]
        steps = tuple(self._step(word) for word in parts[""] if word not in features)
        if not (features or parts["if"] or parts["unless"]):
            return steps
        silent = Allomorph(((),), None, self.notation.condition(parts))
        return (Step((Affix("", (silent,), self.read_features(features)),)), *steps)

    def _step(self, word: Scalar) -> Step:
        parsed = _STEP.fullmatch(word.text)
        name, chosen, optional = parsed.groups() if parsed else (word.text, None, "")
        if name in self.sequence_fields and not chosen:
            return Step(lines=self._sequence(name, word), optional=bool(optional))
        if name not in self.slots:
            mend = did_you_mean(name, [*self.slots, *(() if chosen else self.sequence_fields)])
            self.problems.add(f"unknown slot '{name}'", word.position, mend)
            return Step()
        slot = self.slots[name]
        picks = chosen.split(",") if chosen else []
        for affix in (pick.removeprefix("-") for pick in picks):
            if affix not in slot:
                self.problems.add(f"the slot '{name}' has no '{affix}'", word.position, did_you_mean(affix, slot))
        kept = [pick for pick in picks if not pick.startswith("-")] or list(slot)
        affixes = tuple(affix for key, affix in slot.items() if key in kept and f"-{key}" not in picks)
        return Step(affixes, optional=bool(optional))
