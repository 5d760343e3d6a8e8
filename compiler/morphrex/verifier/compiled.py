"""Compiles the verifier's knowledge from a workspace, a part at a time, and keeps each part between runs."""

from __future__ import annotations

import contextlib
import gc
import hashlib
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from morphrex.cache import compiler_digest
from morphrex.compiled.pattern import Pattern
from morphrex.errors import Diagnostic, InputError, Problems, did_you_mean
from morphrex.files import cache_folder, write_atomically
from morphrex.pattern.build import load_tree, tree_of
from morphrex.runtime.verifier.tools import Tool, names_in
from morphrex.spec.folders import visible_files
from morphrex.spec.verifier_meanings import read_meanings, verifier_files
from morphrex.spec.verifier_words import WORD_PATTERNS, VerifierVocabulary
from morphrex.spec.workspace import VERIFIER_FOLDER, Workspace
from morphrex.tables.encoding import tables_of
from morphrex.tables.language_votes import language_votes

CLAIM_GUARD = "completion-claim"
PATTERNS = (CLAIM_GUARD, "error-report", "research-request", "source-citation", "version-mention", *WORD_PATTERNS)

_FEWEST_IN_CHILDREN = 4
_LISTS = ("does", "things", "side_effects")
_Made = tuple[Any, Iterable[Path]]
"""A part, and the files that it was made from."""


class CompiledKnowledge:
    """The knowledge of these languages; with none, of all that have words. Tools are always read in theirs too."""

    def __init__(self, workspace: Workspace, languages: Sequence[str] = ()) -> None:
        self.workspace = workspace
        files = (file for root in workspace.roots for file in visible_files(root / "patterns"))
        self._files, self._packs = list(files), set(workspace.languages())
        self._compiled: dict[Path, Pattern] = {}
        self._vocabularies: dict[str, VerifierVocabulary] = {}
        own = [*verifier_files(workspace, "meanings"), *verifier_files(workspace, "commands")]
        self._shared_files = own
        self.shared: dict[str, Any] = self._kept("", "meanings", lambda: (read_meanings(workspace), own))
        known = [code for code in workspace.languages() if verifier_files(workspace, "words", code)]
        for code in (code for code in languages if code not in known):
            raise InputError(Diagnostic(f"the verifier has no words for '{code}'", None, did_you_mean(code, known)))
        self.codes = sorted({*languages, self.shared["tool_language"]}) if languages else known

    def reuse(self, patterns: Iterable[Pattern]) -> None:
        """Guards that are compiled already need not be compiled again."""
        self._compiled = {pattern.spec.path.resolve(): pattern for pattern in patterns}

    def part(self, name: str) -> str:
        """One of the parts that the runtime asks for."""
        code, _, pattern = name.partition("/")
        if name == "votes" or pattern:
            return self.tables(code, pattern) if pattern else self.votes()
        return _as_part({"shared": self.shared, "codes": self.codes}.get(name) or self.language(name))

    def parts(self, declared: Iterable[Tool] = ()) -> dict[str, str]:
        """All of them, for an export or another engine."""
        self.compile_side_by_side()
        names = ["shared", "codes", "votes", *self.codes, *(f"{c}/{name}" for c in self.codes for name in PATTERNS)]
        tools = [{**tool._asdict(), **{key: names_in(getattr(tool, key)) for key in _LISTS}} for tool in declared]
        return {"tools": _as_part(tools)} | {name: part for name in names if (part := self.part(name))}

    def votes(self) -> str:
        def make() -> _Made:
            packs = [self.workspace.pack(code) for code in self.codes]
            return language_votes(packs), [file for pack in packs for file in pack.files]

        return str(self._kept("", f"votes {self.codes}", make))

    def language(self, code: str) -> dict[str, Any]:
        def make() -> _Made:
            vocabulary = self._vocabulary(code)
            data = vocabulary.as_data()
            vocabulary.problems.raise_any()
            return data, [*vocabulary.files, *self._shared_files]

        return dict(self._kept(code, "words", make))

    def tables(self, code: str, name: str) -> str:
        """Empty for a pattern that the language lacks."""
        return str(self._kept(code, name, lambda: (self._words if name in WORD_PATTERNS else self._guard)(code, name)))

    def _words(self, code: str, name: str) -> _Made:
        vocabulary = self._vocabulary(code)
        if (spec := vocabulary.spec(name)) is None:
            return "", vocabulary.files
        return tables_of(tree_of(spec, vocabulary.problems)), [file for file in spec.sources if file.exists()]

    def _guard(self, code: str, name: str) -> _Made:
        files = [file for root in self.workspace.roots for file in self.workspace.files_named(f"{code}/{name}", root)]
        if not files and name == CLAIM_GUARD:
            message = f"the verifier has words for '{code}', but there is no pattern {code}/{name}"
            raise InputError(Diagnostic(message, None, f"write it, or remove patterns/{code}/{VERIFIER_FOLDER}/"))
        if not files:
            return "", []
        if pattern := self._compiled.get(files[0].resolve()):
            return pattern.tables, pattern.spec.sources
        tree = load_tree(files[0], self.workspace)
        return tables_of(tree), tree.spec.sources

    def _vocabulary(self, code: str) -> VerifierVocabulary:
        if code not in self._vocabularies:
            self._vocabularies[code] = VerifierVocabulary(code, self.workspace, self.shared, Problems())
        return self._vocabularies[code]

    def _kept(self, code: str, name: str, make: Callable[[], _Made]) -> Any:
        if (part := self._look_up(code, name)) is None:
            part, sources = make()
            files = sorted({str(file.resolve()) for file in sources})
            kept = {"seal": self._seal(code, files, part), "files": files, "part": part}
            write_atomically(self._cache_file(code, name), json.dumps(kept))
        return part

    def _look_up(self, code: str, name: str) -> Any:
        """A kept part names its own files, so that no pack need be read to find that it still holds."""
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
            kept = json.loads(self._cache_file(code, name).read_bytes())
            if kept["seal"] == self._seal(code, kept["files"], kept["part"]):
                return kept["part"]
        return None

    def _cache_file(self, code: str, name: str) -> Path:
        return cache_folder("verifier") / _digest([code, name, str(self.workspace.home)])

    def _seal(self, code: str, files: list[str], part: object) -> str:
        """It also covers the names of the workspace's files, since a new one could hide one of these."""
        others = self._packs - {code} if code else set()
        listing = [str(file) for file in self._files if others.isdisjoint(file.parts[-3:])]
        contents = (hashlib.sha256(Path(file).read_bytes()).hexdigest() for file in files)
        return _digest([compiler_digest(), json.dumps(part), *listing, *contents])

    def compile_side_by_side(self) -> None:
        """Fills the cache in a child process for each language. It only saves time."""
        cold = [code for code in self.codes if self._look_up(code, WORD_PATTERNS[0]) is None]
        names = WORD_PATTERNS if self._compiled else PATTERNS

        def compile_in_child(code: str) -> None:
            # Whatever goes wrong there is met again, and reported, in this process.
            command = [sys.executable, "-P", "-m", __name__, str(self.workspace.home), code, *names]
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)

        if len(cold) >= _FEWEST_IN_CHILDREN:
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                list(pool.map(compile_in_child, cold))


def _as_part(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def _digest(texts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="replace")).hexdigest()


if __name__ == "__main__":
    _home, _code, *_names = sys.argv[1:]
    gc.disable()  # Automata are many small objects that stay.
    _compiled = CompiledKnowledge(Workspace(Path(_home)), [_code])
    for _name in _names:
        _compiled.tables(_code, _name)
