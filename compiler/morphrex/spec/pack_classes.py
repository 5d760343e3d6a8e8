"""The word classes of a language pack: how a dictionary form becomes stems, and which stems `<any>` stands for."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from morphrex.errors import did_you_mean
from morphrex.spec.features import read_filter
from morphrex.spec.fields import Fields, split_words
from morphrex.spec.lexicon import read_entries, read_entry
from morphrex.spec.pack import Apart, Compound, IrregularForm, LexiconEntry, OpenStems, Rewrites, WordClass
from morphrex.spec.pack_affixes import AffixReader
from morphrex.spec.pack_keys import ANY_KEYS, APART_KEYS, CLASS_KEYS, COMPOUND_KEYS, PARTNERS_KEYS
from morphrex.spec.pack_notation import SOUND_REFERENCE, clauses, is_comment
from morphrex.spec.pack_several_words import read_several_words
from morphrex.spec.partners import read_partners
from morphrex.spec.writing import Writing
from morphrex.spec.yaml_nodes import Scalar

MAX_SHAPES = 20_000

_CHOICE_IN_SHAPE = re.compile(SOUND_REFERENCE.pattern + r"|\(([^()]*)\)|(.)")


class ClassReader:
    """Reads the word classes of one pack."""

    def __init__(self, pack: Fields, affixes: AffixReader, writing: Writing) -> None:
        self.affixes, self.writing = affixes, writing
        self.notation, self.problems = affixes.notation, affixes.problems
        self.classes = pack.fields("classes")
        self.lexicon = pack.fields("lexicon", list(self.classes))
        self.irregular = pack.fields("irregular", list(self.classes))
        changes = pack.fields("changes")
        self.changes = {name: self.notation.rewrites(changes.texts(name)) for name in changes}

    def read(self) -> dict[str, WordClass]:
        fields = {name: self.classes.fields(name, CLASS_KEYS) for name in self.classes}
        classes = {name: self._word_class(name, each) for name, each in fields.items()}
        # Only now are the features of every class known.
        known = list(classes), self.affixes.features, self.notation
        return {name: replace(classes[name], several_words=read_several_words(fields[name], *known)) for name in fields}

    def _word_class(self, name: str, fields: Fields) -> WordClass:
        fields.check_required()
        stems = self._stems(fields.fields("stems"))
        lexicon = self._lexicon(name, list(stems))
        infer = fields.fields("infer")
        dictionary_form = fields.scalar("dictionary_form")
        return WordClass(
            name=name,
            dictionary_form=self.notation.shape(dictionary_form) if dictionary_form else None,
            refuses_other_forms=fields.choice("other_forms") == "refuse",
            example=fields.text("example"),
            keeps_case=fields.choice("keeps_case") == "yes",
            infer=tuple(self.notation.rewrites(infer.texts(group)) for group in infer),
            stems=stems,
            sounds_like=self._named_changes(fields.words("sounds_like")),
            words=self.affixes.words(fields.texts("words"), ["lemma", *stems]),
            compounds=tuple(self._compounds(fields.fields("compounds"))),
            apart=self._apart(fields.fields("apart", APART_KEYS)) if "apart" in fields else None,
            open_stems=self._open_stems(fields.fields("any", ANY_KEYS), stems, lexicon) if "any" in fields else None,
            lexicon=lexicon,
            position=fields.position,
            derived_from=self.notation.rewrites(fields.texts("derived_from")),
            partners=read_partners(fields.fields("partners", PARTNERS_KEYS), self.writing),
        )

    def _named_changes(self, words: list[Scalar]) -> tuple[Rewrites, ...]:
        for word in words:
            if word.text not in self.changes:
                self.problems.add(f"unknown change '{word.text}'", word.position, did_you_mean(word.text, self.changes))
        return tuple(self.changes.get(word.text, ()) for word in words)

    def _stems(self, fields: Fields) -> dict[str, tuple[str, tuple[Rewrites, ...]]]:
        """Reads lines such as `weak: strong weaken`: a source (`lemma`, `none` or a stem above), and then changes."""
        stems: dict[str, tuple[str, tuple[Rewrites, ...]]] = {}
        for name, key in fields.keys.items():
            source, *changes = fields.words(name) or [key]
            if source.text not in (sources := ["lemma", "none", *stems]):
                message = f"'{source.text}' is not a stem defined above"
                self.problems.add(message, source.position, did_you_mean(source.text, sources))
            stems[name] = source.text, self._named_changes(changes)
        return stems

    def _lexicon(self, name: str, stems: list[str]) -> dict[str, tuple[LexiconEntry, ...]]:
        lexicon: dict[str, tuple[LexiconEntry, ...]] = {}
        for entry in read_entries(self.lexicon.values.get(name), stems, self.notation):
            key = self.writing.key(entry.lemma)
            lexicon[key] = (*lexicon.get(key, ()), entry)
        irregular = self.irregular.fields(name)
        for lemma in irregular:
            forms = tuple(self._irregular(line) for line in irregular.texts(lemma) if not is_comment(line))
            key = self.writing.key(lemma)
            lexicon[key] = tuple(replace(entry, irregular=forms) for entry in lexicon.get(key, (LexiconEntry(lemma),)))
        return lexicon

    def _irregular(self, line: Scalar) -> IrregularForm:
        forms, *features = split_words(line)
        if not features:
            self.problems.add(f"'{forms.text}' has no features", forms.position, "write them after the form")
        written = () if forms.text == "none" else tuple(filter(None, forms.text.removeprefix("+").split("/")))
        return IrregularForm(written, self.affixes.read_features(features), forms.text.startswith("+"))

    def _compounds(self, compounds: Fields) -> Iterator[Compound]:
        for name in compounds:
            fields = compounds.fields(name, COMPOUND_KEYS)
            fields.check_required()
            if source := fields.scalar("split"):
                if "base" not in (split := self.notation.shape(source)).groupindex:
                    self.problems.add("'split' has no group named base", source.position, "mark it with (?P<base>…)")
                changes, flags = self._named_changes(fields.words("changes")), fields.words("flags")
                base = fields.choice("base")
                yield Compound(split, changes, self.notation.flags(flags), base)

    def _apart(self, fields: Fields) -> Apart:
        parts = clauses(fields.words("when"), ("if", "unless"))
        parts["if"] += parts[""]
        forms = read_filter(fields.texts("with"), fields.texts("without"), self.affixes.features, self.problems)
        never_joined = read_filter([], fields.texts("always"), self.affixes.features, self.problems)
        ends_clause = fields.choice("ends_clause") == "yes"
        return Apart(self.notation.condition(parts), forms, never_joined, fields.number("gap", 3), ends_clause)

    def _open_stems(
        self,
        fields: Fields,
        stems: dict[str, tuple[str, tuple[Rewrites, ...]]],
        lexicon: dict[str, tuple[LexiconEntry, ...]],
    ) -> OpenStems:
        shapes: list[LexiconEntry] = []
        for shape, *stated in (split_words(line) for line in fields.texts("shapes") if not is_comment(line)):
            entry = read_entry("", stated, stems, self.notation)
            shapes += (_shaped(entry, lemma) for lemma in itertools.islice(self._expand(shape), MAX_SHAPES + 1))
            if len(shapes) > MAX_SHAPES:
                mend = "use a wildcard for letters that no rule looks at"
                self.problems.add(f"the shapes stand for more than {MAX_SHAPES:,} lemmas", shape.position, mend)
                break
        listed = [word.text.replace("~", " ") for word in fields.words("listed")]
        groups = {
            "<lexicon>": [entries[0].lemma for entries in lexicon.values()],
            "<irregular>": [
                entries[0].lemma for entries in lexicon.values() if entries != (LexiconEntry(entries[0].lemma),)
            ],
        }
        return OpenStems(
            tuple(shapes),
            tuple(lemma for word in listed for lemma in groups.get(word, [word])),
            tuple(word.text for word in fields.words("not_words")),
        )

    def _expand(self, shape: Scalar) -> Iterator[str]:
        """{Sound} and (this|that) are spelled out; wildcards stay."""
        places = [
            sorted(self.notation.sound(sound, shape)) if sound else [letter] if letter else choices.split("|")
            for sound, choices, letter in _CHOICE_IN_SHAPE.findall(shape.text)
        ]
        decomposition = self.notation.decomposition
        return (decomposition.join(decomposition.split("".join(each))) for each in itertools.product(*places))


def _shaped(entry: LexiconEntry, shape: str) -> LexiconEntry:
    """A `+` in a shape separates its parts."""
    head, _, base = shape.partition("+")
    return replace(entry, lemma=head + base, parts=(head, base)) if base else replace(entry, lemma=shape)
