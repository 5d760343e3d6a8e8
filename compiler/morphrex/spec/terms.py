"""Terms: named sets of word forms, or of phrases, as pattern files, shared files and packs define them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from morphrex.errors import Position, Problems, did_you_mean
from morphrex.spec.features import FeatureFilter, read_filter
from morphrex.spec.fields import Fields, texts_of
from morphrex.spec.lexicon import read_entries
from morphrex.spec.pack import Archiphoneme, LexiconEntry, Pack, Partners
from morphrex.spec.pack_notation import Notation
from morphrex.spec.pattern_keys import AGREES_KEYS, BUILT_IN_TERMS, PHRASE_TERM_KEYS, TERM_KEYS
from morphrex.spec.phrases import MAX_WORD_LENGTH, Phrase, read_phrase
from morphrex.spec.termbase import is_termbase, read_termbase, refuse_file_name
from morphrex.spec.yaml_nodes import Scalar, Sequence, YamlNode

ANY = "<any>"
HOMOGRAPHS = "homographs"
MAX_TERM_DEPTH = 10

Lexicon = Mapping[str, Mapping[str, tuple[LexiconEntry, ...]]]
"""Entries by word class and lookup key."""


@dataclass(frozen=True)
class Lemma(Scalar):
    """One word of a term's lists: a lemma, a form under `except`, or a `<term>` that is not resolved yet."""

    data: tuple[tuple[str, str], ...] = ()  # what an inner term or a termbase row says of it
    is_borrowed: bool = False  # an exception that was not typed in this term, so it need not take anything out
    is_added: bool = False  # it came with `add`, which overrules the inherited exceptions
    termbase: Path | None = None  # the file that it is a row of; then no sign in it is a wildcard

    @property
    def term_name(self) -> str:
        """The name in `<name>`, or "" for a word."""
        return self.text[1:-1] if self.text != ANY and re.fullmatch(r"<[^<>\s]+>", self.text) else ""


@dataclass(frozen=True)
class Agreement:
    """The vowel harmony that a term's `agrees` key asks for."""

    name: str
    archiphoneme: Archiphoneme
    across: frozenset[str]


@dataclass(frozen=True, eq=False)
class Term:
    """A named set of word forms, or of phrases.

    `is_sound` is False when its definition has problems, so that they are not reported again as their effects.
    """

    name: str
    position: Position
    lemmas: Mapping[str, tuple[Lemma, ...]]
    features: FeatureFilter
    excepted: tuple[Lemma, ...]
    excepted_forms: tuple[Lemma, ...]
    strict_suffixes: bool
    exact_case: bool
    phrases: tuple[Phrase, ...]
    agreement: Agreement | None
    is_sound: bool
    data: Mapping[str, str] = field(default_factory=dict)
    excepted_terms: tuple[Lemma, ...] = ()  # each is a `<term>` whose forms are taken out
    keeps_homographs: bool = False
    reports_lemma: bool = True
    takes_partners: bool = False

    @property
    def termbases(self) -> list[Path]:
        lists = (*self.lemmas.values(), self.excepted, self.excepted_forms)
        return list(dict.fromkeys(word.termbase for words in lists for word in words if word.termbase))

    def data_of(self, lemma: Lemma) -> dict[str, str]:
        """What a match of this lemma reports. The lemma's own data comes before the term's."""
        return {**self.data, **dict(lemma.data)}


def read_lexicon(node: YamlNode | None, pack: Pack, problems: Problems) -> Lexicon:
    classes = Fields(node, "'lexicon'", problems, list(pack.classes))
    notation = Notation(pack.sounds, pack.flags, problems)
    lexicon: dict[str, dict[str, tuple[LexiconEntry, ...]]] = {name: {} for name in classes}
    for name, entries in lexicon.items():
        for entry in read_entries(classes.values[name], pack.classes[name].stems, notation):
            key = pack.writing.key(entry.lemma)
            entries[key] = (*entries.get(key, ()), entry)
    return lexicon


