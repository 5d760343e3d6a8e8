# Model-written. A verb is listed only when its ending does not tell: -er verbs, -ir verbs with -iss-, and those in -dre,
# -indre, -uire, -crire, -aître, -cevoir, -quérir and -vrir follow from the rules in verbs.yaml. Compounds follow their base.
lexicon:
  verb:
    in_er: |
      aller: future=ir subjunctive=aill
      harceler: grave strong=+harcell future=+harceller
    # Regular, but listed so that the lemma guessed for achète under <any> is acheter.
    stem_changes: |
      acheter, achever, amener, appeler, appuyer, avancer, changer, charger, commencer, compléter, considérer, corriger
      déplacer, déployer, effacer, élever, emmener, employer, enlever, espérer, essayer, générer, gérer, insérer, jeter
      lancer, lever, libérer, mener, nettoyer, partager, payer, placer, posséder, préférer, protéger, rappeler
      récupérer, régler, rejeter, remplacer, renouveler, répéter, suggérer, télécharger, transférer
    in_ir: |
      dormir, mentir, sentir, partir, sortir, servir, repentir: third_group
      asservir, assortir, désassortir, rassortir, réassortir, répartir, impartir: second_group
      tenir: third_group strong=tienn future=tiendr past=tin participle=tenu
      venir: third_group strong=vienn future=viendr past=vin participle=venu
      courir: third_group future=courr past=couru participle=couru
      mourir: third_group strong=meur future=mourr past=mouru participle=mort
      cueillir: third_group e_endings future=cueiller
      assaillir, tressaillir, défaillir: third_group e_endings
      bouillir: third_group singular=bou
      vêtir: third_group participle=vêtu
      fuir: third_group weak=fuy
      haïr: second_group weak=haïss singular=hai
      ouïr: third_group weak=oy
      gésir: third_group weak=gis third=gî/gi future=none past=none participle=none
      bénir: participle=+bénit
      fleurir: gerund=+floriss
    in_oir: |
      avoir: future=aur past=eu participle=eu gerund=ay
      devoir: strong=doiv past=du participle=du masculine=dû
      pouvoir: x_endings strong=peuv subjunctive=puiss subjunctive_plural=puiss future=pourr past=pu participle=pu
      vouloir: x_endings strong=veul singular=veu subjunctive=veuill future=voudr
      valoir: x_endings singular=vau subjunctive=vaill future=vaudr
      prévaloir: x_endings singular=prévau future=prévaudr
      savoir: singular=sai subjunctive=sach subjunctive_plural=sach gerund=sach future=saur past=su participle=su
      voir: weak=voy future=verr past=vi
      prévoir: weak=prévoy future=prévoir past=prévi
      pourvoir: weak=pourvoy future=pourvoir
      dépourvoir: parts=dé+pourvoir
      mouvoir: strong=meuv past=mu participle=mu masculine=+mû
      falloir: weak=none future=none past=none
      pleuvoir: past=plu participle=plu
      asseoir: weak=assey/assoy singular=assied/assoi future=assiér/assoir past=assi participle=assis infinitive=+assoir
      assoir: weak=assey/assoy singular=assied/assoi future=assiér/assoir past=assi participle=assis infinitive=+asseoir
      surseoir: weak=sursoy future=surseoir/sursoir past=sursi participle=sursis infinitive=+sursoir
      choir: weak=choy future=choir/cherr
      déchoir: weak=déchoy future=déchoir/décherr
      échoir: weak=échoy gerund=éché future=échoir/écherr
    in_re: |
      être: weak=ét future=ser past=fu participle=none
      faire: subjunctive=fass subjunctive_plural=fass future=fer past=fi
      dire, redire
      maudire: weak=maudiss
      lire: past=lu participle=lu
      rire, sourire
      suffire
      confire: participle=confit
      déconfire: participle=déconfit
      circoncire: participle=circoncis
      frire: weak=none singular=fri past=none participle=frit
      nuire: participle=nui
      luire: participle=lui
      reluire: participle=relui
      boire: weak=buv strong=boiv past=bu participle=bu
      croire: past=cru participle=cru
      plaire: past=plu participle=plu
      taire: past=tu participle=tu
      clore: weak=clos third=clô past=none participle=clos
      inclure: participle=inclus
      occlure: participle=occlus
      prendre: weak=pren strong=prenn singular=prend past=pri participle=pris
      mettre: past=mi participle=mis
      vivre: past=vécu participle=vécu
      suivre: participle=suivi
      vaincre: weak=vainqu singular=vainc past=vainqui
      coudre: weak=cous singular=coud past=cousi participle=cousu
      moudre: weak=moul singular=moud past=moulu participle=moulu
      résoudre: participle=résolu
      absoudre: masculine=+absous
      dissoudre: masculine=+dissous
      naître, naitre: past=naqui participle=né
      croître, croitre: singular=croî past=crû participle=cru masculine=crû
      foutre: singular=fou

