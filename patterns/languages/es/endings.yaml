# What follows a verb's stems. Compound tenses (he guardado) are phrases, so patterns write them.
slots:
  present:
    1sg: -o Person=1 Number=Sing
    2sg: -ás if ar final_stress; -és if final_stress; -as if ar; -es Person=2 Number=Sing
    3sg: -á if ar final_stress; -é if final_stress; -a if ar; -e Person=3 Number=Sing
    1pl: -amos if ar; -emos if er; -ímos after Strong; -imos Person=1 Number=Plur
    2pl: -áis | -ais if ar one_syllable; -áis if ar; -éis if er; -ís | -is after u if one_syllable; -ís Person=2 Number=Plur
    3pl: -án if ar final_stress; -én if final_stress; -an if ar; -en Person=3 Number=Plur
    vos: -ás if ar; -és if er; -ís Person=2 Number=Sing Dialect=Voseo
  subjunctive:
    1sg: -é if ar final_stress; -e if ar; -a Person=1 Number=Sing
    2sg: -és if ar final_stress; -es if ar; -as Person=2 Number=Sing
    3sg: -é if ar final_stress; -e if ar; -a Person=3 Number=Sing
    1pl: -emos if ar; -amos Person=1 Number=Plur
    2pl: -éis | -eis if ar one_syllable; -éis if ar; -áis | -ais after i if one_syllable; -áis Person=2 Number=Plur
    3pl: -én if ar final_stress; -en if ar; -an Person=3 Number=Plur
  preterite:
    1sg: -e if strong; -é | -e if ar one_syllable; -é if ar; -í | -i after u if one_syllable; -í Person=1 Number=Sing
    2sg: -iste if strong; -aste if ar; -íste after Strong; -iste Person=2 Number=Sing
    3sg: >-
      -o if strong; -ó | -o after i if one_syllable; -ó if ar; -ó if absorbs_i; -ió Person=3 Number=Sing
    1pl: -imos if strong; -amos if ar; -ímos after Strong; -imos Person=1 Number=Plur
    2pl: -isteis if strong; -asteis if ar; -ísteis after Strong; -isteis Person=2 Number=Plur
    3pl: -eron if absorbs_i; -aron if ar unless strong; -ieron Person=3 Number=Plur
  future:
    1sg: -é Person=1 Number=Sing
    2sg: -ás Person=2 Number=Sing
    3sg: -á Person=3 Number=Sing
    1pl: -emos Person=1 Number=Plur
    2pl: -éis Person=2 Number=Plur
    3pl: -án Person=3 Number=Plur
  # The other tenses share their persons. Before -mos the stress is written.
  person:
    1sg: -0 Person=1 Number=Sing
    2sg: -s Person=2 Number=Sing
    3sg: -0 Person=3 Number=Sing
    1pl: -mos Person=1 Number=Plur
    2pl: -is Person=2 Number=Plur
    3pl: -n Person=3 Number=Plur
  imperfect:
    aba: -aba if ar
    accented_aba: -ába if ar
    ia: -ía unless ar
  conditional:
    conditional: -ía
  past_vowel:
    plain: -e if absorbs_i; -a if ar unless strong; -ie
    accented: -é if absorbs_i; -á if ar unless strong; -ié
  past_subjunctive:
    ra: -ra Tense=Imp
    se: -se Tense=Imp
    future: -re Tense=Fut
  gerund:
    plain: -ando if ar; -endo if absorbs_i; -iendo
    accented: -ándo if ar; -éndo if absorbs_i; -iéndo
  agreement:
    masculine: -o Gender=Masc Number=Sing
    feminine: -a Gender=Fem Number=Sing
    masculine_plural: -os Gender=Masc Number=Plur
    feminine_plural: -as Gender=Fem Number=Plur
  accented_infinitive:
    infinitive: -ár if ar; -ér if er; -ír
  command:
    2sg: -a if ar; -e Person=2 Number=Sing
    vos: -á if ar; -é if er; -í Person=2 Number=Sing Dialect=Voseo
    2pl: -ad if ar; -ed if er; -íd after Strong; -id Person=2 Number=Plur
    accented_2pl: -ád if ar; -éd if er; -íd Person=2 Number=Plur
    # The d goes before os, and the s of -mos before nos and se.
    2pl_os: -aos if ar; -eos if er; -íos Person=2 Number=Plur Clitic=Yes
    accented_2pl_os: -áos if ar; -éos if er; -íos Person=2 Number=Plur Clitic=Yes
    accented_1pl: -émos if ar; -ámos Person=1 Number=Plur
    clipped_1pl: -émo if ar; -ámo Person=1 Number=Plur
  personal_pronoun:
    me: -me Clitic=Yes
    te: -te Clitic=Yes
    se: -se Clitic=Yes
    nos: -nos Clitic=Yes
    os: -os Clitic=Yes
  object_pronoun:
    direct: -lo | -la | -los | -las Clitic=Yes
    indirect: -le | -les Clitic=Yes

sequences:
  one_pronoun: |
    personal_pronoun
    object_pronoun
  several_pronouns: |
    personal_pronoun object_pronoun
    personal_pronoun[se] personal_pronoun[-se] object_pronoun?
    personal_pronoun[te,os] personal_pronoun[me,nos] object_pronoun?
  pronouns: |
    one_pronoun
    several_pronouns
  # A command takes the reflexive of its own person only: dios is no form of decir.
  one_after_tu: |
    personal_pronoun[me,te,nos]
    object_pronoun
  several_after_tu: |
    personal_pronoun[-os] object_pronoun
    personal_pronoun[te] personal_pronoun[me,nos] object_pronoun?
  after_tu: |
    one_after_tu
    several_after_tu
  after_usted: |
    personal_pronoun[me,se,nos] object_pronoun?
    personal_pronoun[se] personal_pronoun[me,nos] object_pronoun?
    object_pronoun
  aba_persons: |
    imperfect[aba] person[-1pl]
    imperfect[accented_aba] person[1pl]
  past_subjunctives: |
    past_vowel[plain] past_subjunctive person[-1pl]
    past_vowel[accented] past_subjunctive person[1pl]
  gerunds: |
    gerund[plain]
    gerund[accented] pronouns
  we_commands: |
    subjunctive[1pl]
    command[accented_1pl] personal_pronoun[me,te,os] object_pronoun?
    command[accented_1pl] object_pronoun
    command[clipped_1pl] personal_pronoun[nos] object_pronoun?
    command[clipped_1pl] personal_pronoun[se] object_pronoun
  you_all_commands: |
    command[2pl] object_pronoun?
    command[2pl] personal_pronoun[me,nos]
    command[accented_2pl] personal_pronoun[me,nos,se] object_pronoun
    command[2pl_os]
    command[accented_2pl_os] object_pronoun

joins: |
  ic$ -> iz before o if strong

defaults: |
  VerbForm=Fin if Mood=Ind
  VerbForm=Fin if Mood=Sub
  VerbForm=Fin if Mood=Cnd
  VerbForm=Fin if Mood=Imp
