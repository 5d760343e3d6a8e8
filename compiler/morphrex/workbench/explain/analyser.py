"""The readings of the words in a text, whatever their features, in every spelling that the pattern accepts."""

from __future__ import annotations

import functools
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from morphrex.morphology.lexemes import Start
from morphrex.morphology.prefixes import Chain, Prefixes
from morphrex.morphology.readings import Morpheme, Reading, morphemes_of
from morphrex.morphology.suffix_graph import SuffixState, suffix_graph
from morphrex.morphology.word_set import SpellingStyle
from morphrex.pattern.node_matcher import Moves, NodeMatcher
from morphrex.pattern.script import Script
from morphrex.pattern.term_forms import Member
from morphrex.pattern.text import Text

_Affixes = tuple[Morpheme, ...]


class FoundForm(NamedTuple):
    """A form of a term's member that stands in the text, with its reading.

    `fills` are the letters that the stem's wildcards took; `is_verbatim` when no variant spelling was needed.
    """

    end: int
    member: Member
    reading: Reading
    fills: tuple[str, ...]
    is_verbatim: bool


@dataclass(eq=False)
class _StemTrie:
    children: dict[str, _StemTrie] = field(default_factory=dict)
    stems: list[tuple[Member, Start, bool]] = field(default_factory=list)


class StemIndex:
    def __init__(self, members: Iterable[Member], script: Script) -> None:
        self.roots: dict[tuple[SpellingStyle, bool, Prefixes], _StemTrie] = {}
        for member in members:
            is_foreign = member.word_class.keeps_case and member.lexeme.lemma.isascii()
            style = SpellingStyle.FOREIGN_NAME if is_foreign else SpellingStyle.STEM
            for is_apart, starts in ((False, member.lexeme.starts), (True, member.lexeme.apart_starts)):
                for start in starts:
                    trie = self.roots.setdefault((style, member.is_open, start.prefixes), _StemTrie())
                    for symbol in script.symbols(start.text, style):
                        trie = trie.children.get(symbol) or trie.children.setdefault(symbol, _StemTrie())
                    trie.stems.append((member, start, is_apart))


class FormFinder(NodeMatcher):
    """Finds the forms that stand in a text, with their morphemes."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.readings = functools.cache(self._readings)
        self._affixes = functools.cache(self._find_affixes)
        self._letter_ends = functools.cache(self._find_letter_ends)

    def stems(self, index: StemIndex, at: int) -> Iterator[tuple[int, Member, Start, bool, tuple[str, ...], Chain]]:
        """Each stem here: its end, member and start, whether its particle is apart, its fills and its prefixes."""
        for (style, is_open, prefixes), root in index.roots.items():
            pending: list[tuple[_StemTrie, int, tuple[str, ...], Chain]] = [
                (root, end, (), chain)
                for chain in prefixes.chains
                for end in self.spelled_ends(chain.text, at, SpellingStyle.SUFFIX)
            ]
            while pending:
                trie, end, fills, chain = pending.pop()
                yield from ((end, *stem, fills, chain) for stem in trie.stems)
                for symbol, rest in trie.children.items():
                    is_wildcard = is_open and symbol in self.script.pack.wildcards
                    for after in self._letter_ends(symbol, end, style, is_wildcard):
                        filled_so_far = (*fills, self.text.text[end:after]) if is_wildcard else fills
                        pending.append((rest, after, filled_so_far, chain))

    def spelled_ends(self, letters: str, at: int, style: SpellingStyle) -> list[int]:
        ends = [at]
        for letter in letters:
            if not (ends := [end for before in ends for end in self._letter_ends(letter, before, style, False)]):
                break
        return ends

    def _find_letter_ends(self, symbol: str, at: int, style: SpellingStyle, is_wildcard: bool) -> tuple[int, ...]:
        steps = self.steps(_moves_of(symbol, self.script, style, is_wildcard), at)
        return tuple(dict.fromkeys(end for end, _ in steps))

    def _readings(self, index: StemIndex, at: int) -> list[FoundForm]:
        pack, found = self.script.pack, []
        for stem_end, member, start, is_apart, typed, chain in self.stems(index, at):
            for affixes, end in self._affixes(start.state, stem_end):
                fills = tuple(unicodedata.normalize("NFC", fill) for fill in typed)
                fills = fills if member.word_class.keeps_case else tuple(map(pack.writing.lower, fills))
                features = start.features.union(chain.features, *(affix.features for affix in affixes))
                features = suffix_graph(pack).with_defaults(features)
                if end == at or start.replaced.rules_out(features):
                    continue
                if not is_apart or member.lexeme.apart_forms.accepts(features):
                    stem = Morpheme(filled(start.text, fills, self.script), "stem", start.features)
                    particle = member.lexeme.particle if is_apart else ""
                    reading = Reading(
                        member.lexeme.lemma, (stem, *affixes), features, particle, morphemes_of(chain.prefixes)
                    )
                    word = pack.writing.key(unicodedata.normalize("NFC", self.text.text[at:end]))
                    found.append(FoundForm(end, member, reading, fills, word == pack.writing.key(reading.form)))
        return found

    def _find_affixes(self, state: SuffixState, at: int) -> list[tuple[_Affixes, int]]:
        """Each way from here to the end of a word."""
        found: list[tuple[_Affixes, int]] = [((), at)] if state.is_final and not self.text.is_inside_word(at) else []
        for text, affix, target in state.arcs:
            for after in self.spelled_ends(text, at, SpellingStyle.SUFFIX):
                own = (Morpheme(text, affix.name, affix.features),) if affix and (text or affix.features) else ()
                found += ((own + affixes, end) for affixes, end in self._affixes(target, after))
        return list(dict.fromkeys(found))


@functools.lru_cache(maxsize=4096)
def _moves_of(symbol: str, script: Script, style: SpellingStyle, is_wildcard: bool) -> Moves[str]:
    return Moves({symbol: symbol}, script, style, is_wildcard)


def filled(shape: str, fills: tuple[str, ...], script: Script) -> str:
    """With the letters in place of its wildcards, in order."""
    rest = iter(fills)
    return "".join(next(rest, sign) if sign in script.pack.wildcards else sign for sign in shape)
