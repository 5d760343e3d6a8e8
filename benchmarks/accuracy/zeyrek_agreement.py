"""How many generated Turkish forms zeyrek reads as their lemma, and what the others are.

    python -m benchmarks.accuracy.zeyrek_agreement --help

Lemmas are drawn from zeyrek's main dictionary, and forms from each lemma's unrestricted automaton.
"""

from __future__ import annotations

import argparse
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.texts import dictionary_lemmas
from morphrex.audit.lemmas import Lemmas
from morphrex.audit.zeyrek_adapter import analyses_of
from morphrex.audit.zeyrek_parser import parse
from morphrex.cli.terminal import progress
from morphrex.morphology.automaton import random_word, uniform_word
from morphrex.morphology.lexemes import Inflector
from morphrex.morphology.readings import Morpheme, Reading, readings_of
from morphrex.morphology.word_set import select
from morphrex.spec.features import FeatureFilter
from morphrex.spec.pack import Pack
from morphrex.spec.workspace import Workspace

NOMINAL = r"^(Part|Vnoun|Inf|Conv) stem.*? (action|manner|infinitive|\w+_participle|future|reported)"
PREDICATE = r"(person|3pl|past|reported|conditional|assertive|while)"
# Over a reading's VerbForm and affix names. The first class that fits takes the form; verdicts are model-labelled.
CLASSES = (
    ("real", "-DI twice: geldiydi, geldimdi", r" past( person| 3pl)? past\b"),
    ("real", "conditional after the past copula: geliyorduysa, evdeydiyse", r" past conditional"),
    ("real", "older spelling of the infinitive: gelmeğe, gelmeği", r" infinitive (dative|accusative)"),
    (
        "doubtful",
        "-DIk with no possessor, inflected further: geldiğesin",
        r" object_participle(?! (plural )?possessor)",
    ),
    ("doubtful", "-CA on a participle or verbal noun: gelecekçe", rf"{NOMINAL}\b.* equative"),
    ("rare", "verbal noun or participle as a predicate: gelmemdi, gelişsin", rf"{NOMINAL}\b.* {PREDICATE}"),
    ("real", "-lAr as a person after a case: evdelerdi", r" (locative|ablative|genitive|instrumental) 3pl"),
    ("real", "-DIr after the reported copula: evmiştir", r" reported( person| 3pl)? assertive"),
    ("rare", "possessor or plural, then a person: evimim, evlerdiler", r" (possessor|plural)\b.* (person|3pl)"),
    ("real", "-ki after a genitive, or with -CA: yırtığınki, evdekince", r" genitive ki| ki equative"),
)


@dataclass(frozen=True)
class Trial:
    form: str
    readings: list[Reading]
    is_accepted: bool
    needs_derived_lemma: bool
    has_same_features: bool


def try_lemma(lemma: str, inflector: Inflector, options: argparse.Namespace) -> Iterator[Trial]:
    pack, lexemes = inflector.pack, inflector.lexemes(lemma)
    lemmas = Lemmas(pack, inflector.word_class, lexemes)
    words = select([start for lexeme in lexemes for start in lexeme.starts], FeatureFilter(), pack).words
    chance = random.Random(f"{options.seed} {lemma}")
    draw = random_word if options.by_choice else uniform_word
    for form in sorted({draw(words, chance) for _ in range(options.forms)}):
        ours = [reading for lexeme in lexemes for reading in readings_of(form, lexeme, pack)]
        analyses = analyses_of(parse(form, mend_spelling=not options.as_released))
        theirs = {features for analysis in analyses for _, features in lemmas.readings(analysis)}
        is_direct = any(True for analysis in analyses for _ in lemmas.readings(analysis, derived=False))
        is_same = any(reading.features in theirs for reading in ours)
        yield Trial(form, ours, bool(theirs), bool(theirs) and not is_direct, is_same)


def label(morpheme: Morpheme) -> str:
    if any("psor" in feature for feature in morpheme.features) or morpheme.name == "compound_marker":
        return "possessor"
    return "person" if re.fullmatch("[12](sg|pl)", morpheme.name) else morpheme.name


def outline(reading: Reading) -> str:
    forms = [feature.removeprefix("VerbForm=") for feature in reading.features if feature.startswith("VerbForm=")]
    return " ".join([*forms, *(label(part) for part in reading.morphemes if part.text)])


def classify(trial: Trial) -> tuple[str, str]:
    paths = [outline(reading) for reading in trial.readings]
    fitting = ((verdict, name) for verdict, name, shape in CLASSES if any(re.search(shape, path) for path in paths))
    return next(fitting, ("unsorted", "in none of these classes"))


def report(word_class: str, trials: list[Trial], options: argparse.Namespace) -> None:
    def show(count: int, what: str) -> None:
        print(f"  {count:5,} {count / len(trials):6.1%}  {what}")

    print(f"{word_class}: {len(trials):,} forms of {options.lemmas} lemmas")
    show(sum(trial.is_accepted for trial in trials), "accepted as the lemma")
    show(sum(trial.needs_derived_lemma for trial in trials), "  only through a listed causative or passive of it")
    show(sum(trial.has_same_features for trial in trials), "  with exactly the features of one of our readings")
    rejected = defaultdict(list)
    for trial in trials:
        if not trial.is_accepted:
            rejected[classify(trial)].append(trial.form)
    for (verdict, name), forms in sorted(rejected.items(), key=lambda item: -len(item[1])):
        show(len(forms), f"rejected, {verdict}: {name}")
        if options.list or verdict == "unsorted":
            print("               ", *forms[: None if options.list else 12])


def measure(pack: Pack, word_class: str, options: argparse.Namespace) -> list[Trial]:
    inflector, trials = Inflector(pack, pack.classes[word_class]), []
    with progress(word_class, options.lemmas) as advance:
        for lemma in random.Random(options.seed).sample(dictionary_lemmas(word_class), options.lemmas):
            trials += try_lemma(lemma, inflector, options)
            advance()
    return trials


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--lemmas", type=int, default=200, help="of each word class")
    parser.add_argument("--forms", type=int, default=25, help="draws for each lemma")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--as-released", action="store_true", help="without the adapter's two fixes to zeyrek's spelling"
    )
    parser.add_argument("--by-choice", action="store_true", help="draw each letter evenly, not each form")
    parser.add_argument("--list", action="store_true", help="print every rejected form")
    options = parser.parse_args(arguments)
    pack = Workspace.find().pack("tr")
    for word_class in ("verb", "noun"):
        report(word_class, measure(pack, word_class, options), options)


if __name__ == "__main__":
    main()
