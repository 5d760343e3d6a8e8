// The box in which typed text is matched by the very regex strings that the engines were given.

const MOST_MARKS = 1000;
const MOST_OFFSETS = 12;

const liveText = byId("live-text");
const livePattern = byId("live-pattern");
let offeredText = "";
let latestRun = 0;

function spansOf(pattern, text) {
  pattern.compiled ??= new RegExp(pattern.regex, "gu");
  return Array.from(text.matchAll(pattern.compiled), (match) => [match.index, match.index + match[0].length]);
}

function liveResult(pattern, text, spans) {
  const codePoints = (offset) => [...text.slice(0, offset)].length;
  const offsets = spans.slice(0, MOST_OFFSETS).map((span) => span.map(codePoints).join("–"));
  const place = `at ${offsets.join(", ")}${spans.length > MOST_OFFSETS ? ", …" : ""}`;
  return make(
    "div.result",
    {},
    make(
      "p.facts",
      {},
      make("b", {}, pattern.id),
      make("span", {}, place),
      spans.length > MOST_MARKS && make("span", {}, `the first ${number(MOST_MARKS)} are marked`),
    ),
    make("p.text", { lang: pattern.language, dir: "auto" }, withSpans(text, spans.slice(0, MOST_MARKS), "mark")),
  );
}

async function matchLive() {
  const run = ++latestRun;
  const text = liveText.value;
  const [results, silent] = [[], []];
  let total = 0;
  let isBlind = false;
  for (const pattern of text ? patternsOf(livePattern.value) : []) {
    try {
      const spans = spansOf(pattern, text);
      total += spans.length;
      if (spans.length) results.push(liveResult(pattern, text, spans));
      else silent.push(pattern.id);
    } catch (error) {
      isBlind = true;
      results.push(make("p.unrun", {}, `This browser could not run the regex of ${pattern.id} (${error.name}).`));
    }
    // The first use of a large regex takes a moment. Typing goes on between patterns, and outdates this run.
    await new Promise((resume) => setTimeout(resume));
    if (run !== latestRun) return;
  }
  const count = total ? counted(total, "match", "matches") : "No match";
  byId("live-count").textContent = !text ? "Matches" : isBlind ? "Not every pattern was run" : count;
  if (silent.length) results.push(make("p.aside", {}, `Nothing for ${silent.join(", ")}.`));
  if (silent.length && !total) {
    const command = make("code", {}, `morphrex explain ${silent.length > 1 ? "PATTERN" : silent[0]} "TEXT"`);
    results.push(make("p.aside", {}, command, " tells why."));
  }
  byId("live-results").replaceChildren(...results);
}

/** Chooses patterns. Without a text it offers an example, unless the reader has typed one. */
function tryText(choice, text) {
  const [first] = patternsOf(choice);
  livePattern.value = choice;
  liveText.lang = first.language;
  if (text !== undefined || liveText.value === offeredText) {
    liveText.value = text ?? first.example;
    offeredText = liveText.value;
  }
  matchLive();
}

function startLive() {
  liveText.addEventListener("input", matchLive);
  livePattern.addEventListener("input", () => tryText(livePattern.value));
  // Compiling is put off until the box is near, so that it does not hold up the verdict.
  const nearness = new IntersectionObserver(
    (changes) => {
      if (!changes.some((change) => change.isIntersecting)) return;
      nearness.disconnect();
      if (!latestRun && document.activeElement !== liveText) tryText(livePattern.value);
    },
    { rootMargin: "400px" },
  );
  nearness.observe(byId("live"));
}
