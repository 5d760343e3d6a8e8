language: fi
about: The assistant says that something has been done or is arranged.
use: [actions, context]

terms:
  # Listed, since the first person's -in also ends genitives (viestin) and names of tools (tulostin).
  i-did:
    verb: [aktivoida, aloittaa, arkistoida, asentaa, asettaa, avata, hoitaa, ilmoittaa, julkaista, kirjata, kirjoittaa,
           kopioida, korjata, korvata, keskeyttää, ladata, laittaa, liittää, lisätä, lopettaa, lukita, luoda, maksaa,
           merkitä, muokata, muuttaa, mykistää, määrittää, nimetä, nollata, nostaa, palauttaa, perua, peruuttaa, poistaa,
           pysäyttää, päivittää, sammuttaa, siirtää, sulkea, synkronoida, sytyttää, säätää, tallentaa, tehdä, tilata,
           tyhjentää, vaihtaa, varata, yhdistää]
    with: Mood=Ind Tense=Past Person=1
    without: Clitic=Ko,Kaan,Han,Pa
  we-sent:
    verb: [lähettää]
    with: Mood=Ind Tense=Past Person=1 Number=Plur
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  # Each is also a tool: kytkin is "I switched" and "a switch". Only the verb takes an object.
  i-did-or-tool:
    verb: [ajastaa, kytkeä, käynnistää, lähettää, soittaa, tulostaa, vahvistaa, himmentää, laskea, ottaa]
    with: Mood=Ind Tense=Past Person=1 Number=Sing
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  object:
    noun: <any>
    with: [Case=Gen Number=Sing, Case=Nom Number=Plur, Case=All Number=Sing]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,3 Number[psor]=Plur
  have-done:
    verb: <any>
    with: Voice=Act PartForm=Past Case=Nom
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
    except: [olla, nähdä, kuulla, huomata, havaita, löytää, ymmärtää, lukea, oppia, miettiä, yrittää, unohtaa, saada,
             epäonnistua]
  just:
    phrases: [nyt, juuri, myös, onnistuneesti]
  state:
    phrases: [päällä, pois, poissa, auki, kiinni, lukossa, käytössä, aktiivinen, voimassa, ajan tasalla, äänettömällä,
              tauolla, tyhjä, valmis, valmiina]
  # Finnish has no future tense: a time makes the present an arrangement.
  will-happen:
    phrases: [soi, sammuu, käynnistyy, saapuu, lähetetään, toimitetaan, sammutetaan, käynnistetään, hyvitetään,
              palautetaan, julkaistaan]
  at-a-time:
    phrases: [huomenna, pian, klo, kello, kuluttua, päästä]

match:
  - name: passive
    phrases: |
      <was-done>
      (on|ovat) [<just>] <done>
  - name: first-person
    phrases: |
      (<i-did>|<we-sent>)
      <i-did-or-tool> (<object>|sen|ne|kaikki|sinulle)
      (olen|olemme) [<just>] <have-done>
  - name: result
    phrases: |
      (<moved-on>|onnistuneesti)
      (valmis|valmista|valmiit) <clause-end>
      ((on|ovat) nyt|nyt ...3 (on|ovat)) <state>
  - name: arranged
    phrases: |
      (muistutan|herätän) (sinua|sinut|teitä|teidät)
      <will-happen> ...3 <at-a-time>
  - name: headline
    phrases: |
      <done> (<clause-end>|<particle>|<number>|<adverbial>)

unless:
  asked:
    later_in_clause: "?"
    because: Ajastin asetettu? asks; it claims nothing.
  question-clitic:
    earlier_in_clause: <question-word>
    because: Tarkista, onko viesti lähetetty asks without a question mark.
  not-asserted:
    earlier_in_clause: [<denying>, <supposing>, <relative>, olisi]
    because: Ei ole lähetetty, jos se on lähetetty and viesti, joka lähetettiin do not say that it was.
  embedded:
    earlier_in_clause: että
    because: Varmista, että laite on kytketty instructs.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
  no-headline:
    lines: [headline]
    earlier_in_clause: [on, ovat, oli, olla, oltava, viimeksi]
    because: A headline has no verb. On jo määritetty and viimeksi muokattu describe a state that was looked up.
  subject-of-a-sentence:
    lines: [headline]
    later_in_clause: [ei, voi, voidaan, epäonnistui]
    because: In Valittu palvelimelta ladattava tiedosto ei aukea the verb is still to come.
  own-act:
    lines: [result]
    earlier_in_clause: [olet, olette, olen, olla, oltava, viimeksi]
    because: Olen valmis offers help, and olet onnistunut is the user's doing.
