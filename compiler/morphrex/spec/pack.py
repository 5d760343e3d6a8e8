"""A language pack as read: how one language writes and builds its words. See docs/reference/language-packs.md."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from morphrex.errors import Position
from morphrex.spec.decomposition import Decomposition
from morphrex.spec.features import FeatureFilter, Features
from morphrex.spec.writing import Writing
from morphrex.spec.yaml_nodes import YamlNode

Flags = frozenset[str]

OPEN_STEM = "any"
LENIENT = "lenient"
EVERY_CLASS = "all"
# In a line of `words`, it stands for the whole forms that `irregular` lists.
IRREGULAR_STEM = "irregular"
BUILT_IN_FLAGS = {
    OPEN_STEM: "the stem is one of the shapes of <any>",
    LENIENT: "the term does not say `suffixes: strict`",
}


@dataclass(frozen=True)
class Condition:
    """A test of a word's flags. `if a b unless c d` asks for all of the first flags, and none of the others."""

    required: Flags = frozenset()
    forbidden: Flags = frozenset()

    @property
    def flags(self) -> Flags:
        return self.required | self.forbidden

    def holds(self, flags: Flags) -> bool:
        return self.required <= flags and self.forbidden.isdisjoint(flags)


@dataclass(frozen=True)
class Rewrite:
    """A rewrite rule, written `shape -> result | result +flag before Sound if flag`.

    Without results it only adds flags; None is `none`.
    """

    shape: re.Pattern[str]
    results: tuple[str | None, ...]
    adds: Flags
    before: frozenset[str] | None
    condition: Condition

    def apply(self, text: str) -> list[str]:
        if not self.results:
            return [text]
        return [self.shape.sub(result, text, count=1) for result in self.results if result is not None]


@dataclass(frozen=True)
class Archiphoneme:
    """A letter that takes its value from the last letter of `look_at` before it (from any letter, when None)."""

    look_at: frozenset[str] | None
    outcomes: Mapping[str, str]
    otherwise: str

    def after(self, letter: str, so_far: str) -> str:
        if self.look_at is not None and letter not in self.look_at:
            return so_far
        return self.outcomes.get(letter, self.otherwise)


@dataclass(frozen=True)
class Allomorph:
    """One shape of an affix, with where it is used.

    Each of its `forms` is correct, and is a sequence of (letter or archiphoneme, whether it is a bracketed buffer).
    """

    forms: tuple[tuple[tuple[str, bool], ...], ...]
    after: frozenset[str] | None = None
    condition: Condition = Condition()
    before: frozenset[str] | None = None


@dataclass(frozen=True, eq=False)
class Affix:
    """The first allomorph that fits is used; when none fits, the affix does not attach."""

    name: str
    allomorphs: tuple[Allomorph, ...]
    features: Features = frozenset()
    flags: Flags = frozenset()
    is_prefix: bool = False


@dataclass(frozen=True, eq=False)
class Slot:
    """One place in a word: one of `affixes`, or one of the `lines` of a named sequence."""

    affixes: tuple[Affix, ...] = ()
    lines: tuple[tuple[Slot, ...], ...] = ()
    optional: bool = False

    @functools.cached_property
    def all_affixes(self) -> frozenset[Affix]:
        """The slot's own affixes, and those of its lines."""
        return frozenset(self.affixes).union(*(step.all_affixes for line in self.lines for step in line))


@dataclass(frozen=True)
class Frame:
    """Lines of `words` that share their stem and what stands before it."""

    prefixes: tuple[Slot, ...]
    stem: str
    suffixes: Slot


@dataclass(frozen=True)
class Default:
    """A feature that a reading has when it has all of `given` and no other value of that feature."""

    feature: str
    given: Features


@dataclass(frozen=True)
class IrregularForm:
    """Unless it is `extra`, it replaces the regular readings that have all of its features."""

    forms: tuple[str, ...]
    features: Features
    extra: bool


@dataclass(frozen=True)
class LexiconEntry:
    """What is stated about one lemma. A stem that starts with "+" joins the regular ones.

    In a lemma of several words, `head` is the word that the rest of the entry is about, and `agreeing` are those that
    agree with it. None leaves that to the pack.
    """

    lemma: str
    flags: Flags = frozenset()
    stems: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    sounds_like: tuple[str, ...] = ()
    parts: tuple[str, str] | None = None
    irregular: tuple[IrregularForm, ...] = ()
    head: str | None = None
    agreeing: tuple[str, ...] | None = None


