# Model-written. A verb is listed only when its ending does not tell: -ear, -air, -uir, -oer, -uzir, -screver and the
# -ir verbs with e in the root follow from the rules in verbs.yaml, and compounds follow their base.
lexicon:
  verb:
    vowel_changes: |
      ansiar: ei subjunctive_plural=ansie
      incendiar: ei subjunctive_plural=incendie
      mediar: ei subjunctive_plural=medie
      intermediar: ei subjunctive_plural=intermedie
      remediar: ei subjunctive_plural=remedie
      odiar: ei subjunctive_plural=odie
      negociar: stressed=+negocei subjunctive_plural=negocie
      premiar: stressed=+premei subjunctive_plural=premie
      saudar, abaular, amiudar, esmiuçar, enviuvar, ajuizar, enraizar, arruinar, europeizar, faiscar: hiatus
      reunir, proibir, coibir: hiatus
      aguar: stressed=+águ subjunctive_plural=ague
      enxaguar: stressed=+enxágu subjunctive_plural=enxague
      desaguar: stressed=+deságu subjunctive_plural=desague
      averiguar: stressed=+averígu subjunctive_plural=averigue
      adequar: stressed=+adéqu subjunctive_plural=adeque
      mobiliar: stressed=+mobíli subjunctive_plural=mobilie
      subir, fugir, sumir, consumir, acudir, sacudir, cuspir, entupir, desentupir, bulir, escapulir: lowers
      polir, sortir: always_raises
      frigir: third=frege participle=+frito
      parir: first=+pair
    consonant_changes: |
      pedir: regular first=peç
      medir: regular first=meç
      ouvir: first=ouç/oiç
      perder: first=perc
      valer: first=valh
      requerer: first=requeir third=requer command=requer/requere
      jazer
    # Regular, but listed so that the lemma guessed for marquei under <any> is marcar.
    spelling_changes: |
      alcançar, alugar, aplicar, apagar, avançar, buscar, carregar, checar, chegar, classificar, colocar, começar
      comunicar, desligar, desmarcar, descarregar, destacar, divulgar, duplicar, explicar, ficar, identificar, indicar
      investigar, jogar, lançar, ligar, marcar, modificar, negar, notificar, prolongar, prorrogar, publicar, recarregar
      reforçar, remarcar, revogar, simplificar, tocar, trancar, destrancar, trocar, verificar
    # The short participle mostly follows ser and estar, and the long one ter.
    two_participles: |
      aceitar: participle=+aceito/aceite
      assentar: participle=+assente
      entregar: participle=+entregue
      encarregar: participle=+encarregue
      empregar: participle=+empregue
      enxugar: participle=+enxuto
      expressar: participle=+expresso
      expulsar: participle=+expulso
      fritar: participle=+frito
      ganhar: participle=+ganho
      gastar: participle=+gasto
      isentar: participle=+isento
      libertar: participle=+liberto
      limpar: participle=+limpo
      matar: participle=+morto
      ocultar: participle=+oculto
      pagar: participle=+pago
      pegar: participle=+pego
      salvar: participle=+salvo
      secar: participle=+seco
      soltar: participle=+solto
      acender: participle=+aceso
      benzer: participle=+bento
      eleger: participle=+eleito
      morrer: participle=+morto
      prender: participle=+preso
      revolver: participle=+revolto
      envolver: participle=+envolto
      romper: participle=+roto
      suspender: participle=+suspenso
      emergir: first=+emerj participle=+emerso
      submergir: first=+submerj participle=+submerso
      imergir: first=+imerj participle=+imerso
      exprimir: participle=+expresso
      extinguir: participle=+extinto
      imprimir: participle=+impresso
    irregular_stems: |
      ser: first=none third=none you_all=sois you_all_command=sede command=sê subjunctive=seja imperfect=er preterite_first=fui preterite_third=foi perfect=fo
      ir: first=none third=vai third_plural=vão you_all=ides subjunctive=none preterite_first=fui preterite_third=foi perfect=fo
      estar: strong first=none third=está third_plural=estão subjunctive=esteja preterite_first=estive preterite_third=esteve perfect=estive
      dar: strong nasal first=none third=dá third_plural=dão subjunctive=none preterite_third=deu perfect=de
      haver: strong first=none third=há third_plural=hão subjunctive=haja preterite_first=houve preterite_third=houve perfect=houve
      reaver: strong first=none third=none preterite_first=reouve preterite_third=reouve perfect=reouve
      ter: strong first=tenh third=tem you_all=tendes imperfect=tinh preterite_first=tive preterite_third=teve perfect=tive
      vir: strong first=venh third=vem you_all=vindes imperfect=vinh preterite_first=vim preterite_third=veio perfect=vie participle=vindo
      pôr: strong nasal first=ponh third=põe you_all=pondes imperfect=punh preterite_first=pus preterite_third=pôs perfect=puse future=por participle=posto
      # The base of compor and the like, which have no accent.
      por: strong nasal first=ponh third=põe you_all=pondes imperfect=punh preterite_first=pus preterite_third=pôs perfect=puse participle=posto
      ver: first=vej third=vê you_all=vedes preterite_third=viu perfect=vi participle=visto
      prover: first=provej third=provê you_all=provedes
      ler: first=lei third=lê you_all=ledes
      crer: first=crei third=crê you_all=credes
      rir: first=ri third=ri third_plural=riem you_all=rides
      fazer: strong first=faç preterite_first=fiz preterite_third=fez perfect=fize future=far participle=feito
      dizer: strong first=dig preterite_first=disse preterite_third=disse perfect=disse future=dir participle=dito
      trazer: strong first=trag preterite_first=trouxe preterite_third=trouxe perfect=trouxe future=trar
      querer: strong third=quer subjunctive=queira preterite_first=quis preterite_third=quis perfect=quise
      poder: strong first=poss preterite_first=pude preterite_third=pôde perfect=pude
      saber: strong first=none subjunctive=saiba preterite_first=soube preterite_third=soube perfect=soube
      caber: strong first=caib preterite_first=coube preterite_third=coube perfect=coube
      prazer: strong preterite_first=prouve preterite_third=prouve perfect=prouve
      parar: third=+pára second=paras third_plural=param

