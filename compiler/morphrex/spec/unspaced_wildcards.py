"""The check that, in text without spaces, a wildcard cannot take a letter of an affix."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from morphrex.spec.fields import Fields
from morphrex.spec.pack import Affix, Wildcard
from morphrex.spec.writing import Writing

_SHOWN = 20


def refuse_affix_letters(
    wildcards: Mapping[str, Wildcard], fields: Fields, affixes: Iterable[Affix], writing: Writing
) -> None:
    """Refuses a wildcard that takes a letter of an affix.

    With such a letter a form could end in two places, and a regex would not always take the further one.
    """
    forms = (form for affix in affixes for allomorph in affix.allomorphs for form in allomorph.forms)
    letters = {letter for form in forms for letter, _ in form}
    letters |= {variant for letter in letters for variant in writing.also_written.get(letter, ())}
    for mark, wildcard in wildcards.items():
        if shared := sorted(letters & wildcard.letters & writing.rules.unspaced.letters):
            message = f"the wildcard '{mark}' takes letters of affixes, so it could swallow one in text without spaces"
            taken_out = " ".join(f"-{letter}" for letter in shared[:_SHOWN]) + " …" * (len(shared) > _SHOWN)
            fields.problems.add(message, fields.keys[mark].position, f"add '{taken_out}' to its letters")
