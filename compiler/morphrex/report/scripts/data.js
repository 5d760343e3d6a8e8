// The report's data, as script_data.py wrote it.

const { patterns, sources, passages, terms } = JSON.parse(byId("data").textContent);

const rules = patterns.flatMap((pattern) => pattern.rules.map((rule) => Object.assign(rule, { pattern })));
rules.forEach((rule, index) => (rule.number = index));

/** A choice is "" for all patterns, "tr/" for those of a language, or one pattern's id. */
const patternsOf = (choice) => patterns.filter(({ id, language }) => ["", `${language}/`, id].includes(choice));

const LINE_CONTEXT = 70;

/** A match or a vetoed near-match. What it takes to search or sort it is worked out only when asked for. */
class Entry {
  #searched = {};

  constructor(passage, [start, end, ruleNumbers, termNumbers]) {
    this.passage = passage;
    this.start = start;
    this.end = end;
    this.rules = ruleNumbers.map((index) => rules[index]);
    this.terms = termNumbers.map((index) => terms[index]);
    this.pattern = this.rules[0].pattern;
    this.isVetoed = this.rules[0].isVeto;
  }

  /** The text before, of and after the match. Context that is cut ends at a blank if there is one, with an ellipsis. */
  line(reach = LINE_CONTEXT) {
    const { text, isCutLeft, isCutRight } = this.passage;
    let left = text.slice(Math.max(0, this.start - reach), this.start);
    let right = text.slice(this.end, this.end + reach);
    if (isCutLeft || this.start > reach) left = `…${left.replace(/^\S{0,20}\s|^[\udc00-\udfff]/, "")}`;
    if (isCutRight || this.end + reach < text.length) right = `${right.replace(/\s\S{0,20}$|[\ud800-\udbff]$/, "")}…`;
    return [left, text.slice(this.start, this.end), right].map(oneLine);
  }

  /** `part` is "key" or "line". */
  searched(part) {
    this.#searched[part] ??= folded(
      part === "key" ? oneLine(this.passage.text.slice(this.start, this.end)) : this.line().join(""),
    );
    return this.#searched[part];
  }
}

const entries = passages.flatMap(([source, line, text, isCutLeft, isCutRight, rows]) => {
  const passage = { source: sources[source], line, text, isCutLeft, isCutRight };
  return rows.map((row) => new Entry(passage, row));
});

/** Why a part of the page has nothing to show for these patterns, if no engine looked at text for them. */
function unseenReason(chosen) {
  if (chosen.some((pattern) => pattern.records)) return "";
  return "No engine looked at any text for this, so nothing is known of its matches.";
}
