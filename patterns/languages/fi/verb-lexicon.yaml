# Model-written. Only verbs that the rules get wrong are here: every other verb follows from its infinitive.
lexicon:
  verb:
    irregular: |
      ei: infinitive=none negative=e prohibitive=äl front
      # The negative verb, fused with a conjunction.
      ettei: infinitive=none negative=ette front
      muttei: infinitive=none negative=mutte front
      ellei: infinitive=none negative=elle front
      jollei: infinitive=none negative=jolle front
      olla: third=on third_plural=o potential=lien
      tehdä: weakens strong=teke third=tekee past=teki
      nähdä: weakens strong=näke third=näkee past=näki
      käydä: past=kävi conditional=kävisi
      juosta: strong=juokse
      piestä: strong=piekse
      syöstä: strong=syökse
      seistä: strong=seiso
      häväistä: strong=häpäise
      rangaista: strong=+rankaise
      vavista: strong=vapise
      tietää: past_si participle=+tienn
      taitaa: past_si past=+taitoi participle=+tainn
      tuntea: past_si
      lähteä: past=+läksi
    past_tense: |
      löytää, pyytää, huutaa: past_si
      sontaa: past_i
      virkkaa: past_oi
    two_past_tenses: |
      kiitää, liitää, hyytää, soutaa, joutaa, vuotaa, kyntää, sortaa, yltää, entää, häätää: past_si
      kiitää, liitää, hyytää, soutaa, joutaa, vuotaa, kyntää, sortaa, yltää, entää, häätää: past_i
      kaartaa, saartaa, kaataa, raataa: past_si
      kaartaa, saartaa, kaataa, raataa: past_oi
    k_to_j: |
      hylkiä, sylkiä: k_to_j
      hylkiä, sylkiä
    hidden_consonants: |
      maata, taata, pelätä, hylätä, karata, perata, uhata, koota, seota, liota, kaiota, virota, tauota: hidden_k
      seata, laota, saota, jaella, haella: hidden_k
      tavata, luvata, kaivata, kelvata, levätä, evätä, salvata, hervota, turvota, kirvota, kavuta, vivuta: hidden_p
    type4_in_eta: |
      todeta, nimetä, poiketa, katketa, ratketa, langeta, kangeta, kammeta, kivetä, ängetä: type4
      kiivetä, ruveta, hävetä, revetä, livetä: type4 hidden_p
      aueta, laueta, raueta, haljeta, puhjeta, lohjeta, keretä, kerjetä, herjetä, teljetä, iljetä: type4 hidden_k
      juljeta, oieta, noeta, sueta: type4 hidden_k
    type4_in_ita: |
      selvitä, hävitä, levitä, eritä, viritä, kehitä, keritä, solmita, hellitä, lämmitä, pehmitä: type4
      keritä, siitä: type4 hidden_k
      keritä: type5
    type6: |
      paeta, kyetä, vaieta, rohjeta, tarjeta, liueta, oieta, aueta, saeta, valjeta, seljetä, ulota: type6 hidden_k
      kaveta, halveta, kalveta, huveta: type6 hidden_p
      parata, huonota, helpota, loitota, paksuta, hienota, mädätä, hapata, leudota, heikota: type6
    loans: |
      koodata, dekoodata, enkoodata, roudata, hengata, mallata, tallata, rullata, tullata, nollata, pollata: loan
      pingata, pinnata, hommata, summata, jammata, hurrata, surrata, modata, ynnätä: loan
      mokata: no_gradation
