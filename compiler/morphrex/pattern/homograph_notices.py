"""The notice for a term that takes forms which are nearly always another word."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence

from morphrex.errors import Diagnostic
from morphrex.morphology.open_stems import can_spell
from morphrex.morphology.word_set import SpellingStyle, WordSet
from morphrex.pattern.script import Script
from morphrex.pattern.term_forms import TermForms
from morphrex.spec.homographs import homographs_for
from morphrex.spec.terms import Term

_SHOWN = 5


def homograph_notices(term: Term, used: Sequence[TermForms], script: Script) -> Iterator[Diagnostic]:
    """Warns of the term's forms that are nearly always another word.

    `used` holds the term's forms as each of its uses narrows them.
    """
    pack, spell = script.pack, functools.partial(script.spell, style=SpellingStyle.STEM)

    def has(words: WordSet, form: str) -> bool:
        return can_spell(words.words, pack.writing.key(form), pack, spell)

    homographs = () if term.keeps_homographs else homographs_for(term, pack)
    taken = [form for form in homographs if any(has(e.accepted, form) and not has(e.rejected, form) for e in used)]
    if taken:
        shown = ", ".join(f"'{form}'" for form in taken[:_SHOWN])
        more = f" and {len(taken) - _SHOWN} more" if len(taken) > _SHOWN else ""
        message = f"<{term.name}> takes {shown}{more}, nearly always another word"
        yield Diagnostic(message, term.position, "add 'except: [<homographs>]', or 'homographs: keep' if you mean it")
