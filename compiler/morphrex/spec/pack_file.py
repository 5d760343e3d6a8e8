"""Reads a language pack: every YAML file of its folder, laid over the pack that it extends."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from morphrex.errors import Diagnostic, InputError, Position, Problems, did_you_mean
from morphrex.spec.decomposition import read_decomposition
from morphrex.spec.features import read_feature
from morphrex.spec.fields import Fields, split_words
from morphrex.spec.folders import yaml_files
from morphrex.spec.homographs import read_homographs
from morphrex.spec.pack import BUILT_IN_FLAGS, Archiphoneme, Default, Dictionary, Pack, Wildcard
from morphrex.spec.pack_affixes import AffixReader
from morphrex.spec.pack_classes import ClassReader
from morphrex.spec.pack_keys import DICTIONARY_KEYS, PACK_KEYS, WILDCARD_KEYS, WRITING_KEYS
from morphrex.spec.pack_notation import Notation, clauses
from morphrex.spec.unspaced_wildcards import refuse_affix_letters
from morphrex.spec.writing import Writing, read_writing
from morphrex.spec.yaml_nodes import Mapping, Scalar, YamlNode, read_yaml

PACK_FORMAT = 1
DICTIONARY_SOURCES = ("zeyrek",)
_NOT_INHERITED = ("format", "language", "name", "extends", "analyser", "examples")

FindParent = Callable[[Scalar, Path], Path]
"""From the value of `extends` and the folder that says it, to the folder of the pack that it names."""


def read_pack(folder: Path, find_parent: FindParent) -> Pack:
    problems = Problems()
    merged, files = _read_folder(folder, find_parent, (), problems)
    fields = Fields(merged, "a language pack", problems, PACK_KEYS)
    fields.check_format(PACK_FORMAT)
    fields.check_required()
    if fields.text("language", folder.name) != folder.name:
        position = fields.values["language"].position
        problems.add(f"the pack's language differs from its folder, '{folder.name}'", position, "rename one of them")
    writing = read_writing(fields.fields("writing", WRITING_KEYS))
    flags = fields.fields("flags")
    known_flags = {**BUILT_IN_FLAGS, **{name: flags.text(name) for name in flags}}
    notation = _read_sounds(fields, writing, known_flags)
    archiphonemes = fields.fields("archiphonemes")
    affixes = AffixReader(fields, notation, list(archiphonemes))
    defaults = tuple(_read_default(line, affixes) for line in fields.texts("defaults"))
    classes = ClassReader(fields, affixes, writing).read()
    wildcards = fields.fields("wildcards")
    pack = Pack(
        language=folder.name,
        name=fields.text("name", folder.name),
        files=files,
        analyser=fields.text("analyser"),
        dictionary=_read_dictionary(fields, notation),
        writing=writing,
        decomposition=notation.decomposition,
        sounds=notation.sounds,
        archiphonemes={name: _read_archiphoneme(archiphonemes.fields(name), notation) for name in archiphonemes},
        flags=known_flags,
        lasting_flags=notation.flags(fields.words("lasting_flags")),
        joins=notation.rewrites(fields.texts("joins")),
        features=frozenset(affixes.features),
        defaults=defaults,
        wildcards={mark: _read_wildcard(wildcards, mark, notation) for mark in wildcards},
        classes=classes,
        homographs=read_homographs(fields, classes),
        terms=fields.values.get("terms"),
        examples=fields.values.get("examples"),
    )
    every_affix = (affix for slot in affixes.slots.values() for affix in slot.values())
    refuse_affix_letters(pack.wildcards, wildcards, every_affix, writing)
    problems.raise_any()
    return pack


def _read_folder(
    folder: Path, find_parent: FindParent, children: tuple[Path, ...], problems: Problems
) -> tuple[Mapping, tuple[Path, ...]]:
    files = tuple(yaml_files(folder))
    own = Mapping((), Position(str(files[0] if files else folder), 1, 1))
    for path in files:
        if isinstance(node := read_yaml(path, problems), Mapping):
            own = _merge(own, node, problems)
        else:
            Fields(node, "a file of a language pack", problems, PACK_KEYS)
    extends = Fields(own, "a language pack", problems).scalar("extends")
    if not extends:
        return own, files
    if (parent_folder := find_parent(extends, folder)) in (*children, folder):
        raise InputError(Diagnostic("this pack ends up extending itself", extends.position, "remove one 'extends'"))
    parent, parent_files = _read_folder(parent_folder, find_parent, (*children, folder), problems)
    inherited = Mapping(tuple(entry for entry in parent.entries if entry[0].text not in _NOT_INHERITED), own.position)
    return _merge(inherited, own, None), parent_files + files


def _merge(under: Mapping, over: Mapping, conflicts: Problems | None) -> Mapping:
    """Mappings merge key by key. Other values conflict in one pack; over a parent they replace (`none` removes)."""
    merged: dict[str, tuple[Scalar, YamlNode]] = {key.text: (key, value) for key, value in under.entries}
    for key, value in over.entries:
        earlier_key, earlier = merged.get(key.text, (key, None))
        if isinstance(earlier, Mapping) and isinstance(value, Mapping):
            merged[key.text] = key, _merge(earlier, value, conflicts)
        elif earlier is not None and conflicts is not None:
            conflicts.add(f"duplicate key '{key.text}'", key.position, f"it is already at {earlier_key.position}")
        elif earlier is not None and isinstance(value, Scalar) and value.text == "none":
            del merged[key.text]
        else:
            merged[key.text] = key, value
    return Mapping(tuple(merged.values()), under.position)


def _read_sounds(pack: Fields, writing: Writing, flags: dict[str, str]) -> Notation:
    fields, sounds = pack.fields("sounds"), {"Letter": frozenset(writing.alphabet)}
    notation = Notation(sounds, flags, fields.problems, read_decomposition(pack, writing.alphabet), writing.rules)
    for name in fields:
        sounds[name] = notation.letters(fields.words(name))
    return notation


def _read_archiphoneme(fields: Fields, notation: Notation) -> Archiphoneme:
    """Reads a mapping such as `{look_at: Vowel, a: a ı o u, e: otherwise}`."""
    outcomes: dict[str, str] = {}
    otherwise = ""
    for outcome in (key for key in fields if key != "look_at"):
        words, letter = fields.words(outcome), notation.text(fields.keys[outcome])
        otherwise = letter if any(word.text == "otherwise" for word in words) else otherwise
        outcomes |= dict.fromkeys(notation.letters(word for word in words if word.text != "otherwise"), letter)
    if not otherwise:
        mend = "add the word 'otherwise' to the outcome that should hold then"
        fields.problems.add(f"{fields.what} does not say what follows any other letter", fields.position, mend)
    look_at = notation.letters(fields.words("look_at")) if "look_at" in fields else None
    return Archiphoneme(look_at, outcomes, otherwise)


def _read_default(line: Scalar, affixes: AffixReader) -> Default:
    """Reads a line such as `Mood=Ind if VerbForm=Fin`."""
    parts = clauses(split_words(line), ("if",))
    if len(parts[""]) != 1:
        affixes.problems.add(
            "a default is one feature", line.position, "write Name=Value, or Name=Value if Other=Value"
        )
    given = frozenset(feature for word in parts["if"] for feature in read_feature(word, None, affixes.problems))
    return Default(min(affixes.read_features(parts[""]), default=""), given)


def _read_wildcard(wildcards: Fields, mark: str, notation: Notation) -> Wildcard:
    fields = wildcards.fields(mark, WILDCARD_KEYS)
    fields.check_required()
    letters = notation.letters(fields.words("letters"))
    if like := fields.scalar("like"):
        shape = notation.shape(like)
        if not (letters := frozenset(each for each in letters if shape.search(notation.decomposition.split(each)))):
            fields.problems.add(
                f"no letter is like '{like.text}'", like.position, "the shape sees one letter at a time"
            )
    wildcard = Wildcard(letters, fields.number("fewest", 0), fields.number("most", 1))
    if len(mark) != 1 or mark.isalnum() or not wildcard.fewest <= wildcard.most <= 60 or not wildcard.most:
        mend = "name it by one sign, such as * or %, and keep fewest <= most <= 60"
        fields.problems.add(f"the wildcard '{mark}' is not usable", wildcards.keys[mark].position, mend)
    return wildcard


def _read_dictionary(pack: Fields, notation: Notation) -> Dictionary | None:
    if "dictionary" not in pack:
        return None
    fields = pack.fields("dictionary", DICTIONARY_KEYS)
    if (source := fields.text("source")) not in DICTIONARY_SOURCES:
        pack.problems.add(f"unknown dictionary '{source}'", fields.position, did_you_mean(source, DICTIONARY_SOURCES))
    flags = fields.fields("flags")
    return Dictionary(source, {attribute: notation.flags(flags.words(attribute)) for attribute in flags})
