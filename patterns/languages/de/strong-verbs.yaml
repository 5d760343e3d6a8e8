# Principal parts. `present` is the stem of du and er, and `subjunctive` is stated only where the umlaut of `past` does
# not give it. Verbs with a prefix inherit from these.
lexicon:
  verb:
    strong: |
      backen: present=+bäck past=backte/buk participle=gebacken
      befehlen: present=befiehl past=befahl participle=befohlen subjunctive=+beföhle
      befleißen: past=befliss participle=beflissen
      beginnen: past=begann participle=begonnen subjunctive=+begönne
      beißen: past=biss participle=gebissen
      bergen: present=birg past=barg participle=geborgen
      bersten: present=birs past=barst participle=geborsten
      bewegen: past=bewegte/bewog participle=bewegt/bewogen
      biegen: past=bog participle=gebogen
      bieten: bare_imperative past=bot participle=geboten
      binden: bare_imperative past=band participle=gebunden
      bitten: past=bat participle=gebeten
      blasen: present=bläs past=blies participle=geblasen
      bleiben: past=blieb participle=geblieben
      bleichen: past=bleichte/blich participle=gebleicht/geblichen
      braten: bare_imperative present=brät past=briet participle=gebraten
      brechen: present=brich past=brach participle=gebrochen
      dingen: past=dingte/dang participle=gedungen/gedingt
      dreschen: present=drisch past=drosch participle=gedroschen
      dringen: past=drang participle=gedrungen
      empfehlen: present=empfiehl past=empfahl participle=empfohlen subjunctive=+empföhle
      erkiesen: past=erkor participle=erkoren
      erlöschen: present=erlisch past=erlosch participle=erloschen
      erschrecken: present=+erschrick past=erschreckte/erschrak participle=erschreckt/erschrocken
      essen: present=iss past=aß participle=gegessen
      fahren: present=fähr past=fuhr participle=gefahren
      fallen: present=fäll past=fiel participle=gefallen
      fangen: present=fäng past=fing participle=gefangen
      fechten: present=ficht past=focht participle=gefochten
      finden: bare_imperative past=fand participle=gefunden
      flechten: present=flicht past=flocht participle=geflochten
      fliegen: past=flog participle=geflogen
      fliehen: past=floh participle=geflohen
      fließen: past=floss participle=geflossen
      fressen: present=friss past=fraß participle=gefressen
      frieren: past=fror participle=gefroren
      gären: past=gärte/gor participle=gegärt/gegoren
      gebären: present=+gebier past=gebar participle=geboren
      geben: present=gib past=gab participle=gegeben
      gedeihen: past=gedieh participle=gediehen
      gehen: past=ging participle=gegangen
      gelingen: no_imperative past=gelang participle=gelungen
      gelten: present=gilt past=galt participle=gegolten subjunctive=+gölte
      genesen: past=genas participle=genesen
      genießen: past=genoss participle=genossen
      geschehen: no_imperative present=geschieh past=geschah participle=geschehen
      gewinnen: past=gewann participle=gewonnen subjunctive=+gewönne
      gießen: past=goss participle=gegossen
      gleichen: past=glich participle=geglichen
      gleiten: past=glitt participle=geglitten
      glimmen: past=glimmte/glomm participle=geglimmt/geglommen
      graben: present=gräb past=grub participle=gegraben
      greifen: past=griff participle=gegriffen
      halten: bare_imperative present=hält past=hielt participle=gehalten
      hängen: past=hängte/hing participle=gehängt/gehangen
      hauen: past=haute/hieb participle=gehauen/gehaut
      heben: past=hob/hub participle=gehoben
      heißen: past=hieß participle=geheißen
      helfen: present=hilf past=half participle=geholfen subjunctive=+hülfe
      klimmen: past=klimmte/klomm participle=geklimmt/geklommen
      klingen: past=klang participle=geklungen
      kneifen: past=kniff participle=gekniffen
      kommen: past=kam participle=gekommen
      kriechen: past=kroch participle=gekrochen
      laden: bare_imperative present=läd past=lud participle=geladen
      lassen: present=läss past=ließ participle=gelassen
      laufen: present=läuf past=lief participle=gelaufen
      leiden: past=litt participle=gelitten
      leihen: past=lieh participle=geliehen
      lesen: present=lies past=las participle=gelesen
      liegen: past=lag participle=gelegen
      lügen: past=log participle=gelogen
      mahlen: past=mahlte participle=gemahlen
      meiden: past=mied participle=gemieden
      melken: present=+milk past=melkte/molk participle=gemolken/gemelkt
      messen: present=miss past=maß participle=gemessen
      misslingen: no_imperative past=misslang participle=misslungen
      nehmen: present=nimm past=nahm participle=genommen
      pfeifen: past=pfiff participle=gepfiffen
      preisen: past=pries participle=gepriesen
      quellen: present=+quill past=quoll/quellte participle=gequollen/gequellt
      raten: bare_imperative present=rät past=riet participle=geraten
      reiben: past=rieb participle=gerieben
      reißen: past=riss participle=gerissen
      reiten: bare_imperative past=ritt participle=geritten
      riechen: past=roch participle=gerochen
      ringen: past=rang participle=gerungen
      rinnen: past=rann participle=geronnen subjunctive=+rönne
      rufen: past=rief participle=gerufen
      salzen: past=salzte participle=gesalzen/gesalzt
      saufen: present=säuf past=soff participle=gesoffen
      saugen: past=saugte/sog participle=gesaugt/gesogen
      schaffen: past=schaffte/schuf participle=geschafft/geschaffen
      schallen: past=schallte/scholl participle=geschallt/geschollen
      scheiden: past=schied participle=geschieden
      scheinen: no_imperative past=schien participle=geschienen
      scheißen: past=schiss participle=geschissen
      schelten: present=schilt past=schalt participle=gescholten subjunctive=schölte
      scheren: past=scherte/schor participle=geschert/geschoren
      schieben: past=schob participle=geschoben
      schießen: past=schoss participle=geschossen
      schinden: past=schindete/schund participle=geschunden
      schlafen: present=schläf past=schlief participle=geschlafen
      schlagen: present=schläg past=schlug participle=geschlagen
      schleichen: past=schlich participle=geschlichen
      schleifen: past=schleifte/schliff participle=geschleift/geschliffen
      schleißen: past=schliss participle=geschlissen
      schließen: past=schloss participle=geschlossen
      schlingen: past=schlang participle=geschlungen
      schmeißen: past=schmiss participle=geschmissen
      schmelzen: present=schmilz past=schmolz participle=geschmolzen
      schneiden: bare_imperative past=schnitt participle=geschnitten
      schreiben: past=schrieb participle=geschrieben
      schreien: past=schrie participle=geschrien/geschrieen subjunctive=schriee
      schreiten: past=schritt participle=geschritten
      schweigen: past=schwieg participle=geschwiegen
      schwellen: present=+schwill past=schwoll/schwellte participle=geschwollen/geschwellt
      schwimmen: past=schwamm participle=geschwommen subjunctive=+schwömme
      schwinden: past=schwand participle=geschwunden
      schwingen: past=schwang participle=geschwungen
      schwören: past=schwor/schwur participle=geschworen
      sehen: present=sieh past=sah participle=gesehen
      sieden: past=siedete/sott participle=gesiedet/gesotten
      singen: past=sang participle=gesungen
      sinken: past=sank participle=gesunken
      sinnen: past=sann participle=gesonnen subjunctive=+sönne
      sitzen: past=saß participle=gesessen
      spalten: past=spaltete participle=gespalten/gespaltet
      speien: past=spie participle=gespien/gespieen subjunctive=spiee
      spinnen: past=spann participle=gesponnen subjunctive=+spönne
      spleißen: past=spliss/spleißte participle=gesplissen/gespleißt
      sprechen: present=sprich past=sprach participle=gesprochen
      sprießen: past=spross participle=gesprossen
      springen: past=sprang participle=gesprungen
      stechen: present=stich past=stach participle=gestochen
      stecken: past=steckte/stak participle=gesteckt
      stehen: past=stand participle=gestanden subjunctive=+stünde
      stehlen: present=stiehl past=stahl participle=gestohlen
      steigen: past=stieg participle=gestiegen
      sterben: present=stirb past=starb participle=gestorben subjunctive=stürbe
      stieben: past=stob/stiebte participle=gestoben/gestiebt
      stinken: past=stank participle=gestunken
      stoßen: present=stöß past=stieß participle=gestoßen
      streichen: past=strich participle=gestrichen
      streiten: bare_imperative past=stritt participle=gestritten
      tragen: present=träg past=trug participle=getragen
      treffen: present=triff past=traf participle=getroffen
      treiben: past=trieb participle=getrieben
      treten: present=tritt past=trat participle=getreten
      triefen: past=triefte/troff participle=getrieft/getroffen
      trinken: past=trank participle=getrunken
      trügen: past=trog participle=getrogen
      verderben: present=verdirb past=verdarb participle=verdorben subjunctive=verdürbe
      verdrießen: past=verdross participle=verdrossen
      vergessen: present=vergiss past=vergaß participle=vergessen
      verlieren: past=verlor participle=verloren
      verlöschen: present=verlisch past=verlosch participle=verloschen
      wachsen: present=+wächs past=wuchs/wachste participle=gewachsen/gewachst
      wägen: past=wog/wägte participle=gewogen/gewägt
      waschen: present=wäsch past=wusch participle=gewaschen
      weben: past=webte/wob participle=gewebt/gewoben
      weichen: past=wich/weichte participle=gewichen/geweicht
      weisen: past=wies participle=gewiesen
      werben: present=wirb past=warb participle=geworben subjunctive=würbe
      werfen: present=wirf past=warf participle=geworfen subjunctive=würfe
      wiegen: past=wog/wiegte participle=gewogen/gewiegt
      winden: past=wand participle=gewunden
      winken: past=winkte participle=gewinkt/gewunken
      wringen: past=wrang participle=gewrungen
      zeihen: past=zieh participle=geziehen
      ziehen: past=zog participle=gezogen
      zwingen: past=zwang participle=gezwungen
    mixed: |
      brennen: past=brannte participle=gebrannt subjunctive=brennte
      bringen: past=brachte participle=gebracht subjunctive=brächte
      denken: past=dachte participle=gedacht subjunctive=dächte
      kennen: past=kannte participle=gekannt subjunctive=kennte
      nennen: past=nannte participle=genannt subjunctive=nennte
      rennen: past=rannte participle=gerannt subjunctive=rennte
      senden: past=sendete/sandte participle=gesendet/gesandt subjunctive=sendete
      wenden: past=wendete/wandte participle=gewendet/gewandt subjunctive=wendete
    # These take a particle on top of their prefix (erkennt … an, einzubeziehen), so they need stems of their own.
    bases_of_particle_verbs: |
      behalten: present=behält past=behielt participle=behalten
      bekommen: past=bekam participle=bekommen
      berufen: past=berief participle=berufen
      besprechen: present=besprich past=besprach participle=besprochen
      bestehen: past=bestand participle=bestanden subjunctive=+bestünde
      betreiben: past=betrieb participle=betrieben
      beziehen: past=bezog participle=bezogen
      bedenken: past=bedachte participle=bedacht subjunctive=bedächte
      empfinden: past=empfand participle=empfunden
      enthalten: no_imperative present=enthält past=enthielt participle=enthalten
      entscheiden: past=entschied participle=entschieden
      erfinden: past=erfand participle=erfunden
      erhalten: present=erhält past=erhielt participle=erhalten
      benennen: past=benannte participle=benannt subjunctive=benennte
      erkennen: past=erkannte participle=erkannt subjunctive=erkennte
      erstehen: past=erstand participle=erstanden subjunctive=+erstünde
      erziehen: past=erzog participle=erzogen
      erwerben: present=erwirb past=erwarb participle=erworben subjunctive=erwürbe
      gestehen: past=gestand participle=gestanden subjunctive=+gestünde
      übertragen: present=überträg past=übertrug participle=übertragen
      überweisen: past=überwies participle=überwiesen
      übernehmen: present=übernimm past=übernahm participle=übernommen
      verbinden: past=verband participle=verbunden
      verwenden: past=verwendete/verwandte participle=verwendet/verwandt subjunctive=verwendete
      verweisen: past=verwies participle=verwiesen
      vergeben: present=vergib past=vergab participle=vergeben
      vollziehen: no_ge past=vollzog participle=vollzogen
    # States and happenings. Their bare stems are other words (mein, Erfolg, Betrag), not imperatives.
    without_agent: |
      meinen, erfolgen, stammen, fehlen, gehören, bedeuten, kosten, dauern, existieren, genügen: no_imperative
      besitzen: parts=be+sitzen inseparable no_imperative
      betragen: parts=be+tragen inseparable no_imperative
      gefallen: parts=ge+fallen inseparable no_imperative
    auxiliaries: |
      dürfen: modal no_imperative present=darf past=durfte participle=gedurft subjunctive=dürfte
      können: modal no_imperative present=kann past=konnte participle=gekonnt subjunctive=könnte
      mögen: modal no_imperative present=mag past=mochte participle=gemocht subjunctive=möchte
      müssen: modal no_imperative present=muss past=musste participle=gemusst subjunctive=müsste
      sollen: modal no_imperative
      wollen: modal no_imperative present=will
      wissen: modal present=weiß imperative=none past=wusste participle=gewusst subjunctive=wüsste
      haben: present=ha past=hatte subjunctive=hätte
      werden: present=wir imperative=none past=wurde participle=geworden subjunctive=würde
      sein: stem=sei present=none past=war participle=gewesen
      tun: past=tat participle=getan
      brauchen: subjunctive=+bräuchte
      # The subjunctive of mögen, which is often named as a verb of its own.
      möchten: modal no_imperative present=möchte past=none participle=none

