"""A verb with an object, which may stand between the verb and its particle."""

from __future__ import annotations

from morphrex.pattern.tree import Choice, Gap, Node, Series, choice, series


def unbroken(verb: Node) -> Node:
    """The verb's forms with nothing before the particle, as in `call off`."""
    return choice(*(series(*(item for item in items if not isinstance(item, Gap))) for items in _options(verb)))


def around(verb: Node, thing: Node) -> Node | None:
    """The forms whose particle stands apart, with the object in the gap. None when the verb has no such form."""
    options = []
    for items in _options(verb):
        for at, item in enumerate(items):
            if isinstance(item, Gap):
                gap = [Gap(item.words - 1)] if item.words > 1 else []
                options.append(series(*items[:at], *gap, thing, *gap, *items[at + 1 :]))
    return choice(*options) if options else None


def _options(node: Node) -> list[tuple[Node, ...]]:
    options = node.options if isinstance(node, Choice) else (node,)
    return [option.items if isinstance(option, Series) else (option,) for option in options]
