"""Reads a language's verifier/words.yaml, and restates it as patterns.

All verbs go into one term, and a match's lemma tells its action. A term for each action would repeat the endings of
the language sixty times.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from morphrex.errors import Position, Problems
from morphrex.runtime.verifier.text import fold, key_of
from morphrex.spec import yaml_nodes
from morphrex.spec.fields import Fields
from morphrex.spec.pattern import Spec
from morphrex.spec.pattern_file import spec_of_layers
from morphrex.spec.pattern_keys import PATTERN_KEYS
from morphrex.spec.terms import read_words
from morphrex.spec.verifier_keys import (
    CLAIM_KEYS,
    CUE_KEYS,
    PATTERN_SETTINGS,
    REPLY_CUES,
    REQUEST_CUES,
    RESULT_KEYS,
    WORDS_KEYS,
)
from morphrex.spec.verifier_meanings import known_name, read_fields, verifier_files
from morphrex.spec.workspace import Workspace
from morphrex.spec.yaml_nodes import Scalar, Sequence, YamlNode

_VERB = "verb"
_ALL_VERBS = "action"


class VerifierVocabulary:
    """One language's words: the shipped file, with the workspace's added to it. Mistakes go to `problems`."""

    def __init__(self, language: str, workspace: Workspace, meanings: Mapping[str, Any], problems: Problems) -> None:
        self.workspace, self.problems, self.pack = workspace, problems, workspace.pack(language)
        self.files = verifier_files(workspace, "words", language)
        self.layers = [read_fields(path, "the verifier's words", WORDS_KEYS, problems) for path in self.files]
        self.position = self.layers[-1].position
        self.lemmas: dict[str, dict[str, Scalar]] = {}
        self.phrases: dict[str, list[Scalar]] = {}
        self.meanings: dict[str, list[list[str]]] = {}
        self.layers[0].require("honest_answer")
        for layer in self.layers:
            layer.require("language")
            if layer.text("language", language) != language:
                problems.add(
                    "this is not the language of the folder", layer.values["language"].position, f"write {language}"
                )
            for index, key in enumerate(("actions", "things")):
                for name, written in (section := layer.fields(key)).keys.items():
                    known_name(written, meanings[key], key[:-1], problems)
                    self._add(section.fields(name, (*self.pack.classes, "phrases")), index, name)

    def _add(self, entry: Fields, index: int, name: str) -> None:
        for word_class in entry:
            if word_class == "phrases":
                self.phrases.setdefault(keys := f"{index}:{name}", []).extend(entry.texts(word_class))
                self.meanings[keys] = [[], [name]] if index else [[name], []]
                continue
            for lemma in read_words(entry, word_class):
                if lemma.text.startswith("<"):
                    self.problems.add(f"'{lemma.text}' is not a dictionary form", lemma.position, "list the lemmas")
                # A match reports one spelling of a lemma, so those that differ in case must be one entry.
                first = self.lemmas.setdefault(word_class, {}).setdefault(fold(lemma.text), lemma)
                self.meanings.setdefault(f"{word_class} {first.text}", [[], []])[index].append(name)

    def as_data(self) -> dict[str, Any]:
        """What the runtime's `Language` takes, besides the tables."""
        answer = next(filter(None, (layer.text("honest_answer") for layer in reversed(self.layers))), "")
        results = {
            key: sorted({(fold if key == "uncertain" else key_of)(each.text) for each in self._texts("results", key)})
            for key in RESULT_KEYS
        }
        return {"honest_answer": answer, "results": results, "meanings": self.meanings}

    def spec(self, name: str) -> Spec | None:
        """One of the patterns that the runtime asks for, or None if the language has no words for it."""
        others = {each: [Scalar(f"<all-{each}>", self.position)] for each in self.lemmas if each != _VERB}
        verbal = self._verbal_terms()
        verbs = [Scalar(f"<{term}>", self.position) for term in (_ALL_VERBS, *verbal)]
        lines = {
            "verbs": {_VERB: verbs if _VERB in self.lemmas else []},
            "other-words": self.phrases | others,
            "reply-cues": {key: self._texts("cues", key) for key in REPLY_CUES},
            "request-cues": {key: self._texts("cues", key) for key in REQUEST_CUES},
            "refusal": {"refusal": self._texts("cues", "refusal")},
            "more-claims": {key: self._texts("claims", key) for key in CLAIM_KEYS},
        }[name]
        match = [self._mapping(name=Scalar(key, self.position), phrases=self._list(v)) for key, v in lines.items() if v]
        if not match:
            return None
        # A preposition that is also a form of a verb would make a request of nearly every sentence.
        has_homographs = name == "verbs" and self.pack.homographs
        unusual = {"except": "<homographs>"} if has_homographs else {"homographs": "keep"}
        settings = {key: Scalar(value, self.position) for key, value in unusual.items()}
        terms = {
            _ALL_VERBS if each == _VERB else f"all-{each}": self._mapping(
                **{each: self._list(lemmas.values())}, **settings
            )
            for each, lemmas in self.lemmas.items()
        }
        # The built-in terms come first, so that the files' own terms can name them.
        built_in = self._pattern(terms=self._mapping(**terms, **verbal), match=self._list(match))
        own = [
            self._pattern(**{key: layer.values[key] for key in (*PATTERN_SETTINGS, "terms") if key in layer})
            for layer in self.layers
        ]
        layers = {self.files[0].with_name(name): built_in, **dict(zip(self.files, own, strict=True))}
        return spec_of_layers(layers, self.workspace, self.problems)

    def _verbal_terms(self) -> dict[str, YamlNode]:
        """The verbs' lemmas in the classes of `as_verbs`, for a language whose verbal nouns do the work of verbs."""
        lemmas, keep = self._list(self.lemmas.get(_VERB, {}).values()), Scalar("keep", self.position)
        return {
            f"verbs-as-{word_class}": self._mapping(**{word_class: lemmas, "with": features}, homographs=keep)
            for layer in self.layers
            for word_class, features in layer.fields("as_verbs", tuple(self.pack.classes)).values.items()
        }

    def _texts(self, section: str, key: str) -> list[Scalar]:
        known = {"cues": CUE_KEYS, "claims": CLAIM_KEYS, "results": RESULT_KEYS}[section]
        return [text for layer in self.layers for text in layer.fields(section, known).texts(key)]

    def _pattern(self, **entries: YamlNode) -> Fields:
        return Fields(self._mapping(**entries), "the verifier's words", self.problems, PATTERN_KEYS)

    def _mapping(self, **entries: YamlNode) -> YamlNode:
        nowhere = Position("")  # Terms that are placed in the file are built whether they are used or not.
        return yaml_nodes.Mapping(tuple((Scalar(key, nowhere), value) for key, value in entries.items()), self.position)

    def _list(self, items: Iterable[YamlNode]) -> YamlNode:
        return Sequence(tuple(items), self.position)


WORD_PATTERNS = ("verbs", "other-words", "reply-cues", "request-cues", "refusal", "more-claims")
