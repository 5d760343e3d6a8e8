# Vowel signs, letters that NFC takes apart, a joiner after the virama, and digits.
language: xd
name: Tiny Devanagari
writing:
  alphabet: Devanagari
  optional_marks: "\u200c \u200d"
  marks_after: "\u094d"
  digits: ०-९
  clause_marks: ". , ? ।"
sounds:
  Vowel: "\u093e-\u094c"
slots:
  aspect:
    stem: -0 VerbForm=Conv
    perfective: -या after Vowel; -ा Aspect=Perf
    habitual: -ता Aspect=Imp
changes:
  drop_infinitive: ना$ -> 0
wildcards:
  "*": {letters: Letter, fewest: 2, most: 8}
classes:
  verb: {dictionary_form: ना$, example: भेजना, stems: {stem: lemma drop_infinitive}, words: stem aspect, any: {shapes: "*ना"}}
