from types import SimpleNamespace

import pytest

from morphrex.emit.compiled import compile_patterns
from morphrex.emit.parts import Branch
from morphrex.spec.examples import Example
from morphrex.spec.workspace import Workspace

AWKWARD_ABOUT = 'Says "hi" \\ \\(x) */ /* """ ${x} `y` \\u000a {{ z }} @deprecated <b>\nclass ş \u2028 😀\\u0041'
AWKWARD_NAMES = ["class", "self", "all", "2nd", "a-b", "a_b", 'q"uo\\(te) *', "alındı"]
_ABOUT_IN_YAML = AWKWARD_ABOUT.encode("unicode_escape").decode().replace('"', '\\"')

SPECS = {
    "tr/done": """
language: tr
about: Something was done.
terms:
  done:
    verb: [kurmak, başlatmak]
    with: VerbForm=Fin Tense=Past
    without: Polarity=Neg
match:
  - <done>
  - ok
unless:
  supposed:
    earlier_in_clause: belki
    because: A guess claims nothing.
true_positives: |
  😀 Alarm [[kuruldu]]\ufe0f ve [[BAŞLATILDI]].
  Belki, ama [[bas\u0327latıldı]].
  Bugün kuruldu.
false_positives: |
  Belki 😀 alarm kuruldu.
  Alarm kurulmadı.
known_misses: |
  Alarm hazır.
known_false_alarms: |
  Sözde kuruldu.
""",
    "en/done": """
language: en
about: Something was done.
match: [all done, ok]
true_positives: |
  It is [[all done]].
false_positives: |
  All to do.
""",
    "en/sketch": """
language: en
about: Not finished.
status: draft
match: [maybe]
true_positives: |
  [[maybe]] so
  perhaps
false_positives: |
  maybe not
  never
""",
}
for _name, _letter in zip(AWKWARD_NAMES, "abcdefgh", strict=True):
    SPECS[f"en/{_name}"] = rf"""
language: en
about: "{_ABOUT_IN_YAML}"
match: [word{_letter}]
true_positives: |
  "\\(*/ [[word{_letter}]]
false_positives: |
  other
"""


def write_workspace(root, ids):
    for pattern_id in ids:
        path = root / "patterns" / f"{pattern_id}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(SPECS[pattern_id], encoding="utf-8")


@pytest.fixture(scope="session")
def patterns(tmp_path_factory):
    root = tmp_path_factory.mktemp("workspace")
    write_workspace(root, SPECS)
    return compile_patterns([], Workspace.find(root))


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    write_workspace(tmp_path, ["tr/done", "en/done"])
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="session")
def awkward():
    return SimpleNamespace(about=AWKWARD_ABOUT, names=AWKWARD_NAMES)


@pytest.fixture(scope="session")
def hand_written():
    """Makes a stand-in for a pattern, with a regex that no spec compiles to."""

    def make(name, regex, matched=""):
        examples = {"true_positives": [Example(matched, (), None)], "false_positives": [Example("-", (), None)]}
        spec = SimpleNamespace(
            name=name, language="xx", id=f"xx/{name}", about=name, draft=False, path=name, **examples
        )
        parts = (Branch(f"[^a-z](?:{regex})"),)
        return SimpleNamespace(spec=spec, digest="0" * 64, regex=regex, parts=lambda _: parts, reference_spans=None)

    return make
