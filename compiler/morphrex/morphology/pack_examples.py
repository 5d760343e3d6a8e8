"""Holds a language pack to its own `examples`: forms that it must build, and forms that it must not."""

from __future__ import annotations

from collections.abc import Iterator

from morphrex.errors import Diagnostic, Problems
from morphrex.morphology.lexemes import Inflector
from morphrex.morphology.readings import readings_of
from morphrex.spec.features import read_filter
from morphrex.spec.fields import Fields, split_words
from morphrex.spec.pack import Pack
from morphrex.spec.pack_keys import EXAMPLE_KEYS
from morphrex.spec.pack_notation import is_comment
from morphrex.spec.yaml_nodes import Scalar


def failed_examples(pack: Pack) -> list[Diagnostic]:
    """A diagnostic for each example that the pack gets wrong.

    Raises InputError when the section itself is malformed.
    """
    problems = Problems()
    classes = Fields(pack.examples, "'examples'", problems, list(pack.classes))
    failures: list[Diagnostic] = []
    for name in classes:
        sets = classes.fields(name, EXAMPLE_KEYS)
        for kind in sets:
            for line in (line for line in sets.texts(kind) if not is_comment(line)):
                failures += _check_line(line, kind == "good", Inflector(pack, pack.classes[name]), problems)
    problems.raise_any()
    return failures


def _check_line(line: Scalar, is_good: bool, inflector: Inflector, problems: Problems) -> Iterator[Diagnostic]:
    """Checks one line of examples, which is written `lemma: form form Feature=Value`."""
    lemma, _, rest = line.text.partition(":")
    words = split_words(Scalar(rest, line.position.shifted(len(lemma) + 1)))
    forms = [word for word in words if "=" not in word.text]
    if not forms:
        problems.add("this example has no forms", line.position, "write 'lemma: form form'")
    features = " ".join(word.text for word in words if word not in forms)
    wanted = read_filter([Scalar(features, line.position)], [], inflector.pack.features, problems)
    lexemes = inflector.lexemes(lemma.strip())
    for form in forms:
        word, _, particle = form.text.replace("~", " ").partition("…")
        readings = (reading for lexeme in lexemes for reading in readings_of(word, lexeme, inflector.pack))
        if any(wanted.accepts(found.features) and found.particle == particle for found in readings) != is_good:
            verdict = "is not built" if is_good else "is listed as bad, but is built"
            message = f"'{form.text}' {verdict} as a form of '{lemma}'" + (f" with {features}" if features else "")
            yield Diagnostic(message, form.position, "fix the pack, or the example")
