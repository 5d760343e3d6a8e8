"""Paradigm tables as grammars print them: one for each tense, mood and so on, with persons or cases against numbers."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from morphrex.morphology import automaton
from morphrex.morphology.lexemes import Start
from morphrex.morphology.selection import endings_after
from morphrex.morphology.suffix_graph import suffix_graph
from morphrex.pattern.term_forms import Member
from morphrex.spec.features import FeatureFilter, Features, feature_name
from morphrex.spec.pack import OPEN_STEM, Affix
from morphrex.workbench.forms.features import feature_order, in_order
from morphrex.workbench.forms.listing import FormListing, lemma_members
from morphrex.workbench.forms.vocabulary import TermVocabulary

_ROW_NAMES = ("Person", "Case", "Gender")
_COLUMN_NAME = "Number"
_ORDERING_NAMES = ("VerbForm", "Polarity", "Voice", "Mood", "Degree", "Tense", "Aspect")
_OTHER_CORE_NAMES = ("Evident", "InfForm", "PartForm")
_ALL_FORMS_UP_TO = 100
_FORMS_IN_A_CELL = 4
_MOST_PREFIXES = 4  # of those that every form has
_MOST_STEPS = 15_000  # no further level is begun after so many

_Cell = tuple[str, str]
"""The features of its row and its column; either may be ""."""
_Cells = dict[_Cell, list[str]]


@dataclass(frozen=True)
class Table:
    features: Features
    cells: _Cells

    @property
    def rows(self) -> list[str]:
        return in_order({row for row, _ in self.cells})

    @property
    def columns(self) -> list[str]:
        return in_order({column for _, column in self.cells})


@dataclass(frozen=True)
class Paradigm:
    """The forms of one lemma, as tables.

    `is_model` when the lemma only shows what an open term takes. `total` counts the forms, shown or not.
    """

    term: str
    lemma: str
    word_class: str
    is_model: bool
    tables: tuple[Table, ...]
    total: int

    @property
    def shared_features(self) -> Features:
        return frozenset.intersection(*(table.features for table in self.tables))

    @property
    def shown(self) -> int:
        return len({form for table in self.tables for forms in table.cells.values() for form in forms})


class _Path(NamedTuple):
    """A form under way: `start` holds its text, state and features so far."""

    start: Start
    wanted: FeatureFilter
    particle: str


def paradigms(listing: FormListing, most_tables: int) -> Iterator[Paradigm]:
    """Of each lemma that a term names. `<any>` is shown by one lemma that it takes."""
    spec = listing.tree.spec
    for vocabulary in (each for each in listing.vocabularies if each.members):
        typed = {
            spec.pack.writing.key(word.text) for words in spec.terms[vocabulary.name].lemmas.values() for word in words
        }
        for word_class in dict.fromkeys(member.word_class for member in vocabulary.members):
            groups: dict[str, list[Member]] = {}
            for member in (member for member in vocabulary.members if member.word_class is word_class):
                groups.setdefault(member.lexeme.lemma, []).append(member)
            if any(OPEN_STEM in members[0].lexeme.flags for members in groups.values()):
                models = [lemma_members(vocabulary, word_class.example, listing.tree), *groups.values()]
                real_first = sorted(filter(None, models), key=lambda members: members[0].is_open)
                found = (_paradigm(vocabulary, members, most_tables) for members in real_first)
                yield from (replace(model, is_model=True) for model in itertools.islice(filter(None, found), 1))
                groups = {lemma: members for lemma, members in groups.items() if spec.pack.writing.key(lemma) in typed}
            yield from filter(None, (_paradigm(vocabulary, members, most_tables) for members in groups.values()))


def _paradigm(vocabulary: TermVocabulary, members: list[Member], most_tables: int) -> Paradigm | None:
    own = vocabulary.of_members(members)
    accepted = automaton.union([own.words, own.shapes])
    is_small = automaton.count(accepted) <= _ALL_FORMS_UP_TO
    tables: dict[Features, _Cells] = {}
    for level in _levels(vocabulary, members):
        found = _tabulated(each for each in level if each[0] in accepted)
        for heading in _nearest_first(found, tables):
            cells = tables.setdefault(heading, {})
            for cell, forms in found[heading].items():
                if is_small:
                    cells[cell] = list(dict.fromkeys(cells.get(cell, []) + forms))
                else:
                    cells.setdefault(cell, forms[:_FORMS_IN_A_CELL])
        if not is_small and sum(not _extras(heading) for heading in tables) >= most_tables:
            break
    if not tables:
        return None
    headings = sorted(tables, key=lambda heading: len(_extras(heading)))[:most_tables]
    shown = tuple(Table(heading, tables[heading]) for heading in sorted(headings, key=_table_order))
    lemma, word_class = members[0].lexeme.lemma, members[0].word_class.name
    return Paradigm(vocabulary.name, lemma, word_class, False, shown, automaton.count(accepted))


def _tabulated(forms: Iterable[tuple[str, Features]]) -> dict[Features, _Cells]:
    tables: dict[Features, _Cells] = {}
    for form, features in dict.fromkeys(forms):
        ordered = in_order(features)
        row = next((each for name in _ROW_NAMES for each in ordered if feature_name(each) == name), "")
        column = next((each for each in ordered if feature_name(each) == _COLUMN_NAME), "")
        tables.setdefault(features - {row, column}, {}).setdefault((row, column), []).append(form)
    return tables


def _nearest_first(headings: Iterable[Features], shown: Iterable[Features]) -> list[Features]:
    """Where not all fit, a grammar shows the negative or passive of its first table before rarer mixtures."""
    first = min(shown, key=_table_order, default=frozenset())

    def distance(heading: Features) -> int:
        """A feature more counts for more than another value."""
        return len(heading - first) + max(0, len(heading) - len(first)) if first else 0

    return sorted(headings, key=lambda heading: (distance(heading), _table_order(heading)))


def _extras(heading: Features) -> list[str]:
    """Features such as clitics and possessors, which multiply a paradigm without being the core of it."""
    return [
        feature for feature in in_order(heading) if feature_name(feature) not in _ORDERING_NAMES + _OTHER_CORE_NAMES
    ]


def _table_order(heading: Features) -> tuple[object, ...]:
    """The core first; in it finite forms first, then affirmative, then active ones, by mood and tense."""
    values = ([feature_order(each) for each in in_order(heading) if feature_name(each) == n] for n in _ORDERING_NAMES)
    leading = [(len(found), found) for found in values]
    return len(_extras(heading)), _extras(heading), leading, sorted(map(feature_order, heading))


def _levels(vocabulary: TermVocabulary, members: list[Member]) -> Iterator[list[tuple[str, Features]]]:
    """Forms with their features, those with the fewest affixes first. One lemma can have millions."""
    graph, steps = suffix_graph(vocabulary.script.pack), 0
    paths: list[_Path] = []
    for level in itertools.count():
        paths += (path for member in members for path in _first_paths(member, vocabulary.wanted, level))
        if steps >= _MOST_STEPS or (not paths and level >= _MOST_PREFIXES):
            return
        finished, pending, paths = [], paths[::-1], []
        while pending:
            steps += 1
            start, wanted, particle = path = pending.pop()
            if not endings_after(start, wanted, graph):
                continue
            if start.state.is_final:
                finished.append((start.text + particle, graph.with_defaults(start.features)))
            for text, affix, state in start.state.arcs:
                features = start.features | affix.features if affix else start.features
                longer = path._replace(start=Start(start.text + text, state, features, start.replaced))
                (paths if affix and _adds_a_level(text, affix) else pending).append(longer)
        yield sorted(finished, key=lambda found: (len(found[0]), found[0]))


def _first_paths(member: Member, wanted: FeatureFilter, count: int) -> Iterator[_Path]:
    lexeme = member.lexeme
    yield from (_Path(start, wanted, "") for start in _prefixed(lexeme.starts, count))
    apart = wanted.narrowed(lexeme.apart_forms)
    yield from (_Path(start, apart, f" {lexeme.particle}") for start in _prefixed(lexeme.apart_starts, count))


def _prefixed(starts: Iterable[Start], levels: int) -> Iterator[Start]:
    """With each chain of prefixes that adds so many levels written out."""
    for start in starts:
        for chain in start.prefixes.chains:
            if sum(_adds_a_level(*prefix) for prefix in chain.prefixes) == levels:
                yield Start(chain.text + start.text, start.state, start.features | chain.features, start.replaced)


def _adds_a_level(text: str, affix: Affix) -> bool:
    """An ending that only picks a cell does not, so that a table's cells are found together."""
    picks_cell = [feature_name(each) in (*_ROW_NAMES, _COLUMN_NAME) for each in affix.features]
    return not all(picks_cell) if any(picks_cell) else bool(text)
