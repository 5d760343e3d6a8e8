// The child's side of the protocol that morphrex/engines/process.py describes.

import { readSync, writeSync } from "node:fs";

let buffer = Buffer.alloc(1 << 16);
let taken = 0;
let filled = 0;

/** Makes `size` bytes available at `taken`; false when the input has ended. */
function fill(size) {
  if (filled - taken >= size) return true;
  const target = size > buffer.length ? Buffer.allocUnsafe(size) : buffer;
  filled = buffer.copy(target, 0, taken, filled);
  taken = 0;
  buffer = target;
  while (filled < size) {
    const count = readSync(0, buffer, filled, buffer.length - filled);
    if (count === 0) return false;
    filled += count;
  }
  return true;
}

function take(size) {
  if (!fill(size)) process.exit(0);
  taken += size;
  return taken - size;
}

function readNumber() {
  const start = take(4);
  return buffer.readUInt32LE(start);
}

function readString() {
  const size = readNumber();
  const start = take(size);
  return buffer.toString("utf8", start, start + size);
}

const readList = (readItem) => Array.from({ length: readNumber() }, readItem);
const readContext = () => ({ regex: readString(), before: readNumber(), after: readNumber(), wanted: !!readNumber() });
const readBranch = () => ({ body: readString(), atStart: readList(readContext), atEnd: readList(readContext) });
const readQuery = () => ({ name: readString(), regex: readString(), branches: readList(readBranch) });

function write(bytes) {
  for (let done = 0; done < bytes.length; ) done += writeSync(1, bytes, done);
}

function writeNumbers(numbers) {
  const bytes = Buffer.allocUnsafe(4 * numbers.length);
  numbers.forEach((number, index) => bytes.writeUInt32LE(number, 4 * index));
  write(bytes);
}

function writeString(text) {
  const bytes = Buffer.from(text);
  writeNumbers([bytes.length]);
  write(bytes);
}

/** Counts code points up to UTF-16 offsets that come in ascending order. */
function codePointCounter(text) {
  let unit = 0;
  let points = 0;
  return (offset) => {
    for (; unit < offset; unit++) if ((text.charCodeAt(unit) & 0xfc00) !== 0xdc00) points++;
    return points;
  };
}

// Bytes, since an ordinary array of a million matches takes hundreds of megabytes as it grows.
let triples = Buffer.alloc(12 << 10);

function answer(finder, texts) {
  const failures = [];
  const told = [];
  let size = 0;
  texts.forEach((text, index) => {
    const sizeBefore = size;
    const count = codePointCounter(text);
    try {
      for (const [start, end, ...rest] of finder(text)) {
        told.push(...rest);
        if (size === triples.length) triples = Buffer.concat([triples], 2 * size);
        for (const number of [index, count(start), count(end)]) size = triples.writeUInt32LE(number, size);
      }
    } catch (error) {
      size = sizeBefore;
      told.splice(size / 12);
      failures.push([index, String(error)]);
    }
  });
  writeNumbers([failures.length]);
  for (const [index, reason] of failures) {
    writeNumbers([index]);
    writeString(reason);
  }
  writeNumbers([size / 12]);
  write(triples.subarray(0, size));
  writeNumbers([told.length]);
  told.forEach(writeString);
}

/**
 * Answers until the input ends. `compile(query)` returns a function from a text to its [start, end] pairs, in UTF-16
 * units and in order; a third item is what the match tells.
 * A throw rejects the query in `compile`, and fails one text in that function.
 */
export function serve(version, compile) {
  const queries = readList(readQuery);
  writeString(version);
  const finders = queries.map((query) => {
    try {
      const finder = compile(query);
      writeString("");
      return finder;
    } catch (error) {
      // V8 puts the whole regex before the reason.
      writeString(String(error).replace(/\/.*\/g?u: /s, ""));
      return null;
    }
  });
  for (;;) {
    const wanted = readList(readNumber);
    const texts = readList(readString);
    writeNumbers([texts.length, ...texts.map((text) => codePointCounter(text)(text.length))]);
    for (const index of wanted) answer(finders[index], texts);
  }
}
