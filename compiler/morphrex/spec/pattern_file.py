"""Reads a pattern file, with the shared terms that it uses and its example sets."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from morphrex.errors import InputError, Position, Problems, did_you_mean
from morphrex.files import read_text
from morphrex.spec.examples import EXAMPLE_SETS, Example, read_examples
from morphrex.spec.fields import Fields, texts_of
from morphrex.spec.pack import Entry, Pack
from morphrex.spec.pattern import VETO_KINDS, MatchLine, Spec, VetoRule
from morphrex.spec.phrases import read_phrase
from morphrex.spec.terms import read_lexicon, read_terms
from morphrex.spec.workspace import SHARED_TERMS_FOLDER, Workspace, shortened
from morphrex.spec.yaml_nodes import Mapping, Scalar, read_yaml

PATTERN_FORMAT = 1
PATTERN_KEYS = (
    "format",
    "language",
    "about",
    "status",
    "spelling",
    "use",
    "lexicon",
    "terms",
    "match",
    "unless",
    *EXAMPLE_SETS,
)
SHARED_KEYS = ("format", "about", "terms", "lexicon")
NAMED_LINE_KEYS = ("name", "phrases")
VETO_KEYS = (*VETO_KINDS, "because", "lines")
ENCLOSURES = ("quotes", "code", "brackets")


def read_spec(path: Path, workspace: Workspace, problems: Problems) -> Spec:
    """Problems that leave a usable spec go to `problems`, so that later stages can add theirs; others raise."""
    fields = Fields(read_yaml(path, problems), "a pattern", problems, PATTERN_KEYS)
    fields.check_format(PATTERN_FORMAT)
    fields.require("language", "about", "match")
    pack = _read_pack(fields, workspace)
    shared = {file: _read_shared(file, problems) for file in _shared_files(fields, path, workspace)}
    terms = read_terms(pack.terms, pack, problems) if pack else {}
    lexicon: dict[str, dict[str, tuple[Entry, ...]]] = {}
    for source in (*shared.values(), fields):
        terms |= read_terms(source.values.get("terms"), pack, problems)
        for name, entries in read_lexicon(source.values.get("lexicon"), pack, problems).items() if pack else ():
            lexicon.setdefault(name, {}).update(entries)
    match = tuple(_match_lines(fields))
    unless = fields.fields("unless")
    vetoes = tuple(veto for name in unless if (veto := _veto(unless, name, {line.name for line in match} - {""})))
    folder = _examples_folder(path, fields.text("language"), workspace)
    examples = {name: tuple(_examples(fields, name, folder)) for name in EXAMPLE_SETS}
    about, draft = fields.text("about"), fields.choice("status", ("stable", "draft")) == "draft"
    if pack is None:
        raise InputError(*problems.found)
    return Spec(
        name=path.stem,
        path=path,
        pack=pack,
        about=about,
        draft=draft,
        spellings=tuple(_spellings(fields, pack)),
        terms=terms,
        lexicon=lexicon,
        match=match,
        vetoes=vetoes,
        sources=(path, *shared, *pack.files),
        **examples,
    )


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


def _shared_files(fields: Fields, path: Path, workspace: Workspace) -> Iterator[Path]:
    parents = [path.parent, *(root / "patterns" / fields.text("language") for root in workspace.roots)]
    for name in fields.texts("use"):
        known = {
            file.stem: file for parent in reversed(parents) for file in parent.glob(f"{SHARED_TERMS_FOLDER}/*.yaml")
        }
        if name.text in known:
            yield known[name.text]
        else:
            message = f"there is no {SHARED_TERMS_FOLDER}/{name.text}.yaml"
            fields.problems.add(message, name.position, did_you_mean(name.text, known))


def _read_shared(path: Path, problems: Problems) -> Fields:
    fields = Fields(read_yaml(path, problems), "a file of shared terms", problems, SHARED_KEYS)
    fields.check_format(PATTERN_FORMAT)
    return fields


def _match_lines(fields: Fields) -> Iterator[MatchLine]:
    fields.require_lines_apart("match")
    for item in fields.items("match"):
        if isinstance(item, Mapping) and len(item.entries) > 1:
            named = Fields(item, "a named line", fields.problems, NAMED_LINE_KEYS)
            named.require(*NAMED_LINE_KEYS)
            named.require_lines_apart("phrases")
            name, lines = named.text("name"), named.texts("phrases")
        else:
            name, lines = "", texts_of(item, fields.problems)
        phrases = (read_phrase(line, fields.problems) for line in lines)
        yield from (MatchLine(phrase, name) for phrase in phrases if phrase)


def _veto(unless: Fields, name: str, line_names: set[str]) -> VetoRule | None:
    problems, position = unless.problems, unless.keys[name].position
    before = len(problems.found)
    fields = Fields(unless.values[name], f"the veto '{name}'", problems, VETO_KEYS)
    kinds = [kind for kind in fields if kind in VETO_KINDS]
    if len(kinds) > 1:
        mend = "make a veto of each; any one of them then drops the match"
        problems.add(f"the veto '{name}' has both {kinds[0]} and {kinds[1]}", fields.keys[kinds[1]].position, mend)
    elif not kinds and len(problems.found) == before:
        problems.add(f"the veto '{name}' does not say where to look", position, "add one of: " + ", ".join(VETO_KINDS))
    lines = fields.texts("lines")
    for line in (line for line in lines if line.text not in line_names):
        problems.add(f"no match line is named '{line.text}'", line.position, did_you_mean(line.text, line_names))
    if not kinds:
        return None
    kind = kinds[0]
    fields.require(kind)
    texts = fields.texts(kind)
    phrases = () if kind == "inside" else tuple(filter(None, (read_phrase(text, problems) for text in texts)))
    enclosures = tuple(_enclosures(texts, problems)) if kind == "inside" else ()
    named = frozenset(line.text for line in lines)
    return VetoRule(name, position, kind, phrases, enclosures, fields.text("because"), named)


def _enclosures(texts: list[Scalar], problems: Problems) -> Iterator[str]:
    for text in texts:
        for name in re.findall(r"[^\s,]+", re.sub("inline[-_ ]code", "code", text.text)):
            if name in ENCLOSURES:
                yield name
            else:
                problems.add(f"nothing can be inside '{name}'", text.position, did_you_mean(name, ENCLOSURES))


def _examples_folder(path: Path, language: str, workspace: Workspace) -> Path | None:
    """A pattern takes the sets of the workspace that it lies in, never those of a shipped namesake."""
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
