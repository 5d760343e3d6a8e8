"""The keys of a language pack."""

from __future__ import annotations

from morphrex.spec.keys import FORMAT_SHAPE, LANGUAGE, NO_OR_YES, STRING, TEXT, TEXTS, Key, Keys, Schema, Shape
from morphrex.spec.pattern_keys import LEXICON, TERM


def _named(value: Shape | Keys | Schema) -> Schema:
    """A mapping whose keys the author chooses."""
    return {"type": ["object", "string", "null"], "pattern": "^none$", "additionalProperties": value}


_NAMED_TEXTS = Shape("named-texts", _named(TEXTS))
_NAMED_MAPPINGS = Shape("named-mappings", _named(_NAMED_TEXTS))
_WHOLE_NUMBER = Shape("whole-number", {"type": ["integer", "string"], "minimum": 0, "pattern": "^([0-9]+|none)$"})

UNSPACED_KEYS = Keys(
    "unspaced",
    {
        "letters": Key("A word may begin or end at any of these.", required=True),
        "longest_word": Key("The most letters that <word> takes.", _WHOLE_NUMBER),
        "gap_word": Key("How many letters count as one word in a gap.", _WHOLE_NUMBER),
    },
    is_layered=True,
)
WRITING_KEYS = Keys(
    "writing",
    {
        "alphabet": Key(
            "The small letters, ranges such as a-z, or scripts such as Han, with blanks between them.", required=True
        ),
        "capitals": Key("A letter's capital, where Unicode's default is wrong or is not one letter.", _NAMED_TEXTS),
        "also_written": Key("Other ways to write a letter, accepted everywhere.", _NAMED_TEXTS),
        "in_stems": Key(
            "Other ways to write a letter, accepted in stems and literal words but not in suffixes.", _NAMED_TEXTS
        ),
        "in_foreign_names": Key("Other ways to write a letter, accepted in names typed in ASCII.", _NAMED_TEXTS),
        "spellings": Key(
            "Named sets of variants, accepted when a pattern lists the name under 'spelling'.", _NAMED_MAPPINGS
        ),
        "optional_marks": Key("Marks that a text may add after any letter, or leave out."),
        "marks_after": Key("The only letters that take an optional mark, and then one at most."),
        "capitals_drop_accents": Key("yes if a capital may be written without its accent.", choices=NO_OR_YES),
        "digits": Key("The digits of <number>, besides 0-9."),
        "number_marks": Key("What else may stand between the digits of <number>."),
        "word_runs": Key("Letters of which a run is a word, whatever other letters or digits stand beside it."),
        "unspaced": Key("Letters that are written with no spaces between words.", UNSPACED_KEYS),
        "clause_marks": Key("The marks that end a clause, with blanks between them."),
        "quotes": Key("Pairs of an opening and a closing quotation mark."),
        "link_endings": Key("Domain endings for <link>, besides the international ones."),
        "common_words": Key("The commonest words, by which a text is told to be in this language."),
        "firm_marks": Key("Marks that end a clause even directly before a letter."),
        "same_marks": Key("Other forms of a mark, which count as it in phrases too.", _NAMED_TEXTS),
        "abbreviations": Key("Words whose full stops end no clause."),
        "final_abbreviations": Key("Words whose full stop ends no clause before a small letter."),
        "ordinal_stop": Key("yes if the stop after a number ends no clause before a small letter.", choices=NO_OR_YES),
        "before_ordinals": Key("Words after which such a stop ends no clause before a capital either."),
        "list_conjunctions": Key("A comma ends no clause if a few one-word items lead to one of these words."),
        "serial_comma": Key("yes if the last comma of a, b, or c ends no clause.", choices=NO_OR_YES),
        "clause_openers": Key("Phrases before which a clause ends, one a line."),
    },
    is_layered=True,
)

