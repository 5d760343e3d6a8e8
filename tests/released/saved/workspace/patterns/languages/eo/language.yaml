format: 1
language: eo
name: Esperanto
writing:
  alphabet: a b c ĉ d e f g ĝ h ĥ i j ĵ k l m n o p r s ŝ t u ŭ v z
slots:
  number: {singular: -0 Number=Sing, plural: -j Number=Plur}
  case: {nominative: -0 Case=Nom, accusative: -n Case=Acc}
  tense: {past: -is Tense=Past, present: -as Tense=Pres, future: -os Tense=Fut}
changes:
  drop_infinitive: i$ -> 0
classes:
  noun: {example: dosiero, words: lemma number case}
  verb:
    dictionary_form: .i$
    example: sendi
    stems: {stem: lemma drop_infinitive}
    words: stem tense
