import * as guards from "./guards.js";

function same(found: unknown, expected: unknown): void {
  if (JSON.stringify(found) !== JSON.stringify(expected)) throw new Error(`${JSON.stringify(found)}, not ${JSON.stringify(expected)}`);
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
  found.map((match) => [match.pattern, match.language, match.text, match.start, match.end, match.codePointStart, match.codePointEnd]),
  [
    ["done", "tr", "kuruldu", 3, 10, 2, 9],
    ["done", "en", "all done", 13, 21, 12, 20],
    ["done", "en", "ok", 23, 25, 22, 24],
    ["done", "tr", "ok", 23, 25, 22, 24],
  ],
);
same([guards.done.matches("kuruldu"), guards.done.matches("kuruldu"), guards.done.matches("kuruldu", "en")], [true, true, false]);
same(guards.done.find("\udc00 ok", "en").map((match) => match.codePointStart), [2]);
same(guards.long.matches("last"), true);

for (const name of awkward.names) same(guards.named(name)?.about, awkward.about);
same(guards.classGuard.name, "class");
same(guards.named("constructor"), undefined);

same(thrownBy(() => guards.done.matches("ok", "xx")), "RangeError");
same(thrownBy(() => guards.done.matches(undefined as unknown as string)), "TypeError");
