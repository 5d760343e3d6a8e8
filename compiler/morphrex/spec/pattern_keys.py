"""The keys of a pattern file, of a file of shared terms, and of a term."""

from __future__ import annotations

from dataclasses import replace

from morphrex.spec.keys import FORMAT_SHAPE, LANGUAGE, STRING, TEXT, TEXTS, Key, Keys, Shape

BUILT_IN_TERMS = ("word", "number", "link", "clause-start", "clause-end")
ENCLOSURES = ("quotes", "code", "brackets")

_FEATURE_LINE = r"^\s*([^\s=]+=[^\s,]+(,[^\s,]+)*(\s+|$))*$"
_FEATURES = Shape(
    "features",
    {
        "type": ["string", "array", "null"],
        "pattern": _FEATURE_LINE,
        "patternErrorMessage": "Write Name=Value or Name=One,Other, with a blank and no comma between features.",
        "items": {"type": "string", "pattern": _FEATURE_LINE},
    },
)
TERMBASE_KEYS = Keys(
    "termbase",
    {
        "from": Key("A CSV or TSV file with one lemma a row, as a path from this file.", STRING, required=True),
        "column": Key("The column of the lemmas; by default, term. The other columns become their data.", TEXT),
    },
)
_WORDS = Shape("words", {"anyOf": [TEXTS, TERMBASE_KEYS, {"type": "array", "items": {"anyOf": [TEXT, TERMBASE_KEYS]}}]})
_LEMMAS = Key(
    "Dictionary forms of this word class. <any> stands for every stem, listed or not, and <term> for a term's lemmas.",
    _WORDS,
)

AGREES_KEYS = Keys(
    "agrees",
    {
        "in": Key("The archiphoneme whose value the vowel must be.", STRING, required=True),
        "across": Key("The sound of the letters that may follow the deciding vowel.", STRING, required=True),
    },
)
TERM_KEYS = Keys(
    "term",
    {
        "with": Key(
            'Features that a reading must all have, such as VerbForm=Fin Tense=Past,Fut. A comma means "or"; a list '
            "means any one of its lines.",
            _FEATURES,
        ),
        "without": Key("Features of which a reading may have none, such as Polarity=Neg Mood=Cnd.", _FEATURES),
        "except": Key(
            "Lemmas, single forms, <term> or <homographs> to take out. With <any>, a word that could be a lemma goes "
            "with all its forms.",
            _WORDS,
        ),
        "except_forms": Key("Single forms to take out, even those that are spelled like a lemma."),
        "suffixes": Key(
            "For names. lenient passes any allomorph after the apostrophe; strict follows the pronunciation.",
            choices=("lenient", "strict"),
        ),
        "case": Key(
            "With exact, the stem or the words of the phrases must have the capitals that you typed.",
            choices=("any", "exact"),
        ),
        "phrases": Key("In place of lemmas, a list of phrases. The first that fits is taken."),
        "agrees": Key(
            "When the term opens a followed_by veto, it counts only if its first vowel agrees with the match.",
            AGREES_KEYS,
        ),
        "data": Key(
            "Text by key, which each match of the term reports.",
            {"type": ["object", "null"], "additionalProperties": TEXT},
        ),
        "homographs": Key(
            "With keep, there is no notice that the term takes a form that is nearly always another word.",
            choices=("notice", "keep"),
        ),
        "partners": Key(
            "With yes, each lemma brings its partners from the pack, such as the verb of the other aspect.",
            choices=("no", "yes"),
        ),
        "lemma": Key(
            "With none, the term reports no lemma, so that a match's lemma is its verb and not an auxiliary.",
            choices=("report", "none"),
        ),
    },
)
"""Besides these, a term's keys are the word classes of its pack."""
PHRASE_TERM_KEYS = ("phrases", "case", "data")
CHANGE_KEYS = Keys(
    "term-change",
    {
        "add": Key(
            "Lemmas or phrases to add to an inherited term. For one of several word classes: {verb: [triage]}.",
            {"anyOf": [TEXTS, {"type": "object", "additionalProperties": _WORDS}]},
        ),
        "remove": Key("Lemmas or phrases to take out of an inherited term."),
    },
)

# An editor cannot know the pack, so it offers the usual word classes and accepts any other.
TERM = replace(
    TERM_KEYS,
    keys={**dict.fromkeys(("verb", "noun", "name", "adjective"), _LEMMAS), **TERM_KEYS.keys, **CHANGE_KEYS.keys},
    rules={
        "type": ["object", "string"],
        "pattern": "^none$",
        "minProperties": 1,
        "additionalProperties": _LEMMAS,
        "dependencies": {
            "phrases": {"propertyNames": {"enum": list(PHRASE_TERM_KEYS)}},
            **{key: {"propertyNames": {"enum": list(CHANGE_KEYS)}} for key in CHANGE_KEYS},
        },
    },
)
_TERMS = Shape(
    "terms",
    {
        "description": "Named sets of word forms or of phrases. A phrase refers to one as <name>.",
        "type": ["object", "null"],
        "propertyNames": {"pattern": r"^[^<>\s]+$", "not": {"enum": [*BUILT_IN_TERMS, "any"]}},
        "additionalProperties": TERM,
    },
)
LEXICON = Shape(
    "lexicon",
    {
        "description": "By word class, what the rules cannot know of a word, as lemma: flag stem=one/other.",
        "type": ["object", "string", "null"],
        "pattern": "^none$",
        "additionalProperties": {
            "description": "A block (|) with one entry a line, a mapping of such blocks, or a mapping from lemma to "
            "entry.",
            "type": ["string", "array", "object", "null"],
            "items": TEXT,
            "additionalProperties": TEXTS,
        },
    },
)

