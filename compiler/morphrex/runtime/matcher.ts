// The matcher that runs a pattern's tables.
//
// One automaton finds the words that start at a place, and a short backtracking program puts them together. The
// program holds every rule about blanks, gaps and clauses, so this file knows none of them.

const ACCEPT = 0, WORDS = 1, RUN = 2, CHOICE = 3, LOOK = 4, BOUNDARY = 5, LATER = 6, EARLIER = 7, ARRIVE = 8;
// A text is searched between two line breaks, and beyond each is a character of class 0, which is in no set.
const PADDING = 2;

export type Data = { [key: string]: string };

export interface LemmaAndData {
  lemma: string | null;
  data: Data;
}

/** A match as the matcher finds it. Offsets are code points. */
export interface Hit {
  start: number;
  end: number;
  rule: string;
  terms: { term: string; start: number; end: number; lookUp(): LemmaAndData }[];
}

/** One way to read a form. Only a listed lemma has a `rank`, which is its place in the spec. */
interface Reading {
  lemma: number[];
  rank: number;
  data: number;
}

interface Taken {
  report: number[];
  start: number;
  end: number;
}

/** A token is a set of words or a set of characters. A set of tokens is a row of `width` numbers in `bits`. */
class Tables {
  readonly header: number[];
  readonly program: number[][];
  readonly lines: number[][];
  readonly graph: number[][];
  readonly labels: number[][];
  readonly lists: number[][];
  /** Which kinds of character go on with a word after one of this class, and its own kind. */
  readonly joinsNext: Uint8Array;
  readonly joinsPrevious: Uint8Array;
  /** Each state's row: where the next state's row starts for each column, and last the state's set of tokens. */
  readonly rows: Int32Array;
  /** Each class's column. Classes that no word tells apart share one. */
  readonly columns: Int32Array;
  readonly lastColumn: number;
  /** The tokens of class 0 are the set of this number, and those of the other classes follow. */
  readonly firstClassSet: number;
  private readonly rangeStarts: number[] = [];
  private readonly rangeClasses: number[] = [];
  private readonly lowClasses = new Int32Array(0x3100);
  private readonly bits: Int32Array;
  private readonly width: number;

  constructor(encoded: string) {
    const sections = encoded.split("!").map((section) => section.split(" ").map(Tables.numbers));
    const [[header], [ranges], classes, sets, states] = sections;
    [this.program, this.lines, this.graph, this.labels, this.lists] = sections.slice(5);
    this.header = header;
    this.columns = new Int32Array(classes.map((each) => each[2]));
    this.lastColumn = Math.max(...classes.map((each) => each[2])) + 1;
    this.firstClassSet = sets.length;
    this.joinsNext = new Uint8Array(classes.map((each) => each[0]));
    this.joinsPrevious = new Uint8Array(classes.map((each) => each[1]));
    for (let index = 0, start = 0; index < ranges.length; index += 2) {
      this.rangeStarts.push((start += ranges[index]));
      this.rangeClasses.push(ranges[index + 1]);
      this.lowClasses.fill(ranges[index + 1], start, index + 2 < ranges.length ? start + ranges[index + 2] : undefined);
    }
    this.width = (header[8] >> 5) + 1;
    this.bits = new Int32Array((sets.length + classes.length) * this.width);
    sets.concat(classes.map((each) => each.slice(3))).forEach((distances, set) => {
      // Each token is stored as its distance from the one before.
      let token = 0;
      for (const distance of distances) this.bits[set * this.width + ((token += distance) >> 5)] |= 1 << token % 32;
    });
    // A row is stored as changes to an earlier one.
    const size = this.lastColumn + 1;
    this.rows = new Int32Array(states.length * size);
    states.forEach((state, number) => {
      const row = number * size;
      this.rows.copyWithin(row, state[1] * size, (state[1] + 1) * size);
      for (let index = 2; index < state.length; index += 2) {
        for (const column of this.lists[state[index]]) this.rows[row + column] = state[index + 1] * size;
      }
      this.rows[row + size - 1] = state[0];
    });
  }

