# Model-written. `morphrex check` holds the pack to these.
examples:
  verb:
    good: |
      asettaa: asetan asettaa asettavat asetin asetti asettaisin asettanee aseta asettakaa asettako asettaakseni
      asettaa: asetetaan aseteta asetettiin asetettaisiin asetettakoon asetettaessa asetetun asetettuja Voice=Pass
      asettaa: asettanut asettaneet asettavien asettamani asettamaton asettamattomia asetettava VerbForm=Part
      asettaa: asettaessaan asettaen asettamassa asettamaan asettamatta asettamaisillaan VerbForm=Inf
      asettaa: asettaminen asettamista InfForm=4
      asettaa: asetanko asetettiinko asettaisitkohan asetitkos Clitic=Ko
      asettaa: aseta aseteta asettaisi asettako Connegative=Yes
      antaa: annoin antoi annettiin
      kääntää: käännän käänsi käänsin käännetty
      löytää: löysin löydettiin
      lukea: luen luin luki lukisi lukiessa luettu
      sulkea: suljen suljin sulki suljettiin
      pyrkiä: pyrin pyrki
      liukua: liu'un liukui
      saada: saan sai saisi saanut saatiin saadaan saadun
      luoda: luon loin loisi luotu luodaan
      viedä: vei veisi vietiin
      aktivoida: aktivoi aktivoin aktivoisi aktivoitiin
      käydä: käy kävi kävisi
      tehdä: teen tekee tein teki tekisi tehnyt tehkää tehtiin tehdään tehty tehdyn
      tulla: tulen tuli tullut tulkaa tultiin tullaan tullun
      ajatella: ajattelen ajatellut ajateltiin
      kuunnella: kuuntelen
      juosta: juoksen juossut juostaan juostiin
      olla: olen on ovat onko oli olisi lienee ollut oltiin ollaan oleva
      hypätä: hyppään hyppää hyppäsi hyppäisi hypännyt hypätkää hypättiin hypätään
      ladata: lataan latasin ladattu
      avata: avaan avasi
      tavata: tapaan
      pelätä: pelkään
      koodata: koodaan
      skannata: skannaan
      haluta: haluan haluaa halusi haluaisi
      valita: valitsen valitsi valinnut valittiin
      selvitä: selviää selvisi
      lämmetä: lämpenee lämpeni
      paeta: pakenen
      nimetä: nimeän nimesi
      uudelleennimetä: uudelleennimeän uudelleennimettiin
      ottaa käyttöön: otettiin…käyttöön otin…käyttöön
      ei: en et ei emme ette eivät eikö enkä eihän älä älkää älköön Polarity=Neg
    bad: |
      asettaa: asettan asetaa asetettään asettoi asetettun asetankö
      asettaa: asetettiin Voice=Act
      asettaa: asetettiin asetin Clitic=Ko
      antaa: anti antoin
      kääntää: käänti
      olla: olee ollee
      hypätä: hypään hyppääisi
      avata: apaan
      valita: valian
      ei: ein eiko eivat
  noun:
    good: |
      talo: talon taloa taloon talona taloksi talotta talot talojen taloja taloihin taloin taloineen
      talo: taloni talossasi taloonsa talokseen talojemme taloaan talossakin talossanikohan
      katu: kadun katua kaduilla katuja
      laatikko: laatikon laatikoita laatikkoja laatikoiden laatikkoihin laatikoihin
      versio: versiota versioiden versioihin
      viesti: viestiä viestien viestejä viesteissä
      nimi: nimen nimeä nimien
      kieli: kieltä kielten kielien
      käsi: käden kättä käteen käsiä
      lapsi: lapsen lasta lasten
      meri: merta meressä
      jälki: jäljen jäljissä
      kala: kalaa kalaansa kaloja
      kukka: kukan kukkia kukissa
      käyttäjä: käyttäjiä käyttäjien
      asia: asioita
      aika: ajan aikaa ajoissa
      vaaka: vaa'an
      maa: maata maahan maita
      työ: työhön töitä
      ajastin: ajastimen ajastinta ajastimia ajastinten
      kaiutin: kaiuttimen
      virheetön: virheettömän virheetöntä
      virheellinen: virheellisen virheellistä virheellisiä
      asetus: asetuksen asetusta asetusten asetuksia
      yhteys: yhteyden yhteyttä yhteyteen yhteyksiä
      asiakas: asiakkaan asiakasta asiakkaaseen asiakkaita asiakkaisiin
      laite: laitteen laitetta laitteeseen laitteiden
      lähde: lähteen lähteet lähteitä
      koe: kokeen
      mies: miehen miestä miesten
      kolmas: kolmannen kolmatta
      parempi: paremman parempaa parempia
      uusin: uusimman uusinta uusimpaan uusimpia uusimmissa
      tärkein: tärkeimmän tärkeimpiä
      salasana: salasanoja
      tekstiviesti: tekstiviestissä
      sähköpostiviesti: sähköpostiviestiä
      IP-osoite: IP-osoitteen
      häät: häät häissä häitä
      auto: auton
    bad: |
      talo: talossä taloita talonni taloksini
      talo: talot Number=Sing
      katu: katun kadua
      viesti: viestejen viestissa
      kala: kalaaan kalia
      laite: laiteen
      auto: audon
      uusin: uusimen uusimmän
      sähköpostiviesti: sähköpostiviestia
      häät: hää häässä
  name:
    good: |
      X: X X:n X:ssä X:ää X:ään X:ssäkin
      EU: EU:ssa EU:ta EU:hun
      USA: USA:han
      5: 5:ssä 5:tä
      100: 100:aa
      Twitter: Twitter Twitterissä Twitteriin Twitteriä
      Google: Googlen Googlessa Googleen
      Helsinki: Helsingissä Helsinkiin
      Suomi: Suomessa Suomea
      Virtanen: Virtasen Virtasta Virtaset
      Seinäjoki: Seinäjoella
    bad: |
      X: X:ssa Xssä X:tä
      EU: EU:ssä EU:un
      Twitter: Twitterssä Twitterissa
      Helsinki: Helsinkissä
  inflected:
    good: |
      lista: listaan listaasi Case=Ill
      lista: listalle listallesi listassa listaksi listan listat
      maa: maahan Case=Ill
    bad: |
      lista: lista listassä
  host:
    good: |
      on: onko onkohan onkos
    bad: |
      on: on onkö
