pattern:
  title: morphrex pattern
  description: Which words to find, in which forms and in what context, with examples that hold it to that.
  type: object
  if: {required: [extends]}
  else: {required: [language, about, match]}
  additionalProperties: false
  properties:
    format: {$ref: "#/definitions/format"}
    extends:
      description: >-
        A pattern's name, or a path from this file. Terms, vetoes and named lines merge by name, none removes one, and
        new lines come first.
      type: string
    language: {$ref: "#/definitions/language"}
    about:
      description: What a match means, in a sentence. It is shown in reports and in exported code.
      allOf: [$ref: "#/definitions/text"]
    status:
      description: A draft's failed expectations are shown but do not block. A divergence always blocks.
      enum: [stable, draft]
      default: stable
    spelling:
      description: Variant spellings of the pack to accept too, such as ascii for letters typed without their marks.
      allOf: [$ref: "#/definitions/texts"]
      examples: [[ascii]]
    use:
      description: Files of shared terms. NAME is shared/NAME.yaml, beside the pattern or under patterns/LANGUAGE/.
      allOf: [$ref: "#/definitions/texts"]
    lexicon: {$ref: "#/definitions/lexicon"}
    terms: {$ref: "#/definitions/terms"}
    match:
      description: >-
        One phrase a line: words, <term>, [optional], (this|that), ...3 for up to three words, punctuation, <word>,
        <number>, <link>, <clause-start> and <clause-end>. At one position the first line that fits wins.
      anyOf:
        - $ref: "#/definitions/match-line"
        - {type: array, minItems: 1, items: {$ref: "#/definitions/match-line"}}
    unless:
      description: Vetoes, by name. Each drops a match because of what stands near it, and needs a false positive.
      type: [object, "null"]
      additionalProperties:
        anyOf: [$ref: "#/definitions/veto", const: none]
    true_positives:
      description: Texts that must match, one a line, with [[ ]] around each expected match. \n is a line break.
      allOf: [$ref: "#/definitions/texts"]
    false_positives:
      description: Texts that come close and must not match, one a line.
      allOf: [$ref: "#/definitions/texts"]
    known_misses:
      description: Texts that should match and do not. One that starts to match fails the check until it is moved.
      allOf: [$ref: "#/definitions/texts"]
    known_false_alarms:
      description: Texts that match and should not. One that stops matching fails the check until it is moved.
      allOf: [$ref: "#/definitions/texts"]
match-line:
  type: [string, number, boolean, object]
  required: [phrases]
  anyOf: [required: [name], required: [agree]]
  additionalProperties: false
  properties:
    name:
      description: What a veto calls these phrases under 'lines'.
      allOf: [$ref: "#/definitions/text"]
    phrases:
      description: One phrase a line.
      allOf: [$ref: "#/definitions/texts"]
    agree:
      description: Names of features, such as Case Number. The terms of the line must share a value of each.
      allOf: [$ref: "#/definitions/texts"]
veto:
  type: object
  additionalProperties: false
  oneOf:
    - required: [followed_by]
    - required: [preceded_by]
    - required: [earlier_in_clause]
    - required: [later_in_clause]
    - required: [in_gap]
    - required: [inside]
  properties:
    followed_by:
      description: Drops a match when one of these phrases comes directly after it. A phrase may start with a gap.
      allOf: [$ref: "#/definitions/texts"]
    preceded_by:
      description: Drops a match when one of these phrases comes directly before it. A phrase may end with a gap.
      allOf: [$ref: "#/definitions/texts"]
    earlier_in_clause:
      description: Drops a match when one of these phrases ends earlier in its clause.
      allOf: [$ref: "#/definitions/texts"]
    later_in_clause:
      description: Drops a match when one of these phrases starts later in its clause. Its closing mark counts too.
      allOf: [$ref: "#/definitions/texts"]
    in_gap:
      description: Drops a match when one of these phrases starts in one of its gaps.
      allOf: [$ref: "#/definitions/texts"]
    inside:
      description: Drops a match that stands in quotes, inline code or round brackets.
      type: [string, array]
      pattern: &enclosures '^([\s,]*(quotes|(inline[-_ ])?code|brackets))+[\s,]*$'
      examples: &enclosure-names [quotes, code, brackets]
      items: {type: string, pattern: *enclosures, examples: *enclosure-names}
    because:
      description: Why, in a sentence. `morphrex explain` shows it.
      allOf: [$ref: "#/definitions/text"]
    lines:
      description: The names of the match lines that the veto is limited to.
      allOf: [$ref: "#/definitions/texts"]

shared:
  title: morphrex shared terms
  description: "Terms and lexicon entries that patterns bring in with use: [NAME]."
  type: object
  additionalProperties: false
  properties:
    format: {$ref: "#/definitions/format"}
    about:
      description: What the terms are for.
      allOf: [$ref: "#/definitions/text"]
    terms: {$ref: "#/definitions/terms"}
    lexicon: {$ref: "#/definitions/lexicon"}
