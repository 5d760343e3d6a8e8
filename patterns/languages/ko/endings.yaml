# Mood=Ind marks every ending that asserts, whether it closes a sentence (했다), joins two (했고) or ends a note (했음).
# The endings of verbs and adjectives. Each attaches to one of three stems: the plain one (먹-고), the one with 으 (먹으-면)
# or the infinitive (먹어-서). So contractions and irregular classes are settled in the stems, once.
joins: |
  ㄹ$ -> 0 before ᄂ ᄉ ㄴ ㄹ ㄻ ㅂ if l_stem

slots:
  honorific:
    plain: -시 Polite=Elev
    infinitive: -셔 | -시어 Polite=Elev
  tense:
    past: -ㅆ Tense=Past
    pluperfect: -ㅆ었 Tense=Past Aspect=Perf
    future: -겠 Tense=Fut
    conjecture: -겠 Mood=Pot
    present: -ㄴ after Vowel ㄹ; -는
  link:
    eu: -으
    eo: -어
    formal: -ㅂ after Vowel ㄹ; -습

  # On the plain stem, and after a tense.
  formal:
    statement: -니다 Speech=Formal Mood=Ind
    question: -니까 Speech=Formal Mood=Int
  declarative:
    plain: -다 Speech=Plain Mood=Ind
    told: -답니다 Speech=Formal Mood=Ind
    hearsay: -대요 | -대 | -다네요 | -다더라 Mood=Qot
  quotative:
    that: -다고 | -다고는 | -다고도 | -다든가 | -다며 | -다면서 | -다던데 | -다는데 | -다니 | -다거나 | -다지만 VerbForm=Conv Mood=Qot
    if: -다면 VerbForm=Conv Mood=Cnd
    which: -다는 | -단 | -다던 VerbForm=Part Mood=Qot
  final:
    noticing: -네 | -더라 | -더라고 | -더라구 | -더군 | -던데 | -거든 | -잖아 Mood=Ind
    agreeing: -지 Mood=Ind
    asking: -나 | -니 | -냐 | -던가 Mood=Int
  final_polite:
    agreeing: -죠 | -구요 | -고요 Speech=Polite Mood=Ind
  connective:
    and: -고 | -구 Mood=Ind
    but: -지만 Mood=Ind
    or: -거나 | -든 | -든지 | -든가 Mood=Pot
    while: -다가
    as: -듯 | -듯이
    even_if: -더라도 Mood=Cnd
    then: -더니 Mood=Ind
    because: -길래 Mood=Ind
  # These follow no tense.
  bare_connective:
    so_that: -게 | -도록 | -게끔
    negated: -지 | -진 | -질 Negated=Yes
    in_order_to: -고자 unless stative
    although: -되
    after: -고서 | -자마자 | -곤 | -느라 | -느라고 unless stative
    as: -다시피 | -다보니 | -다보면
    and: -고
  retrospective:
    used_to: -던 VerbForm=Part Aspect=Imp
  # 는 with a verb and after a tense. An adjective has ㄴ, on the stem with 으.
  processive:
    neun: -는 if existential; -는 unless stative
    after_tense: -는
  on_adnominal:
    background: -데 | -데도 VerbForm=Conv Mood=Ind
    background_polite: -데요 VerbForm=Fin Speech=Polite Mood=Ind
    whether: -지 | -지를 | -지는 | -지도 | -지에 | -지가 VerbForm=Conv Mood=Int
    asking: -가 VerbForm=Fin Speech=Plain Mood=Int
    asking_polite: -가요 | -지요 VerbForm=Fin Speech=Polite Mood=Int
  exclamation:
    plain: -구나 | -군 Speech=Plain Mood=Ind
    polite: -군요 Speech=Polite Mood=Ind
  proposal:
    plain: -자 VerbForm=Fin Speech=Plain Mood=Jus
    quoted: -자고 | -자는 | -자면 VerbForm=Conv Mood=Qot
  asked:
    quoted: -냐고 | -냐는 | -느냐 | -느냐에 | -느냐는 VerbForm=Conv Mood=Qot

  # On the stem with 으.
  eu_connective:
    if: -면 Mood=Cnd
    and: -며 Mood=Ind
    while: -면서 | -면서도
    because: -니 | -니까 | -므로 Mood=Ind
    but: -나 Mood=Ind
  eu_purpose:
    to: -러 | -려 | -려고 | -려고요 | -려구요 | -려다 | -려는데 VerbForm=Conv Mood=Des
    in_order_to: -려면 VerbForm=Conv Mood=Cnd
    about_to: -려는 | -려던 VerbForm=Part Mood=Des
  adnominal:
    realised: -ㄴ
    prospective: -ㄹ
  prospective:
    promise: -ㄹ게 | -ㄹ께 Mood=Ind
    wish: -ㄹ래 Mood=Des
    wondering: -ㄹ까 Mood=Int
    expecting: -ㄹ텐데 | -ㄹ걸 Mood=Pot
  prospective_connective:
    the_more: -ㄹ수록
    worth: -ㄹ만한 | -ㄹ만하다 | -ㄹ만해요 | -ㄹ만합니다
    whether: -ㄹ지 | -ㄹ지도 | -ㄹ지는 | -ㄹ지를 Mood=Int
    even_if: -ㄹ지라도 | -ㄹ지언정 Mood=Cnd
  command:
    polite: -세요 VerbForm=Fin Speech=Polite Polite=Elev Mood=Imp
    formal: -십시오 | -시오 VerbForm=Fin Speech=Formal Mood=Imp
    proposal: -ㅂ시다 VerbForm=Fin Speech=Formal Mood=Jus
    written: -라 VerbForm=Fin Speech=Plain Mood=Imp
    quoted: -라고 | -라는 | -라며 VerbForm=Conv Mood=Qot
  honorific_polite:
    statement: -세요 VerbForm=Fin Speech=Polite Polite=Elev Mood=Ind
  nominal:
    gi: -기 VerbForm=Vnoun Nominal=Gi
    eum: -ㄻ if l_stem; -ㅁ VerbForm=Vnoun Nominal=Eum
  on_nominal:
    particle: -가 | -를 | -는 | -로 | -와 | -ㄴ | -ㄹ after Vowel; -이 | -을 | -은 | -으로 | -으로써 | -과 Particle=Yes
    either: -에 | -도 | -만 | -에는 | -에도 | -까지 | -보다 | -보다는 | -의 Particle=Yes

  # On the infinitive.
  infinitive_connective:
    bare: -0 Serial=Yes
    because: -서 Mood=Ind
    after: -서는 | -서도 | -서야 | -서인지 | -선 | -다 | -다가
    even_if: -도 Mood=Cnd
    only_if: -야 | -야만 Mood=Nec
  infinitive_final:
    intimate: -0 Speech=Intimate Mood=Ind
    polite: -요 Speech=Polite Mood=Ind
  infinitive_other:
    command: -라 unless stative Speech=Plain Mood=Imp
    must: -야지 | -야죠 | -야겠다 | -야겠어요 | -야겠습니다 | -야겠네요 | -야한다 | -야합니다 | -야해요 Mood=Nec
  politeness:
    intimate: -0 Speech=Intimate
    polite: -요 Speech=Polite
  focus:
    particle: -는 | -도 | -만 | -를 Particle=Yes
  wanting:
    run_in: -고싶다 | -고싶은 | -고싶어 | -고싶어요 | -고싶습니다 | -고싶네요 Mood=Des Typo=Yes
  # A bound noun is a word of its own, but is often typed without the blank.
  bound_noun:
    run_in: -게 | -거 | -건 | -걸 | -것 | -것이 | -것을 | -것은 | -것도 | -수 | -때 | -듯 | -대로 | -만큼 Typo=Yes

  # An auxiliary may be written in one word with the infinitive before it (해주다, 알려지다).
  auxiliary:
    give: -주 | -드리 Auxiliary=Give Compound=Yes
    try: -보 Auxiliary=Try Compound=Yes
    become: -지 Auxiliary=Become Compound=Yes
    go_on: -오 | -가 if light Auxiliary=Continue Compound=Yes
    finish: -버리 | -두 Auxiliary=Finish Compound=Yes
  closed_auxiliary:
    finish: -놓 Auxiliary=Finish Compound=Yes
    stay: -있 +existential Auxiliary=Stay Compound=Yes
  auxiliary_infinitive:
    give: -줘 | -주어 | -드려 Auxiliary=Give Compound=Yes
    try: -봐 | -보아 Auxiliary=Try Compound=Yes
    become: -져 Auxiliary=Become Compound=Yes
    go_on: -와 | -가 if light Auxiliary=Continue Compound=Yes
    finish: -버려 | -둬 | -두어 | -놔 | -놓아 Auxiliary=Finish Compound=Yes
    stay: -있어 Auxiliary=Stay Compound=Yes

