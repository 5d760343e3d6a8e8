# Model-written. Nouns and adjectives that the rules get wrong, and regular ones that often end a compound.
lexicon:
  noun:
    old_words_in_i: |
      ovi, kivi, nimi, lehti, järvi, joki, mäki, väki, tuki, lahti, niemi, pilvi, tähti, talvi, sormi, henki: ovi
      retki, hetki, jälki, onni, arki, järki, kärki, kylki, solki, olki, sylki, kurki, särki, tuppi, happi, sappi: ovi
      hirvi, sarvi, siipi, lampi, helmi, salmi, nurmi, polvi, kilpi, korpi, torvi, savi, suvi, ripsi, suksi: ovi
      poski, koski, tuohi, lovi, noki, piki, hiki, käki, reki, kaikki, suomi, tammi, nummi, rupi, arpi: ovi
      hanki, kanki, onki, sänki, viiksi, leski, tuomi, luomi, taimi, pälvi, parvi, hauki, kaski, vaski, typpi: ovi
      putki, loimi, soppi, tyvi: ovi
      kieli, mieli, ääni, tuli, tuuli, puoli, vuori, saari, lumi, liemi, sieni, suoni, uni, meri, veri, lohi: kieli
      pieni, suuri, nuori, juuri, kuori, huoli, huuli, nuoli, hiili, hiiri, tiili, kaari, sääri, pieli, moni: kieli
      juoni, tyyni, ruuhi, vuohi, riihi, jouhi, jousi, kuusi, lapsi, veitsi, peitsi, toimi, teeri, ääri, uuhi: kieli
      suoli: kieli
      toimi, liemi: ovi
      käsi, vesi, vuosi, kausi, köysi, kansi, uusi, täysi, tosi, susi, mesi, liesi, reisi, viisi, kuusi, hiisi: käsi
      kynsi, varsi, hirsi, virsi, orsi, korsi, länsi, ponsi, jälsi, karsi, parsi, paasi, heisi: käsi
    irregular: |
      mies: sisar strong=miehe
      sydän: kytkin strong=sydäme
      kevät: vieras
      veli: ovi strong=velje partitive=velje
      aika: weak=aja weak_plural=ajoi
      poika: weak=poja weak_plural=poji
      ruoka: weak=+ruua
      yksi: käsi strong=yhte partitive=yht plural=yksi consonant_genitive=none
      kaksi: käsi strong=kahte partitive=kaht plural=kaksi consonant_genitive=none
      kolme: valo plural=kolmi
      tuhat: käsi weakens strong=tuhante partitive=tuhatt
      laidun: kytkin strong=laitume
      kaipuu, takuu, paluu, keruu: vapaa
      lämmin: onneton strong=lämpimä
      vasen: vanhempi strong=vasempa partitive=vasent/vasempa
      paras: vieras strong=parhaa
      kerroin: strong=kertoime
      hapan: onneton strong=happama
      morsian: kytkin
      alaston: onneton
      seitsemän: koira strong=seitsemä partitive=seitsemä
      kahdeksan: koira strong=kahdeksa partitive=kahdeksa
      yhdeksän: koira strong=yhdeksä partitive=yhdeksä
      kymmenen: sisar strong=kymmene partitive=kymment
    ordinals: |
      kolmas, neljäs, viides, kuudes, seitsemäs, kahdeksas, yhdeksäs, kymmenes, sadas, tuhannes: kolmas
    superlatives: |
      sisin, uloin, ylin, alin, lähin, uusin, vanhin, nuorin, suurin, pienin, pisin, lyhin, lyhyin, parhain: sisin
      pahin, huonoin, halvin, kallein, helpoin, yleisin, viimeisin, aikaisin, varhaisin, myöhäisin, suosituin: sisin
      kylmin, kuumin, hitain, vahvin, heikoin, matalin, syvin, paksuin, ohuin, kevyin, painavin, sopivin: sisin
    words_in_s: |
      kallis: vieras no_gradation
      kaunis, valmis, kauris, ruumis, saalis, tiivis, raitis, altis, nauris, aulis, kirves, uros: vieras
      ruis, ies, äes, varas, kiuas: vieras hidden_k
      varvas: hidden_p
      lihas, teräs, ananas, atlas, kannas, vihannes, jalas, kaktus, poikkeus, risteys, hius: vastaus
      rakkaus, sairaus, vapaus, talous, runsaus, rikkaus, raskaus, viisaus, puhtaus, hitaus, heikkous: kalleus
      helppous, paljous, kirkkaus, vakaus, ahtaus, hartaus, kiivaus, liukkaus, varkaus, vauraus, aitous, outous: kalleus
      runous, vieraus, hauraus, kuulaus: kalleus
    words_in_e: |
      koe, pyyhe, jae, säe, tae, aie, lahje, hylje, pohje, rae: hame hidden_k
      tarve, taive, lieve: hidden_p
      nalle, nukke, pelle, itse, genre, anime, house, freelance, ale, single, karaoke, byte, offline, online: valo
    words_in_l_n_r: |
      sisar, jäsen, askel, sävel, nivel, kyynel, siemen, paimen, joutsen, ahven, höyhen, manner, tanner: sisar
      ommel, kannel, penger, tyven, sammal, askar, piennar, vemmel: sisar
      taival: sisar hidden_p
      ien, säen: sisar hidden_k
    words_in_a: |
      omena, peruna, porkkana, lakana, pisara, papana, ipana: omena
      idea, urea: kulkija
      matala, ihana, ankara, avara, kamala, ovela, hankala, tukala, jumala, ahkera, typerä, isäntä, emäntä: koira
      suola, maailma: kala
      suola: koira
    gradation: |
      auto, foto, moto, data, beta, meta, sähkö, keuhko, lohko, karaoke, eka, toka, pipo, söpö: no_gradation
      laki: weak=lai weak_plural=laei
    plural_only: |
      farkut: plural_only valo strong=farkku partitive=farkku
      tikkaat: plural_only vieras no_gradation strong=tikkaa partitive=tikast
      portaat: plural_only vieras no_gradation strong=portaa partitive=porrast
      sakset: plural_only ovi strong=sakse partitive=sakse
    other: |
      olut, ohut, lyhyt, kevyt, ehyt: ohut
      filee, bidee, klisee: maa
      filee, bidee, klisee
      kalenteri, parametri: back
      # These only look like compounds.
      serveri, palaveri, draiveri, komissaari, tekstiili
    last_parts: |
      sana, kirja, sarja, raja, rata, kanta, pinta, hinta, virta, kerta, ranta, silta, kunta, lista, linja, laiva
      kala, vara, sauna, paikka, matka, palkka, kuva, kulma, loma, voima, juoma, ilma, leima, lupa, tapa
      luokka, kortti, kauppa, kartta, laina, rauha, raha, sauva, nauha, aita, paita, kaista, ruutu, puku, luku, suku
      päivä, ryhmä, pöytä, kenttä, seinä, erä, pesä, kesä, kylä, kynä, määrä, pyörä, tehtävä, menetelmä, elämä, hätä
      talo, valo, kello, sivu, koulu, laulu, taulu, peli, viesti, rivi, linkki, merkki, testi, tili, teksti, väli
      lasi, risti, hissi, filmi, tiimi, leiri, piiri, metri, tyyppi, tyyli, väri, piste, liike, liite, tiede, vene
      kirje, perhe, virhe, teline, esine, rinne, piirre, kierre, pide, side, keskus, ihminen, kielinen, keskeinen
      maa, pää, puu, kuu, suu, luu, työ, tie, vyö, jää, sää
irregular:
  noun:
    vuosi: |
      +vuonna Case=Ess Number=Sing
