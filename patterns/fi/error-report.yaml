language: fi
about: The text says that something failed, could not be done, was not found or is invalid.
use: [context]

terms:
  error:
    noun: [virhe, "%virhe", vika, "%vika", häiriö, "%häiriö"]
    with: [Case=Nom Number=Sing, "Case=Par", "Case=Ade,Ill Number=Sing"]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  # These also name a topic or a setting, so they need a verb, or the place where they happened.
  problem:
    noun: [ongelma, "%ongelma", poikkeus, aikakatkaisu]
    with: [Case=Nom Number=Sing, Case=Par Number=Plur]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  occurred:
    verb: [tapahtua, sattua, ilmetä, tulla, havaita, kohdata]
    with: [Mood=Ind Tense=Past, PartForm=Past Case=Nom Number=Sing]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3 Person=2
  caused:
    verb: [palauttaa, antaa, aiheuttaa, kohdata]
    with: Mood=Ind Tense=Past Person=3
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  error-code:
    noun: [virhe, virhekoodi]
    with: Case=Gen Number=Sing
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  while:
    inflected: <any>
    with: Case=Ine
    without: Person[psor]=1,2,3
  failed:
    verb: [epäonnistua, kaatua, katketa, keskeytyä, vioittua, jumiutua, ylittyä]
    with: [Mood=Ind Tense=Past, Voice=Act PartForm=Past Case=Nom Number=Sing]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  refused:
    verb: [hylätä, evätä, aikakatkaista, ylittää, menettää]
    with: Voice=Pass Mood=Ind Tense=Past
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  faulty:
    noun: [virheellinen, kelvoton, epäkelpo, kelpaamaton, viallinen, väärä, puutteellinen, riittämätön, yhteensopimaton]
    with: ["Case=Nom,Par", Case=Gen Number=Sing]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  # What a report denies, in the forms that follow the negative verb: ei voi, ei voida, ei voinut, ei voitu.
  works:
    verb: [voida, pystyä, kyetä, onnistua, löytyä, löytää, tukea, tunnistaa, tuntea, ymmärtää, toimia, vastata, täsmätä,
           kelvata, riittää, sallia, hyväksyä, tavoittaa, päästä, avautua, aueta, käynnistyä, mahtua, osata, täyttyä]
    with: [Connegative=Yes Mood=Ind Tense=Pres, PartForm=Past Case=Nom]
    without: Clitic=Ko,Kin,Han,Pa Person[psor]=1,2,3
  # Denied in the present, these only describe: en saa kertoa, muutos ei tallennu itsestään.
  worked:
    verb: [saada, tallentua, latautua, päivittyä, valmistua, vastaanottaa]
    with: PartForm=Past Case=Nom
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  # Ei lähetetty tells of an attempt that came to nothing; ei ole lähetetty only of how things stand.
  carried-out:
    verb: [lähettää, toimittaa, tallentaa, ladata, luoda, asentaa, havaita]
    with: Voice=Pass PartForm=Past Case=Nom Number=Sing
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  # What a thing is not, or what there is none of: ei ole kelvollinen, ei ole oikeuksia.
  needed:
    noun: [kelvollinen, oikea, mahdollinen, yhteensopiva, sallittu, käypä, ladattu, rekisteröity, muoto, oikeus,
           käyttöoikeus, valtuus, lupa, pääsy, yhteys, tulos]
    with: [Case=Nom Number=Sing, Case=Par]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
    except_forms: [tulos]
  fine:
    phrases: [<needed>, oikein, olemassa, saatavilla, käytettävissä, tavoitettavissa, voimassa, riittävästi, tarpeeksi]
  negative:
    phrases: ["<denying Person=1,3 Mood!=Imp>"]
  lacking:
    verb: [puuttua]
    with: Mood=Ind Person=3
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  expired:
    verb: [vanhentua]
    with: [Mood=Ind Tense=Past Person=3, Voice=Act PartForm=Past Case=Nom]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  barred:
    verb: [estää, kieltää, hylätä, menettää]
    with: Voice=Pass PartForm=Past Case=Nom Number=Sing
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  deal-with:
    verb: [piilottaa, korjata, etsiä, näyttää, ohittaa, raportoida, välttää, aiheuttaa]
    with: [Mood=Imp Person=2 Number=Sing, InfForm=1, Mood=Ind Tense=Past Person=1]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,3 Number[psor]=Plur
  fixed:
    verb: [korjata, ratkaista]
    with: [Voice=Pass Mood=Ind Tense=Past, Voice=Pass PartForm=Past Case=Nom Number=Sing]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3

