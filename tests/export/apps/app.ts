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
same(guards.long.matches("last"), true);

for (const name of awkward.names) same(guards.named(name)?.about, awkward.about);
same(guards.classGuard.name, "class");
same(guards.named("constructor"), undefined);

same(thrownBy(() => guards.done.matches("ok", "xx")), "RangeError");
same(thrownBy(() => guards.done.matches(undefined as unknown as string)), "TypeError");