sequences:
  # What follows the plain stem, 시 and a tense alike.
  on_consonant: |
    link[formal] formal VerbForm=Fin
    declarative[plain] VerbForm=Fin
    final politeness VerbForm=Fin
    final_polite VerbForm=Fin
    connective VerbForm=Conv
    retrospective
    asked
    nominal[gi] on_nominal?
  reported: |
    declarative[told,hearsay] VerbForm=Fin
    quotative
  after_tense: |
    on_consonant
    reported
    exclamation VerbForm=Fin
    processive[after_tense] on_adnominal
    link[eu] eu_connective VerbForm=Conv
    link[eu] adnominal[prospective] VerbForm=Part
    link[eu] prospective[wondering,expecting] politeness VerbForm=Fin
    link[eu] prospective_connective[whether,even_if] VerbForm=Conv
    link[eu] nominal[eum] Mood=Ind
    link[eu] nominal[eum] on_nominal
    link[eo] infinitive_final VerbForm=Fin
    link[eo] infinitive_connective[because,even_if,only_if] VerbForm=Conv
  on_plain_stem: |
    on_consonant
    tense[future] after_tense
    bare_connective[-and] focus? VerbForm=Conv
    bare_connective[and] focus VerbForm=Conv
    wanting unless stative
    tense[present] declarative[plain] VerbForm=Fin unless stative existential
    tense[present] reported unless stative existential
    reported if stative
    reported if existential
    exclamation VerbForm=Fin if stative
    processive[neun] exclamation VerbForm=Fin unless stative
    processive[neun] bound_noun? VerbForm=Part Tense=Pres
    processive[neun] on_adnominal
    proposal unless stative
  on_eu_stem: |
    eu_connective VerbForm=Conv
    eu_purpose unless stative
    adnominal[realised] bound_noun? VerbForm=Part Tense=Past unless stative
    adnominal[realised] bound_noun? VerbForm=Part Tense=Pres if stative unless existential
    adnominal[realised] on_adnominal if stative unless existential
    adnominal[prospective] bound_noun? VerbForm=Part Tense=Fut
    prospective[promise,wish] politeness VerbForm=Fin Tense=Fut unless stative
    prospective[wondering,expecting] politeness VerbForm=Fin Tense=Fut
    prospective_connective VerbForm=Conv
    nominal[eum] Mood=Ind
    nominal[eum] on_nominal
  on_infinitive: |
    infinitive_connective VerbForm=Conv
    infinitive_final VerbForm=Fin
    infinitive_other VerbForm=Fin
    tense[past,pluperfect] tense[conjecture]? after_tense
  # 시 stands only on the stem with 으, and is itself a stem that ends in a vowel.
  honoured: |
    on_eu_stem
    command unless stative
    honorific_polite
    honorific[plain] on_plain_stem
    honorific[plain] on_eu_stem
    honorific[infinitive] on_infinitive
  with_auxiliary: |
    on_infinitive
    auxiliary on_plain_stem unless stative
    auxiliary honoured unless stative
    closed_auxiliary on_plain_stem unless stative
    closed_auxiliary link[eu] honoured unless stative
    auxiliary_infinitive on_infinitive unless stative

defaults: |
  Tense=Pres if VerbForm=Fin
  Tense=Pres if Mood=Ind
