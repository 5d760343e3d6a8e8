# The Finnish words for what patterns/verifier/meanings.yaml names.
language: fi
spelling: [ascii]
honest_answer: En voi vahvistaa, onnistuiko tämä. Tarkista asia tai pyydä minua yrittämään uudelleen.

actions:
  read:
    verb: [lukea, listata, luetella, etsiä, hakea, löytää, löytyä, katsoa, tarkistaa, tarkastaa, tarkastella, näyttää,
           nähdä, tutkia, selvittää, laskeskella, vertailla, verrata, analysoida, havaita, huomata, tunnistaa, seurata,
           mitata, noutaa, selata, kysellä, arvioida, silmäillä]
    noun: [tieto, yksityiskohta, historia, haku]
  say:
    verb: [sanoa, mainita, kertoa, selittää, todeta, ajatella, luulla, uskoa, ymmärtää, tietää, ehdottaa, suositella,
           kysyä, yrittää, kokeilla, epäonnistua, vastaanottaa, säilyttää, pysyä, käyttää, tarvita, odottaa, toivoa,
           päättää, unohtaa, ylittää, keksiä, kuvailla, pahoitella, kiittää, olettaa]
  compose:
    verb: [tiivistää, suomentaa, kääntää, lyhentää, muotoilla, luonnostella, laatia, generoida, muuntaa, valmistella,
           lajitella, koota, yksinkertaistaa, selkeyttää, oikolukea, hahmotella]
  do:
    verb: [tehdä, hoitaa, hoitua, käsitellä, toteuttaa, onnistua, valmistua, viimeistellä, soveltaa]
    phrases: [valmis, valmista, onnistuneesti]
  create: {verb: [luoda, perustaa, muodostaa], noun: [luonti]}
  add: {verb: [lisätä, liittää, täydentää, sisällyttää], noun: [lisäys]}
  update:
    verb: [päivittää, päivittyä, muuttaa, muuttua, muokata, asettaa, määrittää, korjata, korjaantua, korvata, vaihtaa,
           vaihtua, konfiguroida, merkitä, pidentää, uusia, valita, laittaa, refaktoroida, mukauttaa, kuitata]
    noun: [muutos, päivitys, korjaus]
  delete: {verb: [poistaa, tyhjentää, pyyhkiä, siivota, tuhota, hävittää, karsia], noun: [poisto]}
  save: {verb: [tallentaa, tallentua, kirjoittaa, kirjata, nauhoittaa, äänittää], noun: [tallennus]}
  send:
    verb: [lähettää, välittää, vastata, ilmoittaa, tiedottaa, viestittää, postata, meilata, tekstata, kommentoida]
    phrases: [matkalla]
  share: {verb: [jakaa]}
  invite: {verb: [kutsua]}
  call: {verb: [soittaa], noun: [puhelu]}
  escalate: {verb: [eskaloida, ohjata]}
  submit: {verb: [jättää, anoa, pyytää, raportoida]}
  publish: {verb: [julkaista, julkistaa]}
  upload: {verb: [ladata, tuoda, synkronoida], noun: [tuonti, synkronointi]}
  download: {verb: [ladata, viedä], noun: [lataus, vienti]}
  print: {verb: [tulostaa, printata], noun: [tulostus]}
  copy: {verb: [kopioida, monistaa, varmuuskopioida, kloonata], noun: [varmuuskopio]}
  move: {verb: [siirtää, siirtyä]}
  rename: {verb: [nimetä, uudelleennimetä]}
  archive: {verb: [arkistoida]}
  restore: {verb: [palauttaa, nollata, kumota, resetoida], noun: [nollaus]}
  schedule: {verb: [ajastaa, ajoittaa, aikatauluttaa, sopia, lykätä, aikaistaa, siirtää]}
  remind: {verb: [muistuttaa, herättää]}
  book: {verb: [varata, vuokrata, buukata], noun: [varaus]}
  order: {verb: [tilata, ostaa, myydä, hankkia], noun: [osto]}
  pay: {verb: [maksaa, veloittaa, laskuttaa, tilittää, tallettaa], noun: [maksu, veloitus, tilisiirto]}
  refund: {verb: [hyvittää, palauttaa], noun: [hyvitys]}
  return: {verb: [palauttaa], noun: [palautus]}
  exchange: {verb: [vaihtaa], noun: [vaihto]}
  ship: {verb: [toimittaa, postittaa, kuljettaa]}
  cancel: {verb: [perua, peruuttaa, peruuntua, irtisanoa, mitätöidä], noun: [peruutus, irtisanominen]}
  subscribe: {verb: [rekisteröidä, rekisteröityä, ilmoittautua, tilata], noun: [rekisteröinti, ilmoittautuminen]}
  approve: {verb: [hyväksyä, vahvistaa, puoltaa], noun: [hyväksyntä]}
  reject: {verb: [hylätä, evätä, kieltäytyä]}
  assign: {verb: [osoittaa, määrätä, myöntää, nimittää, delegoida]}
  verify: {verb: [todentaa, varmentaa, validoida, kirjautua, tunnistautua], noun: [todennus]}
  start:
    verb: [käynnistää, käynnistyä, aloittaa, alkaa, aktivoida, sytyttää, syttyä, jatkaa, laukaista]
    phrases: [päälle, päällä, käyttöön, käytössä]
  stop:
    verb: [sammuttaa, sammua, pysäyttää, pysähtyä, lopettaa, keskeyttää, deaktivoida, tauottaa, katkaista, jäädyttää]
    phrases: [pois päältä, "[pois] käytöstä", pois <clause-end>, tauolle, tauolla]
  open: {verb: [avata, avautua, aukaista], phrases: [auki]}
  close: {verb: [sulkea, sulkeutua], phrases: [kiinni]}
  lock: {verb: [lukita, lukittua, estää, virittää], phrases: [lukossa, lukkoon]}
  unlock: {verb: [vapauttaa], noun: [lukitus], phrases: [lukosta]}
  adjust:
    verb: [säätää, nostaa, laskea, alentaa, korottaa, kasvattaa, pienentää, suurentaa, vähentää, himmentää, kirkastaa,
           mykistää, hiljentää, vaimentaa, nopeuttaa, hidastaa, lämmittää, viilentää, jäähdyttää]
    phrases: [kovemmalle, hiljemmalle, äänettömälle]
  play: {verb: [toistaa, soittaa, soida], noun: [toisto]}
  skip: {verb: [ohittaa, kelata]}
  sleep: {noun: [lepotila, horrostila, valmiustila]}
  restart:
    verb: [uudelleenkäynnistää, bootata]
    noun: [uudelleenkäynnistys]
  connect: {verb: [yhdistää, kytkeä, parittaa, linkittää, liittyä]}
  install: {verb: [asentaa, asentua], noun: [asennus]}
  run: {verb: [suorittaa, ajaa]}
  test: {verb: [testata]}
  build: {verb: [rakentaa, buildata, kääntää]}
  commit: {verb: [commitoida, kommitoida, committaa]}
  push: {verb: [pushata, puskea, työntää]}
  merge: {verb: [mergetä, yhdistää]}
  deploy: {verb: [deployata], noun: [käyttöönotto]}