COMPOUND_KEYS = Keys(
    "compound",
    {
        "split": Key(
            "A shape that covers the lemma, with the named groups head, base and tail.", STRING, required=True
        ),
        "changes": Key("Changes that turn the base into a dictionary form."),
        "flags": Key("Flags that the compound gets."),
        "base": Key(
            "Whether the base must be listed, may be any word, or is the longest listed word at the end.",
            choices=("listed", "any", "longest"),
        ),
    },
    is_layered=True,
)
SEVERAL_WORDS_KEYS = Keys(
    "several-words",
    {
        "head": Key(
            "Which of the possible words before a link is the head. With always last, that is no guess.",
            choices=("last", "first", "always last"),
        ),
        "not_head": Key("The shape of a word that is not the head.", STRING),
        "links": Key("The shape of a word, such as a preposition, from which on nothing inflects.", STRING),
        "agree": Key("The features in which a modifier agrees with the head, such as Case Number."),
        "agreeing": Key("By word class, rules that turn an agreeing word, as typed, into its lemma.", _NAMED_TEXTS),
        "maybe_agreeing": Key("The same for words that may also stay as they are.", _NAMED_TEXTS),
        "agree_past_links": Key("Whether a modifier after a link and its word may agree too.", choices=NO_OR_YES),
    },
    is_layered=True,
)
APART_KEYS = Keys(
    "apart",
    {
        "when": Key("The flags of the compounds whose head can stand apart."),
        "with": Key("Features that such a form must have."),
        "without": Key("Features that it may not have."),
        "always": Key("Features of the forms that are never written joined."),
        "gap": Key("The most words between the two parts.", _WHOLE_NUMBER),
        "ends_clause": Key("Whether the particle must end its clause.", choices=NO_OR_YES),
    },
    is_layered=True,
)
ANY_KEYS = Keys(
    "open-stems",
    {
        "shapes": Key("Dictionary forms with wildcards, one a line. Choose those that do not end as an affix does."),
        "listed": Key(
            "Real lemmas that no shape covers. <lexicon> stands for all of the class's lexicon, and <irregular> for "
            "its entries that state something."
        ),
        "not_words": Key("Words that only look inflected."),
    },
    is_layered=True,
)
PARTNERS_KEYS = Keys(
    "partners",
    {
        "pairs": Key("Two lemmas with / between them, and blanks between the pairs."),
        "shared_endings": Key("Endings that both lemmas of a pair may take, such as a reflexive one."),
    },
    is_layered=True,
)
CLASS_KEYS = Keys(
    "word-class",
    {
        "dictionary_form": Key("A shape that every dictionary form has.", STRING),
        "other_forms": Key(
            "What becomes of a lemma without that shape. It is refused, or it gets a warning and the regular rules.",
            choices=("refuse", "warn"),
        ),
        "example": Key("A dictionary form, for hints and for `morphrex init`.", TEXT),
        "keeps_case": Key("yes for names; then the rules see the capitals too.", choices=NO_OR_YES),
        "infer": Key(
            "Groups of rules that give a lemma its flags. In each group the first rule that fits applies.", _NAMED_TEXTS
        ),
        "stems": Key("Each stem as a source (lemma, none, or a stem above) and then changes, in order.", _NAMED_TEXTS),
        "derived_from": Key("Rules that turn a regular derivation into its base. With a known base it gets no notice."),
        "sounds_like": Key("Changes that give a stem's pronunciation, which suffixes then follow."),
        "words": Key(
            "One line for each way to build a word. Any prefixes, a stem, then slots and sequences, then features.",
            required=True,
        ),
        "compounds": Key(
            "Ways to split a lemma that is not listed, tried in order. It inflects as its base does.",
            _named(COMPOUND_KEYS),
        ),
        "several_words": Key("Where the head of such a lemma is, and what agrees with it.", SEVERAL_WORDS_KEYS),
        "apart": Key("The forms in which a compound's particle follows as a word of its own.", APART_KEYS),
        "partners": Key("Lemmas that a term with `partners: yes` takes together.", PARTNERS_KEYS),
        "any": Key("What <any> stands for in this class.", ANY_KEYS),
    },
    is_layered=True,
)