  /** A number is any leading digits from `]` to `~`, and a last digit from `#` to `[`. */
  private static numbers(record: string): number[] {
    const numbers = [];
    for (let index = 0, leading = 0; index < record.length; index++) {
      const code = record.charCodeAt(index);
      if (code < 93) numbers.push(leading * 57 + code - 35);
      leading = code < 93 ? 0 : leading * 34 + code - 93;
    }
    return numbers;
  }

  static string(codes: number[]): string {
    const pair = (code: number) => String.fromCharCode(0xd7c0 + (code >> 10), 0xdc00 + (code & 0x3ff));
    return codes.map((code) => (code > 0xffff ? pair(code) : String.fromCharCode(code))).join("");
  }

  classOf(code: number): number {
    if (code < this.lowClasses.length) return this.lowClasses[code];
    let low = 0;
    for (let high = this.rangeStarts.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if (this.rangeStarts[middle] <= code) low = middle;
      else high = middle;
    }
    return this.rangeClasses[low];
  }

  has(set: number, token: number): boolean {
    return (this.bits[set * this.width + (token >> 5)] & (1 << token % 32)) !== 0;
  }

  text(index: number): string {
    return Tables.string(this.lists[index]);
  }

  /** Sets a key as an own property, even if it is `__proto__`. */
  static put(data: Data, key: string, value: string): void {
    Object.defineProperty(data, key, { value, enumerable: true, writable: true, configurable: true });
  }

  addData(index: number, data: Data): void {
    const texts = this.lists[index];
    for (let at = 0; at < texts.length; at += 2) Tables.put(data, this.text(texts[at]), this.text(texts[at + 1]));
  }

  /** A form's reading: that of a listed lemma if one fits, else of a known one, else the shortest guess. */
  lookUp(node: number, form: number[]): Reading | undefined {
    const readings: Reading[] = [];
    new Search(this, form).read(node, PADDING, PADDING + form.length, { lemma: [], rank: 0, data: 0 }, readings);
    const isKnown = (lemma: number[]) =>
      this.lists[this.header[6]].some((known) => {
        return this.lists[known].length === lemma.length && this.lists[known].every((code, at) => code === lemma[at]);
      });
    const costs = readings.map(({ rank, lemma }) => rank || (isKnown(lemma) ? 1e9 : 2e9) + lemma.length);
    return readings[costs.indexOf(Math.min(...costs))];
  }

  small(code: number): number {
    const pairs = this.lists[this.header[7]];
    for (let at = 0; at < pairs.length; at += 2) if (pairs[at] === code) return pairs[at + 1];
    return code;
  }
}

/** One text on its way through one pattern. Offsets count the padding, and -1 is no place. */
class Search {
  /** The tokens of the last match, from last to first. */
  trail: Taken[] = [];
  readonly end: number;
  private readonly tables: Tables;
  private readonly text: number[];
  private readonly classes: number[];
  /** For each step that remembers, the places at which the rest failed. */
  private failed: { [at: number]: boolean }[] = [];
  private arrivalStart = 0;
  private arrivalEnd = 0;
  /** For each place that has been walked, if at most one form starts there: one more than its set of tokens. */
  private readonly walked: Int32Array;

  constructor(tables: Tables, text: number[]) {
    this.tables = tables;
    this.text = text;
    this.end = text.length + PADDING;
    const classes = (this.classes = new Array<number>(this.end + PADDING));
    this.walked = new Int32Array(classes.length);
    classes[0] = classes[this.end + 1] = 0;
    classes[1] = classes[this.end] = tables.classOf(10);
    for (let at = 0; at < text.length; at++) classes[at + PADDING] = tables.classOf(text[at]);
  }

  /** The first match that starts at `first` or later. */
  match(first: number): { start: number; end: number; rule: number } | undefined {
    const signs = this.tables.header[0];
    let forgotten = first;
    for (let start = first; (start = this.firstStart(signs, start, this.end - 1)) >= 0; start++) {
      if (start - forgotten > 10000) [this.failed, forgotten] = [[], start];
      for (const line of this.tables.lines) {
        if (this.trail.length) this.trail = [];
        const end = this.run(line[1], start);
        if (end >= 0 && this.run(line[2], start) >= 0) return { start, end, rule: line[0] };
      }
    }
    return undefined;
  }

