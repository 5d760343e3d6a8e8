flags:
  type1: The infinitive ends in two vowels (sanoa, sanon).
  type2: It ends in -dA (saada, saan).
  type3: It ends in -lA, -nA, -rA or -stA (tulla, tulen).
  type4: It ends in -tA, and the stem in -A (haluta, haluan).
  type5: It ends in -itA, and the stem in -itse (valita, valitsen).
  type6: It ends in -tA, and the stem in -ne (vanheta, vanhenen).
  past_oi: The stem's a turns to o in the past (antoi).
  past_si: The stem's t turns to s in the past (käänsi).
  past_i: Neither happens (otti).
  passive_only: Set by shapes of <any>. Such a stem can be told from other words only in the passive.

slots:
  person:
    1sg: -n Person=1 Number=Sing
    2sg: -t Person=2 Number=Sing
    1pl: -mme Person=1 Number=Plur
    2pl: -tte Person=2 Number=Plur
    3sg: -0 Person=3 Number=Sing
    3pl: -vAt Person=3 Number=Plur
    connegative: -0 Connegative=Yes
  potential:
    potential: -e Mood=Pot
  potential_third:
    3sg: -e Person=3 Number=Sing
  imperative:
    3sg: -kOOn Person=3 Number=Sing
    1pl: -kAAmme Person=1 Number=Plur
    2pl: -kAA Person=2 Number=Plur
    3pl: -kOOt Person=3 Number=Plur
    connegative: -kO Connegative=Yes
  passive:
    present: -AAn Mood=Ind Tense=Pres
    present_connegative: -A Mood=Ind Tense=Pres Connegative=Yes
    past: -iin Mood=Ind Tense=Past
    conditional: -Aisiin Mood=Cnd
    conditional_connegative: -Aisi Mood=Cnd Connegative=Yes
    potential: -Aneen Mood=Pot
    potential_connegative: -Ane Mood=Pot Connegative=Yes
    imperative: -AkOOn Mood=Imp
    imperative_connegative: -AkO Mood=Imp Connegative=Yes
  infinitive:
    second: -e InfForm=2
    third: -mA InfForm=3
    # Fully declined, -minen is a noun of its own.
    fourth: -minen | -mistA InfForm=4
    fifth: -mAisillA InfForm=5
  participle:
    present: -v PartForm=Pres
    agent: -m PartForm=Agt
    past: -Ut PartForm=Past
    past_inflected: -e PartForm=Past
    past_passive: -U PartForm=Past
    negative: -mAtOn PartForm=Neg
    negative_inflected: -mAttOm PartForm=Neg
  negative_person:
    3sg: -i Person=3 Number=Sing
    3pl: -ivAt Person=3 Number=Plur

