# Words that take the assertion out of their clause.
terms:
  # The negative verb, alone and fused with a conjunction.
  denying:
    phrases: [ei, en, et, emme, ette, eivät, eikä, enkä, etkä, emmekä, eivätkä, ettei, etten, ettet, etteivät, muttei,
              mutten, älä]
  supposing:
    phrases: [jos, mikäli, kun, kunhan, kunnes, ellei, ellet, jollei, jotta, vaikka, ennen kuin, ehkä, kenties]
  # Relative and interrogative words: Finnish puts a comma before them, so they open their clause.
  relative:
    phrases: [joka, jotka, jonka, jota, joita, joiden, johon, joihin, jossa, joissa, josta, joista, jolla, joilla, jolle,
              joille, jolloin, mitä, mitkä, mihin, miten, kuinka, milloin, miksi, kuka, kuten]
