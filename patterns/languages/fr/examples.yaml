# Model-written. `morphrex check` holds the pack to these.
examples:
  verb:
    good: |
      parler: parle parles parlons parlez parlent parlais parlions parlai parla parlâmes parlèrent parlerai parleraient
      parler: parlasse parlât parlassions parlant parlé parlée parlés parlées
      parler: parla Mood=Ind Tense=Past Person=3 Number=Sing
      lancer: lançons lançait lancions lança lançâmes lancèrent lançant
      manger: mangeons mangeais mangions mangea mangeât mangèrent
      lever: lève levons lèvent lèverai
      céder: cède cédons céderai cèderai
      régler: règle réglons règlera réglera
      créer: crée créé créée créera
      appeler: appelle appelons appellera
      rejeter: rejette rejettera
      acheter: achète achèterons
      renouveler: renouvelle renouvèle renouvellera renouvèlera
      payer: paie paye paiera payera payions
      nettoyer: nettoie nettoiera nettoyons
      renvoyer: renvoie renverra renvoyé
      aller: vais va vont allons aille allions irai allé
      finir: finis finit finissons finissent finîmes finirent finira fini finisse
      partir: pars part partons parte parti
      répartir: répartissons répartit
      desservir: dessers dessert desservi
      ouvrir: ouvre ouvres ouvrit ouvrira ouvert ouvertes
      accueillir: accueille accueillera accueilli
      obtenir: obtiens obtient obtenons obtiennent obtint obtînmes obtinrent obtiendra obtenu
      acquérir: acquiers acquiert acquièrent acquerra acquit acquis acquise
      mourir: meurt mourons mourra mourut morte
      fuir: fuis fuyons fuient fui
      recevoir: reçois reçoit recevons reçoivent recevra reçut reçue
      devoir: dois doivent devra dut dû due dus
      pouvoir: peux puis peut peuvent puissions pourra put pu
      vouloir: veux veulent veuille voulions veuillez voudrait voulu
      revoir: revois revoyons reverra revit revu
      prévoir: prévoira prévit prévu
      falloir: faut faudra fallu
      asseoir: assieds assied assois asseyons assiéra assise
      être: suis est sommes étais fut fûmes sera soit soyez étant été
      avoir: ai a ont avait eut eûmes aura ait ayant eue
      rendre: rends rend rendons rendit rendra rendu
      interrompre: interromps interrompt interrompu
      éteindre: éteins éteint éteignons éteignit éteindra éteinte
      résoudre: résous résout résolvons résolut résolu
      dissoudre: dissous dissout dissoute
      connaître: connais connaît connait connaissons connut connaîtra connaitra connaitre connu
      naître: naît naquit née
      traduire: traduis traduisons traduisit traduit
      inscrire: inscris inscrivons inscrivit inscrite
      interdire: interdisez interdit interdirent
      relire: relis relisons relut relu
      sourire: sourit sourions souriions souri
      extraire: extrais extrayons extraient extrait
      croire: crois croyons croient crut cru
      conclure: conclut concluons conclu
      comprendre: comprends comprend comprenons comprennent comprit compris comprise
      transmettre: transmets transmet transmettons transmit transmis
      défaire: défais défaites défont défasse défera défit défait
      convaincre: convainc convainquons convaincu
      se connecter: connecte connectée
      s'inscrire: inscrit
      mettre à jour: mis…à~jour mises…à~jour mettra…à~jour
      remettre en marche: remis…en~marche
    bad: |
      lancer: lancons lançions
      manger: mangons mangeions
      lever: leve lèvons leverai
      appeler: appèle appele
      acheter: achette
      nettoyer: nettoye
      envoyer: envoiera
      aller: alle allera
      finir: finons
      partir: partissons
      ouvrir: ouvri ouvrissons
      recevoir: recois recevu
      devoir: dûe
      être: étée étons
      faire: faisez faisent
      dire: disez
      interdire: interdites Mood=Ind
      prendre: prendu prendons
      rendre: rendt
      parler: parlera Tense=Past
  noun:
    good: |
      fichier: fichiers
      journal: journaux
      réseau: réseaux
      travail: travaux
      pneu: pneus
      prix: prix Number=Plur
      mot de passe: mots~de~passe
      carte bancaire: cartes~bancaires
      nouvelle version: nouvelles~versions
      fichier d'aide: fichiers~d'aide
    bad: |
      journal: journals
      détail: détaux
      mot de passe: mots~de~passes
      carte bancaire: cartes~bancaire
  adjective:
    good: |
      correct: correcte corrects correctes
      actif: active
      complet: complète
      ancien: ancienne
      défectueux: défectueuse
      dernier: dernières
      nouveau: nouvel nouvelle nouveaux
      principal: principaux principales
      ambigu: ambiguë ambigüe
    bad: |
      valide: validee
      complet: complette
      faux: fauxe