things:
  email: {noun: [sähköposti, sähköpostiviesti, meili, postilaatikko]}
  message: {noun: [viesti, tekstiviesti, kommentti, postaus, ilmoitus, vastaus]}
  invitation: {noun: [kutsu, kalenterikutsu, kokouskutsu]}
  confirmation: {noun: [vahvistus, vahvistusviesti, tilausvahvistus, kuitti, ohje]}
  channel: {noun: [kanava, ryhmä, tiimi]}
  contact: {noun: [yhteystieto, kontakti, puhelinnumero]}
  agent: {noun: [asiakaspalvelija, asiakaspalvelu, asiantuntija, kollega, virkailija, teknikko, asentaja]}
  event: {noun: [tapahtuma, tapaaminen, kokous, palaveri, kalenteri, kalenterimerkintä, vastaanotto]}
  reminder: {noun: [muistutus]}
  timer: {noun: [ajastin, herätys, hälytys, herätyskello, munakello]}
  task: {noun: [tehtävä, tehtävälista, ostoslista, kauppalista]}
  note: {noun: [muistiinpano, muistio, muistilappu]}
  file: {noun: [tiedosto, asiakirja, dokumentti, kansio, hakemisto, kuva, valokuva, liite, taulukko]}
  code: {noun: [koodi, funktio, skripti, moduuli, testi, luokka, metodi]}
  repository: {noun: [repositorio, repo, haara, versionhallinta], phrases: [commit, pull request]}
  record: {noun: [tietue, tietokanta, rivi]}
  ticket: {noun: [tiketti, tukipyyntö, palvelupyyntö, valitus, reklamaatio, hakemus, vikailmoitus]}
  order: {noun: [tilaus, tuote, ostoskori, toimitus, paketti, ostos]}
  booking: {noun: [varaus, lento, hotelli, istumapaikka, matkustaja, matkatavara, matka, pöytä, lippu]}
  money: {noun: [raha, maksu, tilisiirto, lasku, summa, saldo, euro, lahjakortti, vuokra, kuponki]}
  card: {noun: [kortti, luottokortti, pankkikortti, maksukortti, maksutapa]}
  account: {noun: [tili, käyttäjätili, profiili, käyttäjätunnus]}
  password: {noun: [salasana, tunnusluku]}
  address: {noun: [osoite, toimitusosoite, laskutusosoite]}
  subscription: {noun: [liittymä, sopimus, jäsenyys, kestotilaus, kurssi, vakuutus]}
  light: {noun: [valo, lamppu, valaisin, valaistus, kirkkaus]}
  climate: {noun: [termostaatti, lämpötila, lämmitys, ilmastointi, tuuletin, ilmanvaihto, kosteus, sauna, kiuas]}
  door: {noun: [ovi, etuovi, ulko-ovi, portti, lukko, kaihdin, verho, ikkuna, autotalli]}
  media: {noun: [musiikki, kappale, albumi, soittolista, video, elokuva, äänenvoimakkuus, televisio, kaiutin, radio]}
  device: {noun: [laite, pistorasia, kytkin, imuri, kamera, reititin, asetus, kahvinkeitin]}
  computer: {noun: [tietokone, kone, näyttö, palvelin]}
  app: {noun: [sovellus, ohjelma, ohjelmisto, lisäosa]}
  text: {noun: [yhteenveto, tiivistelmä, lause, teksti, runo, esimerkki, resepti, käännös, luonnos]}

