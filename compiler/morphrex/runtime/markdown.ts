// Blanks what the writer of a Markdown text does not assert, one code point for one. It follows markdown.py.

/** The text without its code, block quotes, unticked tasks, link targets, tags and thinking. It takes linear time. */
export function blankMarkdown(text: readonly number[]): number[] {
  // Only ES5's library is used, as by the rest of an export. No rule tells one high code point from another.
  const reader = new MarkdownReader(text.map((point) => String.fromCharCode(Math.min(point, 0xfffd))));
  reader.read();
  return text.map((point, at) => (reader.out[at] === reader.text[at] ? point : (reader.out[at] ?? " ").charCodeAt(0)));
}

class MarkdownReader {
  // Inline code becomes a word of this letter, which no pattern lists, so its neighbours stay apart.
  static readonly CODE_LETTER = "\u01c2";
  static readonly CODE_WORD = 40;
  static readonly BLANKS = " \t";
  static readonly DIGITS = "0123456789";
  static readonly NAME = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
  static readonly HIDING_TAGS = ["thinking", "think", "code", "pre", "blockquote", "script", "style"];
  static readonly BREAKING_TAGS = ["br", "p", "div", "li", "td", "th", "summary"];

  readonly text: readonly string[];
  readonly out: string[];
  readonly absent: Record<string, boolean> = {};

  constructor(text: readonly string[]) {
    this.text = text;
    this.out = text.slice();
  }

  read(): void {
    let [fence, fenceSize, fenceIndent] = ["", 0, 0];
    let [afterBlank, inList, inTask, inTable]: [boolean, boolean, boolean, boolean] = [true, false, false, false];
    let start = 0;
    while (start < this.text.length) {
      const end = this.lineEnd(start);
      const first = this.skip(start, end, MarkdownReader.BLANKS);
      const indent = first - start + 3 * this.count(start, first, "\t");
      let body = this.afterListMarkers(first, end);
      let stop = end;
      if (fenceSize > 0) {
        const run = this.skip(first, end, fence);
        const standsAlone = this.skip(run, end, MarkdownReader.BLANKS) === end;
        if (run - first >= fenceSize && indent < fenceIndent + 4 && standsAlone) fenceSize = 0;
        this.fill(start, end);
      } else if (first === end) {
        [afterBlank, inTask, inTable] = [true, false, false];
      } else if (indent >= 4 && afterBlank && !inList && body === first) {
        this.fill(start, end);
      } else {
        inList = body > first || (inList && (indent > 0 || !afterBlank));
        inTask = body > first ? this.has(body, "[ ]") : inTask && indent > 0;
        inTable =
          this.count(body, end, "|") > 0 && (inTable || this.at(body) === "|" || this.isTableRule(this.nextLine(end)));
        afterBlank = false;
        [fence, fenceIndent] = [this.at(body) === "~" ? "~" : "`", indent + body - first];
        const run = this.skip(body, end, fence);
        if (run - body >= 3 && this.count(run, end, fence) === 0) fenceSize = run - body;
        if (fenceSize > 0 || inTask || this.at(body) === ">" || this.isLinkDefinition(body, end)) {
          this.fill(start, end);
        } else {
          if (body > first && this.has(body, "[x] ")) {
            this.fill(body, body + 3);
            body += 3;
          }
          stop = this.readInline(body, end, inTable);
        }
      }
      start = stop > end ? stop : this.nextLine(end);
    }
  }

  afterListMarkers(start: number, end: number): number {
    for (;;) {
      const digits = this.skip(start, end, MarkdownReader.DIGITS);
      if (!this.is(digits, digits > start ? ".)" : "-*+") || !this.is(digits + 1, MarkdownReader.BLANKS)) return start;
      start = this.skip(digits + 1, end, MarkdownReader.BLANKS);
    }
  }

  isTableRule(start: number): boolean {
    const end = this.skip(start, this.text.length, "|-: \t");
    return this.isBreak(end) && this.count(start, end, "|") > 0 && this.count(start, end, "-") > 0;
  }

  isLinkDefinition(start: number, end: number): boolean {
    let close = start;
    while (close < end && this.at(close) !== "]") close += 1;
    const target = this.skip(close + 2, end, MarkdownReader.BLANKS);
    const isAddress = this.has(target, "http://") || this.has(target, "https://");
    return this.at(start) === "[" && this.has(close, "]:") && isAddress;
  }

  /** Gives the offset at which it stopped. That is past the line's end if an element goes on there. */
  readInline(start: number, end: number, inTable: boolean): number {
    const lastTicks: Record<number, number> = {};
    let at = start;
    while (at < end) {
      const run = this.skip(at, end, "`");
      if (run > at) lastTicks[run - at] = at;
      at = Math.max(run, at + 1);
    }
    const brackets: number[] = [];
    at = start;
    while (at < end) {
      const found = this.at(at);
      let after = at + 1;
      if (found === "\\" && this.is(after, "\\`[]<|")) {
        after += 1;
      } else if (found === "`") {
        after = this.skip(at, end, "`");
        if ((lastTicks[after - at] ?? 0) > at) after = this.blankCode(at, after, end);
      } else if (found === "[") {
        brackets.push(at);
      } else if (found === "]" && brackets.length > 0) {
        after = this.blankLink(brackets.pop() ?? at, at, end);
      } else if (found === "<") {
        after = this.blankTag(at, end, at === start);
      } else if (found === "|" && inTable) {
        this.breakClause(this.at(at - 1) === " " ? at - 1 : at, this.at(after) === " " ? after + 1 : after);
      }
      at = after;
    }
    return at;
  }

