# A noun of action with its light verb: 삭제 stands for 삭제하다, 삭제되다 and 삭제시키다, so one list serves every voice.
# It stands by itself too, as in 삭제를 했습니다.
slots:
  light_verb:
    do: -하 Voice=Act
    become: -되 Voice=Pass
    cause: -시키 Voice=Cau
    offer: -드리 Voice=Act Auxiliary=Give Compound=Yes
  light_infinitive:
    do: -해 | -하여 Voice=Act
    become: -돼 | -되어 Voice=Pass
    cause: -시켜 Voice=Cau
    offer: -드려 Voice=Act Auxiliary=Give Compound=Yes

classes:
  verbal_noun:
    dictionary_form: (?<!하다)(?<!되다)$
    example: 삭제
    words: |
      lemma Case=Bare
      lemma core_case[nominative,accusative]
      lemma light_verb on_plain_stem
      lemma light_verb honoured
      lemma light_infinitive with_auxiliary
    any:
      shapes: "@"
