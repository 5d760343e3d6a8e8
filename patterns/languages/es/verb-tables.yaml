# Model-written. A verb is listed only when its ending does not tell: -cer, -ducir, -uir, -uar, -olver, -scribir and most
# -ir verbs with e in the root follow from the rules in verbs.yaml, and compounds follow their base.
lexicon:
  verb:
    e_to_ie: |
      abnegar, acertar, acrecentar, adestrar, alentar, apacentar, apretar, arrendar, asentar, aserrar, atravesar: ie
      aventar, beldar, calentar, cegar, cerrar, comenzar, concertar, confesar, denegar, dentar, deshelar, desherbar: ie
      desmembrar, despernar, despertar, desplegar, desterrar, desasosegar, empedrar, empezar, encerrar, encomendar: ie
      endentar, enlenzar, enmelar, enmendar, ensangrentar, enterrar, escarmentar, estregar, fregar, gobernar, helar: ie
      herrar, incensar, infernar, manifestar, melar, mentar, merendar, negar, nevar, pensar, plegar, quebrar: ie
      aliquebrar, perniquebrar, recomendar, regar, regimentar, remendar, resquebrar, restregar, reventar: ie
      salpimentar, sarmentar, segar, sembrar, sentar, serrar, sosegar, soterrar, temblar, tentar, trasegar, tropezar: ie
      aspaventar, derrenegar, despedrar, despezar, desosegar, enhestar, hacendar, sementar, sorregar, travesar: ie
      trasverter: ie
      ascender, cerner, condescender, defender, descender, encender, heder, hender, perder, tender: ie
      transcender, trascender, verter: ie
      cernir, concernir, discernir, hendir: ie never_raises
    o_to_ue: |
      acordar, acostar, agorar, almorzar, amoblar, amolar, apercollar, asonar, avergonzar, azolar, colar, colgar: ue
      concordar, consolar, consonar, contar, costar, degollar, demostrar, denostar, descollar, descornar, desolar, desollar: ue
      discordar, disonar, emporcar, encontrar, encordar, engrosar, ensoñar, esforzar, forzar, holgar, hollar: ue
      mancornar, mostrar, poblar, probar, recordar, recostar, regoldar, renovar, resollar, rodar, rogar, solar: ue
      soldar, soltar, sonar, soñar, tostar, trascolar, trascordar, trasoñar, trastocar, trocar, trastrocar: ue
      tronar, atronar, volar, volcar, jugar: ue
      abuñolar, acornar, circunvolar, desoldar, encovar, enrodar, entortar, rencontrar, trasvolar: ue
      condoler, demoler, doler, llover, moler, oler, soler: ue
      cocer, escocer: ue z
      dormir, adormir: ue
      desosar: ue changed=deshues
    hiatus: |
      aliar, amnistiar, ampliar, ansiar, arriar, ataviar, averiar, aviar, chirriar, confiar, contrariar, criar: hiatus
      cuantiar, desafiar, descarriar, desviar, enfriar, enviar, escalofriar, espiar, esquiar, estriar, expiar: hiatus
      extasiar, extraviar, fiar, gloriar, guiar, hastiar, inventariar, liar, piar, porfiar, resfriar, rociar: hiatus
      vaciar, variar, vigiar: hiatus
      calofriar, cariar, ciar, enriar, triar, atraillar, descafeinar, desraizar: hiatus
      ahijar, ahilar, ahincar, ahitar, airar, aislar, amohinar, arcaizar, cabrahigar, desairar, enraizar: hiatus
      europeizar, hebraizar, judaizar, prohijar, rehilar, sobrehilar, cohibir, prohibir: hiatus
      ahumar, ahusar, aullar, aunar, aupar, embaular, maullar, rehusar, sahumar, rehundir, reunir: hiatus
      rehuir: changed=rehú stressed=rehúy
    # With two meanings, or two accepted conjugations.
    both_ways: |
      aterrar, atestar, cimentar, derrengar, emparentar, errar, invernar: ie
      aforar, apostar, asolar, follar: ue
      agriar, auxiliar, expatriar, historiar, paliar, repatriar, vidriar, adecuar, evacuar, licuar, promiscuar: hiatus
      aterrar, atestar, cimentar, derrengar, emparentar, errar, invernar, aforar, apostar, asolar, follar: regular
      agriar, auxiliar, expatriar, historiar, paliar, repatriar, vidriar, adecuar, evacuar, licuar, promiscuar: regular
      engrosar, estregar, soterrar, trastocar, templar, vanagloriar: regular
      templar: ie
      vanagloriar: hiatus
      erguir: ie
      erguir: i
    not_what_they_seem: |
      presentar, pretender, subrogar, aterir, descolar, desjugar, preciar, destronar, reprehender: regular
      mecer: z
    participles: |
      morir: ue participle=muert
      romper: participle=rot
      imprimir: participle=+impres
      proveer: participle=+provist
      freír, freir: participle=+frit
      sofreír: participle=+sofrit
      pudrir: participle=podrid
      podrir: root=pudr infinitive=podrir/pudrir participle=podrid
    strong_preterite: |
      andar: strong preterite=anduv
      caber: strong preterite=cup first=quep subjunctive_plural=quep future=cabr
      hacer: strong short_command preterite=hic first=hag subjunctive_plural=hag future=har participle=hech command=haz
      rehacer: strong short_command preterite=rehic first=rehag subjunctive_plural=rehag future=rehar participle=rehech command=rehaz
      poder: ue strong preterite=pud future=podr gerund=pud
      poner: strong short_command preterite=pus first=pong subjunctive_plural=pong future=pondr participle=puest
      querer: ie strong preterite=quis future=querr
      saber: strong preterite=sup subjunctive=sep subjunctive_plural=sep future=sabr
      satisfacer: strong preterite=satisfic first=satisfag subjunctive_plural=satisfag future=satisfar participle=satisfech
      tener: ie strong short_command preterite=tuv first=teng subjunctive_plural=teng future=tendr
      traer: strong preterite=traj first=traig subjunctive_plural=traig
      venir: ie strong short_command preterite=vin first=veng subjunctive_plural=veng future=vendr
      decir: i strong short_command preterite=dij first=dig subjunctive_plural=dig future=dir participle=dich command=di
      bendecir: i strong preterite=bendij first=bendig subjunctive_plural=bendig
      maldecir: i strong preterite=maldij first=maldig subjunctive_plural=maldig
      contradecir: i strong preterite=contradij first=contradig subjunctive_plural=contradig future=+contradir participle=contradich
      desdecir: i strong preterite=desdij first=desdig subjunctive_plural=desdig future=+desdir participle=desdich
      predecir: i strong preterite=predij first=predig subjunctive_plural=predig future=+predir participle=predich
    first_person: |
      asir: first=asg subjunctive_plural=asg
      caer: first=caig subjunctive_plural=caig
      oír, oir: stressed=oy first=oig subjunctive_plural=oig
      raer: first=raig/ray subjunctive_plural=raig/ray
      roer: first=ro/roig/roy subjunctive_plural=ro/roig/roy
      corroer: parts=cor+roer
      salir: short_command first=salg subjunctive_plural=salg future=saldr
      valer: first=valg subjunctive_plural=valg future=valdr
      yacer: first=+yazg/yag subjunctive_plural=+yazg/yag
    short_roots: |
      dar: strong short_command preterite=d command=da accented_subjunctive=none
      estar: strong final_stress short_command preterite=estuv command=esta accented_subjunctive=none
      haber: strong preterite=hub subjunctive=hay subjunctive_plural=hay future=habr accented=none
      ir: strong short_command preterite=fu stressed=none imperfect=none subjunctive=vay subjunctive_plural=vay gerund=none command=ve
      ser: strong short_command preterite=fu stressed=none imperfect=none subjunctive=se subjunctive_plural=se command=se command_alone=sé
      ver: short_command first=ve subjunctive_plural=ve imperfect=ve participle=vist command=ve
      antever: final_stress short_command first=anteve subjunctive_plural=anteve imperfect=anteve participle=antevist command=anteve
      entrever: final_stress short_command first=entreve subjunctive_plural=entreve imperfect=entreve participle=entrevist command=entreve
      prever: final_stress short_command first=preve subjunctive_plural=preve imperfect=preve participle=previst command=preve
      rever: final_stress short_command first=reve subjunctive_plural=reve imperfect=reve participle=revist command=reve

