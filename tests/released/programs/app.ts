// Uses the whole interface of the released TypeScript export.
import { all, done, Guard, Match, named, sketch, specsHash } from "./guards.js";

function same(found: unknown, expected: unknown): void {
  const [left, right] = [JSON.stringify(found), JSON.stringify(expected)];
  if (left !== right) throw new Error(`${left}, not ${right}`);
}

const guards: readonly Guard[] = all;
same([guards.map((guard) => guard.name), named("sketch") === sketch, named("none")], [["done", "sketch"], true, null]);
same([done.about, done.languages, specsHash.length], ["Something was done.", ["en", "eo"], 64]);
same([done.matches("sendis"), done.matches("sendis", "eo"), done.matches("sendis", "en")], [true, true, false]);

const found: Match[] = done.find("😀 sendis, ok");
same(
  found.map((m) => [m.pattern, m.language, m.text, m.start, m.end, m.codePointStart, m.codePointEnd]),
  [
    ["done", "eo", "sendis", 3, 9, 2, 8],
    ["done", "en", "ok", 11, 13, 10, 12],
    ["done", "eo", "ok", 11, 13, 10, 12],
  ],
);
same(done.find("ok", "en").length, 1);

let thrown = "nothing";
try {
  done.find("ok", "xx");
} catch (error) {
  thrown = (error as Error).name;
}
same(thrown, "RangeError");
