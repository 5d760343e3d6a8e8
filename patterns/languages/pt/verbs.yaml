# From an infinitive to its stems. The endings are in endings.yaml, and the verbs that no rule predicts in verb-tables.yaml.
# Brazilian and European forms are both built, and so are the spellings from before the agreement of 1990.
changes:
  drop_infinitive: |
    [aeioô]r$ -> 0
    $ -> none
  drop_r: |
    ôr$ -> o
    r$ -> 0
  # An i after another vowel is a syllable of its own: saímos, possuía.
  part_vowels: (?<=[aeou])(?<![gq]u)i$ -> í
  join_vowels: í$ -> i
  stress: |
    [ei]$ -> ei if ei
    i(?={Consonant}+$) -> í if hiatus
    u(?={Consonant}+$) -> ú if hiatus
    e(?={Consonant}+$) -> i if always_raises
    o(?={Consonant}+$) -> u if always_raises
  lower: u(?={Consonant}+$) -> o if lowers
  raise: |
    e(?={Consonant}+u?$) -> i if raises
    o(?={Consonant}+$) -> u if raises
    a$ -> ai if ir
  # The spelling changes so that the sound stays.
  before_back_vowel: |
    c$ -> ç unless ar
    g$ -> j unless ar
    gu$ -> g unless ar
  before_front_vowel: |
    c$ -> qu if ar
    ç$ -> c if ar
    g$ -> gu if ar
    ([gq])u$ -> \1u | \1ü if ar
  old_circumflex: o$ -> o | ô
  subjunctive_vowel: |
    $ -> e if ar
    $ -> a
  subjunctive_plural: |
    ei(?=e$) -> e if ei
    í(?={Consonant}+[ae]$) -> i if hiatus
    ú(?={Consonant}+u?[ae]$) -> u if hiatus
  third: |
    $ -> a if ar
    z$ -> z
    ((con|de)str)u$ -> \1ói | \1ui
    o$ -> ói
    (a|(?<![gq])u)$ -> \1i
    $ -> e
  second: |
    m$ -> ns
    [zr]$ -> \g<0>es
    $ -> s
  third_plural: |
    ói$ -> oem
    i$ -> em
    ê$ -> eem | êem
    em$ -> êm
    [zr]$ -> \g<0>em
    $ -> m
  write_final_stress: e(m|ns)$ -> é\1 if prefixed
  command: z$ -> z | ze
  you_all: |
    í$ -> ís
    i$ -> is
    $ -> is
  you_all_command: |
    s$ -> 0
  imperfect: |
    a$ -> av
    oe$ -> oí
    e$ -> i
  long_imperfect: |
    av$ -> áv
    i(nh)?$ -> í\1
    unh$ -> únh
    er$ -> ér
  preterite_first: |
    $ -> ei if ar
    (?<=[aou])(?<![gq]u)$ -> í
    $ -> i
  preterite_third: |
    a$ -> ou
    $ -> u
  long_perfect: |
    a$ -> á
    e$ -> é if strong
    e$ -> ê
    i$ -> í
    o$ -> ô
  participle: |
    $ -> ado if ar
    (^(re|entre)?ab|cob)r$ -> \1erto
    screv$ -> scrito
    (?<=[aou])(?<![gq]u)$ -> ído
    $ -> ido
  feminine_participle: o$ -> a

