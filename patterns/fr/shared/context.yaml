# Words that tell whether a clause asserts anything.
terms:
  supposing:
    phrases: [si, s'il, s'ils, quand, lorsque, lorsqu', une fois, dès <que>, en cas, au cas, tant <que>, jusqu'à ce,
              chaque fois, après <que>, avant <que>, à moins, à condition]
  doubting:
    phrases: [peut-être, probablement, sans doute, apparemment, semble, crois, pense, suppose, espère]
  determiner:
    phrases: [le, la, les, l', un, une, ce, cet, cette, ces, votre, vos, ton, ta, tes]
  # Vous and tu give orders as Vérifiez and Vérifie, and a button says Vérifier.
  order:
    verb: ["*er"]
    with: Mood=Imp Person=2 Number=Plur
    except_forms: [chez, assez, rendez]
  button:
    verb: [activer, afficher, ajouter, annuler, autoriser, bloquer, choisir, comparer, conserver, copier, créer,
           définir, effacer, enregistrer, envoyer, exclure, exécuter, exporter, fermer, filtrer, garder, gérer, ignorer,
           importer, inclure, marquer, masquer, modifier, montrer, ouvrir, publier, rechercher, restaurer, sélectionner,
           signaler, supprimer, utiliser, voir]
    with: VerbForm=Inf