  blankCode(start: number, inside: number, end: number): number {
    let [close, stop] = [inside, inside];
    while (stop - close !== inside - start) {
      close = stop;
      while (this.at(close) !== "`") close += 1;
      stop = this.skip(close, end, "`");
    }
    for (let at = start; at < stop; at += 1) {
      const endsWord = (at - start) % MarkdownReader.CODE_WORD === MarkdownReader.CODE_WORD - 1;
      this.out[at] = endsWord ? " " : MarkdownReader.CODE_LETTER;
    }
    if (this.mayBeLetter(start - 1)) this.out[start] = " ";
    if (this.mayBeLetter(stop)) this.out[stop - 1] = " ";
    return stop;
  }

  blankLink(opening: number, closing: number, end: number): number {
    const stop = this.targetEnd(closing + 1, end);
    if (stop < 0) return closing + 1;
    this.out[opening] = " ";
    this.fill(closing, stop);
    // A phrase reaches across only a few blanks, so the end of a sentence is repeated next to the link's words.
    if (this.isBreak(stop)) {
      this.out[closing] = "\n";
    } else if (this.is(stop, ".!?") && !this.mayBeLetter(stop + 1)) {
      this.out[closing] = this.at(stop);
    }
    return stop;
  }

  /** Of `(address "title")` or `[label]`; -1 if neither starts here. */
  targetEnd(start: number, end: number): number {
    if (this.at(start) === "[") {
      const stop = this.skip(start + 1, end, MarkdownReader.NAME);
      return this.at(stop) === "]" ? stop + 1 : -1;
    }
    let [depth, inTitle] = [0, false];
    for (let at = start; at < end && this.at(start) === "(" && !this.has(at, "]("); at += 1) {
      const found = this.at(at);
      depth += found === "(" ? 1 : found === ")" ? -1 : 0;
      if (depth === 0) return at + 1;
      if (found === " " && !inTitle) {
        if (!this.is(at + 1, "\"'")) return -1;
        inTitle = true;
      }
    }
    return -1;
  }

  blankTag(start: number, end: number, opensLine: boolean): number {
    if (this.has(start, "<!--")) return this.blankThrough(start, start + 1, "-->", false);
    const name = this.at(start + 1) === "/" ? start + 2 : start + 1;
    const nameEnd = this.skip(name, end, MarkdownReader.NAME);
    let close = nameEnd;
    while (close < end && !this.is(close, "<>")) close += 1;
    const hasAttributes = this.at(nameEnd) === " " && this.count(nameEnd, close, "=") > 0;
    const isBare = this.skip(nameEnd, close, " /") === close;
    const isName = nameEnd > name && !this.is(name, MarkdownReader.DIGITS);
    if (!isName || this.at(close) !== ">" || !(hasAttributes || isBare)) return start + 1;
    this.fill(start, close + 1);
    for (const tag of MarkdownReader.BREAKING_TAGS) {
      if (nameEnd - name === tag.length && this.has(name, tag)) this.breakClause(start, start + 2);
    }
    for (const tag of MarkdownReader.HIDING_TAGS) {
      if (nameEnd - name === tag.length && this.has(start + 1, tag) && this.at(close - 1) !== "/") {
        return this.blankThrough(start, close + 1, "</" + tag + ">", opensLine);
      }
    }
    return close + 1;
  }

  blankThrough(start: number, inside: number, closing: string, mayStayOpen: boolean): number {
    let at = this.absent[closing] ? this.text.length : inside;
    while (at < this.text.length && !this.has(at, closing)) at += 1;
    if (at === this.text.length) {
      this.absent[closing] = true;
      if (!mayStayOpen) return inside;
    }
    const stop = Math.min(at + closing.length, this.text.length);
    this.fill(start, stop);
    if (closing !== "-->") {
      this.out[start] = closing === "</code>" && !this.mayBeLetter(start - 1) ? MarkdownReader.CODE_LETTER : "\n";
    }
    return stop;
  }

  /** A phrase may cross one line break, but not two. */
  breakClause(start: number, end: number): void {
    for (let at = start; at < end; at += 1) this.out[at] = "\n";
  }

  fill(start: number, end: number): void {
    for (let at = start; at < end; at += 1) {
      if (!this.isBreak(at)) this.out[at] = " ";
    }
  }

  at(offset: number): string {
    return this.text[offset] ?? "\n";
  }

  is(offset: number, characters: string): boolean {
    return characters.indexOf(this.at(offset)) >= 0;
  }

  isBreak(offset: number): boolean {
    return this.is(offset, "\n\r");
  }

  mayBeLetter(offset: number): boolean {
    return this.at(offset) >= "\xc0" || this.is(offset, MarkdownReader.NAME);
  }

  /** Whether the word stands here, in either case of its ASCII letters. */
  has(offset: number, word: string): boolean {
    for (let index = 0; index < word.length; index += 1) {
      const found = this.at(offset + index);
      if ((found >= "A" && found <= "Z" ? found.toLowerCase() : found) !== word[index]) return false;
    }
    return true;
  }

  skip(start: number, end: number, characters: string): number {
    while (start < end && this.is(start, characters)) start += 1;
    return start;
  }

  count(start: number, end: number, character: string): number {
    let total = 0;
    for (let at = start; at < end; at += 1) total += this.text[at] === character ? 1 : 0;
    return total;
  }

  lineEnd(start: number): number {
    while (!this.isBreak(start)) start += 1;
    return start;
  }

  nextLine(end: number): number {
    return end + (this.has(end, "\r\n") ? 2 : 1);
  }
}
