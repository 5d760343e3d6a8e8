"""Resolves the terms that stand in another term's lemmas or in its `except`, and the pack's `<homographs>`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from morphrex.errors import Problems, did_you_mean
from morphrex.spec.features import EVERY_READING
from morphrex.spec.homographs import homographs_for
from morphrex.spec.pack import Pack
from morphrex.spec.pattern_keys import BUILT_IN_TERMS
from morphrex.spec.terms import ANY, HOMOGRAPHS, MAX_TERM_DEPTH, Lemma, Term


def with_nested_terms(terms: Mapping[str, Term], pack: Pack, problems: Problems) -> dict[str, Term]:
    """The same terms, with only words in their lists. What words cannot stand for goes to `excepted_terms`."""
    resolver = _Resolver(terms, pack, problems)
    return {name: resolver.resolved(name) for name in terms}


class _Resolver:
    def __init__(self, terms: Mapping[str, Term], pack: Pack, problems: Problems) -> None:
        self.terms, self.pack, self.problems = terms, pack, problems
        self._done: dict[str, Term] = {}
        self._open: list[str] = []

    def resolved(self, name: str) -> Term:
        if name not in self._done:
            before = len(self.problems.found)
            self._open.append(name)
            term = self._with_exceptions(self._with_lemmas(self.terms[name]))
            self._open.pop()
            self._done[name] = term if len(self.problems.found) == before else replace(term, is_sound=False)
        return self._done[name]

    def _with_lemmas(self, term: Term) -> Term:
        """An inner term brings its lemmas, their data and its exceptions, but not its features."""
        lemmas: dict[str, list[Lemma]] = {name: [] for name in term.lemmas}
        inner_terms: list[Term] = []
        for name, listed in term.lemmas.items():
            for lemma in listed:
                if not lemma.term_name:
                    lemmas[name].append(lemma)
                elif (inner := self._inner(lemma)) and self._has_class(inner, name, lemma):
                    inner_terms.append(inner)
                    lemmas[name] += self._kept_lemmas(inner, name)
        if not inner_terms:
            return term
        kept = self._keys(lemma for listed in lemmas.values() for lemma in listed)
        excepted = (word for inner in inner_terms for word in _borrowed(inner.excepted) if self._key(word) not in kept)
        forms = (word for inner in inner_terms for word in _borrowed(inner.excepted_forms))
        return replace(
            term,
            lemmas={name: tuple(dict.fromkeys(listed)) for name, listed in lemmas.items()},
            excepted=(*term.excepted, *excepted),
            excepted_forms=(*term.excepted_forms, *forms),
            excepted_terms=tuple(dict.fromkeys(word for inner in inner_terms for word in inner.excepted_terms)),
            is_sound=term.is_sound and all(inner.is_sound for inner in inner_terms),
        )

    def _kept_lemmas(self, inner: Term, class_name: str) -> Iterator[Lemma]:
        excepted = self._keys(inner.excepted)
        for lemma in inner.lemmas[class_name]:
            if self._key(lemma) not in excepted:
                yield replace(lemma, data=tuple(inner.data_of(lemma).items()))

    def _with_exceptions(self, term: Term) -> Term:
        excepted = [word for word in term.excepted if not word.term_name]
        forms = [word for word in term.excepted_forms if not word.term_name]
        whole_terms = list(term.excepted_terms)
        added = self._keys(lemma for listed in term.lemmas.values() for lemma in listed if lemma.is_added)
        for word in (word for word in (*term.excepted, *term.excepted_forms) if word.term_name):
            if word.term_name == HOMOGRAPHS and HOMOGRAPHS not in self.terms:
                homographs = homographs_for(term, self.pack)
                forms += (Lemma(form, word.position, is_borrowed=True) for form in homographs)
            elif not (inner := self._inner(word)):
                continue
            elif word in term.excepted and _is_only_lemmas(inner, term):
                listed = (lemma for lemmas in inner.lemmas.values() for lemma in lemmas)
                excepted += (lemma for lemma in _borrowed(listed) if self._key(lemma) not in added)
            else:
                whole_terms.append(word)
        return replace(
            term,
            excepted=tuple(dict.fromkeys(excepted)),
            excepted_forms=tuple(dict.fromkeys(forms)),
            excepted_terms=tuple(whole_terms),
        )

    def _inner(self, word: Lemma) -> Term | None:
        name = word.term_name
        if name in self._open:
            message, mend = f"the term <{name}> contains itself", "to change an inherited term, use add: and remove:"
        elif len(self._open) >= MAX_TERM_DEPTH:
            message, mend = f"terms are nested more than {MAX_TERM_DEPTH} deep", "write some of them out"
        elif name in self.terms:
            return self.resolved(name)
        elif name == HOMOGRAPHS:
            message, mend = "<homographs> holds single forms, not lemmas", "put it under 'except'"
        elif name in BUILT_IN_TERMS:
            message, mend = f"'{word.text}' is not a dictionary form", f"use it in a phrase; {ANY} is every lemma"
        else:
            message, mend = f"unknown term <{name}>", did_you_mean(name, [*self.terms, "any", HOMOGRAPHS])
        self.problems.add(message, word.position, mend)
        return None

    def _has_class(self, inner: Term, class_name: str, where: Lemma) -> bool:
        if not inner.lemmas.get(class_name):
            others = " or ".join(f"'{name}'" for name, listed in inner.lemmas.items() if listed) or "'phrases'"
            self.problems.add(f"<{inner.name}> has no {class_name}", where.position, f"put it under {others}")
        return bool(inner.lemmas.get(class_name))

    def _key(self, word: Lemma) -> str:
        return self.pack.writing.key(word.text)

    def _keys(self, words: Iterable[Lemma]) -> set[str]:
        return set(map(self._key, words))


def _borrowed(words: Iterable[Lemma]) -> Iterator[Lemma]:
    return (replace(word, is_borrowed=True) for word in words)


def _is_only_lemmas(inner: Term, outer: Term) -> bool:
    """Whether taking the inner term out is the same as typing its lemmas under the outer one's `except`."""
    is_whole = inner.features == EVERY_READING and not (inner.excepted or inner.excepted_forms or inner.excepted_terms)
    is_listed = all(lemma.text != ANY for lemmas in inner.lemmas.values() for lemma in lemmas)
    return is_whole and is_listed and len(inner.lemmas) == 1 and inner.lemmas.keys() == outer.lemmas.keys()
