# Adjectives. Participles, and nouns and names that were adjectives, take the same endings.
flags:
  stressed_oy: The masculine ends in -ой (большой).
  relational: The adjective has no short form and no comparative (русский).

slots:
  masculine_direct:
    ending: -ой if stressed_oy; -ий if soft; -ий after Restricted; -ый
  # The vowel that the endings -ого, -ому, -ом, -ой and -ое begin with.
  o_vowel:
    vowel: -о if stressed_oy; -е if soft; -е after Sibilant; -о
  y_vowel:
    vowel: -и if soft; -и after Restricted; -ы
  after_o:
    masculine_genitive: -го Gender=Masc Case=Gen
    animate_accusative: -го Gender=Masc Case=Acc Animacy=Anim
    masculine_dative: -му Gender=Masc Case=Dat
    masculine_locative: -м Gender=Masc Case=Loc
    neuter_nominative: -е Gender=Neut Case=Nom
    neuter_accusative: -е Gender=Neut Case=Acc
    neuter_genitive: -го Gender=Neut Case=Gen
    neuter_dative: -му Gender=Neut Case=Dat
    neuter_locative: -м Gender=Neut Case=Loc
    feminine_genitive: -й Gender=Fem Case=Gen
    feminine_dative: -й Gender=Fem Case=Dat
    feminine_instrumental: -й | -ю Gender=Fem Case=Ins
    feminine_locative: -й Gender=Fem Case=Loc
  after_y:
    masculine_instrumental: -м Gender=Masc Number=Sing Case=Ins
    neuter_instrumental: -м Gender=Neut Number=Sing Case=Ins
    nominative: -е Number=Plur Case=Nom
    inanimate_accusative: -е Number=Plur Case=Acc Animacy=Inan
    animate_accusative: -х Number=Plur Case=Acc Animacy=Anim
    genitive: -х Number=Plur Case=Gen
    dative: -м Number=Plur Case=Dat
    instrumental: -ми Number=Plur Case=Ins
    locative: -х Number=Plur Case=Loc
  feminine_direct:
    nominative: -яя if soft; -ая Case=Nom
    accusative: -юю if soft; -ую Case=Acc
  short:
    masculine: -0 Gender=Masc Number=Sing
    feminine: -я if soft; -а Gender=Fem Number=Sing
    neuter: -е if soft; -е | -о after Sibilant; -о Gender=Neut Number=Sing
    plural: -и if soft; -и after Restricted; -ы Number=Plur
  comparative:
    comparative: -ее | -ей Degree=Cmp

sequences:
  long_form: |
    masculine_direct Gender=Masc Number=Sing Case=Nom Variant=Long
    masculine_direct Gender=Masc Number=Sing Case=Acc Animacy=Inan Variant=Long
    feminine_direct Gender=Fem Number=Sing Variant=Long
    o_vowel after_o Number=Sing Variant=Long
    y_vowel after_y Variant=Long
  short_form: short Variant=Short

changes:
  drop_adjective_ending: (ый|ий|ой|ая|яя|ое|ее|ые|ие)$ -> 0
  short_masculine: |
    $ -> none if soft
    (?<=[ае]н)н$ -> 0 | ен
    [ьй]([нк])$ -> е\1
    (?<={Husher})к$ -> ек
    (?<={Consonant})к$ -> ок
    (?<={Consonant})н$ -> ен
  no_short_form: $ -> none if relational
  regular_comparative: |
    {Restricted}$ -> none
    $ -> none if relational

classes:
  adjective:
    dictionary_form: (ый|ий|ой)$
    other_forms: warn
    example: новый
    infer:
      ending: |
        ой$ -> +stressed_oy
        [^гкхжчшщ]ий$ -> +soft
      kind: (с|ц)к(ий|ой)$ -> +relational
    stems:
      stem: lemma drop_adjective_ending
      short: stem no_short_form
      short_masculine: short short_masculine
      comparative_stem: stem regular_comparative
      comparative: none
    words: |
      stem long_form Degree=Pos
      short_masculine short[masculine] Variant=Short Degree=Pos
      short short[-masculine] Variant=Short Degree=Pos
      comparative_stem comparative
      comparative Degree=Cmp
    any:
      shapes: |
        *(н|в|л|р|т|м)(ый|ой)
        *(к|ш|щ|ч|н)ий

lexicon:
  adjective: |
    хороший: comparative=лучше
    плохой: comparative=хуже
    большой: comparative=больше short=велик
    маленький: comparative=меньше short=мал
    высокий: comparative=выше
    низкий: comparative=ниже
    широкий: comparative=шире
    узкий: comparative=уже
    близкий: comparative=ближе
    далекий: comparative=дальше
    долгий: comparative=дольше
    короткий: comparative=короче
    легкий: comparative=легче
    мягкий: comparative=мягче
    громкий: comparative=громче
    тихий: comparative=тише
    яркий: comparative=ярче
    редкий: comparative=реже
    строгий: comparative=строже
    дорогой: comparative=дороже
    ранний: comparative=раньше
    поздний: comparative=позже
    дешевый: comparative=дешевле comparative_stem=none
    простой: comparative=проще comparative_stem=none
    частый: comparative=чаще comparative_stem=none
    чистый: comparative=чище comparative_stem=none
    молодой: comparative=моложе comparative_stem=none
    старый: comparative=старше
    полный: short_masculine=полон
    достойный: short_masculine=достоин
    светлый: short_masculine=светел
    теплый: short_masculine=тепел
    острый: short_masculine=остер
