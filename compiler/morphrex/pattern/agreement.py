"""Lowers `agree` to a choice: one option for each set of values that the terms of a line can share.

A form need not show every feature (in some languages a plural has no gender), but it must show one,
unless none of its term does.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace

from morphrex.pattern.term_uses import PendingTerm, TermUses
from morphrex.pattern.tree import Choice, NodeSequence, PhraseNode, choice, leaves, mapped, sequence
from morphrex.spec.features import FeatureFilter, FeatureLine, Features
from morphrex.spec.pattern import MatchLine

MAX_COMBINATIONS = 1000
MAX_VARIANTS = 64

_Wanted = frozenset[Features]
"""The sets of values, of which a reading must have one."""
_Option = tuple[_Wanted, ...]
"""What is wanted of each agreeing term."""


def agreeing(node: PhraseNode, line: MatchLine, uses: TermUses) -> PhraseNode:
    """The node with its uses narrowed, or as it is when the line has a problem."""
    agreement = _Agreement(node, line.agree, uses)
    names = " ".join(line.agree)
    if sum(map(agreement.takes_part, leaves(node))) < 2:
        message = f"fewer than two terms of this line inflect for {names}"
        mend = "only terms of lemmas can agree; put this phrase on a line without 'agree'"
    elif math.prod(map(len, agreement.values)) > MAX_COMBINATIONS:
        message, mend = f"{names} have more than {MAX_COMBINATIONS:,} combinations of values", "agree in fewer features"
    elif len(variants := list(itertools.islice(agreement.variants(node), MAX_VARIANTS + 1))) > MAX_VARIANTS:
        message, mend = "this line has too many optional parts for 'agree'", "split it into shorter lines"
    elif uses.filled(lowered := choice(*map(agreement.lowered, variants))) is None:
        message, mend = f"the terms of this line never agree in {names}", "look at the features that narrow them"
    else:
        return lowered
    uses.problems.add(message, line.phrase.position, mend)
    return node


class _Agreement:
    def __init__(self, node: PhraseNode, names: tuple[str, ...], uses: TermUses) -> None:
        self.names, self.uses = names, uses
        self.values = [sorted(uses.values_of(name)) for name in names]
        found = dict.fromkeys(leaf for leaf in leaves(node) if isinstance(leaf, PendingTerm))
        self.terms = {use: shown for use in found if (shown := self._shown_together(use))}

    def takes_part(self, node: PhraseNode) -> bool:
        return any(leaf in self.terms for leaf in leaves(node))

    def variants(self, node: PhraseNode) -> Iterator[PhraseNode]:
        """The node cut apart at each choice between a longer and a shorter match, so that its order still holds."""
        items = node.items if isinstance(node, NodeSequence) else (node,)
        for at, item in enumerate(items):
            if isinstance(item, Choice) and (len(items) == 1 or self._decides_length(item, items[at + 1 :])):
                for option in item.options:
                    yield from self.variants(sequence(*items[:at], option, *items[at + 1 :]))
                return
        yield node

    def lowered(self, node: PhraseNode) -> PhraseNode:
        """What stands before the first agreeing term and after the last is not repeated."""
        items = node.items if isinstance(node, NodeSequence) else (node,)
        if not (places := [at for at, item in enumerate(items) if self.takes_part(item)]):
            return node
        core = NodeSequence(items[places[0] : places[-1] + 1])
        terms = [use for use in self.terms if use in leaves(core)]
        options = [
            narrowed
            for option in self._options(terms)
            if self.uses.filled(narrowed := self._narrowed(core, dict(zip(terms, option, strict=True))))
        ]
        return sequence(*items[: places[0]], choice(*options), *items[places[-1] + 1 :])

    def _decides_length(self, item: Choice, rest: tuple[PhraseNode, ...]) -> bool:
        ways = filter(None, (self.uses.filled(sequence(option, *rest)) for option in item.options))
        return any(itertools.starmap(self.uses.overlap.can_be_longer, itertools.permutations(ways, 2)))

    def _shown_together(self, use: PendingTerm) -> list[tuple[bool, ...]]:
        """Which of the agreeing features a use shows, for each kind of reading that it has."""
        kinds = (shown for shown in itertools.product((True, False), repeat=len(self.names)) if any(shown))
        every_value = frozenset().union(*self.values)
        return [shown for shown in kinds if self.uses.has_forms(use.narrowed(self._filter(shown, [every_value])))]

    def _filter(self, shown: tuple[bool, ...], wanted: list[Features]) -> FeatureFilter:
        def line(values: Features) -> FeatureLine:
            return tuple(values.intersection(each) for each in itertools.compress(self.values, shown))

        absent = frozenset(
            value for each, is_shown in zip(self.values, shown, strict=True) if not is_shown for value in each
        )
        return FeatureFilter(tuple(dict.fromkeys(map(line, wanted))), ((absent,),) if absent else ())

    def _narrowed_use(self, use: PendingTerm, wanted: _Wanted) -> list[PendingTerm]:
        return [use.narrowed(self._filter(shown, sorted(wanted, key=sorted))) for shown in self.terms[use]]

    def _narrowed(self, node: PhraseNode, wanted: dict[PendingTerm, _Wanted]) -> PhraseNode:
        def narrowed(leaf: PhraseNode) -> PhraseNode:
            if not isinstance(leaf, PendingTerm) or leaf not in wanted:
                return leaf
            return choice(*(replace(use, role=leaf.role) for use in self._narrowed_use(leaf, wanted[leaf])))

        return mapped(node, narrowed)

    def _options(self, terms: list[PendingTerm]) -> list[_Option]:
        """Options in which all terms but one have the same forms are merged, which keeps the regex small."""
        options = [(frozenset([frozenset(values)]),) * len(terms) for values in itertools.product(*self.values)]
        for free in reversed(range(len(terms))):
            merged: dict[tuple[object, ...], _Option] = {}
            for option in options:
                key = tuple(self._words(use, option[at]) for at, use in enumerate(terms) if at != free)
                first = merged.get(key, option)
                merged[key] = (*first[:free], first[free] | option[free], *first[free + 1 :])
            options = list(merged.values())
        return options

    def _words(self, use: PendingTerm, wanted: _Wanted) -> object:
        """Equal for equal sets of forms, as automata are interned."""
        found = [self.uses.forms_of(each.term, each.features) for each in self._narrowed_use(use, wanted)]
        return frozenset(
            (forms.words(), tuple((apart.forms.words, apart.particles) for apart in forms.apart))
            for forms in found
            if forms
        )