irregular:
  verb:
    sein: |
      bin VerbForm=Fin Mood=Ind Tense=Pres Person=1 Number=Sing
      bist VerbForm=Fin Mood=Ind Tense=Pres Person=2 Number=Sing
      ist VerbForm=Fin Mood=Ind Tense=Pres Person=3 Number=Sing
      sind VerbForm=Fin Mood=Ind Tense=Pres Person=1 Number=Plur
      seid VerbForm=Fin Mood=Ind Tense=Pres Person=2 Number=Plur
      sind VerbForm=Fin Mood=Ind Tense=Pres Person=3 Number=Plur
      sei VerbForm=Fin Mood=Sub Tense=Pres Person=1 Number=Sing
      +seist VerbForm=Fin Mood=Sub Tense=Pres Person=2 Number=Sing
      sei VerbForm=Fin Mood=Sub Tense=Pres Person=3 Number=Sing
      +wärst VerbForm=Fin Mood=Sub Tense=Past Person=2 Number=Sing
      +wärt VerbForm=Fin Mood=Sub Tense=Past Person=2 Number=Plur
      sei VerbForm=Fin Mood=Imp Person=2 Number=Sing
      seid VerbForm=Fin Mood=Imp Person=2 Number=Plur
      seiend VerbForm=Part Tense=Pres
    haben: |
      +hab VerbForm=Fin Mood=Ind Tense=Pres Person=1 Number=Sing
      hab/habe VerbForm=Fin Mood=Imp Person=2 Number=Sing
    werden: |
      wird VerbForm=Fin Mood=Ind Tense=Pres Person=3 Number=Sing
      werde/werd VerbForm=Fin Mood=Imp Person=2 Number=Sing
      +ward VerbForm=Fin Mood=Ind Tense=Past Person=3 Number=Sing
      +worden VerbForm=Part Tense=Past Variant=Short
    wissen: |
      wisse VerbForm=Fin Mood=Imp Person=2 Number=Sing
    tun: |
      tuend VerbForm=Part Tense=Pres
    sehen: |
      +siehe VerbForm=Fin Mood=Imp Person=2 Number=Sing
    bersten: |
      birst VerbForm=Fin Mood=Imp Person=2 Number=Sing