NAMED_LINE_KEYS = Keys(
    "match-line",
    {
        "name": Key("What a veto calls these phrases under 'lines'.", TEXT, required=True, unless="agree"),
        "phrases": Key("One phrase a line.", required=True),
        "agree": Key("Names of features, such as Case Number. The terms of the line must share a value of each."),
    },
    rules={"type": ["string", "number", "boolean", "object"]},
)

_ENCLOSURE = {"pattern": rf"^([\s,]*({'|'.join(ENCLOSURES)}|inline[-_ ]code))+[\s,]*$", "examples": list(ENCLOSURES)}
VETO_KINDS = {
    "followed_by": Key(
        "Drops a match when one of these phrases comes directly after it. A phrase may start with a gap."
    ),
    "preceded_by": Key(
        "Drops a match when one of these phrases comes directly before it. A phrase may end with a gap."
    ),
    "earlier_in_clause": Key("Drops a match when one of these phrases ends earlier in its clause."),
    "later_in_clause": Key(
        "Drops a match when one of these phrases starts later in its clause. Its closing mark counts too."
    ),
    "in_gap": Key("Drops a match when one of these phrases starts in one of its gaps."),
    "inside": Key(
        "Drops a match that stands in quotes, inline code or round brackets.",
        {"type": ["string", "array"], **_ENCLOSURE, "items": {"type": "string", **_ENCLOSURE}},
    ),
}
VETO_KEYS = Keys(
    "veto",
    {
        **VETO_KINDS,
        "because": Key("Why, in a sentence. `morphrex explain` shows it.", TEXT),
        "lines": Key("The names of the match lines that the veto is limited to."),
    },
    rules={"oneOf": [{"required": [kind]} for kind in VETO_KINDS]},
)

PATTERN_KEYS = Keys(
    "pattern",
    {
        "format": Key("", FORMAT_SHAPE),
        "extends": Key(
            "A pattern's name, or a path from this file. Terms, vetoes and named lines merge by name, none removes "
            "one, and new lines come first.",
            STRING,
        ),
        "language": Key("", LANGUAGE, required=True, unless="extends"),
        "about": Key(
            "What a match means, in a sentence. It is shown in reports and in exported code.",
            TEXT,
            required=True,
            unless="extends",
        ),
        "status": Key(
            "A draft's failed expectations are shown but do not block. A divergence always blocks.",
            choices=("stable", "draft"),
        ),
        "spelling": Key(
            "Variant spellings of the pack to accept too, such as ascii for letters typed without their marks.",
            {"allOf": [TEXTS], "examples": [["ascii"]]},
        ),
        "use": Key("Files of shared terms. NAME is shared/NAME.yaml, beside the pattern or under patterns/LANGUAGE/."),
        "lexicon": Key("", LEXICON),
        "terms": Key("", _TERMS),
        "match": Key(
            "One phrase a line: words, <term>, [optional], (this|that), ...3 for up to three words, punctuation, "
            "<word>, <number>, <link>, <clause-start> and <clause-end>. At one position the first line that fits "
            "wins.",
            {"anyOf": [NAMED_LINE_KEYS, {"type": "array", "minItems": 1, "items": NAMED_LINE_KEYS}]},
            required=True,
            unless="extends",
        ),
        "unless": Key(
            "Vetoes, by name. Each drops a match because of what stands near it, and needs a false positive.",
            {"type": ["object", "null"], "additionalProperties": {"anyOf": [VETO_KEYS, {"const": "none"}]}},
        ),
        "true_positives": Key(
            "Texts that must match, one a line, with [[ ]] around each expected match. \\n is a line break."
        ),
        "false_positives": Key("Texts that come close and must not match, one a line."),
        "known_misses": Key(
            "Texts that should match and do not. One that starts to match fails the check until it is moved."
        ),
        "known_false_alarms": Key(
            "Texts that match and should not. One that stops matching fails the check until it is moved."
        ),
    },
    rules={
        "title": "morphrex pattern",
        "description": "Which words to find, in which forms and in what context, with examples that hold it to that.",
    },
)
SHARED_KEYS = Keys(
    "shared",
    {
        "format": Key("", FORMAT_SHAPE),
        "about": Key("What the terms are for.", TEXT),
        "terms": Key("", _TERMS),
        "lexicon": Key("", LEXICON),
    },
    rules={
        "title": "morphrex shared terms",
        "description": "Terms and lexicon entries that patterns bring in with use: [NAME].",
    },
)
