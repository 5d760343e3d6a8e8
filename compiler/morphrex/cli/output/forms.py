"""What `forms` prints."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator

from morphrex.cli.layout import aligned, as_line
from morphrex.cli.terminal import print_json, print_notices, printable
from morphrex.errors import Diagnostic
from morphrex.morphology import automaton
from morphrex.workbench.forms.algebra import batches
from morphrex.workbench.forms.features import in_order
from morphrex.workbench.forms.listing import FormListing
from morphrex.workbench.forms.paradigm import Paradigm, Table, paradigms
from morphrex.workbench.forms.sample import sample


def _tell_of_shapes(listing: FormListing, how: str) -> None:
    message = f"{listing.tree.spec.id} also takes unlisted stems, whose forms {how}"
    print_notices([Diagnostic(message, mend="--lemma WORD gives the forms of one such word")])


def _tell_legend(listing: FormListing, shown: Iterable[str]) -> None:
    """Of the wildcards among the `shown` letters."""
    if legend := listing.legend(shown):
        signs = "; ".join(f"{sign} is {meaning}" for sign, meaning in legend.items())
        _tell_of_shapes(listing, f"come last, as shapes: {signs}")


def print_forms(listing: FormListing, as_json: bool) -> None:
    _tell_legend(listing, automaton.letters(listing.shapes))
    for words in (listing.words, listing.shapes):
        is_plain = not as_json and all(letter == printable(letter) for letter in automaton.letters(words))
        for batch in batches(words):
            if is_plain:
                sys.stdout.write("\n".join(batch) + "\n")
            else:
                _print_each(listing, batch, as_json)


def print_sample(listing: FormListing, size: int, seed: int, as_json: bool) -> None:
    forms = sample(listing.vocabularies, size, seed)
    _tell_legend(listing, "".join(form for form in forms if form in listing.shapes))
    _print_each(listing, forms, as_json)


def _print_each(listing: FormListing, forms: list[str], as_json: bool) -> None:
    pattern = listing.tree.spec.id
    for form in forms:
        if as_json:
            is_shape = form in listing.shapes
            print_json({"pattern": pattern, "form": form, "terms": listing.terms_of(form), "shape": is_shape})
        else:
            print(printable(form))


def print_count(listing: FormListing, as_json: bool, is_named: bool) -> None:
    """The count is the number of lines that the list would have."""

    def counts(words: automaton.Automaton, shapes: automaton.Automaton) -> dict[str, int]:
        return {"count": automaton.count(automaton.union([words, shapes])), "shapes": automaton.count(shapes)}

    pattern, total = listing.tree.spec.id, counts(listing.words, listing.shapes)
    if total["shapes"]:
        _tell_of_shapes(listing, f"are counted once for each shape: {total['shapes']:,} of the {total['count']:,}")
    if as_json:
        terms = [{"term": each.name or None, **counts(each.words, each.shapes)} for each in listing.vocabularies]
        print_json({"pattern": pattern, **total, "terms": terms})
    else:
        print(f"{total['count']}\t{printable(pattern)}" if is_named else total["count"])


def print_paradigms(listing: FormListing, most_tables: int, as_json: bool) -> None:
    pattern = listing.tree.spec.id
    for paradigm in paradigms(listing, most_tables):
        if as_json:
            print_json({"pattern": pattern, **_paradigm_json(paradigm)})
        else:
            print("\n".join(_paradigm_lines(paradigm)), end="\n\n")
    if literal := [
        f"<{each.name}>" if each.name else "the match lines" for each in listing.vocabularies if each.literals
    ]:
        print(printable(f"{pattern}: literal words have no paradigm: see {', '.join(literal)}"), file=sys.stderr)


def _paradigm_json(paradigm: Paradigm) -> dict[str, object]:
    cells = [
        {"features": in_order({*table.features, row, column} - {""}), "forms": table.cells[row, column]}
        for table in paradigm.tables
        for column in table.columns
        for row in table.rows
        if (row, column) in table.cells
    ]
    names = {"term": paradigm.term, "lemma": paradigm.lemma, "class": paradigm.word_class, "model": paradigm.is_model}
    return {**names, "count": paradigm.total, "shown": paradigm.shown, "cells": cells}


def _paradigm_lines(paradigm: Paradigm) -> Iterator[str]:
    shared = paradigm.shared_features
    lemma = f"any {paradigm.word_class}, such as {paradigm.lemma}" if paradigm.is_model else paradigm.lemma
    yield as_line(f"<{paradigm.term}> {lemma}" + (f": {' '.join(in_order(shared))}" if shared else ""))
    for table in paradigm.tables:
        yield ""
        if heading := in_order(table.features - shared):
            yield as_line("  " + " ".join(heading))
        yield from (f"    {line}" for line in _grid(table))
    if paradigm.shown < paradigm.total:
        yield ""
        yield f"  These are {paradigm.shown:,} simple forms of {paradigm.total:,}; --with and --max-tables show others."


def _grid(table: Table) -> Iterator[str]:
    """Forms that share a cell stand one below the other, which keeps the table narrow."""
    columns = table.columns
    lines = [["", *(column.partition("=")[2] for column in columns)]] if any(columns) else []
    for row in table.rows:
        cells = [table.cells.get((row, column), ["-"]) for column in columns]
        label = row.partition("=")[2]
        for index in range(max(map(len, cells))):
            lines.append(["" if index else label, *(forms[index] if index < len(forms) else "" for forms in cells)])
    yield from ("   ".join(filter(None, line)).rstrip() for line in aligned(lines))
