// The public face of the guards: a pattern across its languages, and its matches as places in a string.

import { blankMarkdown } from "./markdown.js";
import { Data, Hit, LemmaAndData, Matcher } from "./matcher.js";

/** A place in the searched text. Ends are exclusive. */
export interface Place {
  /** The text at this place. */
  readonly text: string;
  /** In UTF-16 units, as `slice` counts. */
  readonly start: number;
  /** In UTF-16 units, as `slice` counts. */
  readonly end: number;
  /** In code points, as morphrex counts. */
  readonly codePointStart: number;
  /** In code points, as morphrex counts. */
  readonly codePointEnd: number;
}

/** One place where a pattern matched. */
export interface Match extends Place {
  /** The pattern's name, which is also the guard's. */
  readonly pattern: string;
  /** The code of the language whose pattern matched. */
  readonly language: string;
}

/** A match with what it says of itself. Lemmas and data are worked out when they are first read. */
export interface DetailedMatch extends Match {
  /** The name of the `match` line, or else its number from 1. */
  readonly rule: string;
  /** Each term of that line that took part, in order. */
  readonly terms: readonly TermMatch[];
  /** The lemma of the first term that has one. */
  readonly lemma: string | null;
  /** The data of all its terms. Where two have the same key, the first counts. */
  readonly data: { readonly [key: string]: string };
}

/** One term of a line, where it took part in a match. */
export interface TermMatch extends Place {
  /** The term's name. */
  readonly term: string;
  /** The dictionary form as the spec gives it; under `<any>` the best guess; null where there is none. */
  readonly lemma: string | null;
  /** What the term's `data`, or the lemma's row in a termbase, carries. */
  readonly data: { readonly [key: string]: string };
}

export interface SearchOptions {
  /** Pass over code, quotations and whatever else the writer does not assert. */
  readonly markdown?: boolean;
}

/**
 * One pattern, across its languages.
 *
 * `language` is one of `languages`, "auto" for the text's own, or left out for all. Any other is a RangeError.
 */
export interface Guard {
  /** The pattern's name. */
  readonly name: string;
  /** What a match means. */
  readonly about: string;
  /** The codes of its languages, sorted. */
  readonly languages: readonly string[];
  /** The languages in which the pattern is still a draft. */
  readonly drafts?: readonly string[];
  /** Whether the text has a match. It stops at the first. */
  matches(text: string, language?: string, options?: SearchOptions): boolean;
  /** Every match, by start, then end, then language. Only matches of different languages can overlap. */
  find(text: string, language?: string, options?: SearchOptions): DetailedMatch[];
}

/** A text as code points. */
export class Subject {
  readonly codes: number[];
  private readonly text: string;
  /** The offsets, in code points, of the characters that take two UTF-16 units. */
  private readonly pairs: number[] = [];

  constructor(text: string, options?: SearchOptions) {
    // Anything else would be searched as the word "undefined", and nothing would be found.
    if (typeof text !== "string") throw new TypeError(`a guard searches a string, not ${typeof text}`);
    const codes = new Array<number>(text.length);
    let count = 0;
    for (let at = 0; at < text.length; at++) {
      let code = text.charCodeAt(at);
      if (code >> 10 === 0x36 && text.charCodeAt(at + 1) >> 10 === 0x37) {
        code = ((code - 0xd7c0) << 10) + (text.charCodeAt(++at) & 0x3ff);
        this.pairs.push(count);
      }
      codes[count++] = code;
    }
    codes.length = count;
    this.text = text;
    this.codes = options && options.markdown ? blankMarkdown(codes) : codes;
  }

  match(pattern: string, language: string, hit: Hit): DetailedMatch {
    const terms = hit.terms.map((term) => Subject.lazily({ term: term.term, ...this.place(term) }, term.lookUp));
    return Subject.lazily({ pattern, language, ...this.place(hit), rule: hit.rule, terms }, () => ({
      lemma: terms.reduce((first: string | null, term) => (first === null ? term.lemma : first), null),
      data: terms.reduceRight((data: Data, term) => Matcher.merge(data, term.data), {}),
    }));
  }

  private static lazily<Known>(known: Known, lookUp: () => LemmaAndData): Known & LemmaAndData {
    let found: LemmaAndData | undefined;
    const property = (key: keyof LemmaAndData) => ({ enumerable: true, get: () => (found || (found = lookUp()))[key] });
    return Object.defineProperties(known, { lemma: property("lemma"), data: property("data") }) as Known & LemmaAndData;
  }

  private place({ start: codePointStart, end: codePointEnd }: { start: number; end: number }): Place {
    const start = this.units(codePointStart), end = this.units(codePointEnd);
    return { text: this.text.slice(start, end), start, end, codePointStart, codePointEnd };
  }

  private units(codePoints: number): number {
    let pairsBefore = 0;
    for (let high = this.pairs.length; pairsBefore < high; ) {
      const middle = (pairsBefore + high) >> 1;
      if (this.pairs[middle] < codePoints) pairsBefore = middle + 1;
      else high = middle;
    }
    return codePoints + pairsBefore;
  }
}

export function makeGuard(
  name: string,
  about: string,
  drafts: readonly string[],
  votes: Matcher,
  own: readonly (readonly [string, Matcher])[]
): Guard {
  const languages = own.map(([code]) => code);
  const chosen = (subject: Subject, language: string | undefined) => {
    if (language === undefined) return own;
    const isGuessed = language === "auto" && languages.indexOf(language) < 0;
    const wanted = isGuessed ? votes.likeliestRules(subject.codes) : [language];
    const found = own.filter(([code]) => wanted.indexOf(code) >= 0);
    if (found.length || isGuessed) return found.length ? found : own;
    throw new RangeError(`${name} has no language '${language}'; it has ${languages.join(", ")}`);
  };
  return {
    name,
    about,
    languages,
    drafts,
    matches(text, language, options) {
      const subject = new Subject(text, options);
      return chosen(subject, language).some(([, matcher]) => matcher.matches(subject.codes));
    },
    find(text, language, options) {
      const subject = new Subject(text, options), found: DetailedMatch[] = [];
      for (const [code, matcher] of chosen(subject, language)) {
        for (const hit of matcher.find(subject.codes)) found.push(subject.match(name, code, hit));
      }
      return found.sort((a, b) => a.start - b.start || a.end - b.end || (a.language < b.language ? -1 : 1));
    },
  };
}