DICTIONARY_KEYS = Keys(
    "dictionary",
    {
        "source": Key("The dictionary's name.", STRING),
        "flags": Key("The pack's flags for the dictionary's attributes.", _NAMED_TEXTS),
    },
    is_layered=True,
)
WILDCARD_KEYS = Keys(
    "wildcard",
    {
        "letters": Key("The letters and sounds that it stands for.", required=True),
        "like": Key("A shape that each of its letters has, which sees their parts if the rules do.", STRING),
        "fewest": Key("The shortest run.", _WHOLE_NUMBER),
        "most": Key("The longest run, up to 60.", _WHOLE_NUMBER, required=True),
    },
    is_layered=True,
)
EXAMPLE_KEYS = Keys(
    "examples",
    {
        "good": Key("Forms that must be built, as lemma: form form Feature=Value."),
        "bad": Key("Forms that must not be built, or not with those features."),
    },
    is_layered=True,
)
PACK_KEYS = Keys(
    "pack",
    {
        "format": Key("", FORMAT_SHAPE),
        "language": Key("", LANGUAGE, required=True),
        "name": Key("The language's name for people.", STRING),
        "extends": Key(
            "A pack to start from. Mappings merge, any other value replaces the parent's, and none removes it.",
            LANGUAGE,
        ),
        "analyser": Key("A second opinion for `morphrex audit`.", STRING),
        "dictionary": Key(
            "An outside source of lexicon entries. With one, an unknown word gets a notice.", DICTIONARY_KEYS
        ),
        "writing": Key("Letters, capitals, variant spellings and punctuation.", WRITING_KEYS, required=True),
        "decomposed": Key(
            "yes when the rules see the parts of letters, such as the jamo of a syllable. A mapping says so too, and "
            "gives characters that the pack types for some of the parts.",
            {"type": ["string", "boolean", "object"], "additionalProperties": STRING},
        ),
        "sounds": Key("Named sets of letters and earlier sounds; -x takes away. Letter is the alphabet.", _NAMED_TEXTS),
        "archiphonemes": Key(
            "Capitals in suffixes. Each outcome lists the letters that it follows, or says otherwise; look_at names "
            "the sound to look back to.",
            _NAMED_MAPPINGS,
        ),
        "flags": Key("Facts about a stem or a suffix, each with what it means.", _NAMED_TEXTS),
        "lasting_flags": Key("The flags that stay to the end of the word. Others are seen by the next suffix only."),
        "joins": Key("Rules that rewrite a stem or suffix by what follows, as SHAPE -> RESULT before Sound if flag."),
        "slots": Key(
            "Places in a word, each with its affixes by name, as -n after Vowel; -Il Voice=Pass +flag. A prefix is "
            "re-.",
            _NAMED_MAPPINGS,
        ),
        "sequences": Key(
            "Named alternatives, one a line, of slots and other sequences. None may contain itself.", _NAMED_TEXTS
        ),
        "defaults": Key("Features that a reading gets when no affix has set them, as Mood=Ind if VerbForm=Fin."),
        "changes": Key(
            "Named lists of rules, as SHAPE -> RESULT, that make stems. The first rule that fits applies.", _NAMED_TEXTS
        ),
        "wildcards": Key(
            "Signs that stand for a run of letters in the shapes of <any> and in lemmas.",
            {**_named(WILDCARD_KEYS), "propertyNames": {"maxLength": 1}},
        ),
        "classes": Key(
            "Word classes. A class's name is the key under which a term lists its words.",
            _named(CLASS_KEYS),
            required=True,
        ),
        "lexicon": Key("", LEXICON),
        "irregular": Key(
            "By class and lemma, lines of whole forms and their features. They replace the regular readings.",
            _NAMED_MAPPINGS,
        ),
        "homographs": Key(
            "Real forms that are nearly always another word, by word class or under all. They make <homographs>.",
            {"anyOf": [TEXTS, _NAMED_TEXTS]},
        ),
        "terms": Key("Terms that every pattern of the language can use.", _named(TERM)),
        "examples": Key(
            "By class, forms that must and must not be built. `morphrex check` holds the pack to them.",
            _named(EXAMPLE_KEYS),
        ),
    },
    is_layered=True,
    rules={
        "title": "morphrex language pack",
        "description": "How one language writes and builds its words. The files of a pack's folder are merged key by "
        "key.",
        "type": "object",
    },
)
