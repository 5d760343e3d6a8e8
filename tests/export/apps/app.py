import pickle
from pathlib import Path

import guards

text = "😀 kuruldu\ufe0f, all done, ok"
assert guards.DONE.languages == ("en", "tr")
assert guards.DONE.find(text) == [
    ("done", "tr", 2, 9, "kuruldu"),
    ("done", "en", 12, 20, "all done"),
    ("done", "en", 22, 24, "ok"),
    ("done", "tr", 22, 24, "ok"),
]
assert guards.DONE.matches("kuruldu") and not guards.DONE.matches("kuruldu", "en")

first, second = pickle.loads(pickle.dumps(guards.SENT.find("😀 I sent 3 and called it off")))
assert (first.rule, first.lemma, first.data["action"], len(first.data["__proto__"])) == (
    "counted",
    "send",
    "send",
    40_000,
)
assert [(term.term, term.start, term.end, term.text, term.lemma) for term in first.terms] == [
    ("sent", 4, 8, "sent", "send"),
    ("number", 9, 10, "3", None),
]
assert (second.rule, second.lemma) == ("2", "call off")
assert hash(first) == hash(("sent", "en", 4, 10, "sent 3"))
assert [match.text for match in guards.DONE.find("`ok` [all done](ok)", markdown=True)] == ["all done"]
assert guards.likely_languages("The alarm that you set is ok") == ["en"]
assert [match.language for match in guards.DONE.find("The alarm that you set is ok", "auto")] == ["en"]
assert [match.language for match in guards.DONE.find("ok", "auto")] == ["en", "tr"]
assert guards.SKETCH.drafts == ("en",)

about = Path("about.txt").read_text("utf-8")
assert all(guards.GUARDS[name].about == about for name in Path("names.txt").read_text("utf-8").split("\n"))

try:
    guards.DONE.matches("ok", "xx")
except ValueError as error:
    assert "no language 'xx'" in str(error)
else:
    raise AssertionError("an unknown language passed for no match")
