"""A verb with an object, which may stand between the verb and its particle."""

from __future__ import annotations

from morphrex.pattern.tree import Choice, Gap, NodeSequence, PhraseNode, choice, sequence


def unbroken(verb: PhraseNode) -> PhraseNode:
    """The verb's forms with nothing before the particle, as in `call off`."""
    return choice(*(sequence(*(item for item in items if not isinstance(item, Gap))) for items in _options(verb)))


def around(verb: PhraseNode, thing: PhraseNode) -> PhraseNode | None:
    """The forms whose particle stands apart, with the object in the gap. None when the verb has no such form."""
    options = []
    for items in _options(verb):
        for at, item in enumerate(items):
            if isinstance(item, Gap):
                gap = [Gap(item.words - 1)] if item.words > 1 else []
                options.append(sequence(*items[:at], *gap, thing, *gap, *items[at + 1 :]))
    return choice(*options) if options else None


def _options(node: PhraseNode) -> list[tuple[PhraseNode, ...]]:
    options = node.options if isinstance(node, Choice) else (node,)
    return [option.items if isinstance(option, NodeSequence) else (option,) for option in options]
