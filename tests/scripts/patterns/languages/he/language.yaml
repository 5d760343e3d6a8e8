# Points that a text may add or leave out, and prefixes.
language: he
name: Tiny Hebrew
writing:
  alphabet: א-ת
  optional_marks: "\u05b0-\u05bc \u05c1 \u05c2"
slots:
  conjunction: {and: ו-}
  article: {the: ה- Definite=Def}
  number:
    singular: -0 Number=Sing
    plural: -ים Number=Plur
  person:
    he: -0 Person=3
    i: -תי Person=1
    we: -נו Person=1 Number=Plur
wildcards:
  "*": {letters: Letter, fewest: 3, most: 3}
classes:
  noun: {words: conjunction? article? lemma number}
  verb: {words: conjunction? lemma person, any: {shapes: "*"}}
