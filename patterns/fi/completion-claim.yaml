language: fi
about: The assistant says that something has been done or is arranged.
use: [actions, context]

terms:
  # Listed, since the first person's -in also ends genitives (viestin) and names of tools (tulostin).
  i-did:
    verb: [aktivoida, aloittaa, arkistoida, asentaa, asettaa, avata, hoitaa, hyväksyä, ilmoittaa, jakaa, julkaista,
           keskeyttää, kirjata, kirjoittaa, kopioida, korjata, korvata, ladata, laittaa, liittää, lisätä, lopettaa, lukita,
           luoda, maksaa, merkitä, muokata, muuttaa, mykistää, määrittää, nimetä, nollata, nostaa, palauttaa, perua,
           peruuttaa, poistaa, pysäyttää, päivittää, siirtää, sulkea, suorittaa, synkronoida, tallentaa, tehdä, tilata,
           tyhjentää, vaihtaa, vapauttaa, ajaa, siivota, toteuttaa, kutsua,
           ostaa, yhdistää, varata, välittää]
    with: Mood=Ind Tense=Past Person=1
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  # Each is also a tool: kytkin is "I switched" and "a switch". Only the verb takes an object.
  i-did-or-tool:
    verb: [ajastaa, himmentää, kytkeä, käynnistää, kääntää, laskea, lähettää, ottaa, sammuttaa, soittaa, sytyttää,
           säätää, tulostaa, vahvistaa]
    with: Mood=Ind Tense=Past Person=1
    without: Clitic=Ko,Kin,Kaan,Han,Pa
    homographs: keep
  # Stories are told in the third person too, so there only the verbs of a program's work count.
  # Verbs in -oida are left out, since kopioi is an imperative as well.
  it-did:
    verb: [asentaa, julkaista, korjata, ladata, lisätä, luoda, lähettää, muokata, poistaa, päivittää, siirtää, suorittaa,
           tallentaa, tyhjentää]
    with: Mood=Ind Tense=Past Person=3 Number=Sing
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  object:
    inflected: <any>
    with: Case=Gen,Nom,All
    without: Person[psor]=3 Number[psor]=Plur
  have-done:
    verb: <any>
    with: Voice=Act PartForm=Past Case=Nom
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
    except: [olla, nähdä, kuulla, huomata, havaita, löytää, ymmärtää, lukea, oppia, miettiä, yrittää, unohtaa, saada,
             epäonnistua, kiinnostua, erikoistua, tiivistää]
  # With saada, this form says that the speaker managed it: sain varattua pöydän.
  got-done:
    verb: <any>
    with: Voice=Pass PartForm=Past Case=Par Number=Sing
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  # Participles that can open a log line, before their object. Most others are attributes there: mukautettu nimi.
  logged:
    verb: [lisätä, liittää, poistaa, päivittää, siirtää, kopioida, muuntaa, muuttaa, luoda, lähettää, tallentaa, merkitä,
           vaihtaa, nimetä]
    with: Voice=Pass PartForm=Past Case=Nom Number=Sing
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  i-got:
    verb: [saada]
    lemma: none
    with: Mood=Ind Tense=Past Person=1
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  i-managed:
    verb: [onnistua]
    with: Mood=Ind Tense=Past Person=1
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  signed-out:
    verb: [kirjautua]
    with: [Mood=Ind Tense=Past Person=2, Voice=Act PartForm=Past Case=Nom]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  i-remind:
    verb: [muistuttaa, herättää, ilmoittaa]
    with: Mood=Ind Tense=Pres Person=1
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  addressee:
    pronoun: [sinä]
    with: Case=Acc,Par,All
  ready:
    noun: [valmis]
    with: [Case=Nom, Case=Par Number=Sing, Case=Ess Number=Plur]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  faulty:
    noun: [virheellinen, väärä, tuntematon]
    with: Case=Nom,Par
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  just:
    phrases: [nyt, juuri, myös, siis, onnistuneesti, automaattisesti]
  state:
    phrases: [pois, auki, kiinni, aktiivinen, ajan tasalla, tyhjä, <ready>]
  # Päällä, lukossa, kalenterissasi.
  place:
    inflected: <any>
    with: Case=Ine,Ade
    without: Person[psor]=3 Number[psor]=Plur
  # A name in quotes, or a remark after a dash. Brackets mostly qualify a state: viritetty (yö).
  aside:
    phrases: ["'", '"', ”, –]
  # Finnish has no future tense: a time makes the present an arrangement.
  will-happen:
    verb: [soida, sammua, käynnistyä, saapua]
    with: Mood=Ind Tense=Pres Person=3
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  will-be-done:
    verb: [lähettää, toimittaa, sammuttaa, käynnistää, hyvittää, palauttaa, julkaista, lisätä, päivittää, suorittaa,
           tuoda, veloittaa]
    with: [Voice=Pass Mood=Ind Tense=Pres, Mood=Ind Tense=Pres Person=1]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Connegative=Yes
    except: [<homographs>]
  at-a-time:
    phrases: [huomenna, pian, klo, kello, kuluttua, päästä]

