"""Reads a pattern file, with the patterns that it extends, the shared terms that it uses and its example sets."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from morphrex.errors import InputError, Position, Problems, did_you_mean
from morphrex.files import read_text
from morphrex.spec.examples import EXAMPLE_SETS, Example, read_examples
from morphrex.spec.fields import Fields
from morphrex.spec.folders import yaml_files
from morphrex.spec.nested_terms import with_nested_terms
from morphrex.spec.pack import LexiconEntry, Pack
from morphrex.spec.pattern import MatchLine, Spec, VetoRule
from morphrex.spec.pattern_ancestors import lineage
from morphrex.spec.pattern_keys import PATTERN_KEYS, SHARED_KEYS
from morphrex.spec.pattern_rules import read_match, read_vetoes
from morphrex.spec.term_layers import laid_over
from morphrex.spec.terms import Lexicon, Term, read_lexicon
from morphrex.spec.workspace import SHARED_TERMS_FOLDER, Workspace, shortened
from morphrex.spec.yaml_nodes import read_yaml

PATTERN_FORMAT = 1


def read_spec(path: Path, workspace: Workspace, problems: Problems) -> Spec:
    """Problems that leave a usable spec go to `problems`, so that later stages can add theirs; others raise."""
    return spec_of_layers(lineage(path, workspace, lambda file: _read_pattern(file, problems)), workspace, problems)


def spec_of_layers(layers: dict[Path, Fields], workspace: Workspace, problems: Problems) -> Spec:
    """Each of the files adds to those before it, and the last is the pattern's own."""
    path = next(reversed(layers))

    def nearest(key: str) -> Fields:
        """The last of the files that states a setting."""
        return next((fields for fields in reversed(layers.values()) if key in fields), layers[path])

    pack, language = _read_pack(nearest("language"), workspace), nearest("language").text("language")
    sources: dict[Path, Fields] = {}
    match: tuple[MatchLine, ...] = ()
    vetoes: tuple[VetoRule, ...] = ()
    examples: dict[str, tuple[Example, ...]] = dict.fromkeys(EXAMPLE_SETS, ())
    for file, fields in layers.items():
        own_language = fields.text("language", language)
        if pack and own_language != language:
            _require_dialect(pack, fields, nearest("language"), workspace)
        for shared in _shared_files(fields, file, own_language, workspace):
            sources[shared] = sources.get(shared) or _read_shared(shared, problems)
        sources[file] = fields
        match = read_match(fields, match, pack)
        vetoes = read_vetoes(fields, vetoes, match)
        examples = _with_own_examples(examples, fields, _examples_folder(file, own_language, workspace))
    terms = _read_terms(list(sources.values()), pack, problems)
    about, draft = nearest("about").text("about"), nearest("status").choice("status") == "draft"
    if pack is None:
        raise InputError(*problems.found)
    termbases = (file for term in terms.values() for file in term.termbases)
    return Spec(
        name=path.stem,
        path=path,
        pack=pack,
        about=about,
        draft=draft,
        spellings=tuple(_spellings(nearest("spelling"), pack)),
        terms=terms,
        lexicon=_read_lexicons(list(sources.values()), pack, problems),
        match=match,
        vetoes=vetoes,
        sources=tuple(dict.fromkeys((path, *sources, *termbases, *pack.files))),
        **examples,
    )


def _read_pattern(path: Path, problems: Problems) -> Fields:
    fields = Fields(read_yaml(path, problems), "a pattern", problems, PATTERN_KEYS)
    fields.check_format(PATTERN_FORMAT)
    fields.check_required()
    return fields


def _require_dialect(pack: Pack, parent: Fields, child: Fields, workspace: Workspace) -> None:
    """A pattern may differ from its parent in language only if its pack extends the parent's."""
    if (parent_pack := _read_pack(parent, workspace)) and set(parent_pack.files).isdisjoint(pack.files):
        message = f"this pattern is in '{pack.language}', but extends one in '{parent_pack.language}'"
        child.problems.add(message, child.values["language"].position, "leave 'language' out; it is inherited")
        child.problems.raise_any()


def _read_terms(sources: Sequence[Fields], pack: Pack | None, problems: Problems) -> dict[str, Term]:
    terms = laid_over({}, pack.terms, pack, problems) if pack else {}
    for source in sources:
        terms = laid_over(terms, source.values.get("terms"), pack, problems)
    return with_nested_terms(terms, pack, problems) if pack else terms