  /** The first of the places that is inside no word, and at which one of a phrase's signs is met. */
  firstStart(list: number, first: number, last: number): number {
    const signs = this.tables.lists[list];
    for (let place = first; place <= last; place++) {
      if (!this.isBoundary(place) || !this.starts(signs[0], place)) continue;
      // The signs that can start at nearly every word come first.
      const isRare = this.starts(signs[1], place);
      for (let sign = 2; sign < signs.length && (isRare || signs[sign + 4]); sign += 5) {
        const far = this.starts(signs[sign], place) ? this.furthest(place, 1, signs[sign + 2], signs[sign + 3]) : -1;
        for (let at = place; at <= far; at++) if (this.isBoundary(at) && this.starts(signs[sign + 1], at)) return place;
      }
    }
    return -1;
  }

  private isBoundary(at: number): boolean {
    return !(this.tables.joinsNext[this.classes[at - 1]] & this.tables.joinsPrevious[this.classes[at]]);
  }

  private isIn(token: number, at: number): boolean {
    return this.tables.has(this.tables.firstClassSet + this.classes[at], token);
  }

  /** Whether the token starts here. Token 0 asks for nothing. */
  starts(token: number, start: number): boolean {
    if (!token || this.isIn(token, start)) return true;
    return this.walked[start] ? this.tables.has(this.walked[start] - 1, token) : this.hasForm(token, start);
  }

  private hasForm(token: number, start: number): boolean {
    const { tables, classes } = this;
    const { rows, columns, lastColumn } = tables;
    let forms = 0, last = 0, isFound = false;
    for (let at = start, limit = start + tables.header[1], row = lastColumn + 1; at < limit; at++) {
      if (!(row = rows[row + columns[classes[at]]])) break;
      if (rows[row + lastColumn] && this.isBoundary(at + 1)) {
        forms++;
        last = rows[row + lastColumn];
        isFound = isFound || tables.has(last, token);
      }
    }
    if (forms < 2) this.walked[start] = last + 1;
    return isFound;
  }

  /** Where the program ends when it is run from this step and place. */
  private run(number: number, at: number): number {
    for (let step = this.tables.program[number]; this.starts(step[1], at); step = this.tables.program[number]) {
      const operation = step[0];
      if (operation === ACCEPT) return at;
      if (operation === CHOICE) {
        for (let index = 3; index < step.length; index++) {
          const end = this.run(step[index], at);
          if (end >= 0) return end;
        }
      } else if (operation === WORDS) {
        for (let next = this.end + 1; (next = this.formEnd(step[4], at, next)) >= 0; ) {
          if (step[5] && this.formEnd(step[5], at, this.end + 1) >= 0) break;
          const end = this.goOn(step, at, next);
          if (end >= 0) return end;
        }
        return -1;
      } else if (operation === RUN) {
        const stretch = this.tables.lists[step[5]], way = stretch[0] ? -1 : 1;
        let length = this.length(stretch, at);
        if (length < stretch[2]) return -1;
        for (; step[4] && length > stretch[2]; length--) {
          const end = this.goOn(step, at, at + way * length);
          if (end >= 0) return end;
        }
        if (step[3]) return this.goOn(step, at, at + length);
        at += way * length;
      } else if (operation > ARRIVE) {
        const failed = this.failed[number] || (this.failed[number] = {});
        const end = failed[at] ? -1 : this.run(step[2], at);
        if (end < 0) failed[at] = true;
        return end;
      } else if (!this.holds(step, at)) {
        return -1;
      }
      number = step[2];
    }
    return -1;
  }

  private goOn(step: number[], start: number, next: number): number {
    const end = this.run(step[2], next);
    const report = this.tables.lists[step[3]];
    if (end >= 0 && step[3]) this.trail.push({ report, start: start - PADDING, end: next - PADDING });
    return end;
  }

