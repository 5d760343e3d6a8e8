"""What was edited, as the author wrote it: lines, vetoes, terms, settings and examples."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Iterator, Mapping, Sequence

from morphrex.errors import Problems
from morphrex.spec import yaml_nodes
from morphrex.spec.examples import EXAMPLE_SETS, Example
from morphrex.spec.pack import LexiconEntry, Pack
from morphrex.spec.pack_notation import is_comment
from morphrex.spec.pattern import MatchLine, Spec, VetoRule
from morphrex.spec.terms import Term
from morphrex.workbench.diff.results import RuleChange
from morphrex.workbench.forms.features import written
from morphrex.workbench.forms.phrases import terms_reached

_Values = tuple[str, ...]
_Keys = Mapping[str, _Values]
"""The values of one veto, term or the like, by key."""

_ORDERED_KEYS = ("phrases",)
_EVERY_LINE = ("(all)",)
_SIMILAR = 0.6


def pattern_changes(old: Spec | None, new: Spec | None) -> Iterator[RuleChange]:
    """Of a pattern that was added or removed, only the lines and vetoes."""
    yield from _line_changes(_lines(old), _lines(new))
    yield from _named_changes("veto", *({veto.name: _veto(veto) for veto in s.vetoes} if s else {} for s in (old, new)))
    if old and new:
        yield from _named_changes("term", *({term.name: _term(term) for term in used_terms(s)} for s in (old, new)))
        yield from _key_changes("lexicon", "", _lexicon(old), _lexicon(new))
        yield from _key_changes("setting", "", _settings(old), _settings(new))
        yield from _key_changes("example", "", examples(old), examples(new), are_lists=True)


def pack_changes(old: Pack, new: Pack) -> Iterator[RuleChange]:
    yield from _key_changes("entry", "", _entries(old), _entries(new), is_ordered=True)


def used_terms(spec: Spec) -> list[Term]:
    vetoes = [phrase for veto in spec.vetoes for phrase in veto.phrases]
    return terms_reached([*(line.phrase for line in spec.match), *vetoes], spec)


def examples(spec: Spec) -> _Keys:
    return {name: tuple(map(_marked, getattr(spec, name))) for name in EXAMPLE_SETS}


def _marked(example: Example) -> str:
    text = example.text
    for start, end in reversed(example.spans):
        text = f"{text[:start]}[[{text[start:end]}]]{text[end:]}"
    return text


def _lines(spec: Spec | None) -> list[tuple[str, str]]:
    def written_line(line: MatchLine) -> str:
        return " ".join(line.phrase.text.split()) + (f" (agree: {' '.join(line.agree)})" if line.agree else "")

    return [(line.name, written_line(line)) for line in spec.match] if spec else []


def _line_changes(old: list[tuple[str, str]], new: list[tuple[str, str]]) -> Iterator[RuleChange]:
    added, removed = [line for line in new if line not in old], [line for line in old if line not in new]
    likeness = {(was, now): difflib.SequenceMatcher(None, was[1], now[1]).ratio() for was in removed for now in added}
    for was, now in sorted(likeness, key=lambda pair: -likeness[pair]):
        if likeness[was, now] >= _SIMILAR and was in removed and now in added:
            removed.remove(was)
            added.remove(now)
            (old_name, old_text), (name, text) = was, now
            if text != old_text:
                yield RuleChange("line", name, "changed", old=(old_text,), new=(text,))
            if name != old_name:
                yield RuleChange("line", text, "changed", "name", _some(old_name), _some(name))
    yield from (RuleChange("line", name, "removed", old=(text,)) for name, text in removed)
    yield from (RuleChange("line", name, "added", new=(text,)) for name, text in added)
    if _is_reordered(old, new):
        yield RuleChange("line", "", "reordered")


def _is_reordered(old: Sequence[object], new: Sequence[object]) -> bool:
    return list(dict.fromkeys(each for each in old if each in new)) != list(
        dict.fromkeys(each for each in new if each in old)
    )


def _named_changes(subject: str, old: Mapping[str, _Keys], new: Mapping[str, _Keys]) -> Iterator[RuleChange]:
    renames: dict[str, str] = {}
    for name, keys in new.items():
        earlier = (other for other in old if other not in new and other not in renames and old[other] == keys)
        if name in old:
            yield from _key_changes(subject, name, old[name], keys)
        elif was := next(earlier, None):
            renames[was] = name
            yield RuleChange(subject, name, "renamed", old=(was,), new=(name,))
        else:
            yield RuleChange(subject, name, "added", new=_summary(keys))
    for name in (name for name in old if name not in new and name not in renames):
        yield RuleChange(subject, name, "removed", old=_summary(old[name]))


def _summary(keys: _Keys) -> _Values:
    return tuple(f"{key}: {', '.join(values)}" for key, values in keys.items() if values not in ((), _EVERY_LINE))


def _key_changes(
    subject: str, name: str, old: _Keys, new: _Keys, are_lists: bool = False, is_ordered: bool = False
) -> Iterator[RuleChange]:
    """Only the values that differ."""
    for key in {**old, **new}:
        before, after = old.get(key, ()), new.get(key, ())
        removed, added = _without(before, after), _without(after, before)
        if removed and added and not are_lists and len(removed) == len(added) == 1:
            yield RuleChange(subject, name, "changed", key, removed, added)
        else:
            yield from [RuleChange(subject, name, "removed", key, old=removed)] if removed else []
            yield from [RuleChange(subject, name, "added", key, new=added)] if added else []
        if (is_ordered or key in _ORDERED_KEYS) and _is_reordered(before, after):
            yield RuleChange(subject, name, "reordered", key)


def _without(values: _Values, others: _Values) -> _Values:
    unwanted = set(others)
    return tuple(dict.fromkeys(value for value in values if value not in unwanted))


def _some(value: str) -> _Values:
    return (" ".join(value.split()),) if value else ()


def _veto(veto: VetoRule) -> _Keys:
    looks_for = (*(phrase.text for phrase in veto.phrases), *veto.enclosures)
    return {veto.kind: looks_for, "lines": tuple(sorted(veto.lines)) or _EVERY_LINE, "because": _some(veto.because)}


def _term(term: Term) -> _Keys:
    agrees, lemmas = term.agreement, [lemma for listed in term.lemmas.values() for lemma in listed]
    banned = sorted(feature for line in term.features.unwanted for values in line for feature in values)
    return {
        **{name: tuple(lemma.text for lemma in listed) for name, listed in term.lemmas.items()},
        "phrases": tuple(phrase.text for phrase in term.phrases),
        "with": tuple(map(written, term.features.wanted)),
        "without": tuple(banned),
        "except": tuple(word.text for word in (*term.excepted, *term.excepted_terms)),
        "except_forms": tuple(word.text for word in term.excepted_forms),
        "suffixes": ("strict",) if term.strict_suffixes else (),
        "case": ("exact",) if term.exact_case else (),
        "agrees": (f"in {agrees.name} across {' '.join(sorted(agrees.across))}",) if agrees else (),
        "data": (*_data(term.data.items()), *(f"{e.text}: {each}" for e in lemmas for each in _data(e.data))),
        "homographs": ("keep",) if term.keeps_homographs else (),
        "lemma": () if term.reports_lemma else ("none",),
    }


def _data(pairs: Iterable[tuple[str, str]]) -> _Values:
    return tuple(f"{key}={value}" for key, value in pairs)


def _settings(spec: Spec) -> _Keys:
    status = "draft" if spec.draft else "stable"
    return {"language": (spec.language,), "about": _some(spec.about), "spelling": spec.spellings, "status": (status,)}


def _lexicon(spec: Spec) -> _Keys:
    return {
        name: tuple(_entry(e) for found in entries.values() for e in found) for name, entries in spec.lexicon.items()
    }


def _entry(entry: LexiconEntry) -> str:
    stated = {**entry.stems, **({"sounds_like": entry.sounds_like} if entry.sounds_like else {})}
    words = [*sorted(entry.flags), *(f"{name}={'/'.join(values) or 'none'}" for name, values in stated.items())]
    words += [f"parts={'+'.join(entry.parts)}"] if entry.parts else []
    return f"{entry.lemma}: {' '.join(words)}" if words else entry.lemma


def _entries(pack: Pack) -> _Keys:
    """Every line of its files by its keys, as in `slots.tense.future`; which file holds it does not matter."""
    found: dict[str, _Values] = {}

    def visit(node: yaml_nodes.YamlNode | None, key: str) -> None:
        if isinstance(node, yaml_nodes.Mapping):
            for name, value in node.entries:
                visit(value, f"{key}.{name.text}" if key else name.text)
        elif isinstance(node, yaml_nodes.Sequence):
            for item in node.items:
                visit(item, key)
        elif node:
            lines = (" ".join(line.text.split()) for line in node.lines() if not is_comment(line))
            found[key] = (*found.get(key, ()), *lines)

    for path in pack.files:
        visit(yaml_nodes.read_yaml(path, Problems()), "")
    return found
