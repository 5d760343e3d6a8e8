// One row of the concordance, and what opens under it.

const narrowScreen = matchMedia("(max-width: 760px)");

function concordanceRow(entry, query, scope) {
  const [left, key, right] = entry.line(narrowScreen.matches && !query ? 45 : undefined);
  const found = scope === "key" ? placesOf(query, key) : placesOf(query, left + key + right);
  const keyOffset = scope === "key" ? 0 : left.length;
  const lit = (text, offset) => withSpans(text, found, "u", offset);
  const [rule] = entry.rules;
  const dir = directionOf(key, left + right);
  const summary = make(
    "summary",
    {},
    make(
      "span.kwic",
      { lang: entry.pattern.language, dir },
      make("span.left", {}, make("bdi", { dir }, lit(left, keyOffset - left.length))),
      make("span.right", {}, make(markOf(entry), {}, lit(key, keyOffset)), make("bdi", { dir }, lit(right, keyOffset + key.length))),
    ),
    make(
      "span.origin",
      {},
      make("span", {}, entry.pattern.id),
      !entry.isVetoed && make("code", { title: rule.label }, inPhraseOrder(rule.label)),
    ),
    entry.isVetoed && make("span.reason", {}, vetoNames(entry), " ", rule.because || inPhraseOrder(rule.test)),
  );
  const details = make("details", {}, summary);
  details.addEventListener("toggle", () => details.append(rowDetail(entry, dir)), { once: true });
  return make(entry.isVetoed ? "li.is-vetoed" : "li", {}, details);
}

const markOf = (entry) => (entry.isVetoed ? "mark.vetoed" : "mark");
const vetoNames = (entry) => make("b", {}, `Vetoed: ${entry.rules.map((rule) => rule.label).join(", ")}`);

function rowDetail(entry, dir) {
  const { source, line, text, isCutLeft, isCutRight } = entry.passage;
  const fact = (name, ...values) => [make("dt", {}, name), make("dd", {}, ...values)];
  const ruleFact = (rule) =>
    fact(
      rule.isVeto ? "Veto" : "Match line",
      rule.name && make("b", {}, `${rule.name} `),
      make(rule.isVeto ? "b" : "code", {}, inPhraseOrder(rule.label)),
      rule.because && ` ${rule.because}`,
      rule.test && make("code.test", {}, inPhraseOrder(rule.test)),
      rule.place && make("code.test", {}, rule.place),
    );
  const own = (words) => make("bdi", { lang: entry.pattern.language }, oneLine(words));
  const termFact = ([term, words, lemma, data]) =>
    fact(
      make("code", {}, `<${term}>`),
      own(words),
      lemma && make("span.lemma", {}, ", a form of ", own(lemma)),
      ...data.map(([key, value]) => make("code.test", {}, own(key), ": ", own(value))),
    );
  const tryIt = make("a.button", { href: "#live", onclick: () => tryText(entry.pattern.id, text) }, "Try this text");
  return make(
    "div.detail",
    {},
    make(
      "p.text",
      { lang: entry.pattern.language, dir },
      isCutLeft && "…",
      withSpans(text, [[entry.start, entry.end]], markOf(entry)),
      isCutRight && "…",
    ),
    make(
      "dl",
      {},
      fact("Source", make("code", {}, visible(`${source.file}:${line}`))),
      entry.rules.flatMap(ruleFact),
      entry.terms.flatMap(termFact),
    ),
    tryIt,
  );
}
