language: fi
about: The text says that something failed, could not be done, was not found or is invalid.
use: [context]

terms:
  error:
    noun: [virhe, "%virhe", vika, "%vika", häiriö, "%häiriö"]
    with: [Case=Nom Number=Sing, "Case=Par", "Case=Ade,Ill Number=Sing"]
    without: Clitic=Ko,Han,Pa Person[psor]=1,2,3
  problem:
    noun: [ongelma, "%ongelma", poikkeus, aikakatkaisu]
    with: [Case=Nom Number=Sing, Case=Par Number=Plur]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  occurred:
    phrases: [tapahtui, ilmeni, ilmennyt, tuli, havaittiin, oli, on, olevan, kohtasin]
  failed:
    verb: [epäonnistua, kaatua, katketa, keskeytyä, vioittua, jumiutua]
    with: [Mood=Ind Tense=Past, Voice=Act PartForm=Past Case=Nom Number=Sing]
    without: Clitic=Ko,Han,Pa Person[psor]=1,2,3
  refused:
    verb: [hylätä, evätä, aikakatkaista, ylittää]
    with: [Voice=Pass Mood=Ind Tense=Past]
    without: Clitic=Ko,Kin,Kaan,Han,Pa
  faulty:
    noun: [virheellinen, kelvoton, epäkelpo, viallinen, väärä, puutteellinen, riittämätön, yhteensopimaton]
    with: [Case=Nom, Case=Par]
    without: Clitic=Ko,Kin,Kaan,Han,Pa Person[psor]=1,2,3
  # What a report denies, in the forms that follow the negative verb: ei voi, ei voida, ei voinut, ei voitu.
  works:
    verb: [voida, pystyä, kyetä, onnistua, löytyä, löytää, tukea, tunnistaa, tuntea, ymmärtää, toimia, vastata, täsmätä,
           kelvata, riittää, sallia, tavoittaa, päästä, avautua, käynnistyä]
    with: [Connegative=Yes Tense=Pres, PartForm=Past Case=Nom]
    without: Clitic=Ko,Kin,Han,Pa Person[psor]=1,2,3
  fine:
    phrases: [kelvollinen, kelvollisia, kelvollista, oikea, oikein, olemassa, saatavilla, käytettävissä, tavoitettavissa,
              mahdollista, yhteensopiva, voimassa, oikeutta, oikeuksia, käyttöoikeutta, käyttöoikeuksia, lupaa, pääsyä]
  negative:
    phrases: [ei, en, emme, eivät, eikä, enkä, muttei, mutten]

match:
  - name: noun
    phrases: |
      (<error>|(virheen|virheiden) (vuoksi|takia))
      <occurred> [<word>] <problem>
      <problem> (ilmeni|tapahtui|havaittu)
  - name: denied
    phrases: |
      <negative> ...3 <works>
      <negative> [<word>] (ole|ollut) ...2 <fine>
      <negative> (<fine>|yhteyttä|saatu|saanut|saa yhteyttä)
  - name: failure
    phrases: |
      (<failed>|<refused>|<faulty>|puuttuu|puuttuvat|evätty|aikakatkaistu)
      (meni|mennyt) (pieleen|vikaan|väärin)
      (on|ovat) (liian|vanhentunut|vanhentuneet|väärin|jo (olemassa|käytössä))
      (pääsy|käyttö|pyyntö) [on] (estetty|kielletty|hylätty)
  - name: opening
    phrases: |
      <clause-start> (tuntematon <word>|liian (monta|paljon))
      (pahoittelut|pahoillani|anteeksi|valitettavasti) [,] ...6 <negative>

unless:
  asked:
    later_in_clause: "?"
    because: Tapahtuiko virhe? asks; it reports nothing.
  supposed:
    earlier_in_clause: [<supposing>, <relative>, <question-word>]
    because: Jos lataus epäonnistui is advice, and laitteet, jotka eivät vastaa only describes.
  quoted-name:
    inside: [code]
    because: The word is a name in a program.
  no-error:
    lines: [noun, failure]
    earlier_in_clause: [<denying>, ilman, "0"]
    because: Ei virheitä and ei epäonnistunut report success.
  as-a-topic:
    lines: [noun]
    preceded_by: ["(korjaa|etsi|näytä|ohita|ilmoita|raportoi|välttää|välttääksesi|aiheuttaa|mahdollisia|viimeisin) [tämä]"]
    because: Korjaa virhe and voi aiheuttaa virheitä speak of errors; nothing has gone wrong.
  warning:
    lines: [denied]
    followed_by: [perua, peruuttaa, kumota]
    because: Tätä ei voi perua warns of what is to come.
  nothing-wrong-found:
    lines: [denied]
    preceded_by: [virheitä, ongelmia]
    because: Virheitä ei löytynyt reports success.
  found-nothing-wrong:
    lines: [denied]
    followed_by: [virheitä, ongelmia]
    because: So does En löytänyt virheitä.