classes:
  verb:
    dictionary_form: ^\S*[aeioô]r(-se)?(\s|$)
    other_forms: warn
    example: enviar
    infer:
      conjugation: |
        ar$ -> +ar
        [eoô]r$ -> +er
        ir$ -> +ir
      vowel: |
        ear$ -> +ei
        (gred|preven|cerz|denegr)ir$ -> +always_raises
        e({Consonant}+|gu)ir$ -> +raises
        (dorm|cobr|toss|engol)ir$ -> +raises
    stems:
      infinitive: lemma
      root: lemma drop_infinitive
      theme: lemma drop_r
      long_theme: theme part_vowels
      stressed: root stress
      first: stressed raise before_back_vowel
      written_first: first old_circumflex
      third: stressed lower third
      written_third: third write_final_stress
      second: third second write_final_stress
      third_plural: third third_plural
      you_all: long_theme you_all
      command: written_third command
      you_all_command: you_all you_all_command
      subjunctive: first before_front_vowel subjunctive_vowel
      subjunctive_plural: subjunctive subjunctive_plural
      imperfect: long_theme imperfect
      long_imperfect: imperfect long_imperfect
      preterite_first: root before_front_vowel preterite_first
      preterite_third: theme preterite_third
      perfect: long_theme
      short_perfect: perfect join_vowels
      long_perfect: perfect long_perfect
      future: lemma
      participle: root participle
      feminine_participle: participle feminine_participle
    words: |
      infinitive pronoun? VerbForm=Inf
      theme r_person[1pl,2pl] pronoun? VerbForm=Inf
      long_theme r_person[2sg,3pl] pronoun? VerbForm=Inf
      infinitive person[1sg,3sg] VerbForm=Inf
      theme gerund pronoun? VerbForm=Ger
      participle number VerbForm=Part Tense=Past Gender=Masc
      feminine_participle number VerbForm=Part Tense=Past Gender=Fem

      written_first present[1sg] pronoun? Mood=Ind Tense=Pres
      second pronoun? Mood=Ind Tense=Pres Person=2 Number=Sing
      written_third pronoun? Mood=Ind Tense=Pres Person=3 Number=Sing
      long_theme present[1pl] pronoun? Mood=Ind Tense=Pres
      you_all pronoun? Mood=Ind Tense=Pres Person=2 Number=Plur
      third_plural pronoun? Mood=Ind Tense=Pres Person=3 Number=Plur
      imperfect imperfect person[-1pl,-2pl] pronoun? Mood=Ind Tense=Imp
      long_imperfect long_person pronoun? Mood=Ind Tense=Imp
      preterite_first pronoun? Mood=Ind Tense=Past Person=1 Number=Sing
      preterite_third pronoun? Mood=Ind Tense=Past Person=3 Number=Sing
      perfect preterite pronoun? Mood=Ind Tense=Past
      long_perfect preterite[1pl] pronoun? Mood=Ind Tense=Past if ar unless strong
      perfect pluperfect[ra] person[-1pl,-2pl] pronoun? Mood=Ind Tense=Pqp
      long_perfect pluperfect[r] long_person pronoun? Mood=Ind Tense=Pqp
      future mesoclitic? future Mood=Ind Tense=Fut
      future mesoclitic? conditional Mood=Cnd

      subjunctive person[-1pl,-2pl] Mood=Sub Tense=Pres
      subjunctive_plural person[1pl,2pl] Mood=Sub Tense=Pres
      perfect past_subjunctive person[-1pl,-2pl] Mood=Sub Tense=Imp
      long_perfect past_subjunctive person[1pl,2pl] Mood=Sub Tense=Imp
      short_perfect r_person[-2sg,-3pl] Mood=Sub Tense=Fut
      perfect r_person[2sg,3pl] Mood=Sub Tense=Fut

      command pronoun? Mood=Imp Person=2 Number=Sing
      you_all_command pronoun? Mood=Imp Person=2 Number=Plur
      subjunctive person[3sg,3pl] pronoun? Mood=Imp
      subjunctive_plural person[1pl] pronoun? Mood=Imp
      irregular pronoun?
    compounds:
      with_complement:
        split: (?P<base>\S+)(?P<tail>\s.+)
        flags: with_complement
        base: any
      # The pronoun of queixar-se is a word of its own, or is attached like any other.
      pronominal:
        split: (?P<base>.+)-se
        base: any
      # Whatever ends in one of these is its compound.
      family:
        split: (?P<head>.+?)(?P<base>por|fazer|dizer|pedir|valer|ouvir|prazer)
        flags: prefixed
      # The short verbs end many others (bater, servir, viver), so their prefixes are named.
      of_ter:
        split: (?P<head>abs|a|con|de|entre|man|ob|re|sus)(?P<base>ter)
        flags: prefixed
      of_vir:
        split: (?P<head>a|ad|con|contra|desa|inter|pro|re|sobre)(?P<base>vir)
        flags: prefixed
      living_prefix:
        split: (?P<head>ante|des|entre|pre|re|sor|tres)(?P<base>ver|ler|crer|rir|medir|eleger|acender|imprimir|unir)
        flags: prefixed
    apart:
      when: with_complement unless prefixed
      gap: 3
    any:
      # No root ends in -ar, -er or -ir, so that the future enviarei is not the past of "enviarar". Common verbs whose
      # roots do end so are spelled out.
      shapes: |
        *?(ar|er|ir)
        *(c|g|ç)ar
        *¬r(ar|er|ir)
        *(a|u)ir
        *uzir
        %screver
        %cobrir
        *por parts=*+por prefixed
        %fazer parts=%+fazer
        %dizer parts=%+dizer
        (p|prep|rep|sep|comp|disp|decl|enc)arar
        (esp|g|lib|acel|recup|sup|alt|consid|op|num|mod|tol|lid)erar
        (t|ret|at|v|g|adm|exp|insp|resp)irar
        (pref|ref|transf|sug|ins|conf|ad|g|f)erir
      listed: |
        ser estar ter conter deter manter obter haver ir vir dar ver prever rever pôr poder querer saber trazer ler crer
        abrir reabrir adquirir pagar ganhar gastar aceitar entregar salvar acender imprimir
      # Only the commonest: each adds its letters to every use that could match it.
      not_words: cada nada lado lados vida vidas quando comando mundo segundo lugar mulher qualquer aqui daqui ali
