// Reads one text a line, as code points with blanks between them, and prints each blanked.

import { readFileSync } from "node:fs";

import { blankMarkdown } from "./markdown.js";

for (const line of readFileSync(0, "utf8").trimEnd().split("\n")) {
  console.log(blankMarkdown(line.split(" ").map(Number)).join(" "));
}
