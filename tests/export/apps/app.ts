import * as guards from "./guards.js";

function same(found: unknown, expected: unknown): void {
  const [left, right] = [JSON.stringify(found), JSON.stringify(expected)];
  if (left !== right) throw new Error(`${left}, not ${right}`);
}

function thrownBy(action: () => unknown): string {
  try {
    action();
  } catch (error) {
    return (error as Error).name;
  }
  return "nothing";
}

const found = guards.done.find("😀 kuruldu\ufe0f, all done, ok");
same(guards.done.languages, ["en", "tr"]);
same(
  found.map((m) => [m.pattern, m.language, m.text, m.start, m.end, m.codePointStart, m.codePointEnd]),
  [
    ["done", "tr", "kuruldu", 3, 10, 2, 9],
    ["done", "en", "all done", 13, 21, 12, 20],
    ["done", "en", "ok", 23, 25, 22, 24],
    ["done", "tr", "ok", 23, 25, 22, 24],
  ],
);
same([guards.done.matches("kuruldu"), guards.done.matches("kuruldu")], [true, true]);
same(guards.done.matches("kuruldu", "en"), false);
same(guards.done.find("\udc00 ok", "en").map((match) => match.codePointStart), [2]);

const sent = guards.sent.find("😀 I sent 3 and called it off");
same(sent.map((m) => [m.rule, m.lemma, m.data.action, Object.keys(m.data).length]), [["counted", "send", "send", 2], ["2", "call off", "send", 2]]);
same(sent[0]?.terms.map((t) => [t.term, t.start, t.codePointStart, t.text, t.lemma]), [["sent", 5, 4, "sent", "send"], ["number", 10, 9, "3", null]]);
same(guards.done.find("`ok` [all done](ok)", "en", { markdown: true }).map((m) => m.text), ["all done"]);
same(guards.likelyLanguages("The alarm that you set is ok"), ["en"]);
same(guards.done.find("The alarm that you set is ok", "auto").map((m) => m.language), ["en"]);
same(guards.done.find("ok", "auto").map((m) => m.language), ["en", "tr"]);
same(guards.sketch.drafts, ["en"]);
// A regex engine can give up on so many near misses, and call that no match.
same(guards.done.matches(new Array(100000).join("all don ") + "ok", "en"), true);

for (const name of awkward.names) same(guards.named(name)?.about, awkward.about);
same(guards.classGuard.name, "class");
same(guards.named("constructor"), undefined);

same(thrownBy(() => guards.done.matches("ok", "xx")), "RangeError");
same(thrownBy(() => guards.done.matches(undefined as unknown as string)), "TypeError");
