"""The files of `runtime/` as one piece of source, which an export carries word for word."""

from __future__ import annotations

import ast
import re
import textwrap
from collections.abc import Iterable
from typing import NamedTuple

from morphrex.resources import RUNTIME


class Runtime(NamedTuple):
    """The source of the matcher that an export carries.

    `imports` are those of the language's own library, which must stand at the top of the file.
    """

    imports: str
    code: str


def _texts(names: Iterable[str]) -> list[str]:
    return [(RUNTIME / name).read_text(encoding="utf-8") for name in names]


def swift_runtime(*names: str) -> Runtime:
    return Runtime("", "\n".join(_texts(names)))


def python_runtime(*names: str) -> Runtime:
    """Each module's docstring becomes a comment."""
    imports: set[str] = set()
    modules = []
    for text in _texts(names):
        module = ast.parse(text)
        statements = [node for node in module.body if isinstance(node, ast.Import | ast.ImportFrom)]
        imports.update(
            line for line in map(ast.unparse, statements) if not re.match("from (morphrex|__future__)", line)
        )
        code = "\n".join(text.split("\n")[(statements or module.body[:1])[-1].end_lineno :]).strip()
        modules.append(f"{textwrap.indent(ast.get_docstring(module) or '', '# ')}\n\n{code}\n")
    return Runtime("\n".join(sorted(imports)), "\n\n".join(modules))


def typescript_runtime(*names: str) -> Runtime:
    """Only the interfaces of the last file are exported."""
    *inner, public = (re.sub(r"(?m)^import .*\n+", "", text) for text in _texts(names))
    private = [re.sub("(?m)^export ", "", text) for text in inner]
    return Runtime("", "\n".join([*private, re.sub("(?m)^export (?!interface)", "", public)]))


def java_runtime(*names: str) -> Runtime:
    """The classes are nested in the export's own, so that two exports can share a package."""
    text = "\n".join(_texts(names))
    imports = sorted(set(re.findall("(?m)^import .*", text)))
    code = re.sub(r"(?m)^(public )?(?=(final|abstract) class)", lambda found: f"{found[1] or 'private '}static ", text)
    return Runtime("\n".join(imports), textwrap.indent(re.sub(r"(?m)^import .*\n+", "", code), "    "))
