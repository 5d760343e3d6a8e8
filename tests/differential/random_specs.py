"""Random pattern files. Their words are few, so that lines, terms and vetoes often meet in one text."""

import json

ANY_PARTICIPLE = {"verb": "<any>", "with": "VerbForm=Part Tense=Past"}
VOCABULARY = {
    "tr": {
        "words": ["iptal", "değil", "mi", "şu", "İş", "X", "ya", "e-posta", "hâlâ", "kuruldu"],
        "terms": [
            {"verb": ["kurmak", "iptal etmek", "silmek"], "with": "VerbForm=Fin Tense=Past", "without": "Mood=Cnd"},
            {"verb": ["görmek", "almak", "demek", "başlamak"], "with": "VerbForm=Fin Tense=Past,Fut Person=3"},
            {"verb": ["girmek", "çevirmek"], "with": "Tense=Past Evident=Fh Person=3", "except": ["girdi"]},
            {
                "verb": "<any>",
                "with": "VerbForm=Fin Voice=Pass Evident=Fh Person=3",
                "without": "Polarity=Neg Mood=Cnd,Pot,Nec,Opt Tense=Pres,Fut Evident=Nfh Aspect=Rapid",
                "except": ["olmak"],
            },
            {"noun": ["iş", "kitap", "iptal"], "without": "Person=1,2,3"},
            {"name": ["X", "LinkedIn", "3"], "with": "Case=Nom,Loc", "without": "Person=1,2,3 Person[psor]=1,2,3"},
            {"name": ["X", "İzmir"], "suffixes": "strict", "case": "exact", "with": "Case=Nom,Dat"},
        ],
        "pack_terms": ["question-particle"],
    },
    "en": {
        "words": ["has", "been", "not", "I've", "set", "X", "on", "it"],
        "terms": [
            {"verb": ["send", "set", "add"]},
            {"verb": ["turn off", "turn on", "turn"], "with": "Tense=Past"},
            {"verb": "<any>", "with": "VerbForm=Part Tense=Past", "except": ["need"]},
            {"noun": ["error", "child"]},
        ],
        "pack_terms": [],
    },
    "de": {
        "words": ["wurde", "nicht", "daß", "groß", "für", "an"],
        "terms": [
            {"verb": ["anlegen", "legen", "schließen", "löschen"]},
            {"noun": ["Straße", "Fehler", "Maß"]},
            ANY_PARTICIPLE,
        ],
        "pack_terms": [],
    },
    "es": {
        "words": ["se", "ha", "no", "año", "sí"],
        "terms": [
            {"verb": ["enviar", "añadir"], "with": "VerbForm=Fin,Part"},
            {"noun": ["versión", "luz"]},
            ANY_PARTICIPLE,
        ],
        "pack_terms": [],
    },
    "fi": {
        "words": ["on", "ei", "päällä", "nyt"],
        "terms": [
            {"verb": ["lähettää", "poistaa"], "with": "Tense=Past"},
            {"name": ["X"], "with": "Case=Nom,Ine"},
            {"verb": "<any>", "with": "VerbForm=Fin Voice=Pass Tense=Past"},
        ],
        "pack_terms": [],
    },
}
MARKS = ["?", ":", "-", "'", "🎉", "¿", r"\(", '"']
VETO_KINDS = ["followed_by", "followed_by", "preceded_by", "earlier_in_clause", "later_in_clause", "in_gap", "inside"]
# For each language: a term that inflects, features to narrow it by, and a feature in which it can agree with itself.
INFLECTING = {
    "tr": ({"verb": ["silmek"], "with": "VerbForm=Fin Tense=Past Evident=Fh"}, "Person=3 Polarity!=Neg", "Polarity"),
    "en": ({"verb": ["turn off", "add"]}, "Tense!=Past", "Tense"),
    "de": ({"verb": ["anlegen", "löschen"]}, "VerbForm=Fin", "Number"),
    "es": ({"noun": ["versión", "luz"]}, "Number=Plur", "Number"),
    "fi": ({"name": ["X"], "with": "Case=Nom,Ine,Gen"}, "Case!=Gen", "Case"),
    "el": ({"noun": ["δρόμος", "λόγος"]}, "Case=Nom", "Case"),
    "he": ({"noun": ["ספר", "שיר"]}, "Number=Plur", "Number"),
    "xd": ({"verb": ["भेजना", "जोड़ना"]}, "Aspect=Perf", "Aspect"),
    "xu": ({"verb": ["送信する", "送する"]}, "Tense!=Past", "Tense"),
    "xr": ({"noun": ["파일", "서울"]}, "Case=Acc", "Case"),
}


