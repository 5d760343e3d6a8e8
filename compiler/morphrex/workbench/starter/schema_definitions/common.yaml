# The files of this folder are merged, and ../schemas.py cuts one JSON Schema from them for each kind of file.
# In draft 7 a $ref hides the keys beside it, so a described value wraps its $ref in allOf.

# morphrex reads every value as text, while an editor takes true, 1.10 and null for other things.
text:
  type: [string, number, boolean, "null"]
texts:
  type: [string, number, boolean, array, "null"]
  items: {$ref: "#/definitions/text"}
  errorMessage: Write a text, a list of texts, or a block (|). Put a text that starts with [ or ends in a colon in quotes.
format:
  description: The version of the file format.
  enum: [1, "1"]
language:
  description: The code of a language pack, which is the name of its folder under patterns/languages/.
  type: [string, boolean]

terms:
  description: Named sets of word forms or of phrases. A phrase refers to one as <name>.
  type: [object, "null"]
  propertyNames:
    pattern: '^[^<>\s]+$'
    not: {enum: [word, number, link, clause-start, clause-end, any]}
  additionalProperties: {$ref: "#/definitions/term"}
term:
  type: [object, string]
  pattern: ^none$
  minProperties: 1
  properties:
    verb: &lemmas
      description: Dictionary forms of this word class. <any> stands for every stem, listed or not, and <term> for a term's lemmas.
      allOf: [$ref: "#/definitions/texts"]
    noun: *lemmas
    name: *lemmas
    adjective: *lemmas
    with:
      description: >-
        Features that a reading must all have, such as VerbForm=Fin Tense=Past,Fut. A comma means "or"; a list means
        any one of its lines.
      allOf: [$ref: "#/definitions/features"]
    without:
      description: Features of which a reading may have none, such as Polarity=Neg Mood=Cnd.
      allOf: [$ref: "#/definitions/features"]
    except:
      description: >-
        Lemmas, single forms, <term> or <homographs> to take out. With <any>, a word that could be a lemma goes with
        all its forms.
      allOf: [$ref: "#/definitions/texts"]
    except_forms:
      description: Single forms to take out, even those that are spelled like a lemma.
      allOf: [$ref: "#/definitions/texts"]
    suffixes:
      description: For names. lenient passes any allomorph after the apostrophe; strict follows the pronunciation.
      enum: [lenient, strict]
      default: lenient
    case:
      description: With exact, the stem or the words of the phrases must have the capitals that you typed.
      enum: [any, exact]
      default: any
    phrases:
      description: In place of lemmas, a list of phrases. The first that fits is taken.
      allOf: [$ref: "#/definitions/texts"]
    agrees:
      description: When the term opens a followed_by veto, it counts only if its first vowel agrees with the match.
      type: object
      required: [in, across]
      additionalProperties: false
      properties:
        in: {description: The archiphoneme whose value the vowel must be., type: string}
        across: {description: The sound of the letters that may follow the deciding vowel., type: string}
    data:
      description: Text by key, which each match of the term reports.
      type: [object, "null"]
      additionalProperties: {$ref: "#/definitions/text"}
    homographs:
      description: With keep, there is no notice that the term takes a form that is nearly always another word.
      enum: [notice, keep]
      default: notice
    add:
      description: "Lemmas or phrases to add to an inherited term. For one of several word classes: {verb: [triage]}."
      anyOf: [$ref: "#/definitions/texts", {type: object, additionalProperties: *lemmas}]
    remove:
      description: Lemmas or phrases to take out of an inherited term.
      allOf: [$ref: "#/definitions/texts"]
  # Any other word class of the pack.
  additionalProperties: *lemmas
  dependencies:
    phrases:
      propertyNames: {enum: [phrases, case, data]}
    add: &change
      propertyNames: {enum: [add, remove]}
    remove: *change
features:
  type: [string, array, "null"]
  pattern: &features '^\s*([^\s=]+=[^\s,]+(,[^\s,]+)*(\s+|$))*$'
  patternErrorMessage: Write Name=Value or Name=One,Other, with a blank and no comma between features.
  items: {type: string, pattern: *features}

lexicon:
  description: "By word class, what the rules cannot know of a word, as lemma: flag stem=one/other."
  type: [object, string, "null"]
  pattern: ^none$
  additionalProperties:
    description: A block (|) with one entry a line, a mapping of such blocks, or a mapping from lemma to entry.
    type: [string, array, object, "null"]
    items: {$ref: "#/definitions/text"}
    additionalProperties: {$ref: "#/definitions/texts"}
