"""The text of a new pattern file, from a pack and a few words."""

from __future__ import annotations

import json
import os
import re
import tempfile
import textwrap
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

import jinja2

from morphrex.errors import Diagnostic, InputError, Problems, did_you_mean
from morphrex.files import SURROGATE, write_atomically
from morphrex.pattern.build import load_tree
from morphrex.pattern.tree import PhraseTree
from morphrex.spec.fields import Fields
from morphrex.spec.pack import Pack
from morphrex.spec.pattern_keys import BUILT_IN_TERMS
from morphrex.spec.termbase import DEFAULT_COLUMN
from morphrex.spec.workspace import Workspace
from morphrex.workbench.starter.examples import starter_examples
from morphrex.workbench.starter.word_classes import features_of, likely_classes

_TEMPLATE = Path(__file__).with_name("pattern.yaml.j2")
_COMMENT_WIDTH = 100
_TRIAL_FILE = "new.yaml"
_TERMBASE_CLASS = "noun"


@dataclass(frozen=True)
class Wish:
    """What is known of a pattern before it has a file. With no `word_class`, that of each word is guessed."""

    words: tuple[str, ...]
    word_class: str = ""
    wanted: tuple[str, ...] = ()
    unwanted: tuple[str, ...] = ()
    about: str = ""
    termbase: Path | None = None  # in place of `words`
    column: str = ""


def pattern_text(
    name: str, wish: Wish, pack: Pack, workspace: Workspace, schema: str, folder: Path
) -> tuple[str, list[Diagnostic]]:
    """The text, which passes `check`, and notices. `schema` is the way from the file's `folder` to its JSON Schema."""
    if SURROGATE.search(
        "".join([*wish.words, *wish.wanted, *wish.unwanted, wish.about, str(wish.termbase), wish.column])
    ):
        raise InputError(Diagnostic("what you typed did not arrive as UTF-8", mend="set your terminal to UTF-8"))
    words = list(dict.fromkeys(filter(None, (_tidied(word) for typed in wish.words for word in typed.split(",")))))
    if not words and not wish.termbase:
        raise InputError(Diagnostic("a pattern needs a word to start from", mend="give one in its dictionary form"))
    by_class, notices = _by_class(words, wish.word_class, pack)
    if wish.termbase:
        by_class = {
            wish.word_class or (_TERMBASE_CLASS if _TERMBASE_CLASS in pack.classes else next(iter(pack.classes))): []
        }
    features = " ".join(features_of([pack.classes[each] for each in by_class], pack))
    is_taken = name in (*BUILT_IN_TERMS, "any", *Fields(pack.terms, "'terms'", Problems()))
    term = f"{name}-forms" if is_taken else name
    values = {
        "schema": schema,
        "language": pack.language,
        "about": _tidied(wish.about)
        or (f"A term of {wish.termbase.name}." if wish.termbase else f"A form of {', '.join(words)}."),
        "termbase": wish.termbase and str(wish.termbase.absolute()),
        "column": wish.column or DEFAULT_COLUMN,
        "term": term,
        "by_class": by_class,
        "features": textwrap.wrap(features, _COMMENT_WIDTH, break_long_words=False, break_on_hyphens=False),
        "filters": {"with": list(map(_tidied, wish.wanted)), "without": list(map(_tidied, wish.unwanted))},
    }
    environment = jinja2.Environment(trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True)
    environment.filters |= {"value": _yaml_value, "item": _yaml_item}
    template = environment.from_string(_TEMPLATE.read_text(encoding="utf-8"))
    tree = _tree_of(template.render(values), workspace)
    examples = starter_examples(tree, tree.spec.terms[term])
    if not examples.true_positives:
        raise InputError(Diagnostic("no example could be made of these words", mend="add a word that is spelled out"))
    mend = "check its class, or give it a term of its own with other features"
    notices += (Diagnostic(f"no form of '{word}' is matched", mend=mend) for word in examples.formless)
    if wish.termbase:
        values["termbase"] = Path(os.path.relpath(wish.termbase, folder)).as_posix()
    return template.render(values, **examples._asdict()), [*notices, *_unplaced(tree.notices)]


def _by_class(words: list[str], stated: str, pack: Pack) -> tuple[dict[str, list[str]], list[Diagnostic]]:
    if stated and stated not in pack.classes:
        raise InputError(Diagnostic(f"unknown word class '{stated}'", mend=did_you_mean(stated, pack.classes)))
    by_class: dict[str, list[str]] = {}
    guessed: dict[tuple[str, ...], list[str]] = {}
    for word in words:
        classes = (stated,) if stated else tuple(likely_classes(word, pack))
        by_class.setdefault(classes[0], []).append(word)
        if len(classes) > 1:
            guessed.setdefault(classes, []).append(word)
    return by_class, [
        Diagnostic(f"taken as {best}: {', '.join(each)}", mend=f"if that is wrong, list it as {' or '.join(others)}")
        for (best, *others), each in guessed.items()
    ]


def _tree_of(text: str, workspace: Workspace) -> PhraseTree:
    with tempfile.TemporaryDirectory() as folder:
        write_atomically(path := Path(folder, _TRIAL_FILE), text)
        try:
            return load_tree(path, workspace)
        except InputError as error:
            raise InputError(*_unplaced(error.diagnostics)) from None


def _unplaced(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """They are about what was typed; a place in the trial file would lead nowhere."""
    return [
        replace(each, position=None) if each.position and each.position.file.endswith(_TRIAL_FILE) else each
        for each in diagnostics
    ]


def _tidied(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def _yaml_value(text: str) -> str:
    return text if re.fullmatch(r"\w[\w ,.'’=\[\]-]*", text) else json.dumps(text, ensure_ascii=False)


def _yaml_item(text: str) -> str:
    """Inside [brackets] fewer signs are safe."""
    return text if re.fullmatch(r"\w[\w .'’-]*", text) else json.dumps(text, ensure_ascii=False)
