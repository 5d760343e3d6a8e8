# Capitals that drop their accent, the final sigma, and an elided article.
language: el
name: Tiny Greek
writing:
  alphabet: α-ω ά-ί ό-ώ ϊ ϋ ΐ ΰ
  capitals_drop_accents: yes
  clause_marks: ". , ; · !"
slots:
  case:
    nominative: -ος Case=Nom
    genitive: -ου Case=Gen
    plural: -οι Case=Nom Number=Plur
  person:
    first: -ω Person=1
    second: -εις Person=2
    third: -ει Person=3
  elision:
    whole: -ό
    elided: -'
changes:
  drop_ending: (ος|ω|ό)$ -> 0
wildcards:
  "*": {letters: Letter, fewest: 2, most: 12}
classes:
  noun: {dictionary_form: ος$, example: δρόμος, stems: {stem: lemma drop_ending}, words: stem case}
  verb: {dictionary_form: ω$, example: στέλνω, stems: {stem: lemma drop_ending}, words: stem person, any: {shapes: "*νω"}}
  preposition: {stems: {stem: lemma drop_ending}, words: stem elision}
