// The chart of matches by rule. Both halves have one scale, and each bar leads to its rows.

const MOST_BARS = 8;

function drawChart() {
  const chosen = patternsOf(byId("chart-pattern").value);
  const ranked = chosen.flatMap((pattern) => pattern.rules).sort((one, other) => other.count - one.count);
  const isOfMany = chosen.length > 1;

  function bar(rule) {
    const fill = make(rule.isVeto ? "span.fill.vetoed" : "span.fill");
    fill.style.setProperty("--share", rule.count / (ranked[0].count || 1));
    const parts = [
      make(
        "span.label",
        { title: rule.because || rule.label },
        make(rule.isVeto ? "b" : "code", {}, inPhraseOrder(rule.label)),
        isOfMany && make("small", {}, ` ${rule.pattern.id}`),
      ),
      make("span.track", {}, rule.count && fill, make("span.count", {}, ` ${number(rule.count)}`)),
    ];
    const link = { href: "#concordance", onclick: () => showRows(rule.pattern.id, rule.number) };
    return make("li", {}, rule.count ? make("a", link, parts) : make("div", {}, parts));
  }

  function half(own, none) {
    const unseen = unseenReason(chosen);
    if (unseen) return [make("p.aside", {}, unseen)];
    const [used, unused] = [own.filter((rule) => rule.count), own.filter((rule) => !rule.count)];
    const shown = isOfMany ? used.slice(0, MOST_BARS) : used;
    const parts = [shown.length ? make("ol.bars", {}, shown.map(bar)) : make("p.aside", {}, none)];
    if (isOfMany && shown.length && own.length > shown.length) {
      const rest = `The top ${shown.length} of ${counted(own.length, "rule")}. Choose a pattern to see all its rules.`;
      parts.push(make("p.aside", {}, rest));
    } else if (!isOfMany && unused.length) {
      const summary = make("summary", {}, `${counted(unused.length, "rule")} that never applied`);
      parts.push(make("details.more", {}, summary, make("ol.bars", {}, unused.map(bar))));
    }
    return parts;
  }

  byId("chart-lines").replaceChildren(...half(ranked.filter((rule) => !rule.isVeto), "Nothing matched."));
  byId("chart-vetoes").replaceChildren(...half(ranked.filter((rule) => rule.isVeto), "Nothing was vetoed."));
}

function startChart() {
  byId("chart-pattern").addEventListener("input", drawChart);
  drawChart();
}
