flags:
  umlauts: The comparative and superlative take the umlaut (älter), or a noun's plural does (Väter).
  attribute: The adjective is part of a noun's lemma, where its ending has told the gender (neues Konto).
  before_masculine: That noun is masculine.
  before_neuter: That noun is neuter. With neither flag it is feminine, or a plural.

slots:
  # An ending has each case that it can mark in any gender, number and declension.
  adjective_ending:
    nominative: -e | -en | -er | -es Case=Nom
    accusative: -e | -en | -es Case=Acc
    dative: -em | -en | -er Case=Dat
    genitive: -en | -er | -es Case=Gen
  # With and without an article.
  attribute_ending:
    nominative: -e | -er if before_masculine; -e | -es if before_neuter; -e Case=Nom Number=Sing
    accusative: -en if before_masculine; -e | -es if before_neuter; -e Case=Acc Number=Sing
    dative: -em | -en if before_masculine; -em | -en if before_neuter; -er | -en Case=Dat Number=Sing
    genitive: -en if before_masculine; -en if before_neuter; -er | -en Case=Gen Number=Sing
    plural_nominative: -e | -en Case=Nom Number=Plur
    plural_accusative: -e | -en Case=Acc Number=Plur
    plural_dative: -en Case=Dat Number=Plur
    plural_genitive: -er | -en Case=Gen Number=Plur

sequences:
  declension: |
    Variant=Short
    adjective_ending

changes:
  # dunkle, teure, leise
  before_ending: |
    ({Vowel}.*)el$ -> \1l
    (eu|au)er$ -> \1r
    e$ -> 0
  add_er: $ -> er
  add_st: |
    (end|isch)$ -> \1st
    ({Dental}|{Sibilant}|sch)$ -> \1est
    (eu|au|ei|h)$ -> \1st | \1est
    $ -> st
  stated_umlaut: |
    ^({Consonant}*)a -> \1ä if umlauts
    ^({Consonant}*)o -> \1ö if umlauts
    ^({Consonant}*)u -> \1ü if umlauts

classes:
  adjective:
    example: gültig
    stems:
      declined: lemma before_ending
      comparative: declined stated_umlaut add_er
      superlative: lemma stated_umlaut add_st
    words: |
      lemma Degree=Pos Variant=Short
      declined adjective_ending Degree=Pos unless attribute
      declined attribute_ending Degree=Pos if attribute
      comparative declension Degree=Cmp unless attribute
      superlative adjective_ending Degree=Sup unless attribute

lexicon:
  adjective: |
    alt, arg, arm, dumm, grob, hart, jung, kalt, klug, krank, kurz, lang, scharf, schwach, schwarz, stark, warm: umlauts
    gesund: comparative=+gesünder superlative=+gesündest
    groß: umlauts superlative=größt
    gut: comparative=besser superlative=best
    hoch: declined=hoh comparative=höher superlative=höchst
    nah, nahe: comparative=näher superlative=nächst
    viel: comparative=mehr superlative=meist
    parallel: declined=parallel
