// The `javascript` engine: RegExp with the u flag.

import { serve } from "./protocol.mjs";

serve(`RegExp, Node ${process.versions.node}`, (query) => {
  const regex = new RegExp(query.regex, "gu");
  // V8 compiles at the first search, and only then finds a regex too large.
  regex.test("");
  return function* (text) {
    regex.lastIndex = 0;
    for (let match; (match = regex.exec(text)); ) {
      yield [match.index, regex.lastIndex];
      if (match[0] === "") regex.lastIndex += text.codePointAt(match.index) > 0xffff ? 2 : 1;
    }
  };
});
