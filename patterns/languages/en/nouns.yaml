slots:
  noun_case:
    plain: -0 Case=Nom
    possessive: -'s Case=Gen
  plural_case:
    plain: -0 Case=Nom
    possessive: -' after s; -'s Case=Gen
  bare_apostrophe:
    possessive: -' after s Case=Gen

changes:
  add_plural: |
    $ -> none if uncountable
    $ -> 0 if plural_only
    $ -> es if takes_es
    (?<!hu)(?<!ger)(?<!^ro)(?<!sha)(?<!talis)(?<!otto)(?<!cai)man$ -> men
    (?<=child)$ -> ren
    (kni|wi|^li)fe$ -> \1ves
    (cal|hal|sel|shel|wol|^el|lea|loa|thie|shea)f$ -> \1ves
    (?<=.[sx])is$ -> es
    (stomach|monarch|epoch|tech|patriarch|matriarch|^loch)$ -> \1s
    (quiz|whiz|fez)$ -> \1zes
    (s|x|z|ch|sh)$ -> \1es
    (?<={Consonant})y$ -> ies
    (?<=qu)y$ -> ies
    $ -> s
  add_name_plural: |
    (s|x|z|ch|sh)$ -> \1es
    $ -> s

classes:
  noun:
    example: message
    # error messages, but points of sale
    several_words:
      head: always last
      links: ^of$
    infer:
      spelling: (vise|cise|prise|guise|vertise|franchise|merchandise|promise|premise|demise|pertise|paradise|rise|size|prize|treatise|[vt]iser)$ -> +one_spelling
    stems:
      singular: lemma both_spellings
      plural: singular add_plural
    words: |
      singular noun_case Number=Sing unless plural_only
      singular bare_apostrophe Number=Sing unless plural_only
      plural plural_case Number=Plur
    compounds:
      head_last:
        split: (?P<head>.+[\s-])(?P<base>[^\s-]+)
    any:
      shapes: "*& plural=*&s"
      listed: <lexicon>
  name:
    example: London
    keeps_case: yes
    stems:
      plural: lemma add_name_plural
    words: |
      lemma noun_case Number=Sing
      lemma bare_apostrophe Number=Sing
      plural plural_case Number=Plur
    any:
      shapes: "@"

lexicon:
  noun:
    native: |
      foot: plural=feet
      goose: plural=geese
      louse: plural=lice
      mouse: plural=+mice
      ox: plural=oxen
      person: plural=+people
      tooth: plural=teeth
      die: plural=+dice
      penny: plural=+pence
      dwarf: plural=+dwarves
      hoof: plural=+hooves
      scarf: plural=+scarves
      wharf: plural=+wharves
      echo, embargo, hero, potato, tomato, torpedo, veto: takes_es
      cargo: plural=+cargoes
      domino: plural=+dominoes
      mango: plural=+mangoes
      mosquito: plural=+mosquitoes
      tornado: plural=+tornadoes
      volcano: plural=+volcanoes
      zero: plural=+zeroes
      bus: plural=+busses
    unchanged: |
      aircraft: plural=aircraft
      deer: plural=deer
      fish: plural=+fish
      moose: plural=moose
      offspring: plural=offspring
      salmon: plural=+salmon
      series: plural=series
      sheep: plural=sheep
      spacecraft: plural=spacecraft
      species: plural=species
      chassis: plural=chassis
      advice, baggage, equipment, feedback, furniture, hardware, homework, information, luggage, news, software: uncountable
      cattle, clothes, headphones, jeans, pants, police, scissors, trousers: plural_only
    borrowed: |
      addendum: plural=+addenda
      alga: plural=algae
      alumnus: plural=alumni
      antenna: plural=+antennae
      appendix: plural=+appendices
      automaton: plural=+automata
      bacterium: plural=bacteria
      bureau: plural=+bureaux
      cactus: plural=+cacti
      corpus: plural=+corpora
      criterion: plural=criteria
      curriculum: plural=+curricula
      datum: plural=+data
      erratum: plural=errata
      focus: plural=+foci
      formula: plural=+formulae
      fungus: plural=+fungi
      genus: plural=genera
      index: plural=+indices
      larva: plural=+larvae
      lemma: plural=+lemmata
      matrix: plural=+matrices
      maximum: plural=+maxima
      medium: plural=+media
      memorandum: plural=+memoranda
      millennium: plural=+millennia
      minimum: plural=+minima
      nucleus: plural=nuclei
      phenomenon: plural=phenomena
      radius: plural=+radii
      schema: plural=+schemata
      spectrum: plural=+spectra
      stimulus: plural=stimuli
      stratum: plural=strata
      syllabus: plural=+syllabi
      vertebra: plural=+vertebrae
      vertex: plural=+vertices
    head_first: |
      attorney general: head=attorney
      court martial: head=court
      notary public: head=notary
      passer-by: plural=passers-by
      runner-up: plural=runners-up
      brother-in-law: plural=brothers-in-law
      daughter-in-law: plural=daughters-in-law
      father-in-law: plural=fathers-in-law
      mother-in-law: plural=mothers-in-law
      sister-in-law: plural=sisters-in-law
      son-in-law: plural=sons-in-law
