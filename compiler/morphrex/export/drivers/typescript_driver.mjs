// Serves the TypeScript export, once tsc has compiled it into this folder.

import { named } from "./guards.js";
import { serve } from "./protocol.mjs";

function told(term, text) {
  if (term.text !== text.slice(term.start, term.end)) throw new Error("a term contradicts itself");
  const data = Object.entries(term.data).map((pair) => Buffer.from(pair.join("="))).sort(Buffer.compare);
  return [term.term, term.codePointStart, term.codePointEnd, term.lemma ?? "", ...data].join("\x1f");
}

serve(`exported TypeScript, Node ${process.versions.node}`, (query) => {
  const [language, name] = query.name.split("/");
  const guard = named(name);
  if (!guard) throw new Error(`the export has no guard ${name}`);
  guard.matches("", language);
  return (text) => {
    const found = guard.find(text, language);
    if (guard.matches(text, language) !== found.length > 0) throw new Error("matches and find disagree");
    let units = 0;
    let codePoints = 0;
    const count = (offset) => {
      for (; units < offset; codePoints++) units += text.codePointAt(units) > 0xffff ? 2 : 1;
      return codePoints;
    };
    return found.map((match) => {
      const isNamed = match.pattern === name && match.language === language;
      const isPlaced = count(match.start) === match.codePointStart && count(match.end) === match.codePointEnd;
      if (!isNamed || !isPlaced || match.text !== text.slice(match.start, match.end)) {
        throw new Error("a match contradicts itself");
      }
      return [match.start, match.end, [match.rule, ...match.terms.map((term) => told(term, text))].join("\x1e")];
    });
  };
});
