# Words that take the assertion out of their clause.
terms:
  # The negative verb, alone and fused with a conjunction.
  denying:
    phrases: [ei, en, et, emme, ette, eivät, eikä, enkä, emmekä, eivätkä, ettei, etten, ettet, muttei, mutten, älä]
  supposing:
    phrases: [jos, mikäli, kun, kunhan, kunnes, ellei, jollei, jotta, vaikka, ennen kuin, ehkä, kenties]
  # Relative and interrogative words: Finnish puts a comma before them, so they open their clause.
  relative:
    phrases: [joka, jotka, jonka, jota, joita, joiden, johon, joihin, jossa, joissa, josta, joista, jolla, joilla, jolle,
              jolloin, mitä, mitkä, miten, kuinka, milloin, miksi, kuka]
