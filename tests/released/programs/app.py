"""Uses the whole interface of the released Python export."""

from guards import DONE, GUARDS, SKETCH, SPECS_HASH, Guard, Match

assert dict(GUARDS) == {"done": DONE, "sketch": SKETCH} and isinstance(DONE, Guard) and len(SPECS_HASH) == 64
assert (DONE.name, DONE.about, DONE.languages) == ("done", "Something was done.", ("en", "eo"))
assert DONE.matches("sendis") and DONE.matches("sendis", "eo") and not DONE.matches(text="sendis", language="en")

found = DONE.find("😀 sendis, ok")
expected = [("done", "eo", 2, 8, "sendis"), ("done", "en", 10, 12, "ok"), ("done", "eo", 10, 12, "ok")]
assert found == expected == [Match(*each) for each in expected] and set(found) == set(expected)
assert [(each.pattern, each.language, each.start, each.end, each.text) for each in found] == expected
assert [(start, end) for _, _, start, end, _ in DONE.find(text="ok", language="en")] == [(0, 2)]
assert isinstance(found[0], tuple) and list(found[0]._asdict()) == ["pattern", "language", "start", "end", "text"]

try:
    DONE.find("ok", "xx")
except ValueError:
    pass
else:
    raise AssertionError("an unknown language passed for no match")
