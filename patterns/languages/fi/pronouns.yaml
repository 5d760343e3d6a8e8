classes:
  # The pronouns whose stems no rule gives. They take no clitics here.
  pronoun:
    example: joka
    words: |
      lemma Case=Nom Number=Sing

irregular:
  pronoun:
    joka: |
      jotka Case=Nom Number=Plur
      jonka/joiden Case=Gen
      jota/joita Case=Par
      jossa/joissa Case=Ine
      josta/joista Case=Ela
      johon/joihin Case=Ill
      jolla/joilla Case=Ade
      jolta/joilta Case=Abl
      jolle/joille Case=All
    mikä: |
      mitkä Case=Nom Number=Plur
      minkä Case=Gen
      mitä Case=Par
      missä Case=Ine
      mistä Case=Ela
      mihin Case=Ill
      millä Case=Ade
    sinä: |
      te Case=Nom Number=Plur
      sinut/teidät Case=Acc
      sinua/teitä Case=Par
      sinulle/teille Case=All
