"""Readings of single forms: which morphemes and features a word has as a form of a lexeme."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from morphrex.morphology.lexemes import Lexeme, Start
from morphrex.morphology.prefixes import Chain
from morphrex.morphology.suffix_graph import SuffixState, suffix_graph
from morphrex.spec.features import Features
from morphrex.spec.pack import Affix, Pack

_Path = tuple[tuple[str, Affix], ...]


@dataclass(frozen=True)
class Morpheme:
    """A stem or an affix as it stands in a form.

    `text` is "" for a silent affix. `name` is the affix's name in its slot, or "stem".
    """

    text: str
    name: str
    features: Features


@dataclass(frozen=True)
class Reading:
    """One analysis of a form: its lemma, morphemes and features.

    `features` includes the pack's defaults. With `particle`, that word has to follow this one.

    `morphemes` begin with the stem, and `prefixes` stand before them.
    """

    lemma: str
    morphemes: tuple[Morpheme, ...]
    features: Features
    particle: str = ""
    prefixes: tuple[Morpheme, ...] = ()

    @property
    def written_affixes(self) -> list[tuple[str, Morpheme]]:
        """Those that are not silent, in order, each as a grammar shows it: `re-`, `-ed`."""
        prefixes = [(f"{each.text}-", each) for each in self.prefixes if each.text]
        return prefixes + [(f"-{each.text}", each) for each in self.morphemes[1:] if each.text]

    @property
    def form(self) -> str:
        return "".join(morpheme.text for morpheme in self.prefixes + self.morphemes)


def readings_of(word: str, lexeme: Lexeme, pack: Pack) -> list[Reading]:
    """Every reading, whatever its features. Letter case is ignored; a wildcard shows as the letters that it took."""
    key = pack.writing.key(word)
    found = []
    for particle, starts in (("", lexeme.starts), (lexeme.particle, lexeme.apart_starts)):
        for start, chain in ((each, chain) for each in starts for chain in each.prefixes.chains):
            at = len(chain.text)
            for end in _stem_ends(start.text, key, at, pack) if key.startswith(chain.text) else ():
                for path in _paths(start.state, key[end:]):
                    found.append(_reading(lexeme.lemma, chain, key[at:end], start, path, particle, pack))
    apart = lexeme.apart_forms
    return [each for each in dict.fromkeys(found) if each and (not each.particle or apart.accepts(each.features))]


def morphemes_of(path: _Path) -> tuple[Morpheme, ...]:
    return tuple(Morpheme(text, affix.name, affix.features) for text, affix in path if text or affix.features)


def _reading(
    lemma: str, chain: Chain, stem: str, start: Start, path: _Path, particle: str, pack: Pack
) -> Reading | None:
    """The reading that one path through the suffix graph gives, or None when an irregular form replaces it."""
    affixes = morphemes_of(path)
    features = start.features.union(chain.features, *(affix.features for affix in affixes))
    features = suffix_graph(pack).with_defaults(features)
    if start.replaced.rules_out(features):
        return None
    return Reading(
        lemma, (Morpheme(stem, "stem", start.features), *affixes), features, particle, morphemes_of(chain.prefixes)
    )


def _stem_ends(stem: str, word: str, at: int, pack: Pack) -> Iterator[int]:
    if not stem:
        yield at
    elif wildcard := pack.wildcards.get(stem[0]):
        for end in range(at + wildcard.fewest, min(len(word), at + wildcard.most) + 1):
            if wildcard.letters.issuperset(word[at:end]):
                yield from _stem_ends(stem[1:], word, end, pack)
    elif word[at : at + 1] in (pack.writing.key(stem[0]), stem[0].lower()):
        yield from _stem_ends(stem[1:], word, at + 1, pack)


def _paths(state: SuffixState, rest: str) -> Iterator[_Path]:
    if state.is_final and not rest:
        yield ()
    for text, affix, target in state.arcs:
        if rest.startswith(text):
            for path in _paths(target, rest[len(text) :]):
                yield ((text, affix), *path) if affix else path
