# What follows a verb's stems. Compound tenses (a envoyé) are phrases, so patterns write them.
slots:
  present:
    1sg: -e if e_endings; -x if x_endings; -s Person=1 Number=Sing
    2sg: -es if e_endings; -x if x_endings; -s Person=2 Number=Sing
    3sg: -e if e_endings; -0 after d; -0 after t; -0 after c; -t Person=3 Number=Sing
    1pl: -ons Person=1 Number=Plur
    2pl: -ez Person=2 Number=Plur
    3pl: -ent Person=3 Number=Plur
  subjunctive:
    1sg: -e Person=1 Number=Sing
    2sg: -es Person=2 Number=Sing
    3sg: -e Person=3 Number=Sing
    1pl: -ions Person=1 Number=Plur
    2pl: -iez Person=2 Number=Plur
    3pl: -ent Person=3 Number=Plur
  # Also those of the conditional.
  imperfect:
    1sg: -ais Person=1 Number=Sing
    2sg: -ais Person=2 Number=Sing
    3sg: -ait Person=3 Number=Sing
    1pl: -ions Person=1 Number=Plur
    2pl: -iez Person=2 Number=Plur
    3pl: -aient Person=3 Number=Plur
  future:
    1sg: -ai Person=1 Number=Sing
    2sg: -as Person=2 Number=Sing
    3sg: -a Person=3 Number=Sing
    1pl: -ons Person=1 Number=Plur
    2pl: -ez Person=2 Number=Plur
    3pl: -ont Person=3 Number=Plur
  # The stem holds the vowel of the past: parla, fini, reçu, vin.
  past:
    1sg: -i if first_group; -s Person=1 Number=Sing
    2sg: -s Person=2 Number=Sing
    3sg: -0 if first_group; -t Person=3 Number=Sing
    1pl: -mes Person=1 Number=Plur
    2pl: -tes Person=2 Number=Plur
    3pl: -èrent if first_group; -rent Person=3 Number=Plur
  past_subjunctive:
    ss: -ss
    3sg: -t Person=3 Number=Sing
  command:
    2sg: -e if e_endings; -x if x_endings; -s Person=2 Number=Sing
  present_participle:
    ant: -ant
  feminine:
    singular: -e Gender=Fem Number=Sing
    plural: -es Gender=Fem Number=Plur

# The spelling changes so that the sound stays: lançons, mangeait.
joins: |
  c$ -> ç before a o if first_group
  g$ -> ge before a o if first_group

defaults: |
  VerbForm=Fin if Mood=Ind
  VerbForm=Fin if Mood=Sub
  VerbForm=Fin if Mood=Cnd
  VerbForm=Fin if Mood=Imp
