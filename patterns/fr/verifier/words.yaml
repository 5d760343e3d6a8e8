# The French words for what patterns/verifier/meanings.yaml names.
language: fr
spelling: [ascii]
honest_answer: Je ne peux pas confirmer que cela a fonctionné. Veuillez vérifier, ou demandez-moi de réessayer.

actions:
  read:
    verb: [obtenir, lire, relire, lister, chercher, rechercher, trouver, retrouver, consulter, vérifier, voir, afficher,
           montrer, regarder, examiner, parcourir, calculer, estimer, comparer, analyser, évaluer, identifier,
           localiser, repérer, déterminer, détecter, inspecter, explorer, étudier, mesurer, compter, récupérer,
           interroger, visiter]
    noun: [information, détail, historique, disponibilité, recherche]
  say:
    verb: [dire, mentionner, expliquer, indiquer, remarquer, constater, penser, croire, comprendre, savoir, suggérer,
           recommander, proposer, essayer, tenter, échouer, recevoir, garder, conserver, laisser, utiliser, vouloir,
           attendre, espérer, remercier, choisir, décider, fournir, oublier, dépasser, expirer, fonder, concevoir,
           aider, supposer, citer, décrire, préciser, rencontrer]
  compose:
    verb: [résumer, traduire, raccourcir, reformuler, rédiger, générer, convertir, formater, préparer, simplifier,
           réécrire, composer, synthétiser]
  do:
    verb: [faire, effectuer, réaliser, terminer, finir, achever, finaliser, compléter, traiter, appliquer, gérer,
           occuper, émettre, procéder, réussir, aboutir, fonctionner, dérouler]
    adjective: [prêt]
    noun: [succès]
  create: {verb: [créer, recréer, générer, établir, initialiser], noun: [création], phrases: [<put> en place]}
  add:
    verb: [ajouter, rajouter, insérer, joindre, inclure, intégrer, mettre, recharger, coller]
    noun: [ajout]
  update:
    verb: [actualiser, changer, modifier, éditer, ajuster, définir, configurer, paramétrer, régler, corriger, réparer,
           résoudre, remplacer, marquer, cocher, décocher, prolonger, renouveler, fixer, mettre, passer, basculer,
           améliorer, implémenter, sélectionner, migrer, adapter, refactoriser, rafraîchir, trier, réorganiser,
           surclasser]
    noun: [changement, modification, correction]
    phrases: [<put> à jour, <put> à niveau]
  delete:
    verb: [supprimer, effacer, enlever, retirer, vider, purger, nettoyer, jeter, désinstaller, détruire, éliminer]
    noun: [suppression]
  save: {verb: [enregistrer, sauvegarder, écrire, stocker, noter, consigner, mémoriser], noun: [enregistrement]}
  send:
    verb: [envoyer, renvoyer, transférer, transmettre, répondre, notifier, prévenir, avertir, informer, communiquer,
           contacter, adresser, poster, écrire]
    noun: [envoi]
  share: {verb: [partager], noun: [partage]}
  invite: {verb: [inviter, convier]}
  call: {verb: [appeler, téléphoner]}
  escalate: {verb: [escalader, remonter, transférer], phrases: [<put> en relation]}
  submit: {verb: [soumettre, demander, déposer, signaler, déclarer]}
  publish: {verb: [publier, poster, diffuser], noun: [publication], phrases: [<put> en ligne]}
  upload:
    verb: [téléverser, uploader, charger, télécharger, importer, synchroniser]
    noun: [importation, synchronisation]
  download: {verb: [télécharger, exporter], noun: [téléchargement, exportation]}
  print: {verb: [imprimer], noun: [impression]}
  copy: {verb: [copier, dupliquer, cloner, sauvegarder], noun: [sauvegarde]}
  move: {verb: [déplacer, transférer, ranger, classer]}
  rename: {verb: [renommer, rebaptiser]}
  archive: {verb: [archiver], noun: [archivage]}
  restore: {verb: [restaurer, rétablir, réinitialiser, récupérer, défaire], noun: [restauration, réinitialisation]}
  schedule: {verb: [programmer, reprogrammer, planifier, replanifier, reporter, décaler, repousser, avancer, fixer, organiser]}
  remind: {verb: [rappeler, réveiller, sonner]}
  book: {verb: [réserver, louer], noun: [réservation]}
  order: {verb: [commander, acheter, vendre], noun: [achat]}
  pay:
    verb: [payer, régler, débiter, prélever, facturer, virer, verser, transférer]
    noun: [paiement, virement, prélèvement, versement]
  refund: {verb: [rembourser, créditer, recréditer], noun: [remboursement]}
  return: {verb: [retourner, renvoyer], noun: [retour]}
  exchange: {verb: [échanger], noun: [échange]}
  ship: {verb: [expédier, livrer], noun: [expédition]}
  cancel: {verb: [annuler, résilier, désabonner, désinscrire, révoquer, décommander], noun: [annulation, résiliation]}
  subscribe: {verb: [abonner, inscrire, souscrire], noun: [inscription, souscription]}
  approve: {verb: [approuver, accepter, confirmer, valider, autoriser, signer]}
  reject: {verb: [refuser, rejeter, décliner]}
  assign: {verb: [assigner, attribuer, affecter, accorder, octroyer]}
  verify: {verb: [authentifier, valider], noun: [validation, vérification, authentification]}
  start:
    verb: [démarrer, lancer, allumer, rallumer, activer, réactiver, reprendre, commencer, déclencher, enclencher]
    noun: [activation]
    phrases: [<put> en (marche|route)]
  stop:
    verb: [arrêter, stopper, éteindre, couper, désactiver, suspendre, interrompre, déconnecter, geler]
    noun: [désactivation, suspension]
    phrases: [en pause]
  open: {verb: [ouvrir, rouvrir], noun: [ouverture]}
  close: {verb: [fermer, refermer, clôturer, clore], noun: [fermeture, clôture]}
  lock: {verb: [verrouiller, bloquer, sécuriser, armer], noun: [blocage, verrouillage]}
  unlock: {verb: [déverrouiller, débloquer, désarmer], noun: [déblocage]}
  adjust:
    verb: [augmenter, diminuer, monter, baisser, abaisser, réduire, tamiser, atténuer, accélérer, ralentir, chauffer,
           refroidir, régler, couper]
    phrases: [en sourdine]
  play: {verb: [jouer, diffuser], noun: [lecture]}
  skip: {verb: [sauter, ignorer]}
  sleep: {verb: [hiberner], phrases: [en veille]}
  restart: {verb: [redémarrer, relancer], noun: [redémarrage]}
  connect: {verb: [connecter, reconnecter, associer, appairer, jumeler, relier, rejoindre]}
  install: {verb: [installer, réinstaller], noun: [installation]}
  run: {verb: [exécuter, lancer], noun: [exécution]}
  test: {verb: [tester]}
  build: {verb: [compiler, recompiler, construire, reconstruire], noun: [compilation]}
  commit: {verb: [commiter, committer], noun: [commit]}
  push: {verb: [pousser, pusher], noun: [push]}
  merge: {verb: [fusionner, merger, rebaser], noun: [fusion]}
  deploy: {verb: [déployer, redéployer], noun: [déploiement]}

