"""A term under audit: the words that it accepts, and whether an outside analysis is one that it asks for."""

from __future__ import annotations

import functools
import itertools
import random
from collections.abc import Collection, Iterator
from dataclasses import replace

from morphrex.audit.analysis import Analysis
from morphrex.audit.lemmas import Lemmas
from morphrex.morphology.automaton import Automaton, difference, random_word, shortest_first, union
from morphrex.morphology.word_set import WordSet, select
from morphrex.pattern.node_matcher import NodeMatcher
from morphrex.pattern.term_forms import narrowed_forms
from morphrex.pattern.text import Text
from morphrex.pattern.tree import PhraseTree, Words, leaves
from morphrex.spec.features import Features


def names_of_matched_terms(tree: PhraseTree) -> list[str]:
    """The terms of lemmas that the match lines use, directly or through other terms."""
    used = (leaf.term for line in tree.lines for leaf in leaves(line.body) if isinstance(leaf, Words))
    return [name for name in dict.fromkeys(used) if name in tree.term_forms]


class AuditedTerm:
    """A term as the audit sees it. Only its lemmas of `word_classes` count."""

    def __init__(self, name: str, tree: PhraseTree, word_classes: Collection[str]) -> None:
        self.name, self._pack = name, tree.spec.pack
        self._script = tree.script
        self._term, self._forms = tree.spec.terms[name], tree.term_forms[name]
        narrowings = tree.narrowings(name, (line.phrase for line in tree.spec.match))
        self._filters = [self._term.features.narrowed(narrowing) for narrowing in narrowings]
        self._used = [narrowed_forms(self._forms, replace(self._term, features=e), tree.spec) for e in self._filters]
        self._key = self._pack.writing.key
        self._excepted = {self._key(word.text) for word in self._term.excepted}
        members = [member for member in self._forms.members if member.word_class.name in word_classes]
        self.other_classes = sorted({member.word_class.name for member in self._forms.members} - set(word_classes))
        self.listed = [member for member in members if not member.is_open]
        self.is_open = len(self.listed) < len(members)
        self._lemmas = []
        for word_class in dict.fromkeys(member.word_class for member in members):
            own = [member for member in members if member.word_class is word_class]
            self._lemmas.append(Lemmas(self._pack, word_class, [each.lexeme for each in own if not each.is_open]))
            if any(member.is_open for member in own):
                self._lemmas.append(Lemmas(self._pack, word_class, None))

    def __bool__(self) -> bool:
        return bool(self._lemmas)

    def accepts(self, word: str) -> bool:
        return any(self._is_in(used.accepted, word) and not self._is_in(used.rejected, word) for used in self._used)

    def lacks(self, word: str) -> bool:
        """A word that `except` takes out is left out on purpose."""
        return not any(self._is_in(used.accepted, word) or self._is_in(used.rejected, word) for used in self._used)

    def _is_in(self, words: WordSet, word: str) -> bool:
        return bool(words) and len(word) in NodeMatcher(Text(word, self._script)).form_ends(words, 0)

    def readings(self, analysis: Analysis, head: str) -> list[tuple[str, Features]]:
        """The analysis as a form of the term's lemmas, whatever its features."""
        return [found for lemmas in self._lemmas for found in lemmas.readings(analysis, head)]

    def wanted_lemmas(self, analysis: Analysis, head: str) -> set[str]:
        readings = self.readings(analysis, head)
        if any(self._key(lemma) in self._excepted for lemma, _ in readings):
            return set()
        return {lemma for lemma, features in readings if any(each.accepts(features) for each in self._filters)}

    @functools.cached_property
    def automata(self) -> dict[str, Automaton]:
        """The accepted forms of each listed lemma that has some."""
        found = {}
        for lemma, members in itertools.groupby(self.listed, key=lambda member: member.lexeme.lemma):
            starts = [start for member in members for start in member.lexeme.starts]
            selected = union(select(starts, wanted, self._pack).words for wanted in self._filters)
            if words := difference(selected, self._forms.rejected.words):
                found[lemma] = words
        return found

    def sample(self, lemmas: list[str], size: int, seed: int) -> list[tuple[str, str]]:
        """(form, lemma), at most `size` and each once. The lemmas take turns."""
        chance = random.Random(f"{seed} {self.name}")
        turns = itertools.cycle(chance.sample(lemmas, len(lemmas)))
        drawn: set[tuple[str, str]] = set()
        for lemma in itertools.islice(turns, 5 * size):  # a small paradigm repeats itself
            drawn.add((random_word(self.automata[lemma], chance), lemma))
            if len(drawn) == size:
                break
        return sorted(drawn)

    def shortest_forms(self, budget: int) -> Iterator[str]:
        """Homographs are short, so these find most of them without a corpus."""
        for words in self.automata.values():
            yield from itertools.islice(shortest_first(words), max(budget // len(self.automata), 5))

    def except_line(self, word: str) -> str:
        """`except` would take a word that can be a lemma for one, and remove all of its forms."""
        key = self._key(word)
        lemmas = {self._key(member.lexeme.lemma) for member in self.listed}
        if not self.is_open and not any(key in words or word in words for words in self.automata.values()):
            return ""
        shapes = [member.word_class.dictionary_form for member in self._forms.members if member.is_open]
        is_lemma = key in lemmas or any(shape is None or shape.search(key) for shape in shapes)
        return f"{'except_forms' if is_lemma else 'except'}: [{word}]"
