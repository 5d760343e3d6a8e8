# From an infinitive to its stems. The endings are in endings.yaml, and the verbs that no rule predicts in verb-tables.yaml.
# Where the reform of 1990 changed a spelling, both are built.
changes:
  both_spellings: ([ao])[iî]tre$ -> \1ître | \1itre
  drop_infinitive: |
    (er|oir|ir|ïr|re)$ -> 0
    $ -> none
  weak: |
    $ -> iss if second_group
    ind$ -> ign if third_group
    soud$ -> solv if third_group
    ([ao])[iî]t$ -> \1iss if third_group
    cri$ -> criv if third_group
    (trai|brai|oi)$ -> \g<0>
    (ui|di|li|fi|ci|ai)$ -> \1s if third_group
  glide: |
    ([ao])i$ -> \1y if third_group
  stress: |
    cev$ -> çoiv if third_group
    quér$ -> quièr if third_group
    ay$ -> ai | ay if first_group
    ([aou])y$ -> \1i
    $ -> \g<0> unless first_group
    e([lt])$ -> è\1 if grave
    e([lt])$ -> e\1\1 if doubles
    e([lt])$ -> e\1\1 | è\1
    e([cdmnprsv]|vr)$ -> è\1
    é({Consonant}+|[gq]u)$ -> è\1
  # The singular loses the stem's last consonant: finis, dors, peins, reçois.
  shorten: |
    $ -> \g<0> if e_endings
    quièr$ -> quier
    solv$ -> sou
    (gn|nn)$ -> n
    tt$ -> t
    (ss|s|v|(?<=[rn])[mt])$ -> 0
  third_person: i$ -> î | i if circumflex
  future: |
    envoyer$ -> enverr
    ayer$ -> aier | ayer
    ([ou])yer$ -> \1ier
    e([lt])er$ -> è\1er if grave
    e([lt])er$ -> e\1\1er if doubles
    e([lt])er$ -> e\1\1er | è\1er
    e([cdmnprsv]|vr)er$ -> è\1er
    é({Consonant}+|[gq]u)er$ -> é\1er | è\1er
    quérir$ -> querr
    oir$ -> r
    re$ -> r
  past: |
    cer$ -> ça
    ger$ -> gea
    er$ -> a
    cevoir$ -> çu
    quérir$ -> qui
    oir$ -> u
    r$ -> 0
    indre$ -> igni
    soudre$ -> solu
    a[iî]tre$ -> u
    o[iî]tre$ -> u
    crire$ -> crivi
    uire$ -> uisi
    (?<=[iu])re$ -> 0
    re$ -> i
  add_circumflex: |
    a$ -> â
    i(n?)$ -> î\1
    u$ -> û
  # Parlèrent is built on the root.
  past_plural: |
    ça$ -> c if first_group
    gea$ -> g if first_group
    a$ -> 0 if first_group
  participle: |
    er$ -> é
    cevoir$ -> çu
    quérir$ -> quis
    (ouv|ff)rir$ -> \1ert
    oir$ -> u
    r$ -> 0
    indre$ -> int
    soudre$ -> sout
    [ao][iî]tre$ -> u
    (cri|ui|di|ai)re$ -> \1t
    (?<=[iu])re$ -> 0
    re$ -> u
  add_s: (?<!s)$ -> s

