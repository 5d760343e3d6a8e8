"""Lays a file's terms over the inherited ones: a definition replaces, `none` removes, `add` or `remove` changes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from morphrex.errors import Problems, did_you_mean
from morphrex.spec import yaml_nodes
from morphrex.spec.fields import Fields
from morphrex.spec.pack import Pack
from morphrex.spec.pattern_keys import CHANGE_KEYS
from morphrex.spec.phrases import read_phrase
from morphrex.spec.terms import ANY, Lemma, Term, read_term, read_words, with_partners


def is_none(node: yaml_nodes.YamlNode | None) -> bool:
    return isinstance(node, yaml_nodes.Scalar) and node.text == "none"


def laid_over(
    inherited: Mapping[str, Term], node: yaml_nodes.YamlNode | None, pack: Pack | None, problems: Problems
) -> dict[str, Term]:
    """The inherited terms with a file's own laid over them. Without a pack, only what needs none is checked."""
    terms, own = dict(inherited), Fields(node, "'terms'", problems)
    for name, value in own.values.items():
        keys = [key.text for key, _ in value.entries] if isinstance(value, yaml_nodes.Mapping) else []
        is_change = any(key in CHANGE_KEYS and key not in (pack.classes if pack else ()) for key in keys)
        if not is_change and not is_none(value):
            terms[name] = read_term(own, name, pack)
        elif not pack:
            continue
        elif name not in inherited:
            message = f"there is no inherited term '{name}' to {'change' if is_change else 'remove'}"
            problems.add(message, own.keys[name].position, did_you_mean(name, inherited))
        elif is_change:
            change = Fields(value, f"a change to the term '{name}'", problems, CHANGE_KEYS)
            term = replace(inherited[name], position=own.keys[name].position)
            terms[name] = _changed_phrases(term, change) if term.phrases else _changed_lemmas(term, change, pack)
        else:
            del terms[name]
    return terms


def _changed_phrases(term: Term, change: Fields) -> Term:
    """New phrases come first, as new lines do."""
    problems = change.problems
    kept = {" ".join(phrase.text.split()): phrase for phrase in term.phrases}
    for line in change.texts("remove"):
        if not kept.pop(" ".join(line.text.split()), None):
            problems.add(f"<{term.name}> has no phrase '{line.text}'", line.position, did_you_mean(line.text, kept))
    change.require_lines_apart("add")
    added = filter(None, (read_phrase(line, problems) for line in change.texts("add")))
    if not (phrases := (*added, *kept.values())):
        problems.add(f"no phrase is left in <{term.name}>", term.position, f"write '{term.name}: none' to remove it")
    return replace(term, phrases=phrases, is_sound=term.is_sound and bool(phrases))


def _changed_lemmas(term: Term, change: Fields, pack: Pack) -> Term:
    def key(word: Lemma) -> str:
        return pack.writing.key(word.text)

    listed = [lemma for lemmas in term.lemmas.values() for lemma in lemmas]
    removed = read_words(change, "remove")
    # A lemma that may come from <any> or from an inner term can only be taken out by `except`.
    has_unlisted = any(lemma.text == ANY or lemma.term_name for lemma in listed)
    is_listed = set(map(key, listed)).__contains__
    for word in (word for word in removed if not is_listed(key(word)) and not (has_unlisted or word.term_name)):
        mend = did_you_mean(word.text, (lemma.text for lemma in listed))
        change.problems.add(f"<{term.name}> has no lemma '{word.text}'", word.position, mend)
    excepted = [
        replace(word, is_borrowed=is_listed(key(word)))
        for word in removed
        if word.text != ANY and (not is_listed(key(word)) if word.term_name else has_unlisted)
    ]
    gone, added = set(map(key, removed)), _added_lemmas(term, change, pack)
    lemmas = {
        name: (*(lemma for lemma in term.lemmas.get(name, ()) if key(lemma) not in gone), *added.get(name, ()))
        for name in {**term.lemmas, **added}
    }
    restored = {key(lemma) for each in added.values() for lemma in each}
    still_excepted = (word for word in term.excepted if key(word) not in restored)
    return replace(term, lemmas=lemmas, excepted=(*still_excepted, *excepted))


def _added_lemmas(term: Term, change: Fields, pack: Pack) -> dict[str, tuple[Lemma, ...]]:
    """Reads `add: [a, b]` for a term of one word class, or else `add: {verb: [a, b]}`."""
    if isinstance(change.values.get("add"), yaml_nodes.Mapping):
        by_class = change.fields("add", list(pack.classes))
        added = {name: read_words(by_class, name) for name in by_class}
    elif len(term.lemmas) > 1 and "add" in change:
        mend = f"say which, as in add: {{{next(iter(term.lemmas))}: [...]}}"
        change.problems.add(f"<{term.name}> has several word classes", change.keys["add"].position, mend)
        return {}
    else:
        added = {name: read_words(change, "add") for name in term.lemmas}
    added = with_partners(added, pack) if term.takes_partners else added
    return {name: tuple(replace(word, is_added=True) for word in words) for name, words in added.items()}