sequences:
  on_infinitive: |
    InfForm=1
    case[translative_possessed] possessor InfForm=1
  on_e_infinitive: |
    infinitive[second] case[inessive] possessor?
    infinitive[second] case[instructive]
  on_strong: |
    infinitive[third] third_infinitive_cases VerbForm=Inf
    infinitive[fourth] VerbForm=Inf
    infinitive[fifth] possessor VerbForm=Inf
    participle[present,agent] declined_in_a VerbForm=Part
    participle[negative] VerbForm=Part Case=Nom Number=Sing
    participle[negative] link[t] partitive VerbForm=Part Number=Sing
    participle[negative_inflected] oblique_in_a VerbForm=Part
  third_infinitive_cases: |
    case[inessive,elative,adessive,abessive,instructive]
    link[a] final_n Case=Ill
  on_weak: |
    person[-3sg,-3pl] Mood=Ind Tense=Pres
    Mood=Imp Person=2 Number=Sing
  on_potential: |
    potential person[-3sg]
    potential potential_third
  on_participle: |
    participle[past] Case=Nom Number=Sing
    participle[past] link[t] partitive Number=Sing
    participle[past_inflected] declined_in_ee
  on_passive: |
    passive[-present,-present_connegative] VerbForm=Fin
    link[a] infinitive[second] case[inessive] VerbForm=Inf
    link[a] participle[present] declined_in_a VerbForm=Part
    participle[past_passive] strong_in_u VerbForm=Part
  on_weak_passive: |
    passive[present,present_connegative] VerbForm=Fin
    participle[past_passive] after_weak VerbForm=Part
    participle[past_passive] link[i] after_weak_plural VerbForm=Part
  # Participles decline as koira, kuollut and valo do.
  declined_in_a: |
    link[a] Case=Nom Number=Sing
    link[a] partitive Number=Sing
    oblique_in_a
  oblique_in_a: |
    link[a] after_singular
    link[aa] n_or_possessor Case=Ill Number=Sing
    link[i] after_plural
    link[i] partitive Number=Plur
    link[ie] n_or_possessor Case=Gen Number=Plur
    link[ii] n_or_possessor Case=Ill Number=Plur
  declined_in_ee: |
    link[e] after_singular
    link[e] link[see] n_or_possessor Case=Ill Number=Sing
    link[i] after_plural
    link[i] long_plurals
    link[i] link[sii] n_or_possessor Case=Ill Number=Plur
  strong_in_u: |
    Case=Nom Number=Sing
    after_strong
    partitive Number=Sing
    link[long] n_or_possessor Case=Ill Number=Sing
    link[i] after_strong_plural
    link[i] link[hi] n_or_possessor Case=Ill Number=Plur
    link[j] partitive Number=Plur
    link[je] n_or_possessor Case=Gen Number=Plur
  negative_persons: |
    person[1sg,2sg,1pl,2pl]
    negative_person
  prohibitive_persons: |
    link[a] Person=2 Number=Sing
    imperative[-connegative]
  negative_clitics: |
    clitics
    clitic[nor]

changes:
  drop_infinitive: |
    d{Low}$ -> 0 if type2
    [lnrt]{Low}$ -> 0 if type3
    {Low}$ -> 0
  vowel_stem: |
    $ -> e if type3
    t$ -> ä if type4 front
    t$ -> a if type4
    $ -> se if type5
    t$ -> ne if type6
  third_person: |
    $ -> 0 if type2
    ({Low})\1$ -> \1\1
    ({Vowel})$ -> \1\1
  past: |
    {Low}$ -> si if type4
    t[aäe]$ -> si if past_si
    a$ -> oi if past_oi
    [aäe]$ -> i unless type2
    (?:u(o)|y(ö)|i(e))$ -> \1\2\3i if type2
    ({Vowel})\1$ -> \1i
    i?$ -> i
  conditional: |
    (?:u(o)|y(ö)|i(e))$ -> \1\2\3isi if type2
    ({Vowel})\1$ -> \1isi
    {Neutral}?$ -> isi
  participle: |
    (.)$ -> \1\1 if type3
    t$ -> nn
    $ -> n
  e_infinitive: |
    e{Low}$ -> i if type1
    {Low}$ -> 0
  passive: |
    {Low}$ -> ett if type1
    $ -> tt if type1
    $ -> t
  weak_passive: |
    tt$ -> t
    st$ -> st
    ([lnr])t$ -> \1\1
    t$ -> d

