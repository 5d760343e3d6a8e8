# Words that take the assertion out of their clause.
terms:
  # The negative verb, alone and fused with a conjunction.
  denying:
    verb: [ei, ettei, muttei]
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  if-not:
    verb: [ellei, jollei]
    without: Clitic=Ko,Kin,Kaan,Han,Pa,Ka
  supposing:
    phrases: [jos, mikäli, kun, kunhan, kunnes, <if-not>, jotta, vaikka, ennen kuin, ehkä, kenties]
  relative-pronoun:
    pronoun: [joka, mikä]
  # Relative and interrogative words: Finnish puts a comma before them, so they open their clause.
  relative:
    phrases: [<relative-pronoun>, jolloin, miten, kuinka, milloin, miksi, kuka, kuten]
  be:
    verb: [olla]
    lemma: none
    with: VerbForm=Fin Voice=Act Mood=Ind,Cnd
    without: Clitic=Ko,Kin,Kaan,Han,Pa Connegative=Yes
  is:
    phrases: [<be Mood=Ind Tense=Pres Person=3>]
  fault:
    noun: [virhe]
    with: Case=Nom,Gen,Par,Ill,Ade
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