def _read_lexicons(sources: Sequence[Fields], pack: Pack, problems: Problems) -> Lexicon:
    lexicon: dict[str, dict[str, tuple[LexiconEntry, ...]]] = {}
    for source in sources:
        for name, entries in read_lexicon(source.values.get("lexicon"), pack, problems).items():
            lexicon.setdefault(name, {}).update(entries)
    return lexicon


def _read_pack(fields: Fields, workspace: Workspace) -> Pack | None:
    language = fields.scalar("language")
    try:
        return workspace.pack(language.text, language.position) if language and language.text else None
    except InputError as error:
        fields.problems.extend(error.diagnostics)
        return None


def _spellings(fields: Fields, pack: Pack) -> Iterator[str]:
    known = pack.writing.spellings
    for word in fields.words("spelling"):
        if word.text in known:
            yield word.text
        elif word.text != "ascii":  # a language that has no such variants is already written so
            fields.problems.add(f"unknown spelling '{word.text}'", word.position, did_you_mean(word.text, known))


def _shared_files(fields: Fields, path: Path, language: str, workspace: Workspace) -> Iterator[Path]:
    parents = [path.parent, *(root / "patterns" / language for root in workspace.roots)]
    for name in fields.texts("use"):
        known = {file.stem: file for parent in reversed(parents) for file in yaml_files(parent / SHARED_TERMS_FOLDER)}
        if name.text in known:
            yield known[name.text]
        else:
            message = f"there is no {SHARED_TERMS_FOLDER}/{name.text}.yaml"
            fields.problems.add(message, name.position, did_you_mean(name.text, known))


def _read_shared(path: Path, problems: Problems) -> Fields:
    fields = Fields(read_yaml(path, problems), "a file of shared terms", problems, SHARED_KEYS)
    fields.check_format(PATTERN_FORMAT)
    return fields


def _with_own_examples(
    inherited: dict[str, tuple[Example, ...]], fields: Fields, folder: Path | None
) -> dict[str, tuple[Example, ...]]:
    """An inherited example gives way to one with the same text, in whichever set."""
    own = {name: tuple(_examples(fields, name, folder)) for name in EXAMPLE_SETS}
    texts = {example.text for examples in own.values() for example in examples}
    return {name: (*own[name], *(each for each in inherited[name] if each.text not in texts)) for name in own}


def _examples_folder(path: Path, language: str, workspace: Workspace) -> Path | None:
    """A pattern takes the sets of the workspace that it lies in, never those of a shipped namesake."""
    folder = workspace.home / "corpora" / language / path.stem
    if Path(os.path.normpath(path.absolute())).is_relative_to(workspace.home / "patterns") and folder.is_dir():
        return folder  # The pattern may be in a linked folder, which leads elsewhere.
    own = next((root for root in workspace.roots if path.resolve().is_relative_to(root / "patterns")), None)
    root = own or Workspace.find(path.parent).root
    return root / "corpora" / language / path.stem if root else None


def _examples(fields: Fields, name: str, folder: Path | None) -> Iterator[Example]:
    problems = fields.problems
    fields.require_lines_apart(name)
    lines = fields.texts(name)
    for folded in (line for line in lines if line.style == ">"):
        problems.add("YAML joins the lines of a '>' block into one", folded.position, "write | in place of >")
    yield from read_examples(((line.raw, line.position) for line in lines), problems)
    if folder and (file := folder / f"{name}.txt").exists():
        try:
            numbered = enumerate(read_text(file).split("\n"), 1)
            yield from read_examples(
                ((line, Position(str(shortened(file)), number, 1)) for number, line in numbered), problems
            )
        except InputError as error:
            problems.extend(error.diagnostics)
    elif folder:
        _note_misnamed_set(folder, name, problems)


def _note_misnamed_set(folder: Path, name: str, problems: Problems) -> None:
    """Its examples would go unread, and the check would pass without them."""
    shape = re.compile(name.removesuffix("s").replace("_", "[-_ ]?") + r"s?(\.(txt|rtf|csv|docx?|md))*", re.IGNORECASE)
    for file in sorted(folder.glob("*")):
        if shape.fullmatch(file.name):
            mend = f"save it as plain text, named {name}.txt"
            problems.add("examples are not read from a file of this name", Position(str(shortened(file))), mend)
