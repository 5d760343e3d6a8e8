"""The rules of docs/architecture.md that a test can hold."""

import ast
import re
from collections import defaultdict
from pathlib import Path

import morphrex
from morphrex.spec.workspace import Workspace

PACKAGE = Path(morphrex.__file__).parent
ORDER = """
    errors resources files cache spreadsheets runtime spec morphology pattern tables emit compiled engines conformance
    export verifier audit workbench report api __init__ cli __main__
"""
STAGES = ORDER.split()


def stages_imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from re.findall(r"(?m)^morphrex\.(\w+)", "\n".join(prefix + name.name for name in node.names))


def test_a_stage_imports_only_those_before_it():
    backwards = [
        f"{path.relative_to(PACKAGE)} imports {stage}"
        for path in PACKAGE.rglob("*.py")
        for stage in stages_imported_by(path)
        if STAGES.index(stage) > STAGES.index(path.relative_to(PACKAGE).parts[0].removesuffix(".py"))
    ]
    assert backwards == []


def test_no_language_is_named_outside_the_zeyrek_adapter():
    shipped = Workspace(None)
    names = "|".join(shipped.pack(code).name for code in shipped.languages())
    named = re.compile(rf"""\b(?i:{names})\b|["']({"|".join(shipped.languages())})["']""")
    sources = [path for path in PACKAGE.rglob("*.py") if not path.name.startswith("zeyrek_")]
    assert [path.name for path in sources if named.search(path.read_text(encoding="utf-8"))] == []


def test_no_class_name_has_two_meanings():
    homes = defaultdict(list)
    for path in sorted(PACKAGE.rglob("*.py")):
        for name in re.findall(r"(?m)^class ([A-Z]\w*)", path.read_text(encoding="utf-8")):
            homes[name].append(path.relative_to(PACKAGE).as_posix())
    # The runtime is a package of its own in an export, and the released `morphrex.Outcome` cannot change its name.
    homes["Outcome"] = [home for home in homes["Outcome"] if not home.startswith("runtime/")]
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}
