# Cases, possessors and clitics, which nouns, names, participles and infinitives share.
slots:
  case:
    genitive: -n Case=Gen
    inessive: -ssA Case=Ine
    elative: -stA Case=Ela
    adessive: -llA Case=Ade
    ablative: -ltA Case=Abl
    allative: -lle Case=All
    abessive: -ttA Case=Abe
    essive: -nA Case=Ess
    translative: -ksi Case=Tra
    translative_possessed: -kse Case=Tra
    comitative: -ne Case=Com
    instructive: -n Case=Ins
    plural_nominative: -t Case=Nom
    partitive: none after Low; -A Case=Par
    long_partitive: -A after Low Case=Par
  # The n of the illative and of the plural genitive, which gives way to a possessor.
  final_n:
    n: -n
  possessor:
    1sg: -ni Person[psor]=1 Number[psor]=Sing
    2sg: -si Person[psor]=2 Number[psor]=Sing
    1pl: -mme Person[psor]=1 Number[psor]=Plur
    2pl: -nne Person[psor]=2 Number[psor]=Plur
    third: -nsA Person[psor]=3
    third_short: -Vn Person[psor]=3
  # What stands between a stem and its case.
  link:
    a: -A
    aa: -AA
    e: -e
    i: -i
    ie: -ie
    ii: -ii
    j: -j
    je: -je
    t: -t
    de: -de | -tte
    h: -h
    hi: -hi
    see: -see
    sii: -sii
    long: -V
  clitic:
    also: -kin Clitic=Kin
    either: -kAAn Clitic=Kaan
    question: -kO Clitic=Ko
    known: -hAn Clitic=Han
    emphasis: -pA Clitic=Pa
    familiar: -s Clitic=S
    nor: -kA Clitic=Ka

sequences:
  clitics: |
    clitic[also,either,known]
    clitic[question,emphasis] clitic[known,familiar]?
  weak_cases: |
    case[inessive,elative,adessive,ablative,allative,abessive] possessor?
    case[translative]
    case[translative_possessed] possessor
  after_weak: |
    weak_cases Number=Sing unless plural_only
    case[genitive] Number=Sing unless plural_only
    case[plural_nominative] Number=Plur
  after_strong: |
    case[essive] possessor? Number=Sing unless plural_only
    possessor[-third_short] Case=Nom Number=Sing unless plural_only
    possessor[-third_short] Case=Gen Number=Sing unless plural_only
    possessor[-third_short] Case=Nom Number=Plur
  after_weak_plural: |
    weak_cases Number=Plur
    case[instructive] Number=Plur
  after_strong_plural: |
    case[essive,comitative] possessor? Number=Plur
  partitive: |
    case[partitive] possessor?
    case[long_partitive] possessor[-third_short]?
  n_or_possessor: |
    final_n
    possessor[-third_short]
  # For stems without gradation.
  after_singular: |
    after_weak
    after_strong
  after_plural: |
    after_weak_plural
    after_strong_plural
  # taloja and talojen, koiria and koirien.
  short_plurals: |
    partitive Number=Plur
    link[e] n_or_possessor Case=Gen Number=Plur unless risti
  # maita, maiden and maihin.
  long_plurals: |
    link[t] partitive Number=Plur
    link[de] n_or_possessor Case=Gen Number=Plur
    link[hi] n_or_possessor Case=Ill Number=Plur