classes:
  verb:
    dictionary_form: ^(se\s)?\S*(er|[iï]r|re)(\s|$)
    other_forms: warn
    example: envoyer
    infer:
      group: |
        er$ -> +first_group
        (oir|re|quérir|ouvrir|ffrir)$ -> +third_group
        [iï]r$ -> +second_group
      singular: (er|ouvrir|ffrir)$ -> +e_endings
      mute_e: |
        (appel|jet)er$ -> +doubles
        (achet|gel|cel|cisel|mantel|écartel|martel|model|^pel|corset|crochet|filet|furet|halet)er$ -> +grave
      third_person: ([ao][iî]tre|plaire)$ -> +circumflex
    stems:
      infinitive: lemma both_spellings
      root: lemma drop_infinitive
      weak: root weak glide
      strong: weak stress
      singular: strong shorten
      third: singular third_person
      subjunctive: strong
      subjunctive_plural: weak
      gerund: weak
      future: infinitive future
      past: lemma past
      long_past: past add_circumflex
      past_plural: past past_plural
      participle: lemma participle
      masculine: participle
      masculine_plural: participle add_s
    words: |
      infinitive VerbForm=Inf
      gerund present_participle VerbForm=Part Tense=Pres
      masculine VerbForm=Part Tense=Past Gender=Masc Number=Sing
      masculine_plural VerbForm=Part Tense=Past Gender=Masc Number=Plur
      participle feminine VerbForm=Part Tense=Past

      singular present[1sg,2sg] Mood=Ind Tense=Pres
      third present[3sg] Mood=Ind Tense=Pres
      weak present[1pl,2pl] Mood=Ind Tense=Pres
      strong present[3pl] Mood=Ind Tense=Pres
      weak imperfect Mood=Ind Tense=Imp
      past past[1sg,2sg,3sg] Mood=Ind Tense=Past
      long_past past[1pl,2pl] Mood=Ind Tense=Past
      past_plural past[3pl] Mood=Ind Tense=Past
      future future Mood=Ind Tense=Fut
      future imperfect Mood=Cnd

      subjunctive subjunctive[-1pl,-2pl] Mood=Sub Tense=Pres
      subjunctive_plural subjunctive[1pl,2pl] Mood=Sub Tense=Pres
      past past_subjunctive[ss] subjunctive[-3sg] Mood=Sub Tense=Imp
      long_past past_subjunctive[3sg] Mood=Sub Tense=Imp

      singular command Mood=Imp
      weak present[1pl,2pl] Mood=Imp
    compounds:
      # The pronoun of se connecter is a word of its own.
      pronominal:
        split: s(e\s|['’])(?P<base>.+)
        base: any
      with_complement:
        split: (?P<base>\S+)(?P<tail>\s.+)
        flags: with_complement
        base: any
      # Whatever ends in one of these is its compound. Those that only look so (asservir, répartir) are listed.
      family:
        split: "(?P<head>.+?)(?P<base>tenir|venir|prendre|mettre|faire|courir|cueillir|dormir|mentir|sentir|partir|\
          sortir|servir|vêtir|fuir|bouillir|vivre|suivre|vaincre|coudre|moudre|plaire|valoir|mouvoir|clore)"
        flags: prefixed
      living_prefix:
        split: (?P<head>re|ré|r|é|entre|pré|dé)(?P<base>voir|lire|devoir|boire|na[iî]tre|asseoir|élire)
        flags: prefixed
    # A mis le fichier à jour. A prefix never stands apart.
    apart:
      when: with_complement unless prefixed
      gap: 3
    any:
      # No root ends in -er or -ir, so that the future parlera is not the past of "parlerer".
      shapes: |
        *?er
        *¬rer
        %érer
        *!ir
        *(en|on|an|er|or)dre
        %(a|e|o)indre
        *uire
        %crire
        *cevoir
        *quérir
        %(ouv|off|ouff)rir
        %(conn|par)aître
        %tenir parts=%+tenir
        %venir parts=%+venir
        %prendre parts=%+prendre
        %mettre parts=%+mettre
        %faire parts=%+faire
        %courir parts=%+courir
        %(batt|romp|clu|trai)re
        (t|ret|att|ét|v|adm|exp|insp|resp|asp|dés|déch|écla)irer
      listed: |
        être avoir aller dire interdire prédire lire élire relire voir revoir prévoir pouvoir vouloir savoir devoir valoir
        falloir pleuvoir boire croire vivre suivre poursuivre naître mourir rire plaire taire résoudre vaincre convaincre
        partir sortir sentir servir dormir mentir fuir accueillir recueillir asseoir suffire envoyer renvoyer créer
      # Only the commonest: each adds its letters to every use that could match it.
      not_words: aussi ainsi ici parmi merci ceci voici demi midi envie hier côté café
