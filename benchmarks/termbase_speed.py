"""Processor time and memory for compiling a German termbase, of which a third are terms of several words.

python -m benchmarks.termbase_speed [ROWS]

The terms are made up from syllables, so that they share less than real ones do. It fails past 20 s or 1 GB, or when a
term is not found with its row's id.
"""

import csv
import random
import resource
import sys
import tempfile
import time
from pathlib import Path

import morphrex

MOST_SECONDS, MOST_MEGABYTES = 20, 1024
ONSETS = ("b", "d", "f", "g", "h", "k", "l", "m", "n", "p", "r", "s", "t", "w", "z", "sch", "st", "br", "kl", "pf")
VOWELS = ("a", "e", "i", "o", "u", "ä", "ü", "ei", "au", "ie")
CODAS = ("", "", "n", "r", "l", "s", "t", "ch", "ng", "m")
LAST_PARTS = ("ung", "heit", "er", "datei", "konto", "speicher", "liste", "feld", "satz", "system", "e", "")
PATTERN = "language: de\nabout: A term.\nterms: {term: {noun: {from: terms.csv, column: term}}}\nmatch: [<term>]\n"


def made_up_terms(count: int) -> list[str]:
    chance = random.Random(0)

    def stem(syllables: int) -> str:
        return "".join(chance.choice(part) for _ in range(syllables) for part in (ONSETS, VOWELS, CODAS))

    def noun() -> str:
        return (stem(chance.randint(2, 3)) + chance.choice(LAST_PARTS)).capitalize()

    def several_words() -> str:
        """Half of them hold a noun that is a term by itself, as in a real termbase."""
        head = chance.choice(nouns) if chance.random() < 0.5 else noun()
        if chance.random() < 0.6:
            return f"{stem(2)}{chance.choice(('lich', 'isch', 'ig', 't'))}{chance.choice(('e', 'er', 'es'))} {head}"
        return f"{head} {chance.choice(('der', 'des', 'für', 'von'))} {noun()}"

    nouns = [noun() for _ in range(count - count // 3)]
    return list(dict.fromkeys([*nouns, *(several_words() for _ in range(count // 3))]))


def main() -> None:
    terms = made_up_terms(int(sys.argv[1]) if sys.argv[1:] else 2000)
    with tempfile.TemporaryDirectory() as folder:
        with Path(folder, "terms.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("id", "term"), *enumerate(terms)])
        Path(folder, "terms.yaml").write_text(PATTERN, encoding="utf-8")
        started = time.process_time()
        pattern = morphrex.compile(Path(folder, "terms.yaml"))
        compiled = time.process_time()
        print(f"{len(terms):,} terms: a regex of {len(pattern.regex):,} characters in {compiled - started:.1f} s")
        found = [(match.text, match.terms[0].data["id"]) for match in pattern.find(". ".join(terms))]
        seconds = time.process_time() - started
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    right = len(set(found) & {(term, str(row)) for row, term in enumerate(terms)})
    print(
        f"with its tables, and finding them all: {seconds:.1f} s and {megabytes:.0f} MB; {right:,} gave their row's id"
    )
    sys.exit(seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES or right < len(terms))


if __name__ == "__main__":
    main()