Rewrites = tuple[Rewrite, ...]
"""The first rule that fits applies."""


@dataclass(frozen=True)
class Compound:
    """A lemma that `split` cuts into the groups head, base and tail inflects as its base does."""

    split: re.Pattern[str]
    changes: tuple[Rewrites, ...]
    flags: Flags
    base: str


@dataclass(frozen=True)
class SeveralWords:
    """How a lemma of several words inflects. The rules of `agreeing` turn a word into a lemma of the class named."""

    head: str = "last"
    not_head: re.Pattern[str] | None = None
    links: re.Pattern[str] | None = None
    agree: tuple[str, ...] = ()
    agreeing: Mapping[str, Rewrites] = field(default_factory=dict)
    maybe_agreeing: Mapping[str, Rewrites] = field(default_factory=dict)
    agree_past_links: bool = False


@dataclass(frozen=True)
class Apart:
    """The forms in which a compound's particle follows the base, after a gap."""

    condition: Condition
    forms: FeatureFilter
    never_joined: FeatureFilter
    gap: int
    ends_clause: bool


@dataclass(frozen=True)
class Wildcard:
    """A sign in the shape of an open stem, which stands for `fewest` to `most` of the letters."""

    letters: frozenset[str]
    fewest: int
    most: int


@dataclass(frozen=True)
class OpenStems:
    """What `<any>` stands for: lemma shapes, real lemmas that no shape covers, and words that only look inflected."""

    shapes: tuple[LexiconEntry, ...]
    listed: tuple[str, ...]
    not_words: tuple[str, ...]


@dataclass(frozen=True)
class Partners:
    """The partners of a word class, by lookup key. A lemma with one of `shared_endings` has partners with it too."""

    by_lemma: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    shared_endings: tuple[str, ...] = ()

    def of(self, key: str) -> tuple[str, ...]:
        for ending in ("", *self.shared_endings):
            if key.endswith(ending) and (found := self.by_lemma.get(key.removesuffix(ending))):
                return tuple(partner + ending for partner in found)
        return ()


@dataclass(frozen=True, eq=False)
class WordClass:
    """A part of speech, with the rules that turn its dictionary forms into stems and words."""

    name: str
    dictionary_form: re.Pattern[str] | None
    refuses_other_forms: bool
    example: str
    keeps_case: bool
    infer: tuple[Rewrites, ...]
    stems: Mapping[str, tuple[str, tuple[Rewrites, ...]]]
    sounds_like: tuple[Rewrites, ...]
    words: tuple[Frame, ...]
    compounds: tuple[Compound, ...]
    apart: Apart | None
    open_stems: OpenStems | None
    lexicon: Mapping[str, tuple[LexiconEntry, ...]]
    position: Position
    several_words: SeveralWords | None = None
    derived_from: Rewrites = ()
    partners: Partners = field(default_factory=Partners)


@dataclass(frozen=True)
class Dictionary:
    """An outside source of entries, and the pack's flags for its attributes."""

    source: str
    flags: Mapping[str, Flags]


@dataclass(frozen=True, eq=False)
class Pack:
    """All that is known of how one language writes and builds its words."""

    language: str
    name: str
    files: tuple[Path, ...]
    analyser: str
    dictionary: Dictionary | None
    writing: Writing
    decomposition: Decomposition
    sounds: Mapping[str, frozenset[str]]
    archiphonemes: Mapping[str, Archiphoneme]
    flags: Mapping[str, str]
    lasting_flags: Flags
    joins: tuple[Rewrite, ...]
    features: Features
    defaults: tuple[Default, ...]
    wildcards: Mapping[str, Wildcard]
    classes: Mapping[str, WordClass]
    terms: YamlNode | None
    examples: YamlNode | None
    homographs: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def homographs_of(self, classes: Iterable[str]) -> tuple[str, ...]:
        """The forms of these word classes that are nearly always another word."""
        return tuple(dict.fromkeys(form for name in (*classes, EVERY_CLASS) for form in self.homographs.get(name, ())))