irregular:
  verb:
    dar: |
      doy Mood=Ind Tense=Pres Person=1 Number=Sing
      dais Mood=Ind Tense=Pres Person=2 Number=Plur
      di Mood=Ind Tense=Past Person=1 Number=Sing
      dio Mood=Ind Tense=Past Person=3 Number=Sing
      dé Mood=Sub Tense=Pres Person=1 Number=Sing
      dé Mood=Sub Tense=Pres Person=3 Number=Sing
      deis Mood=Sub Tense=Pres Person=2 Number=Plur
      dé Mood=Imp Person=3 Number=Sing
      none Dialect=Voseo
      +deme/denos/dele/deles/dese/delo/dela/démelo/démela/démelos/démelas/dénoslo/déselo/désela/déselos/déselas Mood=Imp Person=3 Number=Sing Clitic=Yes
      +denme/dennos/denle/denles/dense/denlo/denla/dénmelo/dénmela/dénnoslo/dénselo/dénsela Mood=Imp Person=3 Number=Plur Clitic=Yes
    estar: |
      estoy Mood=Ind Tense=Pres Person=1 Number=Sing
      +estese Mood=Imp Person=3 Number=Sing Clitic=Yes
      +estense Mood=Imp Person=3 Number=Plur Clitic=Yes
    haber: |
      he Mood=Ind Tense=Pres Person=1 Number=Sing
      has Mood=Ind Tense=Pres Person=2 Number=Sing
      ha/hay Mood=Ind Tense=Pres Person=3 Number=Sing
      hemos Mood=Ind Tense=Pres Person=1 Number=Plur
      han Mood=Ind Tense=Pres Person=3 Number=Plur
      he Mood=Imp Person=2 Number=Sing
    ir: |
      yendo VerbForm=Ger
      +yéndome/yéndote/yéndose/yéndonos/yéndoos/yéndole/yéndoles VerbForm=Ger Clitic=Yes
      voy Mood=Ind Tense=Pres Person=1 Number=Sing
      vas Mood=Ind Tense=Pres Person=2 Number=Sing
      va Mood=Ind Tense=Pres Person=3 Number=Sing
      vamos Mood=Ind Tense=Pres Person=1 Number=Plur
      vais Mood=Ind Tense=Pres Person=2 Number=Plur
      van Mood=Ind Tense=Pres Person=3 Number=Plur
      iba Mood=Ind Tense=Imp Person=1 Number=Sing
      ibas Mood=Ind Tense=Imp Person=2 Number=Sing
      iba Mood=Ind Tense=Imp Person=3 Number=Sing
      íbamos Mood=Ind Tense=Imp Person=1 Number=Plur
      ibais Mood=Ind Tense=Imp Person=2 Number=Plur
      iban Mood=Ind Tense=Imp Person=3 Number=Plur
      fui Mood=Ind Tense=Past Person=1 Number=Sing
      fue Mood=Ind Tense=Past Person=3 Number=Sing
      +vamos Mood=Imp Person=1 Number=Plur
      +vámonos Mood=Imp Person=1 Number=Plur Clitic=Yes
      idos/iros Mood=Imp Person=2 Number=Plur Clitic=Yes
      none Dialect=Voseo
    rehacer: |
      rehíce Mood=Ind Tense=Past Person=1 Number=Sing
      rehízo Mood=Ind Tense=Past Person=3 Number=Sing
    saber: |
      sé Mood=Ind Tense=Pres Person=1 Number=Sing
    satisfacer: |
      +satisfaz Mood=Imp Person=2 Number=Sing
    ser: |
      soy Mood=Ind Tense=Pres Person=1 Number=Sing
      eres Mood=Ind Tense=Pres Person=2 Number=Sing
      +sos Mood=Ind Tense=Pres Person=2 Number=Sing Dialect=Voseo
      es Mood=Ind Tense=Pres Person=3 Number=Sing
      somos Mood=Ind Tense=Pres Person=1 Number=Plur
      sois Mood=Ind Tense=Pres Person=2 Number=Plur
      son Mood=Ind Tense=Pres Person=3 Number=Plur
      era Mood=Ind Tense=Imp Person=1 Number=Sing
      eras Mood=Ind Tense=Imp Person=2 Number=Sing
      era Mood=Ind Tense=Imp Person=3 Number=Sing
      éramos Mood=Ind Tense=Imp Person=1 Number=Plur
      erais Mood=Ind Tense=Imp Person=2 Number=Plur
      eran Mood=Ind Tense=Imp Person=3 Number=Plur
      fui Mood=Ind Tense=Past Person=1 Number=Sing
      fue Mood=Ind Tense=Past Person=3 Number=Sing
    ver: |
      veis Mood=Ind Tense=Pres Person=2 Number=Plur
      vi Mood=Ind Tense=Past Person=1 Number=Sing
      vio Mood=Ind Tense=Past Person=3 Number=Sing
      none Dialect=Voseo
