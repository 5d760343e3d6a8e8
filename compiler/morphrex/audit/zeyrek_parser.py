"""zeyrek 0.1.3's Turkish parser, offline, with answers that depend on neither call order nor hash seed.

This mends zeyrek through its private names and module globals, which is why its version is pinned.
"""

from __future__ import annotations

import contextlib
import functools
import io
import logging
import re
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, NamedTuple


class Parse(NamedTuple):
    """One of zeyrek's analyses of a word.

    `morphemes` are (zeyrek's id, text); the first is the stem, and its id is the part of speech.
    """

    lemma: str
    is_name: bool
    morphemes: tuple[tuple[str, str], ...]


def parse(word: str, mend_spelling: bool = True) -> list[Parse]:
    """Every parse of one word in composed letters, sorted; none when zeyrek does not know it.

    zeyrek's grammar is global, so a process must keep to one value of `mend_spelling`.
    """
    found = set()
    for result in _analyser(mend_spelling)._parse(word):
        # The plural of a compound comes from a stand-in entry: buzdolap for buzdolabı.
        item = getattr(result.dict_item, "reference_item", None) or result.dict_item
        morphemes = tuple((morpheme.id_, text) for morpheme, text in result.morphemes)
        found.add(Parse(item.lemma, item.secondary_pos.name in ("ProperNoun", "Abbreviation"), morphemes))
    return sorted(found)


@functools.cache
def _analyser(mend_spelling: bool) -> Any:
    from zeyrek import MorphAnalyzer, attributes, morphotactics, rulebasedanalyzer
    from zeyrek.lexicon import RootLexicon

    # It warns once for each parse, and spends most of its time formatting paths for debug lines that nobody reads.
    logging.getLogger("zeyrek").setLevel(logging.ERROR)
    morphotactics.SearchPath.__format__ = lambda path, specification: ""

    # Its cache hands one mutable set to many callers, who edit it.
    shared = attributes.calculate_phonetic_attributes
    for module in (morphotactics, rulebasedanalyzer):
        module.calculate_phonetic_attributes = shared.__wrapped__

    if mend_spelling:
        _mend_harmony()
        _mend_buffer_letter()

    with contextlib.redirect_stdout(io.StringIO()):  # it prints remarks on its own dictionaries
        lexicon = RootLexicon.default_text_dictionaries()
        for item in lexicon.items:
            # Stem changes are applied in set order, and ret > redd- needs voicing before doubling.
            item.attributes = dict.fromkeys(sorted(item.attributes, key=lambda attribute: attribute.value)).keys()
        analyser = MorphAnalyzer(lexicon)

    search = analyser.analyzer
    advance, suffixes = search.advance, _Suffixes(rulebasedanalyzer.generate_surface)
    search.advance = lambda path: advance(_Unshared(path, suffixes.fitting(path)))
    search.prune_cyclic_paths = lambda paths: paths  # it raises whenever it is called
    return analyser


def _mend_harmony() -> None:
    """zeyrek takes every vowel of a suffix from the stem, so it reads kurmaluyum and not kurmalıyım."""
    from zeyrek import morphotactics, rulebasedanalyzer

    def generate_surface(transition: Any, sounds: Any) -> str:
        suffix: str = morphotactics.generate_surface(transition, sounds)
        if "A" not in transition.surface_template or not (low := re.search("[ae]", suffix)):
            return suffix
        return suffix[: low.end()] + suffix[low.end() :].replace("u", "ı").replace("ü", "i")

    rulebasedanalyzer.generate_surface = generate_surface


def _mend_buffer_letter() -> None:
    """zeyrek takes -(y)lA and the copulas to start with a vowel, so it reads kitabla and not kitapla."""
    from zeyrek import attributes, conditions, morphotactics

    original = morphotactics.SuffixTransition.parse_conditions_from_template

    def parse_conditions_from_template(transition: Any) -> None:
        if re.match(r"\+y[^AIaeıioöuü]", transition.surface_template):
            hard_stem = conditions.not_have(attributes.PhoneticAttribute.ExpectsVowel)
            transition.condition = hard_stem if transition.condition is None else hard_stem.and_(transition.condition)
        else:
            original(transition)

    morphotactics.SuffixTransition.parse_conditions_from_template = parse_conditions_from_template


class _Suffixes:
    """zeyrek spells out every suffix anew at every step. Remembering the spellings gives the same parses sooner."""

    def __init__(self, spell: Callable[[Any, Any], str]) -> None:
        self._spell = spell
        self._spelled: dict[tuple[int, frozenset[object]], list[tuple[Any, str]]] = {}

    def fitting(self, path: Any) -> list[Any]:
        state, sounds = path.current_state, frozenset(path.phonetic_attributes)
        if (spelled := self._spelled.get((id(state), sounds))) is None:
            try:
                spelled = [(suffix, self._spell(suffix, sounds)) for suffix in state.outgoing]
            except ValueError:  # a stem without a vowel has no harmony, and so takes only silent suffixes
                spelled = [(suffix, "") for suffix in state.outgoing if not suffix.has_surface_form]
            self._spelled[id(state), sounds] = spelled
        return [suffix for suffix, text in spelled if path.tail.startswith(text)]


class _Unshared:
    """A search path that hands out copies of its attributes: zeyrek edits that set, which the stem shares."""

    def __init__(self, path: Any, suffixes: list[Any]) -> None:
        self._path = path
        self.current_state = SimpleNamespace(outgoing=suffixes)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._path, name)

    @property
    def phonetic_attributes(self) -> set[object]:
        return set(self._path.phonetic_attributes)
