// Text on its way to the page. It only ever becomes text nodes, so nothing in a corpus can act as markup.

const byId = (id) => document.getElementById(id);
const number = new Intl.NumberFormat("en").format;
const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;

/** `make("p.note", {lang}, "text", child)`. Children that are false or empty are left out. */
function make(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  element.classList.add(...classes);
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** Control codes and the marks that reorder text are spelled out, as in the terminal. */
function visible(text) {
  const unseen = /[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replaceAll("\r\n", "\n").replace(unseen, escape);
}

const oneLine = (text) => visible(text).replace(/\s*[\n\u2028\u2029]\s*/g, " ↵ ").replace(/\s+/g, " ");

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** By the first letter of the match, since its context may open with a word of another script. */
const directionOf = (match, context) => (RIGHT_TO_LEFT.test((match + context).match(/\p{L}/u)?.[0] ?? "") ? "rtl" : "ltr");

/** A phrase of a pattern reads from the left. Right-to-left words are isolated, or they would turn its signs round. */
const inPhraseOrder = (phrase) =>
  phrase
    .split(/([\p{L}\p{M}]+(?: [\p{L}\p{M}]+)*)/u)
    .map((part) => (RIGHT_TO_LEFT.test(part) ? make("bdi", {}, part) : part));

/** What a search compares: no case, no accents, one kind of i and one apostrophe. */
function folded(text) {
  const plain = { ı: "i", ς: "σ", "’": "'" };
  return text.toLowerCase().normalize("NFD").replace(/[\p{M}ıς’]/gu, (character) => plain[character] ?? "");
}

/** Where `query`, which is folded, stands in the text: [start, end] pairs. */
function placesOf(query, text) {
  const offsets = [];
  let searched = "";
  let offset = 0;
  for (const character of text) {
    searched += folded(character);
    while (offsets.length < searched.length) offsets.push(offset);
    offset += character.length;
  }
  offsets.push(offset);
  const places = [];
  for (let at = searched.indexOf(query); query && at >= 0; at = searched.indexOf(query, at + query.length)) {
    places.push([offsets[at], offsets[at + query.length]]);
  }
  return places;
}

/** The text as nodes, with each span in an element. `text` starts at `offset` of what the spans count in. */
function withSpans(text, spans, selector, offset = 0) {
  const nodes = [];
  let done = 0;
  for (const span of spans) {
    const [start, end] = span.map((at) => Math.min(Math.max(at - offset, 0), text.length));
    if (start === end) continue;
    nodes.push(visible(text.slice(done, start)), make(selector, {}, visible(text.slice(start, end))));
    done = end;
  }
  return [...nodes, visible(text.slice(done))];
}

function debounced(action, milliseconds) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}
