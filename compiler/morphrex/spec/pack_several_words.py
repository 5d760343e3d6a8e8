"""The `several_words` section of a word class: where the head of such a lemma is, and what agrees with it."""

from __future__ import annotations

from collections.abc import Collection

from morphrex.spec.features import read_feature_names
from morphrex.spec.fields import Fields
from morphrex.spec.pack import Rewrites, SeveralWords
from morphrex.spec.pack_keys import SEVERAL_WORDS_KEYS
from morphrex.spec.pack_notation import Notation


def read_several_words(
    word_class: Fields, classes: Collection[str], features: Collection[str], notation: Notation
) -> SeveralWords | None:
    """Reads the section, if the class has one.

    `features` are those of the affixes and the irregular forms of every class.
    """
    if "several_words" not in word_class:
        return None
    fields = word_class.fields("several_words", SEVERAL_WORDS_KEYS)

    def by_class(key: str) -> dict[str, Rewrites]:
        rules = fields.fields(key, classes)
        return {name: notation.rewrites(rules.texts(name)) for name in rules}

    if "agreeing" in fields or "maybe_agreeing" in fields:
        fields.require("agree")
    not_head, links = (
        notation.shape(shape) if (shape := fields.scalar(key)) else None for key in ("not_head", "links")
    )
    return SeveralWords(
        head=fields.choice("head"),
        not_head=not_head,
        links=links,
        agree=read_feature_names(fields.texts("agree"), features, fields.problems),
        agreeing=by_class("agreeing"),
        maybe_agreeing=by_class("maybe_agreeing"),
        agree_past_links=fields.choice("agree_past_links") == "yes",
    )
