terms:
  # The passive carries the claim by its grammar. So any verb will do but those of perceiving, wanting, trying,
  # allowing and refusing, and those whose participle mostly describes.
  was-done:
    verb: <any>
    with: Voice=Pass Mood=Ind Tense=Past
    without: Clitic=Ko,Kin,Kaan,Han,Pa
    except: [olla, voida, saada, löytää, havaita, huomata, todeta, odottaa, yrittää, tarvita, pyytää, sanoa, pitää, käyttää,
             hylätä, evätä, aikakatkaista]
  done:
    verb: <any>
    with: Voice=Pass PartForm=Past Case=Nom Number=Sing
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
    except: [olla, voida, löytää, havaita, tuntea, odottaa, yrittää, käyttää, tarkoittaa, suunnitella, suositella, tukea,
             sallia, vaatia, kieltää, hylätä, evätä, aikakatkaista, ylittää, saavuttaa, rajoittaa, sitoa, suojata, valita,
             tuottaa, mainita]
  # Intransitive verbs which say that a task has moved on.
  moved-on:
    verb: [onnistua, valmistua, käynnistyä, tallentua, päivittyä, vaihtua, asentua, hoitua, korjaantua, peruuntua]
    with:
      - Mood=Ind Tense=Past Person=3
      - Voice=Act PartForm=Past Case=Nom
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  # What can follow a participle that is a predicate. An attribute is followed by its noun, in the nominative.
  adverbial:
    noun: <any>
    with: Case=Ill,All,Ela,Abl,Ine,Ade,Tra
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,3 Number[psor]=Plur
  particle:
    phrases: [onnistuneesti, uudelleen, uudestaan, päälle, päältä, pois, kiinni, auki, ulos, sisään, takaisin, kokonaan,
              pysyvästi, nyt, klo, kello, ja]
