# A pack is split over files and may extend another, so no key is required, and `none` may stand for any value.
pack:
  title: morphrex language pack
  description: How one language writes and builds its words. The files of a pack's folder are merged key by key.
  type: object
  additionalProperties: false
  properties:
    format: {$ref: "#/definitions/format"}
    language: {$ref: "#/definitions/language"}
    name: {description: The language's name for people., type: string}
    extends:
      description: A pack to start from. Mappings merge, any other value replaces the parent's, and none removes it.
      allOf: [$ref: "#/definitions/language"]
    analyser: {description: A second opinion for `morphrex audit`., type: string}
    dictionary:
      description: An outside source of lexicon entries. With one, an unknown word gets a notice.
      <<: &mapping {type: [object, string, "null"], pattern: ^none$}
      additionalProperties: false
      properties:
        source: {description: The dictionary's name., type: string}
        flags:
          description: The pack's flags for the dictionary's attributes.
          allOf: [$ref: "#/definitions/named-texts"]
    writing: {$ref: "#/definitions/writing"}
    decomposed:
      description: >-
        yes when the rules see the parts of letters, such as the jamo of a syllable. A mapping says so too, and gives
        characters that the pack types for some of the parts.
      type: [string, boolean, object]
      additionalProperties: {type: string}
    sounds:
      description: Named sets of letters and earlier sounds; -x takes away. Letter is the alphabet.
      allOf: [$ref: "#/definitions/named-texts"]
    archiphonemes:
      description: >-
        Capitals in suffixes. Each outcome lists the letters that it follows, or says otherwise; look_at names the
        sound to look back to.
      allOf: [$ref: "#/definitions/named-mappings"]
    flags:
      description: Facts about a stem or a suffix, each with what it means.
      allOf: [$ref: "#/definitions/named-texts"]
    lasting_flags:
      description: The flags that stay to the end of the word. Others are seen by the next suffix only.
      allOf: [$ref: "#/definitions/texts"]
    joins:
      description: Rules that rewrite a stem or suffix by what follows, as SHAPE -> RESULT before Sound if flag.
      allOf: [$ref: "#/definitions/texts"]
    slots:
      description: Places in a word, each with its affixes by name, as -n after Vowel; -Il Voice=Pass +flag. A prefix is re-.
      allOf: [$ref: "#/definitions/named-mappings"]
    sequences:
      description: Named alternatives, one a line, of slots and other sequences. None may contain itself.
      allOf: [$ref: "#/definitions/named-texts"]
    defaults:
      description: Features that a reading gets when no affix has set them, as Mood=Ind if VerbForm=Fin.
      allOf: [$ref: "#/definitions/texts"]
    changes:
      description: Named lists of rules, as SHAPE -> RESULT, that make stems. The first rule that fits applies.
      allOf: [$ref: "#/definitions/named-texts"]
    wildcards:
      description: Signs that stand for a run of letters in the shapes of <any> and in lemmas.
      <<: *mapping
      propertyNames: {maxLength: 1}
      additionalProperties: {$ref: "#/definitions/wildcard"}
    classes:
      description: Word classes. A class's name is the key under which a term lists its words.
      <<: *mapping
      additionalProperties: {$ref: "#/definitions/word-class"}
    lexicon: {$ref: "#/definitions/lexicon"}
    irregular:
      description: By class and lemma, lines of whole forms and their features. They replace the regular readings.
      allOf: [$ref: "#/definitions/named-mappings"]
    homographs:
      description: Real forms that are nearly always another word, by word class or under all. They make <homographs>.
      anyOf: [$ref: "#/definitions/texts", {type: object, additionalProperties: {$ref: "#/definitions/texts"}}]
    terms:
      description: Terms that every pattern of the language can use.
      <<: *mapping
      additionalProperties:
        anyOf: [$ref: "#/definitions/term", const: none]
    examples:
      description: By class, forms that must and must not be built. `morphrex check` holds the pack to them.
      <<: *mapping
      additionalProperties:
        <<: *mapping
        additionalProperties: false
        properties:
          good:
            description: "Forms that must be built, as lemma: form form Feature=Value."
            allOf: [$ref: "#/definitions/texts"]
          bad:
            description: Forms that must not be built, or not with those features.
            allOf: [$ref: "#/definitions/texts"]
named-texts:
  <<: *mapping
  additionalProperties: {$ref: "#/definitions/texts"}
named-mappings:
  <<: *mapping
  additionalProperties: {$ref: "#/definitions/named-texts"}
yes-or-no:
  enum: ["yes", "no", none]
whole-number:
  type: [integer, string]
  minimum: 0
  pattern: ^([0-9]+|none)$

writing:
  description: Letters, capitals, variant spellings and punctuation.
  <<: *mapping
  additionalProperties: false
  properties:
    alphabet:
      description: The small letters, ranges such as a-z, or scripts such as Han, with blanks between them.
      allOf: [$ref: "#/definitions/texts"]
    capitals:
      description: A letter's capital, where Unicode's default is wrong or is not one letter.
      allOf: [$ref: "#/definitions/named-texts"]
    also_written:
      description: Other ways to write a letter, accepted everywhere.
      allOf: [$ref: "#/definitions/named-texts"]
    in_stems:
      description: Other ways to write a letter, accepted in stems and literal words but not in suffixes.
      allOf: [$ref: "#/definitions/named-texts"]
    in_foreign_names:
      description: Other ways to write a letter, accepted in names typed in ASCII.
      allOf: [$ref: "#/definitions/named-texts"]
    spellings:
      description: Named sets of variants, accepted when a pattern lists the name under 'spelling'.
      allOf: [$ref: "#/definitions/named-mappings"]
    optional_marks:
      description: Marks that a text may add after any letter, or leave out.
      allOf: [$ref: "#/definitions/texts"]
    marks_after:
      description: The only letters that take an optional mark, and then one at most.
      allOf: [$ref: "#/definitions/texts"]
    capitals_drop_accents:
      description: yes if a capital may be written without its accent.
      allOf: [$ref: "#/definitions/yes-or-no"]
    digits:
      description: The digits of <number>, besides 0-9.
      allOf: [$ref: "#/definitions/texts"]
    number_marks:
      description: What else may stand between the digits of <number>.
      allOf: [$ref: "#/definitions/texts"]
    word_runs:
      description: Letters of which a run is a word, whatever other letters or digits stand beside it.
      allOf: [$ref: "#/definitions/texts"]
    unspaced:
      description: Letters that are written with no spaces between words.
      type: object
      additionalProperties: false
      required: [letters]
      properties:
        letters:
          description: A word may begin or end at any of these.
          allOf: [$ref: "#/definitions/texts"]
        longest_word:
          description: The most letters that <word> takes.
          allOf: [$ref: "#/definitions/whole-number"]
        gap_word:
          description: How many letters count as one word in a gap.
          allOf: [$ref: "#/definitions/whole-number"]
    clause_marks:
      description: The marks that end a clause, with blanks between them.
      allOf: [$ref: "#/definitions/texts"]
    quotes:
      description: Pairs of an opening and a closing quotation mark.
      allOf: [$ref: "#/definitions/texts"]
    link_endings:
      description: Domain endings for <link>, besides the international ones.
      allOf: [$ref: "#/definitions/texts"]
wildcard:
  <<: *mapping
  additionalProperties: false
  properties:
    letters:
      description: The letters and sounds that it stands for.
      allOf: [$ref: "#/definitions/texts"]
    like: {description: 'A shape that each of its letters has, which sees their parts if the rules do.', type: string}
    fewest:
      description: The shortest run.
      allOf: [$ref: "#/definitions/whole-number"]
    most:
      description: The longest run, up to 60.
      allOf: [$ref: "#/definitions/whole-number"]

word-class:
  <<: *mapping
  additionalProperties: false
  properties:
    dictionary_form: {description: A shape that every dictionary form has., type: string}
    other_forms:
      description: What becomes of a lemma without that shape. It is refused, or it gets a warning and the regular rules.
      enum: [refuse, warn]
    example:
      description: A dictionary form, for hints and for `morphrex init`.
      allOf: [$ref: "#/definitions/text"]
    keeps_case:
      description: yes for names; then the rules see the capitals too.
      allOf: [$ref: "#/definitions/yes-or-no"]
    infer:
      description: Groups of rules that give a lemma its flags. In each group the first rule that fits applies.
      allOf: [$ref: "#/definitions/named-texts"]
    stems:
      description: Each stem as a source (lemma, none, or a stem above) and then changes, in order.
      allOf: [$ref: "#/definitions/named-texts"]
    sounds_like:
      description: Changes that give a stem's pronunciation, which suffixes then follow.
      allOf: [$ref: "#/definitions/texts"]
    words:
      description: One line for each way to build a word. Any prefixes, a stem, then slots and sequences, then features.
      allOf: [$ref: "#/definitions/texts"]
    compounds:
      description: Ways to split a lemma that is not listed, tried in order. It inflects as its base does.
      <<: *mapping
      additionalProperties: {$ref: "#/definitions/compound"}
    apart: {$ref: "#/definitions/apart"}
    any: {$ref: "#/definitions/open-stems"}
compound:
  <<: *mapping
  additionalProperties: false
  properties:
    split: {description: "A shape that covers the lemma, with the named groups head, base and tail.", type: string}
    changes:
      description: Changes that turn the base into a dictionary form.
      allOf: [$ref: "#/definitions/texts"]
    flags:
      description: Flags that the compound gets.
      allOf: [$ref: "#/definitions/texts"]
    base:
      description: Whether the base must be listed, may be any word, or is the longest listed word at the end.
      enum: [listed, any, longest, none]
      default: listed
apart:
  description: The forms in which a compound's particle follows as a word of its own.
  <<: *mapping
  additionalProperties: false
  properties:
    when:
      description: The flags of the compounds whose head can stand apart.
      allOf: [$ref: "#/definitions/texts"]
    with:
      description: Features that such a form must have.
      allOf: [$ref: "#/definitions/texts"]
    without:
      description: Features that it may not have.
      allOf: [$ref: "#/definitions/texts"]
    always:
      description: Features of the forms that are never written joined.
      allOf: [$ref: "#/definitions/texts"]
    gap:
      description: The most words between the two parts.
      allOf: [$ref: "#/definitions/whole-number"]
    ends_clause:
      description: Whether the particle must end its clause.
      allOf: [$ref: "#/definitions/yes-or-no"]
open-stems:
  description: What <any> stands for in this class.
  <<: *mapping
  additionalProperties: false
  properties:
    shapes:
      description: Dictionary forms with wildcards, one a line. Choose those that do not end as an affix does.
      allOf: [$ref: "#/definitions/texts"]
    listed:
      description: Real lemmas that no shape covers. <lexicon> stands for all of the class's lexicon.
      allOf: [$ref: "#/definitions/texts"]
    not_words:
      description: Words that only look inflected.
      allOf: [$ref: "#/definitions/texts"]
