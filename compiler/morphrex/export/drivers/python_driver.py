"""Serves the Python export whose folder is the one argument."""

import importlib
import platform
import sys

from morphrex.engines.runners.protocol import Finder, WireQuery, described, serve


def main(folder: str) -> None:
    sys.path.insert(0, folder)
    guards = importlib.import_module("guards").GUARDS

    def compile_query(query: WireQuery) -> Finder:
        language, name = query.name.split("/", 1)
        guard = guards[name]
        guard.matches("", language)

        def find(text: str) -> list[tuple[int, int, str]]:
            found = guard.find(text, language)
            if guard.matches(text, language) != bool(found):
                raise ValueError("matches and find disagree")
            if any(match != (name, language, match.start, match.end, text[match.start : match.end]) for match in found):
                raise ValueError("a match contradicts itself")
            if any(term.text != text[term.start : term.end] for match in found for term in match.terms):
                raise ValueError("a term contradicts itself")
            return list(map(described, found))

        return find

    serve(f"exported module, Python {platform.python_version()}", compile_query)


if __name__ == "__main__":
    main(sys.argv[1])