  /** The tests, which take no text. */
  private holds(step: number[], at: number): boolean {
    switch (step[0]) {
      case LOOK:
        return this.run(step[3], at) >= 0 === (step[4] !== 0);
      case BOUNDARY:
        return this.isBoundary(at);
      case LATER:
        return this.fits(step, at, at + this.length(this.tables.lists[step[4]], at));
      case EARLIER: {
        // What fails to arrive in one window may arrive in the next, so the failures are kept apart.
        const { failed, arrivalStart, arrivalEnd } = this;
        this.failed = [];
        this.arrivalStart = at - this.length(this.tables.lists[step[4]], at);
        this.arrivalEnd = at;
        const isFound = this.fits(step, this.furthest(this.arrivalStart, -1, step[6], step[7]), at);
        this.failed = failed;
        this.arrivalStart = arrivalStart;
        this.arrivalEnd = arrivalEnd;
        return isFound;
      }
      default:
        return this.arrivalStart <= at && at <= this.arrivalEnd;
    }
  }

  /** Whether the phrase that this step looks for starts at one of the places. */
  private fits(step: number[], first: number, last: number): boolean {
    for (let at = first; (at = this.firstStart(step[5], at, last)) >= 0; at++) {
      if (this.run(step[3], at) >= 0) return true;
    }
    return false;
  }

  /** How far a phrase can reach that holds at most so many characters, and so many words that a space follows. */
  private furthest(at: number, way: number, characters: number, words: number): number {
    const space = this.tables.classOf(32);
    const limit = way > 0 ? Math.min(at + characters, this.end) : Math.max(at - characters, 1);
    while (at !== limit && words >= 0) {
      at += way;
      if (this.classes[at] === space && this.tables.joinsNext[this.classes[at - 1]]) words--;
    }
    return at;
  }

  /** How many characters a stretch can take. Its numbers are: leftwards, token, fewest, most, doubtful, stop. */
  private length(stretch: number[], at: number): number {
    let length = 0;
    for (let offset = at - stretch[0]; length < stretch[3] && this.isIn(stretch[1], offset); length++) {
      if (this.isIn(stretch[4], offset) && this.run(stretch[5], offset) >= 0) break;
      offset += stretch[0] ? -1 : 1;
    }
    return length;
  }

  /** The end of the longest word of a set that ends before `limit`. */
  private formEnd(words: number, start: number, limit: number): number {
    const { rows, columns, lastColumn, header } = this.tables, [token, longestSure, node] = this.tables.lists[words];
    let end = -1, hasRun = false;
    for (let at = start, row = lastColumn + 1; at + 1 < limit && at < start + header[1]; at++) {
      if (!(row = rows[row + columns[this.classes[at]]])) break;
      if (this.isBoundary(at + 1) && this.tables.has(rows[row + lastColumn], token)) end = at + 1;
    }
    if (end < 0 || !node) return end;
    // The automaton does not count long repeats, so the graph judges a word that could hold too many.
    for (let at = start + 1; at < end && !hasRun; at++) hasRun = this.isIn(header[2], at - 1) && this.isIn(header[2], at);
    if (!hasRun && end - start <= longestSure) return end;
    const readings: Reading[] = [];
    this.read(node, start, end, { lemma: [], rank: 0, data: 0 }, readings);
    return readings.length ? end : this.formEnd(words, start, end);
  }

  /** Finds each way through the graph from this node that takes exactly the text up to `end`. */
  read(node: number, start: number, end: number, soFar: Reading, found: Reading[]): void {
    const { graph, labels, lists } = this.tables, edges = graph[node];
    if (edges[0] && start === end) found.push(soFar);
    for (let edge = 1; edge < edges.length; edge += 2) {
      const label = labels[edges[edge]], token = label[0], output = label[3];
      let reading = soFar;
      if (!token && output) {
        reading = { lemma: soFar.lemma.concat(lists[lists[output][2]]), rank: lists[output][0], data: lists[output][1] };
      }
      for (let count = 0, at = start; count <= label[2]; count++, at = Math.min(this.afterMarks(at + 1), end)) {
        // An edge with no token and a minimum asks that no spaced word goes on.
        if (count >= label[1] || (!token && !this.isIn(this.tables.header[3], at))) {
          this.read(edges[edge + 1] || node + 1, at, end, reading, found);
        }
        if (at >= end || !this.isIn(token, at)) break;
        if (output) reading = { ...reading, lemma: reading.lemma.concat(this.tables.small(this.text[at - PADDING])) };
      }
    }
  }