irregular:
  verb:
    être: |
      suis Mood=Ind Tense=Pres Person=1 Number=Sing
      es Mood=Ind Tense=Pres Person=2 Number=Sing
      est Mood=Ind Tense=Pres Person=3 Number=Sing
      sommes Mood=Ind Tense=Pres Person=1 Number=Plur
      êtes Mood=Ind Tense=Pres Person=2 Number=Plur
      sont Mood=Ind Tense=Pres Person=3 Number=Plur
      sois Mood=Sub Tense=Pres Person=1 Number=Sing
      sois Mood=Sub Tense=Pres Person=2 Number=Sing
      soit Mood=Sub Tense=Pres Person=3 Number=Sing
      soyons Mood=Sub Tense=Pres Person=1 Number=Plur
      soyez Mood=Sub Tense=Pres Person=2 Number=Plur
      soient Mood=Sub Tense=Pres Person=3 Number=Plur
      sois Mood=Imp Person=2 Number=Sing
      soyons Mood=Imp Person=1 Number=Plur
      soyez Mood=Imp Person=2 Number=Plur
      été VerbForm=Part Tense=Past Gender=Masc Number=Sing
    avoir: |
      ai Mood=Ind Tense=Pres Person=1 Number=Sing
      as Mood=Ind Tense=Pres Person=2 Number=Sing
      a Mood=Ind Tense=Pres Person=3 Number=Sing
      ont Mood=Ind Tense=Pres Person=3 Number=Plur
      aie Mood=Sub Tense=Pres Person=1 Number=Sing
      aies Mood=Sub Tense=Pres Person=2 Number=Sing
      ait Mood=Sub Tense=Pres Person=3 Number=Sing
      ayons Mood=Sub Tense=Pres Person=1 Number=Plur
      ayez Mood=Sub Tense=Pres Person=2 Number=Plur
      aient Mood=Sub Tense=Pres Person=3 Number=Plur
      aie Mood=Imp Person=2 Number=Sing
      ayons Mood=Imp Person=1 Number=Plur
      ayez Mood=Imp Person=2 Number=Plur
    aller: |
      vais Mood=Ind Tense=Pres Person=1 Number=Sing
      vas Mood=Ind Tense=Pres Person=2 Number=Sing
      va Mood=Ind Tense=Pres Person=3 Number=Sing
      vont Mood=Ind Tense=Pres Person=3 Number=Plur
      va Mood=Imp Person=2 Number=Sing
    faire: |
      faites Mood=Ind Tense=Pres Person=2 Number=Plur
      font Mood=Ind Tense=Pres Person=3 Number=Plur
      faites Mood=Imp Person=2 Number=Plur
    dire: |
      dites Mood=Ind Tense=Pres Person=2 Number=Plur
      dites Mood=Imp Person=2 Number=Plur
    redire: |
      redites Mood=Ind Tense=Pres Person=2 Number=Plur
      redites Mood=Imp Person=2 Number=Plur
    savoir: |
      sache Mood=Imp Person=2 Number=Sing
      sachons Mood=Imp Person=1 Number=Plur
      sachez Mood=Imp Person=2 Number=Plur
    vouloir: |
      +veuille Mood=Imp Person=2 Number=Sing
      +veuillons Mood=Imp Person=1 Number=Plur
      +veuillez Mood=Imp Person=2 Number=Plur
    pouvoir: |
      +puis Mood=Ind Tense=Pres Person=1 Number=Sing
      none Mood=Imp
      none VerbForm=Part Gender=Fem
      none VerbForm=Part Number=Plur
    falloir: |
      faut Mood=Ind Tense=Pres Person=3 Number=Sing
      fallait Mood=Ind Tense=Imp Person=3 Number=Sing
      fallut Mood=Ind Tense=Past Person=3 Number=Sing
      faudra Mood=Ind Tense=Fut Person=3 Number=Sing
      faudrait Mood=Cnd Person=3 Number=Sing
      faille Mood=Sub Tense=Pres Person=3 Number=Sing
      fallût Mood=Sub Tense=Imp Person=3 Number=Sing
      none VerbForm=Part Gender=Fem
      none VerbForm=Part Number=Plur
