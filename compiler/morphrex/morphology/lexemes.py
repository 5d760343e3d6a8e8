"""From a dictionary form to its stems: look it up, or split it as a compound, or infer its class by the rules."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from morphrex.morphology import zeyrek_dictionary
from morphrex.morphology.heads import Headed, headed
from morphrex.morphology.prefixes import NO_PREFIX, Prefixes
from morphrex.morphology.suffix_graph import SuffixState, suffix_graph
from morphrex.morphology.word_groups import group_starts, modifier_forms
from morphrex.spec.features import EVERY_READING, FeatureFilter, Features, feature_name
from morphrex.spec.pack import (
    IRREGULAR_STEM,
    Compound,
    Flags,
    Frame,
    LexiconEntry,
    Pack,
    Rewrites,
    SeveralWords,
    WordClass,
)

_DICTIONARIES = {"zeyrek": zeyrek_dictionary.look_up}
_MAX_DERIVATIONS = 5
_MAX_COMPOUND_DEPTH = 4

_Stem = tuple[str, Flags]


@dataclass(frozen=True)
class Start:
    """A way to begin a form: a stem as written and the state that it leads to, or a whole irregular form."""

    text: str
    state: SuffixState
    features: Features = frozenset()
    replaced: FeatureFilter = EVERY_READING
    prefixes: Prefixes = NO_PREFIX


@dataclass(frozen=True)
class Lexeme:
    """One homograph of a lemma. `apart_starts` are the forms that `particle` follows as a word of its own.

    `guessed_head` is the word that inflects in a lemma of several, where another might be meant.
    """

    lemma: str
    flags: Flags
    starts: tuple[Start, ...]
    is_known: bool
    particle: str = ""
    apart_starts: tuple[Start, ...] = ()
    apart_forms: FeatureFilter = EVERY_READING
    guessed_head: str = ""


@dataclass(frozen=True)
class _Resolved:
    entry: LexiconEntry
    is_known: bool
    head: str = ""
    tail: str = ""


@dataclass(frozen=True)
class Inflector:
    """Turns the lemmas of one word class into lexemes.

    `stated` holds a pattern file's own entries, by lookup key; they come before the pack's.
    """

    pack: Pack
    word_class: WordClass
    stated: Mapping[str, tuple[LexiconEntry, ...]] = field(default_factory=dict)

    def is_dictionary_form(self, lemma: str) -> bool:
        shape = self.word_class.dictionary_form
        letters = self.pack.decomposition.split(self.pack.writing.lower(self.pack.writing.unmarked(lemma)))
        return shape is None or bool(shape.search(letters)) or bool(self._listed(lemma))

    def lexemes(self, lemma: str, flags: Flags = frozenset()) -> list[Lexeme]:
        entry = next(iter(self._listed(lemma)), LexiconEntry(lemma)) if " " in lemma.strip() else LexiconEntry(lemma)
        is_stated = entry.head is not None or entry.agreeing is not None
        is_spelled_out = entry.stems or entry.irregular or entry.parts
        rules = self.word_class.several_words
        if len(lemma.split()) < 2 or not (is_stated or (rules and not is_spelled_out)):
            return self._of_whole(lemma, flags)
        group = headed(lemma, entry, rules or SeveralWords(), self.pack)
        is_plain = group.head == len(group.words) - 1 and not group.modifiers and not (is_stated and is_spelled_out)
        lexemes = self._of_whole(lemma, flags) if is_plain else self._of_group(group, entry, flags)
        return [replace(each, guessed_head=group.words[group.head]) for each in lexemes] if group.is_guess else lexemes

    def _of_whole(self, lemma: str, flags: Flags) -> list[Lexeme]:
        lemma = self._cased(lemma)
        return [self._lexeme(lemma, resolved, flags) for resolved in self._resolve(lemma, 0)]

    def _of_group(self, group: Headed, entry: LexiconEntry, flags: Flags) -> list[Lexeme]:
        pack, words = self.pack, list(map(self._cased, group.words))
        names = self.word_class.several_words.agree if self.word_class.several_words else ()
        agree = frozenset(value for value in pack.features if feature_name(value) in names)
        modifiers = {}
        for place, class_name, lemmas, added, is_sure in group.modifiers:
            inflector = Inflector(pack, pack.classes[class_name]) if class_name else self
            inflector = self if inflector.word_class is self.word_class else inflector
            lexemes = [lexeme for lemma in lemmas for lexeme in inflector.lexemes(lemma, added)]
            if forms := modifier_forms(pack.writing.key(words[place]), lexemes, agree, pack):
                modifiers[place] = forms if is_sure else [*forms, (words[place], frozenset())]
        heads = (
            self._lexeme(" ".join(words), each, flags) for each in self._built_on(entry, "", words[group.head], "", 0)
        )
        return [replace(each, starts=group_starts(words, group.head, each, modifiers, agree, pack)) for each in heads]

    def _cased(self, lemma: str) -> str:
        return lemma if self.word_class.keeps_case else self.pack.writing.key(lemma)

    def open_lexeme(self, shape: LexiconEntry, flags: Flags) -> Lexeme:
        """A shape of `<any>` is never looked up."""
        return self._lexeme(shape.lemma, next(self._with_parts(shape, 0)), flags)

    def _listed(self, lemma: str) -> tuple[LexiconEntry, ...]:
        key, dictionary = self.pack.writing.key(lemma), self.pack.dictionary
        entries = self.stated.get(key) or self.word_class.lexicon.get(key, ())
        if not entries and dictionary:
            return _DICTIONARIES[dictionary.source](self.word_class.name, lemma, dictionary, self.pack.writing)
        return tuple(replace(entry, lemma=lemma) for entry in entries)

    def _resolve(self, lemma: str, depth: int) -> Iterator[_Resolved]:
        if entries := self._listed(lemma):
            return (resolved for entry in entries for resolved in self._with_parts(entry, depth))
        for compound in self.word_class.compounds if depth < _MAX_COMPOUND_DEPTH else ():
            for head, base, tail in self._splits(lemma, compound):
                found = list(self._built_on(LexiconEntry(lemma, compound.flags), head, base, tail, depth))
                if compound.base == "any" or found[0].is_known:
                    return iter(found)
        return iter([_Resolved(LexiconEntry(lemma), is_known=self._is_derived(lemma))])

    def _is_derived(self, lemma: str) -> bool:
        """Whether undoing regular derivations, one after another, leads to a listed word of any class but names."""
        others = (each for each in self.pack.classes.values() if each is not self.word_class and not each.keeps_case)
        inflectors = [self, *(Inflector(self.pack, each) for each in others)]
        bases = {lemma}
        for _ in range(_MAX_DERIVATIONS):
            rules = itertools.product(self.word_class.derived_from, bases)
            bases = {base for rule, word in rules if rule.shape.search(word) for base in rule.apply(word)}
            if any(inflector._listed(base) for base in bases for inflector in inflectors):
                return True
        return False

    def _splits(self, lemma: str, compound: Compound) -> Iterator[tuple[str, str, str]]:
        """Head, base and tail. For `base: longest`, the shape sees a + at each cut before a listed word."""
        texts = [lemma]
        if compound.base == "longest":
            texts = [f"{lemma[:cut]}+{lemma[cut:]}" for cut in range(1, len(lemma)) if self._listed(lemma[cut:])]
        join = self.pack.decomposition.join
        for split in filter(None, map(compound.split.fullmatch, map(self.pack.decomposition.split, texts))):
            if split["base"] and join(split["base"]) != lemma:
                head, tail = (join(split.groupdict().get(name) or "") for name in ("head", "tail"))
                bases = _changed([(split["base"], compound.flags)], compound.changes)
                yield from ((head, join(base), tail) for base, _ in bases)

    def _with_parts(self, entry: LexiconEntry, depth: int) -> Iterator[_Resolved]:
        if entry.parts is None or depth >= _MAX_COMPOUND_DEPTH:
            return iter([_Resolved(entry, is_known=True)])
        return (replace(found, is_known=True) for found in self._built_on(entry, *entry.parts, "", depth))

    def _built_on(self, entry: LexiconEntry, head: str, base: str, tail: str, depth: int) -> Iterator[_Resolved]:
        """What the compound states is added to its base's entry."""
        for found in self._resolve(base, depth + 1):
            merged = replace(
                found.entry,
                flags=found.entry.flags | entry.flags,
                stems={**found.entry.stems, **entry.stems},
                sounds_like=entry.sounds_like or found.entry.sounds_like,
                irregular=entry.irregular or found.entry.irregular,
            )
            yield _Resolved(merged, found.is_known, head + found.head, found.tail + tail)

    def _lexeme(self, lemma: str, resolved: _Resolved, more_flags: Flags) -> Lexeme:
        entry = resolved.entry
        flags, letters = entry.flags | more_flags, self.pack.decomposition.split(entry.lemma)
        for group in self.word_class.infer:
            if not any(rule.adds & entry.flags for rule in group):
                flags = flags.union(*(added for _, added in _changed([(letters, flags)], (group,))))
        starts = tuple(dict.fromkeys(self._starts(entry, flags, resolved.head)))
        joined = tuple(replace(start, text=resolved.head + start.text) for start in starts)
        apart = self.word_class.apart
        if resolved.tail.strip():
            return Lexeme(
                lemma,
                flags,
                (),
                resolved.is_known,
                resolved.tail.strip(),
                joined,
                apart.forms if apart else EVERY_READING,
            )
        if apart and resolved.head.strip() and apart.condition.holds(flags):
            joined = tuple(replace(start, replaced=start.replaced.narrowed(apart.never_joined)) for start in joined)
            return Lexeme(lemma, flags, joined, resolved.is_known, resolved.head.strip(), starts, apart.forms)
        return Lexeme(lemma, flags, joined, resolved.is_known)

    def _starts(self, entry: LexiconEntry, flags: Flags, head: str) -> Iterator[Start]:
        replacing = [form for form in entry.irregular if not form.extra]
        replaced = FeatureFilter(
            unwanted=tuple(tuple(frozenset([f]) for f in sorted(form.features)) for form in replacing)
        )
        stems, split = self._stems(entry, flags), self.pack.decomposition.split
        for frame in self.word_class.words:
            for stem in stems.get(frame.stem, ()):
                for text, state, prefixes in self._framed(frame, stem, entry.sounds_like, head):
                    yield Start(text, state, replaced=replaced, prefixes=prefixes)
        frames = [frame for frame in self.word_class.words if frame.stem == IRREGULAR_STEM and frame.stem not in stems]
        for form, features in ((form, each.features) for each in entry.irregular for form in each.forms):
            if not frames:
                yield Start(form, suffix_graph(self.pack).end, features)
            for frame in frames:
                for text, state, prefixes in self._framed(frame, (split(form), flags), (), head):
                    yield Start(text, state, features, prefixes=prefixes)

    def _framed(
        self, frame: Frame, stem: _Stem, sounds_like: tuple[str, ...], head: str
    ) -> Iterator[tuple[str, SuffixState, Prefixes]]:
        """Each way of writing a stem, with what may follow it, and what may stand before it and its `head`."""
        graph, key, split = suffix_graph(self.pack), self.pack.writing.key, self.pack.decomposition.split
        letters, flags = stem
        heard = _changed([(split(sound), flags) for sound in sounds_like or [letters]], self.word_class.sounds_like)
        groups = {frozenset[str](): NO_PREFIX}
        if frame.prefixes:
            groups = graph.prefixer.before(split(key(head + letters)), flags, frame.prefixes)
        for (pronounced, _), (handed, prefixes) in itertools.product(heard, groups.items()):
            for text, state in graph.after_stem(letters, split(key(pronounced)), flags | handed, frame.suffixes):
                yield text, state, prefixes

    def _stems(self, entry: LexiconEntry, flags: Flags) -> dict[str, list[_Stem]]:
        split = self.pack.decomposition.split
        stems: dict[str, list[_Stem]] = {"lemma": [(split(entry.lemma), flags)], "none": []}
        for name, (source, changes) in self.word_class.stems.items():
            stated = entry.stems.get(name)
            keeps_regular = stated is None or any(stem.startswith("+") for stem in stated)
            regular = _changed(stems[source], changes) if keeps_regular else []
            stems[name] = regular + [(split(stem.removeprefix("+")), flags) for stem in stated or ()]
        return stems


def _changed(stems: list[_Stem], changes: tuple[Rewrites, ...]) -> list[_Stem]:
    for change in changes:
        stems = [changed for text, flags in stems for changed in _apply(change, text, flags)]
    return stems


def _apply(change: Rewrites, text: str, flags: Flags) -> list[_Stem]:
    for rule in change:
        if rule.condition.holds(flags) and rule.shape.search(text):
            return [(changed, flags | rule.adds) for changed in rule.apply(text)]
    return [(text, flags)]