def read_term(terms: Fields, name: str, pack: Pack | None) -> Term:
    """Reads the definition of one term. Without a pack, only what needs none is checked."""
    problems, position = terms.problems, terms.keys[name].position
    if name in (*BUILT_IN_TERMS, "any"):
        problems.add(f"<{name}> is built in", position, "give this term another name")
    elif not re.fullmatch(r"[^<>\s]+", name):
        problems.add(f"'{name}' cannot name a term", position, "leave out blanks and angle brackets")
    before = len(problems.found)
    fields = Fields(terms.values[name], f"the term '{name}'", problems, TERM_KEYS, also=pack.classes if pack else None)
    lemmas = {key: read_words(fields, key) for key in fields if key not in TERM_KEYS}
    takes_partners = fields.choice("partners") == "yes"
    if pack and takes_partners:
        lemmas = with_partners(lemmas, pack)
    fields.require_lines_apart("phrases")
    phrases = tuple(filter(None, (read_phrase(line, problems) for line in fields.texts("phrases"))))
    for key in fields if "phrases" in fields else ():
        if key not in PHRASE_TERM_KEYS:
            problems.add(f"'{key}' does not go with 'phrases'", fields.keys[key].position, "make two terms of this one")
    features = read_filter(fields.texts("with"), fields.texts("without"), pack.features if pack else None, problems)
    excepted, excepted_forms = read_words(fields, "except"), read_words(fields, "except_forms")
    strict = fields.choice("suffixes") == "strict"
    exact = fields.choice("case") == "exact"
    agreement = _agreement(fields.fields("agrees", AGREES_KEYS), pack) if pack and "agrees" in fields else None
    if not phrases and not any(lemmas.values()) and len(problems.found) == before:
        classes = ", ".join(f"{key}:" for key in pack.classes) if pack else "verb:"
        problems.add(f"the term '{name}' has no words", position, f"list them under {classes} or phrases:")
    data = fields.fields("data")
    return Term(
        name=name,
        position=position,
        lemmas=lemmas,
        features=features,
        excepted=excepted,
        excepted_forms=excepted_forms,
        strict_suffixes=strict,
        exact_case=exact,
        phrases=phrases,
        agreement=agreement,
        takes_partners=takes_partners,
        data={key: data.text(key) for key in data},
        keeps_homographs=fields.choice(HOMOGRAPHS) == "keep",
        reports_lemma=fields.choice("lemma") != "none",
        is_sound=len(problems.found) == before,
    )


def with_partners(lemmas: Mapping[str, tuple[Lemma, ...]], pack: Pack) -> dict[str, tuple[Lemma, ...]]:
    """The lemmas of each class, then their partners. A partner has the data of the lemma that brought it."""
    key, found = pack.writing.key, {}
    for name, listed in lemmas.items():
        partners = pack.classes[name].partners if name in pack.classes else Partners()
        brought: dict[str, Lemma] = {}
        for lemma in listed:
            for partner in partners.of(key(lemma.text)):
                brought.setdefault(key(partner), replace(lemma, raw=partner))
        own = {key(lemma.text) for lemma in listed}
        found[name] = (*listed, *(lemma for text, lemma in brought.items() if text not in own))
    return found


def read_words(fields: Fields, key: str) -> tuple[Lemma, ...]:
    """A list, or text with commas or line breaks between the words; or the rows of a termbase."""
    value = fields.values.get(key)
    termbases = list(filter(is_termbase, items := fields.items(key)))
    lines = [
        line
        for item in items
        if item not in termbases
        for line in texts_of(item, fields.problems)
        if not line.is_remark
    ]
    words = []
    for line in lines:
        pieces = r"\S.*\S|\S" if isinstance(value, Sequence) else r"[^,\s](?:[^,]*[^,\s])?"
        words += [
            Lemma(" ".join(found[0].split()), line.position.shifted(found.start()))
            for found in re.finditer(pieces, line.raw, re.S)
        ]
    for word in words:
        refuse_file_name(word, key, isinstance(value, Sequence) or len(words) > 1, fields.problems)
    rows = (row for item in termbases for row in read_termbase(item, fields.problems))
    words += (Lemma(row.term, row.position, data=row.data, termbase=row.file) for row in rows)
    for word in words:
        if len(word.text) > MAX_WORD_LENGTH:
            fields.problems.add(f"a word has at most {MAX_WORD_LENGTH} letters", word.position, "is a comma missing?")
        elif word.text.startswith("<") and word.text != ANY and not word.term_name:
            mend = f"write {ANY} or one <term>, without features, and put commas between the entries"
            fields.problems.add(f"'{word.text}' is not a dictionary form", word.position, mend)
        elif re.search(r";(\s|$)|\w;\w", word.text):
            fields.problems.add("a ';' does not separate words", word.position, "write commas between them")
        elif re.search("^[“„‘].*[”“’]$", word.text):
            fields.problems.add("YAML does not read typographic quotes as quotes", word.position, "remove them")
    return tuple(words)


def _agreement(fields: Fields, pack: Pack) -> Agreement | None:
    fields.check_required()
    across = Notation(pack.sounds, pack.flags, fields.problems).letters(fields.words("across"))
    looking_back = {name: found for name, found in pack.archiphonemes.items() if found.look_at}
    if (name := fields.text("in")) not in looking_back:
        fields.problems.add(
            f"no archiphoneme '{name}' has a look_at", fields.position, did_you_mean(name, looking_back)
        )
        return None
    return Agreement(name, looking_back[name], across)
