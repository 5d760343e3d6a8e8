# Where no auxiliary carries the claim (Minuteur annulé), the verb has to: these are things that assistants and apps do.
# Verbs whose participle mostly describes (sélectionné, utilisé) or is mostly a noun (entrée, donnée) are left out.
terms:
  # In "le script a supprimé", an action of these is seldom history or fiction.
  performed:
    verb: [activer, actualiser, annuler, archiver, compiler, configurer, copier, corriger, déconnecter, déplacer,
           déployer, désactiver, désinstaller, effacer, enregistrer, envoyer, exécuter, exporter, fusionner, générer,
           importer, installer, migrer, modifier, nettoyer, redémarrer, réinitialiser, rembourser, renommer, restaurer,
           sauvegarder, supprimer, synchroniser, télécharger, téléverser, valider]
    with: VerbForm=Part Tense=Past
  acted:
    verb: [<performed>, abaisser, accepter, achever, acquitter, ajouter, ajuster, allumer, appairer, appliquer,
           approuver, arrêter, assigner, associer, attribuer, augmenter, authentifier, baisser, basculer, bloquer,
           changer, cloner, clôturer, cocher, coller, commiter, committer, compléter, compresser, confirmer, connecter,
           convertir, couper, créer, débloquer, décocher, définir, démarrer, déprogrammer, dépublier, désabonner,
           désarchiver, désarmer, désinscrire, déverrouiller, diminuer, dissocier, dupliquer, effectuer, enlever,
           éteindre, expédier, fermer, finaliser, imprimer, initialiser, insérer, inviter, lancer, libérer, livrer,
           marquer, ouvrir, partager, payer, planifier, pousser, programmer, prolonger, publier, purger, rafraîchir,
           réactiver, recharger, reconnecter, reconstruire, recréer, réduire, régénérer, régler, réinstaller, relancer,
           remplacer, renouveler, renvoyer, réorganiser, réparer, reporter, reprendre, reprogrammer, réserver, résilier,
           résoudre, rétablir, retirer, réussir, révoquer, soumettre, stopper, suspendre, terminer, traiter, transférer,
           transmettre, vérifier, verrouiller, vider]
    with: VerbForm=Part Tense=Past
    except_forms: [reprises]
  put:
    verb: [mettre, remettre]
    with: VerbForm=Part Tense=Past
  put-right:
    phrases: <put> (à (jour|niveau|zéro)|en (pause|place|marche|ligne|veille|sourdine|attente|route))
