import re
from pathlib import Path

compiled = []
compile_regex = re.compile
re.compile = lambda source: compiled.append(source) or compile_regex(source)

import guards  # noqa: E402

assert not compiled
assert guards.DONE.matches("ok", "en")
count = len(compiled)
assert guards.DONE.matches("ok ok", "en") and len(compiled) == count > 0

text = "😀 kuruldu\ufe0f, all done, ok"
assert guards.DONE.languages == ("en", "tr")
assert guards.DONE.find(text) == [
    ("done", "tr", 2, 9, "kuruldu"),
    ("done", "en", 12, 20, "all done"),
    ("done", "en", 22, 24, "ok"),
    ("done", "tr", 22, 24, "ok"),
]
assert guards.DONE.matches("kuruldu") and not guards.DONE.matches("kuruldu", "en")
assert guards.LONG.matches("last")

about = Path("about.txt").read_text("utf-8")
assert all(guards.GUARDS[name].about == about for name in Path("names.txt").read_text("utf-8").split("\n"))

try:
    guards.DONE.matches("ok", "xx")
except ValueError as error:
    assert "no language 'xx'" in str(error)
else:
    raise AssertionError("an unknown language passed for no match")