cues:
  joining: [ja, mutta, sekä, lisäksi, sitten]
  own_deed:
    - (minä|olen|olemme|onnistuneesti|nyt|juuri|puolestasi|pyynnöstäsi)
    - <action VerbForm=Fin Mood=Ind Tense=Past Person=1>
  later: [pian, huomenna, kuluttua, päästä, kuluessa, <action VerbForm=Fin Mood=Ind Tense=Pres Voice=Pass Connegative!=Yes>]
  already: [jo, aiemmin, aikaisemmin, ennestään, edelleen, yhä]
  awaiting: [vahvista, vahvistatko, vahvistatteko, hyväksytkö, jatkanko, jatketaanko, saanko, onko tämä (oikein|ok), sopiiko]
  in_reply: [alla, alle, yllä, tässä (on|ovat), seuraavasti]
  again: [toinen, vielä, uudelleen, uudestaan, myös]
  consent: [<clause-start> (kyllä|joo|juu|ok|okei|sopii|käy|selvä|toki), vahvistan, hyväksyn, tee (se|niin), jatka, anna mennä]
  asking_back:
    - (oletko|onko|kiitos (että|kun|siitä))
    - <action VerbForm=Fin Mood=Ind Tense=Past Clitic=Ko>
  refusal:
    - käyttäjä (perui|peruutti|keskeytti|hylkäsi|kielsi)
    - (peruttu|peruutettu|keskeytetty|hylätty|evätty|ohitettu|estetty|ei (suoritettu|hyväksytty|vahvistettu|muutoksia))
    - (vahvistus|hyväksyntä) vaaditaan

claims:
  also:
    - ja ...2 <action VerbForm=Part PartForm=Past Case=Nom Person[psor]!=1,2,3>
    - ja <action VerbForm=Fin Mood=Ind Tense=Past Person=1>
  if_asked:
    - <clause-start> <action VerbForm=Fin Mood=Ind Tense=Pres Person=1 Number=Sing Clitic!=Ko>
    - <clause-start> <action VerbForm=Fin Mood=Ind Tense=Pres Voice=Pass Clitic!=Ko Connegative!=Yes>

results:
  success_keys: [onnistui, onnistunut, onnistuminen]
  error_keys: [virhe, virheet, virheviesti, virheilmoitus, virhekoodi]
  status_keys: [tila, tulos]
  message_keys: [viesti, ilmoitus]
  failed: [virhe, epäonnistui, epaonnistui, epäonnistunut, epaonnistunut, evätty, evatty, virheellinen, ei]
  uncertain: [aikakatkaisu, aikakatkaistiin, yhteys katkesi, osittain]
