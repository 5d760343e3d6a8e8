"""The affixes of a language pack: `slots`, `sequences` and the `words` of each class."""

from __future__ import annotations

import re
from collections.abc import Collection

from morphrex.errors import did_you_mean
from morphrex.spec.features import read_feature
from morphrex.spec.fields import Fields, split_words
from morphrex.spec.letters import composition_exclusions
from morphrex.spec.pack import IRREGULAR_STEM, Affix, Allomorph, Frame, Slot
from morphrex.spec.pack_limits import SequenceLimits
from morphrex.spec.pack_notation import Notation, clauses, is_comment
from morphrex.spec.yaml_nodes import Scalar

_STEP = re.compile(r"([\w-]+)(?:\[([\w,-]+)\])?(\??)")
_FORM = re.compile(r"-(?:\([^()]\)|[^()])+")
_PREFIX = re.compile(r"[^-()][^()]*-")


class AffixReader:
    """Reads the slots and sequences of one pack."""

    def __init__(self, pack: Fields, notation: Notation, archiphonemes: Collection[str]) -> None:
        self.notation, self.problems, self.archiphonemes = notation, notation.problems, archiphonemes
        self.features: set[str] = set()
        self._limits = SequenceLimits(self.problems)
        slots = pack.fields("slots")
        self.slots = {name: self._slot(slots.fields(name)) for name in slots}
        self.sequence_fields = pack.fields("sequences")
        self.sequences: dict[str, tuple[tuple[Slot, ...], ...] | None] = {}
        for name, key in self.sequence_fields.keys.items():
            if name in self.slots:
                self.problems.add(f"'{name}' is both a slot and a sequence", key.position, "rename one")
            self._sequence(name, key)

    def words(self, lines: list[Scalar], stems: Collection[str]) -> tuple[Frame, ...]:
        prefixes: dict[tuple[str, ...], tuple[Slot, ...]] = {}
        suffixes: dict[tuple[tuple[str, ...], str], list[tuple[Slot, ...]]] = {}
        for words in (split_words(line) for line in lines if not is_comment(line)):
            at = next((at for at, word in enumerate(words) if word.text in (*stems, IRREGULAR_STEM)), None)
            if at is None:
                stem = next((word for word in words if not self._names_a_step(word)), words[0])
                self.problems.add(f"unknown stem '{stem.text}'", stem.position, did_you_mean(stem.text, stems))
                continue
            if (before := tuple(word.text for word in words[:at])) not in prefixes:
                prefixes[before] = self._on_one_side(words[:at], are_prefixes=True)
            after = self._on_one_side(words[at + 1 :], are_prefixes=False)
            suffixes.setdefault((before, words[at].text), []).append(after)
        return tuple(Frame(prefixes[key], stem, Slot(lines=tuple(found))) for (key, stem), found in suffixes.items())

    def _names_a_step(self, word: Scalar) -> bool:
        parsed = _STEP.fullmatch(word.text)
        return parsed is not None and (parsed[1] in self.slots or parsed[1] in self.sequence_fields)

    def _on_one_side(self, words: list[Scalar], are_prefixes: bool) -> tuple[Slot, ...]:
        steps = self._line(words)
        affixes = (affix for step in steps for affix in step.all_affixes if _has_letters(affix))
        if misplaced := sorted(affix.name for affix in affixes if affix.is_prefix != are_prefixes):
            fault = "is a suffix, but stands before" if are_prefixes else "is a prefix, but stands after"
            mend = "a line is prefixes (re-), one stem, then suffixes (-ed)"
            self.problems.add(f"'{misplaced[0]}' {fault} the stem", words[0].position, mend)
        return steps

    def read_features(self, words: list[Scalar]) -> frozenset[str]:
        features = frozenset(feature for word in words for feature in read_feature(word, None, self.problems))
        self.features |= features
        return features

    def _slot(self, slot: Fields) -> dict[str, Affix]:
        return {name: self._affix(name, slot.words(name)) for name in slot}

    def _affix(self, name: str, words: list[Scalar]) -> Affix:
        """Reads one affix, such as `-n after Vowel; -In after l; -Il  Voice=Pass +flag`."""
        features = [word for word in words if "=" in word.text]
        flags = [word for word in words if word.text.startswith("+")]
        allomorphs: list[list[Scalar]] = [[]]
        for word in (word for word in words if word not in features + flags):
            if word.text != ";":
                allomorphs[-1].append(Scalar(word.text.removesuffix(";"), word.position))
            if word.text.endswith(";"):
                allomorphs.append([])
        is_prefix = any(_PREFIX.fullmatch(word.text) for allomorph in allomorphs for word in allomorph)
        read = tuple(self._allomorph(allomorph, is_prefix) for allomorph in allomorphs)
        return Affix(name, read, self.read_features(features), self.notation.flags(flags), is_prefix)

    def _allomorph(self, words: list[Scalar], is_prefix: bool) -> Allomorph:
        parts = clauses(words, ("after", "before", "if", "unless"))
        if wrong_side := parts["after" if is_prefix else "before"]:
            mend = "a prefix can test the letter that it stands 'before', and a suffix the one that it stands 'after'"
            self.problems.add("this affix looks away from its stem", wrong_side[0].position, mend)
        after, before = (self.notation.letters(parts[side]) if parts[side] else None for side in ("after", "before"))
        forms = [word for word in parts[""] if word.text != "|"]
        if any(word.text == "none" for word in forms):
            return Allomorph((), after, self.notation.condition(parts), before)
        read = tuple(map(self._prefix if is_prefix else self._form, forms)) or ((),)
        return Allomorph(read, after, self.notation.condition(parts), before)

    def _prefix(self, word: Scalar) -> tuple[tuple[str, bool], ...]:
        if word.text in ("0-", "-0"):
            return ()
        if not _PREFIX.fullmatch(word.text) or any(map(str.isupper, word.text)):
            mend = "a prefix ends with -, and has no buffer or archiphoneme: list its allomorphs with 'before'"
            self.problems.add(f"'{word.text}' is not a prefix", word.position, mend)
        return tuple((letter, False) for letter in self.notation.text(word)[:-1].replace("~", " "))

    def _form(self, word: Scalar) -> tuple[tuple[str, bool], ...]:
        if not _FORM.fullmatch(word.text):
            mend = "a suffix starts with -, a flag with +, and a buffer is one letter in (brackets)"
            self.problems.add(f"'{word.text}' is not a suffix", word.position, mend)
        for letter in word.text:
            if letter.isupper() and letter not in self.archiphonemes:
                mend = did_you_mean(letter, self.archiphonemes)
                self.problems.add(f"unknown archiphoneme '{letter}'", word.position, mend)
        for parts in (parts for parts in composition_exclusions().values() if len(parts) > 1 and parts in word.text):
            mend = f"list U+{ord(parts[-1]):04X} under 'optional_marks', and leave it out here"
            self.problems.add(f"an affix cannot match '{parts}' where a text has it as one letter", word.position, mend)
        text = self.notation.text(word)[1:].replace("~", " ")
        pieces = re.findall(r"\((.)\)|(.)", "" if word.text == "-0" else text)
        return tuple((buffer or letter, bool(buffer)) for buffer, letter in pieces)

    def _sequence(self, name: str, where: Scalar) -> tuple[tuple[Slot, ...], ...]:
        if name not in self.sequences:
            being_read = list(self.sequences.values()).count(None)
            if not self._limits.allows_nesting(being_read, where.position):
                return ()
            self.sequences[name] = None
            lines = [line for line in self.sequence_fields.texts(name) if not is_comment(line)]
            self.sequences[name] = tuple(self._line(split_words(line)) for line in lines)
        if (sequence := self.sequences[name]) is None:
            mend = "a word has a finite number of forms: write the rounds out, as far as they should go"
            self.problems.add(f"the sequence '{name}' contains itself", where.position, mend)
        return sequence or ()

    def _line(self, words: list[Scalar]) -> tuple[Slot, ...]:
        """A line's own features and condition become a silent affix at its start."""
        parts = clauses(words, ("if", "unless"))
        features = [word for word in parts[""] if "=" in word.text]
        steps = tuple(self._step(word) for word in parts[""] if word not in features)
        if features or parts["if"] or parts["unless"]:
            silent = Allomorph(((),), None, self.notation.condition(parts))
            steps = (Slot((Affix("", (silent,), self.read_features(features)),)), *steps)
        return self._limits.checked(steps, words[0].position) if words else steps

    def _step(self, word: Scalar) -> Slot:
        parsed = _STEP.fullmatch(word.text)
        name, chosen, optional = parsed.groups() if parsed else (word.text, None, "")
        if name in self.sequence_fields and not chosen:
            return Slot(lines=self._sequence(name, word), optional=bool(optional))
        if name not in self.slots:
            mend = did_you_mean(name, [*self.slots, *(() if chosen else self.sequence_fields)])
            self.problems.add(f"unknown slot '{name}'", word.position, mend)
            return Slot()
        slot = self.slots[name]
        picks = chosen.split(",") if chosen else []
        for affix in (pick.removeprefix("-") for pick in picks):
            if affix not in slot:
                self.problems.add(f"the slot '{name}' has no '{affix}'", word.position, did_you_mean(affix, slot))
        kept = [pick for pick in picks if not pick.startswith("-")] or list(slot)
        affixes = tuple(affix for key, affix in slot.items() if key in kept and f"-{key}" not in picks)
        return Slot(affixes, optional=bool(optional))


def _has_letters(affix: Affix) -> bool:
    """A silent affix can stand on either side of the stem."""
    return any(form for allomorph in affix.allomorphs for form in allomorph.forms)