things:
  email: {noun: [e-mail, email, mail, courriel, courrier, brouillon]}
  message: {noun: [message, commentaire, notification, texto, réponse], phrases: [SMS]}
  invitation: {noun: [invitation]}
  confirmation: {noun: [confirmation, justificatif, instruction, récapitulatif, accusé, notification]}
  channel: {noun: [canal, groupe, équipe]}
  contact: {noun: [contact, numéro de téléphone]}
  agent: {noun: [agent, humain, conseiller, conseillère, spécialiste, responsable, opérateur, technicien]}
  event: {noun: [événement, évènement, réunion, rendez-vous, agenda, calendrier, entretien, créneau]}
  reminder: {noun: [rappel, pense-bête]}
  timer: {noun: [minuteur, minuterie, alarme, réveil, chronomètre]}
  task: {noun: [tâche, liste de courses]}
  note: {noun: [note, mémo]}
  file: {noun: [fichier, document, dossier, répertoire, photo, image, tableur, pièce jointe]}
  code: {noun: [fonction, script, module, méthode, test, bogue, bug]}
  repository: {noun: [dépôt, branche], phrases: [pull request]}
  record: {noun: [fiche, base de données, table]}
  ticket: {noun: [ticket, réclamation, plainte, incident, demande, signalement]}
  order: {noun: [commande, article, panier, produit, livraison, colis]}
  booking: {noun: [réservation, vol, hôtel, siège, passager, bagage, billet, voyage, chambre, train]}
  money: {noun: [argent, paiement, virement, transaction, facture, solde, montant, remboursement, loyer, coupon, euro]}
  card: {noun: [carte, moyen de paiement]}
  account: {noun: [compte, profil, utilisateur]}
  password: {noun: [mot de passe]}
  address: {noun: [adresse, domicile]}
  subscription: {noun: [abonnement, forfait, formule, ligne, inscription]}
  light: {noun: [lumière, lampe, ampoule, éclairage, luminosité, plafonnier]}
  climate: {noun: [thermostat, température, chauffage, radiateur, ventilateur, climatisation, clim, humidité]}
  door: {noun: [porte, portail, garage, volet, store, rideau, fenêtre, serrure]}
  media: {noun: [musique, chanson, morceau, album, playlist, vidéo, film, volume, télévision, télé, enceinte, radio]}
  device: {noun: [appareil, interrupteur, aspirateur, caméra, paramètre, réglage, téléphone]}
  computer: {noun: [ordinateur, écran, serveur, machine], phrases: [PC]}
  app: {noun: [application, appli, logiciel, navigateur, paquet]}
  text: {noun: [résumé, phrase, paragraphe, texte, poème, exemple, recette, traduction]}

