# What follows a verb's stems. Compound tenses and the passive (foi enviado) are phrases, so patterns write them.
slots:
  present:
    1sg: -o Person=1 Number=Sing
    1pl: -mos Person=1 Number=Plur
  # After a stem that ends in its tense's vowel: falava, fale, falara.
  person:
    1sg: -0 Person=1 Number=Sing
    2sg: -s Person=2 Number=Sing
    3sg: -0 Person=3 Number=Sing
    1pl: -mos Person=1 Number=Plur
    2pl: -is Person=2 Number=Plur
    3pl: -m Person=3 Number=Plur
  # Before these two the stress is written: falávamos, faláreis.
  long_person:
    1pl: -amos Person=1 Number=Plur
    2pl: -eis Person=2 Number=Plur
  imperfect:
    a: -a
  preterite:
    2sg: -ste Person=2 Number=Sing
    1pl: -mos Person=1 Number=Plur
    2pl: -stes Person=2 Number=Plur
    3pl: -ram Person=3 Number=Plur
  pluperfect:
    ra: -ra
    r: -r
  past_subjunctive:
    sse: -sse
  # The personal infinitive and the future subjunctive share their endings.
  r_person:
    1sg: -r Person=1 Number=Sing
    2sg: -res Person=2 Number=Sing
    3sg: -r Person=3 Number=Sing
    1pl: -rmos Person=1 Number=Plur
    2pl: -rdes Person=2 Number=Plur
    3pl: -rem Person=3 Number=Plur
  future:
    1sg: -ei Person=1 Number=Sing
    2sg: -ás Person=2 Number=Sing
    3sg: -á Person=3 Number=Sing
    1pl: -emos Person=1 Number=Plur
    2pl: -eis Person=2 Number=Plur
    3pl: -ão Person=3 Number=Plur
  conditional:
    1sg: -ia Person=1 Number=Sing
    2sg: -ias Person=2 Number=Sing
    3sg: -ia Person=3 Number=Sing
    1pl: -íamos Person=1 Number=Plur
    2pl: -íeis Person=2 Number=Plur
    3pl: -iam Person=3 Number=Plur
  gerund:
    ndo: -ndo
  number:
    singular: -0 Number=Sing
    plural: -s Number=Plur
  pronoun:
    personal: --me | --te | --se | --nos | --vos | --lhe | --lhes Clitic=Yes
    direct: >-
      --lo | --la | --los | --las after r s z; --no | --na | --nos | --nas after m;
      --o | --a | --os | --as Clitic=Yes
    # After -ão and -õe, as after -m: dão-no, põe-na.
    nasal: --no | --na | --nas if nasal Clitic=Yes
    contracted: >-
      --mo | --ma | --mos | --mas | --to | --ta | --tos | --tas | --lho | --lha | --lhos | --lhas | --no-lo | --no-la |
      --no-los | --no-las | --vo-lo | --vo-la | --vo-los | --vo-las | --se-me | --se-te | --se-lhe | --se-lhes Clitic=Yes
  hyphen:
    hyphen: "--"

sequences:
  # In the future and the conditional the pronoun stands before the ending: enviar-lhe-ei, enviá-lo-ia.
  mesoclitic: |
    pronoun hyphen

# A final r, s or z goes before -lo, and the stress is then written: enviá-lo, fê-lo, enviamo-lo.
joins: |
  a[rz]$ -> á before -lo -la
  e[rz]$ -> ê before -lo -la
  [oô]r$ -> ô before -lo -la
  (?<=[aeiou])(?<![gq]u)ir$ -> ír before -lo -la
  ns$ -> m before -lo -la
  [rsz]$ -> 0 before -lo -la
  mos$ -> mo before -no

defaults: |
  VerbForm=Fin if Mood=Ind
  VerbForm=Fin if Mood=Sub
  VerbForm=Fin if Mood=Cnd
  VerbForm=Fin if Mood=Imp