def random_spec(chance, vocabularies=VOCABULARY):
    """The text of a pattern file (JSON is YAML). Now and then it is one that the compiler rightly refuses."""
    language = chance.choice(["tr", "tr"] * ("tr" in vocabularies) + [*vocabularies])
    vocabulary = vocabularies[language]
    terms = {f"t{number}": term for number, term in enumerate(chance.sample(vocabulary["terms"], 2))}
    words = chance.sample(vocabulary["words"], 4)
    tokens = words * 2 + [f"<{name}>" for name in terms] * 2 + ["<word>", "<number>", "<link>", chance.choice(MARKS)]
    lines = [{"name": f"n{number}", "phrases": [_line(tokens, chance)]} for number in range(chance.randint(1, 4))]
    if chance.random() < 0.4 and language in INFLECTING:
        lines.insert(chance.randint(0, len(lines)), _line_with_grammar(language, terms, tokens, chance))
    veto_tokens = words * 2 + [f"<{name}>" for name in vocabulary.get("pack_terms", ())] * 4 + tokens[-5:]
    vetoes = {f"v{number}": _veto(veto_tokens, lines, chance) for number in range(chance.randint(0, 4))}
    if chance.random() < 0.25:  # Few random lines have a gap, so `in_gap` gets a line of its own.
        lines.append({"name": "gapped", "phrases": [f"{chance.choice(tokens)} ...3 {_phrase(tokens, chance, 1)}"]})
        vetoes["in-gap"] = {"in_gap": [_phrase(veto_tokens, chance, 1), chance.choice(veto_tokens)]}
    spec = {"language": language, "about": "Random.", "terms": terms, "match": lines, "unless": vetoes}
    is_ascii = chance.random() < 0.3 and language in VOCABULARY
    return json.dumps(spec | ({"spelling": ["ascii"]} if is_ascii else {}), ensure_ascii=False, indent=1)


def _line_with_grammar(language, terms, tokens, chance):
    """It adds the terms that it needs: one inside another, and one with an excepted term."""
    term, features, agree = INFLECTING[language]
    word_class = next(iter(term))
    terms["inner"] = term
    terms["outer"] = term | {word_class: ["<inner>"], "except": ["<homographs>", "<word-list>"], "data": {"key": "1"}}
    terms["word-list"] = {"phrases": [tokens[0], term[word_class][-1]]}
    between = chance.choice(["", "...2", f"[{tokens[0]}]"])
    line = chance.choice(
        [
            {"phrases": [f"<outer {features}> {between} {chance.choice(tokens)}"]},
            {"phrases": [f"<inner> {between} <outer>", "<outer> [<inner>]"], "agree": agree},
            {"phrases": [f"<inner object={chance.choice(['word-list', 't0', 'number'])}>"]},
        ]
    )
    return {"name": "grammar", **line}


def _line(tokens, chance):
    start = chance.choice([""] * 7 + ["<clause-start> ", "<clause-start> ...1 ", f"(<clause-start>|{tokens[0]}) "])
    return start + _phrase(tokens, chance) + chance.choice([""] * 6 + [" <clause-end>", " ...1 <clause-end>"])


def _phrase(tokens, chance, depth=0):
    parts = [chance.choice(tokens)]
    for _ in range(chance.choice([0, 0, 1, 1, 2]) if depth < 2 else 0):
        inner = _phrase(tokens, chance, depth + 1)
        part = chance.choice([inner, f"[{inner}]", f"({inner}|{_phrase(tokens, chance, depth + 1)})"])
        gap = [f"...{chance.randint(1, 3)}"] if chance.random() < 0.25 and not part.startswith("[") else []
        parts = [*parts, *gap, part] if chance.random() < 0.7 else [part, *gap, *parts]
    return " ".join(parts)


def _veto(tokens, lines, chance):
    kind = chance.choice(VETO_KINDS)
    shapes = {
        "followed_by": ["{}", "{}", "...2 {}", "{} <clause-end>", "<clause-end>"],
        "preceded_by": ["{}", "{}", "{} ...2", "<clause-start> {}", "<clause-start>"],
        "earlier_in_clause": ["{}", "{}", "<clause-start> {}"],
        "later_in_clause": ["{}", "{}", "{} <clause-end>"],
        "in_gap": ["{}", "{}", "{} <clause-end>"],
    }
    if kind == "inside":
        veto = {kind: chance.sample(["quotes", "code", "brackets"], chance.randint(1, 2))}
    else:
        veto = {
            kind: [chance.choice(shapes[kind]).format(_phrase(tokens, chance, 1)) for _ in range(chance.randint(1, 2))]
        }
    return veto | ({"lines": [chance.choice(lines)["name"]]} if chance.random() < 0.3 else {})
