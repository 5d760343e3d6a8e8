slots:
  name_case:
    nominative: -0 Case=Nom
    accusative: -0 Case=Acc
    dative: -0 Case=Dat
    # Annas, Max'. Anna's and Max's are not standard, but common.
    genitive: -' | -'s after Sibilant if lenient; -' after Sibilant; -s | -'s if lenient; -s Case=Gen

classes:
  name:
    example: Berlin
    keeps_case: yes
    words: |
      lemma name_case Number=Sing
    any:
      shapes: "@ lenient"
