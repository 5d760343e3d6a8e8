"""Single words against their lemma: UniMorph's tables, and Turkish forms that are easy to get wrong."""

import json
import re
import tempfile
from collections import defaultdict
from pathlib import Path

import morphrex
from benchmarks.accuracy.guards import rows_of
from morphrex.files import read_text
from morphrex.morphology.lexemes import Inflector
from morphrex.morphology.word_set import select
from morphrex.spec.features import FeatureFilter
from morphrex.spec.workspace import Workspace

UNIMORPH_FILES = {
    "ar": "ara",
    "de": "deu",
    "en": "eng",
    "es": "spa",
    "fi": "fin",
    "fr": "fra",
    "hi": "hin",
    "ja": "jpn",
    "pt": "por",
    "ru": "rus",
    "tr": "tur",
}
# A pack without a class of adjectives inflects them as nouns.
CLASSES = {"V": ("verb",), "N": ("noun",), "ADJ": ("adjective", "noun")}


def forms_by_lemma(path, pack):
    found = defaultdict(list)
    for lemma, form, tags, *_ in (line.split("\t") for line in read_text(path).splitlines() if line):
        kind = re.split("[;.]", tags)[0]
        names = CLASSES.get(kind, (kind,))
        if " " not in form:
            found[next((name for name in names if name in pack.classes), names[0]), lemma].append(form)
    return found


def rejected_forms(inflector, lemma, forms):
    pack = inflector.pack
    is_refused = inflector.word_class.refuses_other_forms and not inflector.is_dictionary_form(lemma)
    lexemes = [] if is_refused else inflector.lexemes(lemma)
    words = select([start for lexeme in lexemes for start in lexeme.starts], FeatureFilter(), pack).words
    return [form for form in forms if pack.writing.key(form) not in words]


def unimorph(data, languages, listing):
    for language in languages:
        path = data / f"gold/unimorph/{UNIMORPH_FILES.get(language, language)}.tsv"
        if not path.exists():
            print(f"{language}: not measured, since there is no {path}")
            continue
        pack = Workspace.find().pack(language)
        tables = forms_by_lemma(path, pack)
        for word_class in sorted({name for name, _ in tables}, reverse=True):
            if word_class not in pack.classes:
                print(f"{language} {word_class:<10} not measured, since the pack has no such class")
                continue
            inflector = Inflector(pack, pack.classes[word_class])
            own = {lemma: forms for (name, lemma), forms in tables.items() if name == word_class}
            missed = {lemma: rejected_forms(inflector, lemma, forms) for lemma, forms in own.items()}
            rows, misses = (sum(map(len, each.values())) for each in (own, missed))
            print(f"{language} {word_class:<10} {1 - misses / rows:6.1%}  {rows - misses:,} of {rows:,} rows")
            for lemma, forms in missed.items() if listing else ():
                if forms:
                    print(f"    {lemma}:", *forms)


def turkish_infinitive(stem):
    return stem + ("mak" if re.findall("[aeıioöuü]", stem)[-1] in "aıou" else "mek")


def hard_form_term(row):
    lemma = row["lemma"]
    if row["pos"] == "verb":  # given by its stem
        return {"verb": [turkish_infinitive(lemma)]}
    return {"noun": [lemma]} if row["pos"] == "noun" else {"name": [lemma], "suffixes": "strict"}


def is_accepted(row, folder):
    spec = {"language": "tr", "about": "One lemma.", "terms": {"it": hard_form_term(row)}, "match": ["<it>"]}
    path = Path(folder, "lemma.yaml")
    path.write_text(json.dumps(spec, ensure_ascii=False), encoding="utf-8")
    return [match.text for match in morphrex.find(path, row["form"])] == [row["form"]]


def hard_forms(data, languages, _):
    if "tr" in languages:
        if not (rows := rows_of(path := data / "gold/hard-forms.tr.jsonl")):
            print(f"tr: not measured, since there is no {path}")
            return
        with tempfile.TemporaryDirectory() as folder:
            wrong = [row["form"] for row in rows if is_accepted(row, folder) != row["ok"]]
        print(f"tr: {len(rows) - len(wrong)} of {len(rows)} rows right", *wrong)