match:
  - name: passive
    phrases: |
      <was-done>
      <is> [<just>] (<done>|<has-moved-on>)
  - name: first-person
    phrases: |
      <i-did>
      <i-did-or-tool> (<object>|sen|ne|kaikki|juuri)
      <be Tense=Pres Person=1> [<just>] <have-done>
      <i-got> [<word>] <got-done>
      <i-managed>
  - name: third-person
    phrases: <it-did>
  - name: result
    phrases: |
      (<moved-on>|onnistuneesti)
      (<ready Case!=Ess>|kaikki <ready>) <clause-end>
      (<is> nyt|nyt ...3 <is>) (<state>|<place>)
      (<be Tense=Pres Person=2> [nyt] <signed-out VerbForm=Part>|<signed-out VerbForm=Fin>) ulos
  - name: arranged
    phrases: |
      <i-remind> (<addressee>|, kun)
      (<will-happen>|<will-be-done>) ...3 <at-a-time>
  - name: headline
    phrases: |
      (<done>|<has-moved-on>) (<clause-end>|<particle>|<number>|<adverbial>|<aside>)
      <clause-start> <logged> ...3 <adverbial> <clause-end>

unless:
  asked:
    later_in_clause: "?"
    because: Ajastin asetettu? asks; it claims nothing.
  question-clitic:
    earlier_in_clause: <question-word>
    because: Tarkista, onko viesti lähetetty asks without a question mark.
  not-asserted:
    earlier_in_clause: [<supposing>, <relative>, <be Mood=Cnd>, melkein, toivottavasti, luultavasti, ilmeisesti, kai]
    because: Jos se on lähetetty, luultavasti lähetetty and viesti, joka lähetettiin do not say that it was.
  negated:
    lines: [result, arranged, headline]
    earlier_in_clause: <denying>
    because: >-
      Ei ole lähetetty denies it. The forms of the other lines never follow the negative verb, so En löytänyt listaa ja
      loin uuden is a claim.
  went-wrong:
    followed_by: ["<fault Case=Gen,Par>", väärin, odottamatta]
    because: Tein virheen and yhteys katkaistiin odottamatta report a fault.
  in-the-reply:
    later_in_clause: (alle|alla) <clause-end>
    because: Kirjoitin yhteenvedon alle is work done in the reply itself.
  embedded:
    earlier_in_clause: että
    because: Varmista, että laite on kytketty instructs.
  habit:
    earlier_in_clause: [aina, yleensä, usein, oletuksena, oletusarvoisesti, viimeksi, vuonna]
    because: What is so as a rule, or was last done at some time, was only looked up.
  history:
    followed_by: ...3 (vuonna|<number> - luvulla)
    because: Silta rakennettiin vuonna 1936 is a fact about the world.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
  on-condition:
    lines: [passive, arranged]
    followed_by: "...3 [,] (jos|mikäli)"
    because: Kortti on piilotettu, jos se on tyhjä states a rule.
  no-headline:
    lines: [headline]
    earlier_in_clause: [<be Person!=1>, olla, oltava]
    because: A headline has no verb. On jo määritetty describes a state, and pitää olla vahvistettu demands one.
  rejected-input:
    lines: [headline]
    earlier_in_clause: [<faulty>, väärin]
    because: Virheellisiä tietoja vastaanotettu reports an error.
  one-of-two:
    lines: [headline]
    preceded_by: [/, tai]
    because: Auki/suljettu names the states that a thing can have.
  subject-of-a-sentence:
    lines: [headline]
    later_in_clause: [<denying Person=3>, voi, voidaan, epäonnistui]
    because: In Tallennettu ja avoin tiedosto ei aukea the verb is still to come.
  own-act:
    lines: [result]
    earlier_in_clause: ["<be Person=1,2>", olla, oltava, paina, valitse, napsauta]
    because: Olen valmis offers help; olet nyt valmis and paina Valmis are about the user.