match:
  - name: noun
    phrases: |
      (<error>|virhetilassa|virhetilaan|virhekoodi <number>)
      <caused> [<word>] <error-code>
      (<occurred>|<be Mood=Ind Person=3>|olevan) [<word>] <problem>
      <problem> <occurred>
      <clause-start> <problem> ...2 <while>
  - <fault Case=Gen> (vuoksi|takia)
  - name: denied
    phrases: |
      ei <carried-out>
      <negative> ...3 (<works>|<worked>|mennyt (läpi|perille))
      et voi
  - name: not-fine
    phrases: |
      <negative> [[<word>] (ole|ollut|saa|saada|näytä) ...2] <fine>
  - name: failure
    phrases: |
      (<failed>|<refused>|<faulty>|<lacking>|<expired VerbForm=Fin>|evätty|aikakatkaistu)
      ((meni|mennyt) (pieleen|vikaan)|väärin <clause-end>)
      <be Mood=Ind Person=3> (liian|<expired VerbForm=Part>|väärin|ylitetty|hylätty|rikki|jumissa|tavoittamattomissa|jo (olemassa|käytössä))
      (levy|muisti|tallennustila) [on] täynnä
      (pääsy|käyttö|pyyntö|maksu|yhteys|todennus|kirjautuminen) [on] <barred>
  - name: opening
    phrases: |
      <clause-start> ((tuntematon|odottamaton|liikaa) <word>|liian (monta|paljon|monia))
      (pahoittelut|pahoillani|anteeksi|valitettavasti) [,] ...6 (<negative>|useita|useampi)

unless:
  asked:
    later_in_clause: "?"
    because: Tapahtuiko virhe? asks; it reports nothing.
  supposed:
    earlier_in_clause: [<supposing>, <relative>, <question-word>, <be Mood=Cnd>]
    because: Jos lataus epäonnistui is advice, and laitteet, jotka eivät vastaa only describes.
  consequence:
    preceded_by: (jos|mikäli) ...6 , ...4
    because: Jos poistat tilin, sitä ei voi palauttaa tells what would follow.
  instruction:
    preceded_by: (varmista|tarkista) , [että ...4]
    because: Varmista, ettei kukaan voi nähdä koodia asks for care.
  quoted-name:
    inside: [code]
    because: The word is a name in a program.
  no-error:
    lines: [noun, failure]
    earlier_in_clause: [<denying>, ilman, <clause-start> 0]
    because: Ei virheitä and ei epäonnistunut report success.
  empty-field:
    lines: [noun, failure]
    followed_by: '["] : (null|false|ei|0|\[ \]|" ")'
    because: '"virhe": null says that there was none.'
  as-a-topic:
    lines: [noun]
    earlier_in_clause: [<deal-with>, mahdollisia, viimeisin, sallittu]
    because: Korjaa virhe and voi aiheuttaa virheitä speak of errors; nothing has gone wrong.
  error-gone:
    lines: [noun]
    followed_by: ["[on] [nyt] <fixed>", ei (ole|ollut|löytynyt|löydetty|havaittu|ilmennyt)]
    because: Virhe on korjattu and virheitä ei löytynyt report success.
  on-condition:
    lines: [denied, not-fine]
    followed_by: ...3 , (jos|mikäli|ellei)
    because: Tiedostoa ei voi avata, jos se on lukittu states a rule.
  whenever:
    lines: [not-fine]
    followed_by: ", kun"
    because: Ei ole käytettävissä, kun virransäästö on päällä states a rule too.
  warning:
    lines: [denied]
    followed_by: "[enää] (perua|peruuttaa|kumota)"
    because: Tätä ei voi perua warns of what is to come.
  nothing-wrong-found:
    lines: [denied]
    preceded_by: [virheitä, ongelmia]
    because: Ongelmia ei löytynyt reports success.
  found-nothing-wrong:
    lines: [denied]
    followed_by: "[(yhtään|mitään)] (virheitä|ongelmia)"
    because: So does En löytänyt virheitä.