irregular:
  verb:
    ser: |
      sou Mood=Ind Tense=Pres Person=1 Number=Sing
      és Mood=Ind Tense=Pres Person=2 Number=Sing
      é Mood=Ind Tense=Pres Person=3 Number=Sing
      somos Mood=Ind Tense=Pres Person=1 Number=Plur
      são Mood=Ind Tense=Pres Person=3 Number=Plur
      none VerbForm=Part Gender=Fem
      none VerbForm=Part Number=Plur
    ir: |
      vou Mood=Ind Tense=Pres Person=1 Number=Sing
      vamos Mood=Ind Tense=Pres Person=1 Number=Plur
      vá Mood=Sub Tense=Pres Person=1 Number=Sing
      vás Mood=Sub Tense=Pres Person=2 Number=Sing
      vá Mood=Sub Tense=Pres Person=3 Number=Sing
      vamos Mood=Sub Tense=Pres Person=1 Number=Plur
      vades Mood=Sub Tense=Pres Person=2 Number=Plur
      vão Mood=Sub Tense=Pres Person=3 Number=Plur
      vá Mood=Imp Person=3 Number=Sing
      vamos Mood=Imp Person=1 Number=Plur
      vão Mood=Imp Person=3 Number=Plur
    estar: |
      estou Mood=Ind Tense=Pres Person=1 Number=Sing
    dar: |
      dou Mood=Ind Tense=Pres Person=1 Number=Sing
      dê Mood=Sub Tense=Pres Person=1 Number=Sing
      dês Mood=Sub Tense=Pres Person=2 Number=Sing
      dê Mood=Sub Tense=Pres Person=3 Number=Sing
      demos/dêmos Mood=Sub Tense=Pres Person=1 Number=Plur
      deis Mood=Sub Tense=Pres Person=2 Number=Plur
      deem/dêem Mood=Sub Tense=Pres Person=3 Number=Plur
      dê Mood=Imp Person=3 Number=Sing
      demos/dêmos Mood=Imp Person=1 Number=Plur
      deem/dêem Mood=Imp Person=3 Number=Plur
    haver: |
      hei Mood=Ind Tense=Pres Person=1 Number=Sing
      +hemos Mood=Ind Tense=Pres Person=1 Number=Plur
    saber: |
      sei Mood=Ind Tense=Pres Person=1 Number=Sing
