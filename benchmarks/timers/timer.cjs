// Arguments: guard, language or `-`, texts. Prints the seconds to the first answer and, once warm, for each text.

const now = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const [name, code, file] = process.argv.slice(2);
const language = code === "-" ? undefined : code;
const texts = JSON.parse(require("node:fs").readFileSync(file, "utf8"));
let start = now();
const guard = require("./guards.js").named(name);
guard.find(texts[0], language);
const first = now() - start;
let best = Infinity;
for (const began = now(); now() - began < 1; ) {
  start = now();
  for (let round = 0; round < 5; round++) for (const text of texts) guard.find(text, language);
  best = Math.min(best, (now() - start) / texts.length / 5);
}
console.log(first, best);
