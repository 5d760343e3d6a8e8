language: fr
about: The text says that something failed, could not be done, was not found or is invalid.
# No `spelling: [ascii]`: only the accent tells expiré, "expired", from expire, "expires".
use: [context]

terms:
  error:
    noun: [erreur, échec]
  trouble:
    noun: [problème, souci, incident, exception, conflit, difficulté, panne, anomalie]
  failed:
    verb: [échouer, planter, expirer, refuser, rejeter, avorter]
    with: VerbForm=Part Tense=Past
  fails:
    verb: [échouer]
    with: Mood=Ind Tense=Pres,Imp Person=3
  faulty:
    adjective: [invalide, incorrect, introuvable, indisponible, inaccessible, injoignable, incompatible, illisible,
                inexistant, corrompu, endommagé, erroné, insuffisant, manquant, défectueux, malformé, infructueux,
                périmé]
  unknown:
    adjective: [inconnu, inattendu, incomplet, interdit]
  # What a report denies: ne peut pas, n'a pas abouti, n'existe pas.
  works:
    verb: [pouvoir, réussir, parvenir, arriver, aboutir, trouver, comprendre, reconnaître, connaître, exister,
           correspondre, concorder, répondre, fonctionner, marcher, supporter, accepter, démarrer, compiler, passer]
    with:
      - Mood=Ind Tense=Pres Person=3
      - Mood=Ind Tense=Pres Person=1
      - VerbForm=Part Tense=Past Gender=Masc Number=Sing
    homographs: keep
  came-about:
    verb: ["*er", mettre, transmettre, recevoir, reconnaître, fournir, établir, définir]
    with: VerbForm=Part Tense=Past
    except: [être, prouver, démontrer, étudier, affecter, toucher, changer, tester, demander, entraîner, utiliser]
    homographs: keep
  fine:
    adjective: [valide, valable, correct, disponible, accessible, joignable, compatible, possible, autorisé, permis,
                supporté, reconnu, lisible, conforme, suffisant, accepté, identique]
  set-up:
    adjective: [connecté, configuré, installé, chargé, associé, connu]
  supported:
    verb: [prendre]
    with:
      - VerbForm=Part Tense=Past
      - Mood=Ind Tense=Pres Person=3
  not:
    phrases: [pas, plus]
  means:
    phrases: [accès, droit, droits, permission, permissions, autorisation, autorisations, assez, suffisamment]
  has:
    phrases: [ai, as, a, avons, avez, ont]
  is:
    phrases: [suis, est, sommes, êtes, sont, était, semble, semblent]
  # What follows ne in a report. One term, because match lines that open alike make the regex repeat itself.
  as-it-should:
    phrases: |
      (<works>|pouvez|<supported> <not> en charge)
      ((dispose|disposez|reste|y a) <not> (assez|suffisamment|des droits|d'espace|de résultat))
      <has> ([[malheureusement] <not>] <works VerbForm=Part>|<not> (été (<came-about>|possible)|[(le|la|les|l'|de|d')] <means>))
      <is> [<word>] <not> ([<word>] [<word>] <fine>|<set-up>|<supported VerbForm=Part> en charge|en mesure|parvenu|passé)
      <se> (est pas [bien] <went>|<starts> <not>)
  starts:
    verb: [ouvrir, afficher, charger, lancer, connecter, allumer]
    with: Mood=Ind Tense=Pres Person=3
    homographs: keep
  went:
    verb: [passer, dérouler, terminer, charger, lancer]
    with: VerbForm=Part Tense=Past Number=Sing
  gone-wrong:
    verb: [passer, tourner, former, configurer, formater]
    with: VerbForm=Part Tense=Past
  found:
    verb: [trouver, détecter]
    with: VerbForm=Part Tense=Past
  ran-out:
    verb: [dépasser, atteindre, épuiser, écouler, perdre, interrompre, couper, saturer]
    with: VerbForm=Part Tense=Past
  resource:
    noun: [délai, limite, quota, connexion, communication, maximum]
  occurred:
    verb: [rencontrer, survenir, produire, détecter, lever]
    with: VerbForm=Part Tense=Past
    homographs: keep
  excessive:
    adjective: [long, court, grand, volumineux, lourd, gros, courant, élevé]
  taken:
    adjective: [utilisé, pris]
  mended:
    verb: [corriger, résoudre, réparer, régler, disparaître, éliminer]
    with: VerbForm=Part Tense=Past
  of-errors:
    noun: [message, code, journal, rapport, gestion, marge, risque, type, page, source, niveau, état, correction]
  foreseeing:
    verb: [causer, provoquer, entraîner, générer, éviter, prévenir, ignorer, réduire, corriger, commettre, faire,
           détecter, signaler, gérer, afficher, contenir]
    with:
      - VerbForm=Inf
      - Mood=Ind Tense=Fut Person=3
      - Mood=Imp Person=2 Number=Plur

match:
  - name: noun
    phrases: |
      <error>
      ((<occurred>|y a|eu) (un|une|des) <trouble>|<trouble> [<word>] [s'] (est|sont) <occurred>)
  - name: denied
    phrases: |
      <ne> [<object-pronoun>] <as-it-should>
      (aucune|pas de) (réponse|connexion) <clause-end>
  - name: none-found
    phrases: |
      (aucun|aucune) ...6 (<found>|disponible)
  - name: failure
    phrases: |
      (<failed>|<fails>|<faulty>|impossible|incapable <de>)
      non (<fine>|<supported> en charge|<found>|envoyé|distribué|téléchargé|abouti)
      ((existe|existent) déjà|déjà (<taken>|été <taken>)|sans succès)
      trop (<excessive>|de (tentatives|requêtes|demandes)|d'essais)
      (mal <gone-wrong>|hors (service|limites|plage)|en panne)
      (cessé de (fonctionner|répondre)|de (manière|façon) inattendue|inopinément|(disque|stockage) [est] (plein|saturé))
      ((<resource>|temps d'attente|nombre (maximal|autorisé)) ...8 <ran-out>|(<ran-out>|dépasse) (le|la|votre) <resource>)
      (désolé|désolée|désolés|malheureusement) [,] ...10 (<ne>|aucun|aucune|plusieurs)
  - name: unknown
    phrases: |
      <unknown> (<clause-end>|du|de la|lors)
  - name: opening
    phrases: |
      <clause-start> (problème (<de>|lors|avec)|il manque|(mauvais|mauvaise) (mot de passe|code|format|identifiant|requête|clé|adresse))

unless:
  asked:
    later_in_clause: "?"
    because: L'envoi a échoué ? asks; it reports nothing.
  supposed:
    earlier_in_clause: [<supposing>, pour éviter, afin d'éviter, <clause-start> (nombre|liste|taux)]
    because: Si la connexion échoue, réessayez is advice.
  instruction:
    earlier_in_clause: <clause-start> <button>
    because: Masquer les liens expirés names things to act on.
  quoted-code:
    inside: [code]
    because: A word in code reports nothing.
  empty-field:
    followed_by: ['["] : (null|false|0|aucun|aucune|non|\[ \]|{ }|" ")']
    because: '"erreur": null and Échecs : 0 report success.'
  no-error:
    lines: [noun]
    preceded_by: ["(aucun|aucune|sans|(pas|plus) [eu] <de>|ni|zéro|0) [(autre|nouvelle|nouvel)]"]
    because: Sans erreur and Aucun échec report success.
  as-a-topic:
    lines: [noun]
    preceded_by:
      - <of-errors> (<de>|des)
      - (par|aux|éventuelles|éventuels|quelques|toute|les|vos|ses|leurs|nos)
      - (<foreseeing>|<mended>) [(<determiner>|des|toute)]
    because: Le journal des erreurs, Cela peut causer des erreurs and J'ai corrigé l'erreur report no fault.
  mended:
    lines: [noun]
    followed_by: "[<word>] [<word>] [<word>] [<word>] <mended>"
    because: L'erreur a été corrigée reports success.
  nothing-wrong:
    lines: [denied]
    followed_by: "[(pas|plus)] [(aucun|aucune|<de>)] (<error>|<trouble>)"
    because: Je n'ai trouvé aucune erreur reports success.
  no-fault-found:
    lines: [none-found]
    in_gap: [<error>, <trouble>, menace, virus, bug, bogue]
    because: Aucune erreur trouvée reports success too.
  warning:
    lines: [denied]
    followed_by: ["[pas] (être annulé|être annulée|revenir|attendre|nier|s'empêcher)", <que>, pas encore]
    because: Cela ne peut pas être annulé warns of what is to come, and ne … que means only.
  relative:
    lines: [denied]
    preceded_by: [qui, "(<que>|dont|où) <word>"]
    because: Les appareils qui ne répondent pas describes some things; nothing has gone wrong.
  in-prose:
    lines: [unknown]
    preceded_by: ["(un|une) <word>", comme, était, l', pas]
    because: Dans une ville inconnue is a story, and Commande inconnue a report.
  did-not-fail:
    lines: [failure]
    preceded_by: ["(pas|jamais|rien <de>|<ne> (a|ont|est)) [(avoir|été|être)]", "(0|aucun|aucune) [<word>]", presque,
                  pratiquement, quasiment, comme, l', (aurait|peut|peuvent|pourrait|pu) (être|avoir), soit, soient]
    because: N'a pas échoué reports success, and Peut être incorrect is a guess.
