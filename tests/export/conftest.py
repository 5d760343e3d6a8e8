from types import SimpleNamespace

import pytest

from morphrex.compiled.loading import compile_patterns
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
    "en/sent": f"""
language: en
about: Something was sent. Its tables are longer than one string constant of Java's.
terms:
  sent: {{verb: [send, call off], with: Tense=Past, data: {{action: send, __proto__: {"x" * 40_000}}}}}
match:
  - name: counted
    phrases: <sent> <number>
  - <sent>
true_positives: |
  {"😀" * 20_000} I [[sent 3]] and [[called it off]].
false_positives: |
  I send.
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