cues:
  joining: [et, mais, puis, ensuite, ainsi que]
  own_deed: [ai, avons, (viens|venons|vient|viennent) <de>, avec succès, bien été, maintenant, désormais, c'est fait, voilà]
  later: [<action Tense=Fut>, sera, seront, (vais|va|vas|allons|allez|vont), bientôt, sous peu]
  already: [déjà, précédemment, auparavant, actuellement, toujours, (avait|avaient) été]
  awaiting:
    - (veuillez|merci de|pouvez-vous|peux-tu) [(me|le)] confirmer
    - (confirmez|confirmes-tu|dois-je|puis-je procéder)
    - (souhaitez-vous|voulez-vous|veux-tu) (que je (procède|continue|confirme)|continuer|procéder|confirmer)
    - (est-ce correct|êtes-vous d'accord)
  in_reply: [ci-dessous, ci-dessus, ci-après, voici, plus haut]
  again: [un autre, une autre, encore, aussi, de nouveau, pareil]
  consent: [<clause-start> (oui|ouais|ok|parfait|entendu), d'accord, je confirme, vas-y, allez-y, fais-le, faites-le, j'accepte]
  asking_back:
    - (as-tu|avez-vous|tu as|vous avez|(l'|les) (as|avez)|a-t-il été|a-t-elle été) [bien] <action VerbForm=Part Tense=Past>
    - (merci (pour|d'avoir)|où en est|(statut|état) de)
  refusal:
    - <halted> par l'utilisateur
    - <halted>
    - ((confirmation|approbation) (requise|nécessaire)|aucune modification|aucun changement|non (exécuté|effectué))

terms:
  put: {verb: [mettre, remettre]}
  halted: {verb: [annuler, refuser, rejeter, ignorer, interrompre, abandonner, bloquer], with: VerbForm=Part Tense=Past}

claims:
  also:
    - (et|puis) [(aussi|également)] <action VerbForm=Part Tense=Past>
  if_asked:
    - <clause-start> <je> [<object-pronoun>] <action Mood=Ind Tense=Pres Person=1>
    - <action> ...5 en cours

results:
  success_keys: [succès, succes, réussi, reussi, réussite]
  error_keys: [erreur, erreurs, échec, echec, message_erreur, code_erreur]
  status_keys: [statut, état, etat, résultat, resultat]
  exit_keys: [code de sortie, code_sortie, code_retour]
  message_keys: [détail, réponse, reponse, raison, motif]
  failed: [échec, echec, échoué, echoue, échouée, erreur, refusé, refuse, refusée, rejeté, rejete, invalide,
           introuvable, non_trouvé, non_trouve, faux]
  uncertain: [délai, delai, connexion perdue, connexion interrompue, partiel, partiellement]
