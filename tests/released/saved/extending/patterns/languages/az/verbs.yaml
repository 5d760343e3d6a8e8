slots:
  causative:
    causative: -t after Vowel; -dIr Voice=Cau +softens
  tense:
    future: -(y)AcAK Tense=Fut +softens
    progressive: -(y)Ir Tense=Pres
    perfect: -(y)Ib Tense=Past
  infinitive:
    infinitive: -mAK VerbForm=Inf +softens

sequences:
  verbal: |
    negative[negative]? endings
    narrowed_negative[negative]? tense[progressive] persons VerbForm=Fin
  endings: |
    tense[past] short_person VerbForm=Fin
    tense[reported,future] persons VerbForm=Fin
    tense[perfect] long_person[-1sg,-1pl] VerbForm=Fin
    tense[perfect] assertive long_person[3sg,3pl] VerbForm=Fin
    infinitive case[-genitive,-equative]
  persons: |
    long_person
    assertive long_person[3sg,3pl]
    copulas

changes:
  drop_infinitive: (maq|mək)$ -> 0

classes:
  verb:
    dictionary_form: .(maq|mək)$
    example: silmək
    infer: none
    words: |
      stem verbal Voice=Act
      stem causative passive? verbal
      stem passive verbal
    any: none

lexicon:
  verb: |
    etmək, getmək, yaratmaq, eşitmək: softens