classes:
  verb:
    dictionary_form: ^\S+({Vowel}|[dt]|ll|nn|rr){Low}(\s|$)
    other_forms: warn
    example: asettaa
    infer:
      harmony: |
        ä$ -> +front
        $ -> +back
      type: |
        {Vowel}{Low}$ -> +type1
        d{Low}$ -> +type2
        (ll|nn|rr|st){Low}$ -> +type3
        it{Low}$ -> +type5
        et{Low}$ -> +type6
        $ -> +type4
      gradation: |
        $ -> +weakens if type1
        ell{Low}$ -> +strengthens
        $ -> +strengthens unless type2 type3 type5
        $ -> +no_gradation
      loan: ^{Consonant}{Consonant}|^[dg]|[bcfwxz] -> +loan if type4
      k_to_j: "[lr]ke{Low}$ -> +k_to_j"
      past: |
        ^{Consonant}*a[aiu]?{Consonant}+aa$ -> +past_oi
        [lnr]t(aa|ää)$ -> +past_si
        $ -> +past_i
    stems:
      infinitive: lemma
      root: infinitive drop_infinitive
      strong: root strengthen vowel_stem
      weak: strong weaken
      third: strong third_person
      third_plural: strong
      past: strong past
      weak_past: past weaken
      conditional: strong conditional
      participle: root participle
      potential: participle
      e_infinitive: infinitive e_infinitive
      passive: root weaken passive
      weak_passive: passive weak_passive
      negative: none
      prohibitive: none
    sounds_like: harmony
    words: |
      infinitive on_infinitive clitics? VerbForm=Inf Voice=Act unless passive_only
      e_infinitive on_e_infinitive clitics? VerbForm=Inf Voice=Act unless passive_only
      root imperative clitics? VerbForm=Fin Voice=Act Mood=Imp unless passive_only
      strong on_strong clitics? Voice=Act unless passive_only
      weak on_weak clitics? VerbForm=Fin Voice=Act unless passive_only
      third person[3sg] clitics? VerbForm=Fin Voice=Act Mood=Ind Tense=Pres unless passive_only
      third_plural person[3pl] clitics? VerbForm=Fin Voice=Act Mood=Ind Tense=Pres unless passive_only
      past person[3sg,3pl] clitics? VerbForm=Fin Voice=Act Mood=Ind Tense=Past unless passive_only
      weak_past person[1sg,2sg,1pl,2pl] clitics? VerbForm=Fin Voice=Act Mood=Ind Tense=Past unless passive_only
      conditional person clitics? VerbForm=Fin Voice=Act Mood=Cnd unless passive_only
      potential on_potential clitics? VerbForm=Fin Voice=Act unless passive_only
      participle on_participle clitics? VerbForm=Part Voice=Act unless passive_only
      passive on_passive clitics? Voice=Pass
      weak_passive on_weak_passive clitics? Voice=Pass
      negative negative_persons negative_clitics? VerbForm=Fin Voice=Act Polarity=Neg
      prohibitive prohibitive_persons negative_clitics? VerbForm=Fin Voice=Act Polarity=Neg Mood=Imp
    compounds:
      with_complement:
        split: (?P<base>\S+)(?P<tail>\s.+)
        base: any
      prefixed:
        split: (?P<head>.+-|uudelleen|jälleen|aikaan|laimin|läpi|esi|yli|ali|ylen|sisään|ulos|pois|etä|pika|väärin|irti|edes|ennalta|alle|ylös|alas|yhteen|maahan|toimeen|kokoon|täytäntöön|vastaan|takaisin|edelleen)(?P<base>.{4,})
    apart:
      gap: 4
    any:
      # Each shape is the end of a productive verb type. In the active, those of the last line would swallow endings:
      # asettaisin would be a past tense, like julkaisin.
      shapes: |
        *(a|e|i|o|u)ttaa
        *(ä|e|i|ö|y)ttää
        *(s|h)t(aa|ää)
        %(l|n|r)t(aa|ää)
        %(tua|tyä)
        *(oida|öidä)
        %(ella|ellä|illa|illä) no_gradation
        %(ata|ätä|ota) no_gradation
        %(ita|itä)
        %(aa|ää|oa|öä|ua|yä|aista|äistä) passive_only
      listed: |
        olla ei tehdä nähdä saada tuoda luoda viedä myydä käydä syödä juoda lyödä jäädä tulla mennä panna
        antaa alkaa ajaa jakaa jatkaa maksaa purkaa pitää vetää tietää löytää pyytää hoitaa noutaa säätää
        lukea hakea tukea kokea laskea kytkeä sulkea kulkea lähteä tuntea päästä nousta pestä
        etsiä sallia toimia sopia tutkia hankkia oppia vaatia laatia poimia pyyhkiä ehtiä miettiä
        sanoa kertoa katsoa kysyä puhua kutsua hyväksyä pysyä näkyä loppua saapua perua haluta nimetä todeta
        julkaista ratkaista katkaista ottaa estää kestää
      not_words: |
        ajastin tulostin kaiutin reititin lämmitin tuuletin suodatin soitin sovitin vahvistin lähetin puhelin palvelin
        silloin milloin jolloin tällöin samoin avoin varsin
        pakettiin tablettiin budjettiin internettiin
