"""Which word class a typed word is likely to belong to, and which features a class has."""

from __future__ import annotations

from morphrex.morphology.lexemes import Inflector
from morphrex.spec.features import feature_name
from morphrex.spec.pack import Pack, WordClass
from morphrex.spec.terms import ANY

# Where nothing else decides. Guards are mostly about actions, and then about things.
_LIKELIEST = ("verb", "noun", "name")


def likely_classes(word: str, pack: Pack) -> list[str]:
    """The best guess, and then those that the pack gives no reason against."""

    def evidence(word_class: WordClass) -> tuple[bool, ...]:
        if word == ANY:
            return (word_class.open_stems is not None,)
        inflector = Inflector(pack, word_class)
        is_known = any(lexeme.is_known for lexeme in inflector.lexemes(word))
        return (
            inflector.is_dictionary_form(word) and _ends_as_listed(word, word_class),
            _is_small(word, pack) == _is_small(word_class.example or word, pack),
            is_known,
            is_known or word_class.dictionary_form is not None,
        )

    fits = {name: evidence(pack.classes[name]) for name in by_likelihood(pack)}
    return [name for name, fit in fits.items() if fit == max(fits.values())]


def by_likelihood(pack: Pack) -> list[str]:
    return [name for name in dict.fromkeys([*_LIKELIEST, *pack.classes]) if name in pack.classes]


def features_of(word_classes: list[WordClass], pack: Pack) -> list[str]:
    """Each as a pattern writes it, with all of its values: `Tense=Fut,Past`."""
    entries = (entry for each in word_classes for homographs in each.lexicon.values() for entry in homographs)
    found = {feature for entry in entries for form in entry.irregular for feature in form.features}
    steps = (step for each in word_classes for frame in each.words for step in (*frame.prefixes, frame.suffixes))
    found.update(feature for step in steps for affix in step.all_affixes for feature in affix.features)
    for default in pack.defaults:
        if default.given <= found and (default.given or feature_name(default.feature) in map(feature_name, found)):
            found.add(default.feature)
    values: dict[str, list[str]] = {}
    for name, _, value in sorted(feature.partition("=") for feature in found):
        values.setdefault(name, []).append(value)
    return [f"{name}={','.join(each)}" for name, each in values.items()]


def _ends_as_listed(word: str, word_class: WordClass) -> bool:
    """Where a long lexicon has hardly more than one last letter, that letter marks the class."""
    last_letters = {lemma[-1] for lemma in word_class.lexicon}
    is_marked = len(word_class.lexicon) >= 20 * len(last_letters) and 0 < len(last_letters) <= 3
    return not is_marked or any(part[-1] in last_letters for part in word.split())


def _is_small(word: str, pack: Pack) -> bool:
    return word == pack.writing.lower(word) and not any(map(str.isdigit, word))
