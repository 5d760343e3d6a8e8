"""From a dictionary form to its stems: look it up, or split it as a compound, or infer its class by the rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from morphrex.morphology import zeyrek_dictionary
from morphrex.morphology.suffix_graph import Point, suffix_graph
from morphrex.spec.features import EVERY_READING, FeatureFilter, Features
from morphrex.spec.pack import Change, Compound, Entry, Flags, Pack, WordClass

_DICTIONARIES = {"zeyrek": zeyrek_dictionary.look_up}
_MAX_COMPOUND_DEPTH = 4

_Stem = tuple[str, Flags]


@dataclass(frozen=True)
class Start:
    """A way to begin a form: a stem as written and the point that it leads to, or a whole irregular form."""

    text: str
    point: Point
    features: Features = frozenset()
    replaced: FeatureFilter = EVERY_READING


@dataclass(frozen=True)
class Lexeme:
    """One homograph of a lemma. `apart_starts` are the forms that `particle` follows as a word of its own."""

    lemma: str
    flags: Flags
    starts: tuple[Start, ...]
    is_known: bool
    particle: str = ""
    apart_starts: tuple[Start, ...] = ()
    apart_forms: FeatureFilter = EVERY_READING


@dataclass(frozen=True)
class _Resolved:
    entry: Entry
    is_known: bool
    head: str = ""
    tail: str = ""


@dataclass(frozen=True)
class Inflector:
    """`stated` holds a pattern file's own entries, by lookup key; they come before the pack's."""

    pack: Pack
    word_class: WordClass
    stated: Mapping[str, tuple[Entry, ...]] = field(default_factory=dict)

    def is_dictionary_form(self, lemma: str) -> bool:
        shape = self.word_class.dictionary_form
        return shape is None or bool(shape.search(self.pack.writing.lower(lemma))) or bool(self._listed(lemma))

    def lexemes(self, lemma: str, flags: Flags = frozenset()) -> list[Lexeme]:
        if not self.word_class.keeps_case:
            lemma = self.pack.writing.key(lemma)
        return [self._lexeme(lemma, resolved, flags) for resolved in self._resolve(lemma, 0)]

    def open_lexeme(self, shape: Entry, flags: Flags) -> Lexeme:
        """A shape of `<any>` is never looked up."""
        return self._lexeme(shape.lemma, next(self._with_parts(shape, 0)), flags)

    def _listed(self, lemma: str) -> tuple[Entry, ...]:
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
                found = list(self._built_on(Entry(lemma, compound.flags), head, base, tail, depth))
                if compound.base == "any" or found[0].is_known:
                    return iter(found)
        return iter([_Resolved(Entry(lemma), is_known=False)])

    def _splits(self, lemma: str, compound: Compound) -> Iterator[tuple[str, str, str]]:
        """Head, base and tail. For `base: longest`, the shape sees a + at each cut before a listed word."""
        texts = [lemma]
        if compound.base == "longest":
            texts = [f"{lemma[:cut]}+{lemma[cut:]}" for cut in range(1, len(lemma)) if self._listed(lemma[cut:])]
        for split in filter(None, map(compound.split.fullmatch, texts)):
            if split["base"] and split["base"] != lemma:
                head, tail = (split.groupdict().get(name) or "" for name in ("head", "tail"))
                bases = _changed([(split["base"], compound.flags)], compound.changes)
                yield from ((head, base, tail) for base, _ in bases)

    def _with_parts(self, entry: Entry, depth: int) -> Iterator[_Resolved]:
        if entry.parts is None or depth >= _MAX_COMPOUND_DEPTH:
            return iter([_Resolved(entry, is_known=True)])
        return (replace(found, is_known=True) for found in self._built_on(entry, *entry.parts, "", depth))

    def _built_on(self, entry: Entry, head: str, base: str, tail: str, depth: int) -> Iterator[_Resolved]:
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
        flags = entry.flags | more_flags
        for group in self.word_class.infer:
            if not any(rule.adds & entry.flags for rule in group):
                flags = flags.union(*(added for _, added in _changed([(entry.lemma, flags)], (group,))))
        starts = tuple(dict.fromkeys(self._starts(entry, flags)))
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

    def _starts(self, entry: Entry, flags: Flags) -> Iterator[Start]:
        graph, writing = suffix_graph(self.pack), self.pack.writing
        replacing = [form for form in entry.irregular if not form.extra]
        replaced = FeatureFilter(
            unwanted=tuple(tuple(frozenset([f]) for f in sorted(form.features)) for form in replacing)
        )
        stems = self._stems(entry, flags)
        for name, step in self.word_class.words.items():
            for stem, stem_flags in stems[name]:
                heard = [(sound, stem_flags) for sound in entry.sounds_like or [stem]]
                for pronounced, _ in _changed(heard, self.word_class.sounds_like):
                    for text, point in graph.after_stem(stem, writing.key(pronounced), stem_flags, step):
                        yield Start(text, point, replaced=replaced)
        for irregular in entry.irregular:
            yield from (Start(form, graph.end, irregular.features) for form in irregular.forms)

    def _stems(self, entry: Entry, flags: Flags) -> dict[str, list[_Stem]]:
        stems: dict[str, list[_Stem]] = {"lemma": [(entry.lemma, flags)], "none": []}
        for name, (source, changes) in self.word_class.stems.items():
            stated = entry.stems.get(name)
            keeps_regular = stated is None or any(stem.startswith("+") for stem in stated)
            regular = _changed(stems[source], changes) if keeps_regular else []
            stems[name] = regular + [(stem.removeprefix("+"), flags) for stem in stated or ()]
        return stems


def _changed(stems: list[_Stem], changes: tuple[Change, ...]) -> list[_Stem]:
    for change in changes:
        stems = [changed for text, flags in stems for changed in _apply(change, text, flags)]
    return stems


def _apply(change: Change, text: str, flags: Flags) -> list[_Stem]:
    for rule in change:
        if rule.condition.holds(flags) and rule.shape.search(text):
            return [(changed, flags | rule.adds) for changed in rule.apply(text)]
    return [(text, flags)]
