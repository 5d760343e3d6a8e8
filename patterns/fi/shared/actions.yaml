terms:
  # The passive carries the claim by its grammar. So any verb will do but those of perceiving, wanting, trying,
  # allowing and refusing, and those whose participle mostly describes.
  was-done:
    verb: <any>
    with: Voice=Pass Mood=Ind Tense=Past
    without: Clitic=Ko,Kin,Kaan,Han,Pa
    except: [olla, voida, saada, löytää, havaita, huomata, todeta, tuntea, odottaa, yrittää, tarvita, pyytää, sanoa, pitää,
             käyttää, antaa, hylätä, evätä, aikakatkaista, ylittää, perustaa, keksiä, nähdä, kertoa, arvella, epäillä]
  done:
    verb: <any>
    with: Voice=Pass PartForm=Past Case=Nom Number=Sing
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
    except: [olla, voida, löytää, havaita, tuntea, tietää, ymmärtää, odottaa, yrittää, käyttää, kuluttaa, tarkoittaa,
             suunnitella, suositella, tukea, sallia, vaatia, kieltää, hylätä, evätä, aikakatkaista, ylittää, saavuttaa,
             rajoittaa, rajata, sitoa, suojata, salata, valita, tuottaa, mainita, esittää, listata, sanoa, perustaa]
    except_forms: [<homographs>]
  # Intransitive verbs which say that a task has moved on.
  moved-on:
    verb: [onnistua, valmistua, käynnistyä, tallentua, päivittyä, vaihtua, asentua, hoitua, korjaantua, peruuntua]
    with: Mood=Ind Tense=Past Person=3
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  has-moved-on:
    verb: [<moved-on>]
    with: Voice=Act PartForm=Past Case=Nom
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  # What can follow a participle that is a predicate. An attribute is followed by its noun, in the nominative.
  adverbial:
    inflected: <any>
    with: Case=Ill,All,Ela,Abl,Ine,Ade,Tra
    without: Person[psor]=3 Number[psor]=Plur
  particle:
    phrases: [onnistuneesti, uudelleen, uudestaan, pois, kiinni, auki, ulos, alas, ylös, takaisin, eteenpäin, pysyvästi,
              oikein, nyt, klo, kello, ja]