  /** Where the marks end that a text may add to a letter, such as the vowels of an abjad. */
  private afterMarks(start: number): number {
    const header = this.tables.header;
    let at = start;
    while (this.isIn(header[4], at) && at - start < header[5] && this.isIn(header[3], start - 1)) at++;
    return at;
  }
}

/** One pattern in one language. It reads its tables when it is first used. Texts are arrays of code points. */
export class Matcher {
  private readonly pieces: readonly string[];
  private loaded: Tables | undefined;

  constructor(pieces: readonly string[]) {
    this.pieces = pieces;
  }

  /** Adds the second's keys to the first. */
  static merge(into: Data, from: Data): Data {
    for (const key of Object.keys(from)) Tables.put(into, key, from[key]);
    return into;
  }

  matches(text: number[]): boolean {
    return new Search(this.tables(), text).match(PADDING) !== undefined;
  }

  find(text: number[]): Hit[] {
    const search = new Search(this.tables(), text), hits: Hit[] = [];
    for (let found = search.match(PADDING); found; found = search.match(found.end)) {
      const uses: Taken[][] = [];
      for (const token of search.trail.reverse()) {
        const own = uses.filter((use) => use[0].report[0] === token.report[0])[0];
        if (own) own.push(token);
        else uses.push([token]);
      }
      const terms = uses.map((tokens) => ({
        term: this.tables().text(tokens[0].report[1]),
        start: tokens[0].start,
        end: tokens[tokens.length - 1].end,
        lookUp: () => this.lookUp(tokens, text),
      }));
      hits.push({ start: found.start - PADDING, end: found.end - PADDING, rule: this.tables().text(found.rule), terms });
    }
    return hits;
  }

  /** The rules whose words the text's opening has most of. Where that says little, they are all there. */
  likeliestRules(text: number[]): string[] {
    const tables = this.tables(), search = new Search(tables, text.slice(0, 400));
    const votes = tables.lines.map(() => 0);
    for (let at = PADDING; (at = search.firstStart(tables.header[0], at, search.end - 1)) >= 0; at++) {
      const isVoter = tables.lines.map((line) => search.starts(tables.program[line[1]][1], at));
      const share = Math.floor(120 / isVoter.filter(Boolean).length);
      isVoter.forEach((is, line) => (votes[line] += is ? share : 0));
    }
    const best = Math.max(...votes);
    const likely = tables.lines.filter((_, line) => best - votes[line] < 180 || 4 * votes[line] >= 3 * best);
    return likely.map((line) => tables.text(line[0]));
  }

  private tables(): Tables {
    return this.loaded || (this.loaded = new Tables(this.pieces.join("")));
  }

  private lookUp(tokens: Taken[], text: number[]): LemmaAndData {
    const tables = this.tables(), data: Data = {};
    for (const token of tokens.slice().reverse()) tables.addData(token.report[2], data);
    const [word, ...others] = tokens.filter((token) => token.report[3]);
    if (!word) return { lemma: null, data };
    // The graph reads a particle first, so that all verbs share their endings.
    const particle = others.filter((token) => token.report[3] === word.report[3] && token.report[4])[0];
    const before = particle ? text.slice(particle.start, particle.end).concat(32) : [];
    const reading = tables.lookUp(word.report[3], before.concat(text.slice(word.start, word.end)));
    if (reading) tables.addData(reading.data, data);
    return { lemma: reading ? Tables.string(reading.lemma) : null, data };
  }
}
