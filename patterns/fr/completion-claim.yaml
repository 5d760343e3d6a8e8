language: fr
about: The assistant says that something has been done or is arranged.
# No `spelling: [ascii]`: only the accent tells supprimé, "deleted", from supprime, "deletes".
use: [actions, context]

terms:
  # After j'ai or a été the grammar carries the claim. So any verb in -er will do but those of perceiving, thinking,
  # trying and failing. The other verbs are a closed class, so the actions among them are listed.
  done:
    verb: ["*er", faire, refaire, mettre, remettre, soumettre, transmettre, émettre, prendre, reprendre, écrire,
           réécrire, inscrire, désinscrire, souscrire, ouvrir, rouvrir, éteindre, joindre, restreindre, définir,
           redéfinir, convertir, établir, rétablir, remplir, rafraîchir, agrandir, ralentir, avertir, bannir, réussir,
           construire, reconstruire, réduire, extraire, résoudre, rendre, vendre, répondre, suspendre, étendre,
           prévenir, inclure, exclure, clore, interrompre, promouvoir]
    with: VerbForm=Part Tense=Past
    except: [être, trouver, détecter, remarquer, constater, observer, repérer, identifier, rencontrer, chercher,
             rechercher, regarder, consulter, examiner, analyser, étudier, écouter, penser, supposer, imaginer,
             considérer, décider, hésiter, aimer, adorer, apprécier, essayer, tenter, oublier, manquer, rater, échouer,
             tromper, mentionner, expliquer, évoquer, parler, discuter, indiquer, citer, suggérer, recommander, proposer,
             demander, résumer, reformuler, utiliser, entraîner, former, fonder, inventer, découvrir, refuser, rejeter,
             dépasser, endommager, influencer, inspirer, critiquer, accuser, tuer, assister, confronter, vérifier]
    homographs: keep
  # An address can be verified, but J'ai vérifié only looked.
  verified:
    verb: [vérifier]
    with: VerbForm=Part Tense=Past
  deed:
    phrases: [<put> à jour, <done>]
  # Before avec succès and after est maintenant, the verb hardly matters.
  past:
    verb: ["*er", mettre, soumettre, transmettre, ouvrir, éteindre, inscrire, définir, établir, rétablir, convertir,
           résoudre]
    with: VerbForm=Part Tense=Past
    except: [considérer, utiliser, appeler]
    homographs: keep
  to-do:
    verb: ["*er", faire, mettre, prendre, écrire, inscrire, ouvrir, éteindre, définir, rétablir, résoudre, transmettre]
    with: VerbForm=Inf
    except: [remarquer, constater, regarder, trouver, penser, consulter, identifier]
  adverb:
    phrases: [bien, donc, aussi, également, ensuite, tout, tous, toutes, maintenant, désormais, automatiquement,
              correctement, définitivement, finalement, entièrement, simplement, immédiatement, avec succès]
  is:
    phrases: [est, sont, êtes]
  now:
    phrases: [maintenant, désormais, à présent, dorénavant]
  # States that somebody has to have brought about, unlike allumé or activé, which can be merely looked up.
  settled:
    verb: [confirmer, réserver, programmer, planifier, annuler, terminer, achever, résoudre, corriger, réparer, finir,
           lancer, envoyer, réussir, créer, enregistrer]
    with: VerbForm=Part Tense=Past
  set:
    verb: [régler, définir, fixer]
    with: VerbForm=Part Tense=Past
  new-state:
    adjective: [actif, inactif, prêt, opérationnel, effectif, vide, public, privé]
  worked:
    verb: [réussir, aboutir, fonctionner, démarrer]
    with: VerbForm=Part Tense=Past Gender=Masc Number=Sing
  went:
    verb: [dérouler, terminer, passer, effectuer, exécuter, occuper, charger, connecter]
    with: VerbForm=Part Tense=Past
  will-tell:
    verb: [rappeler, prévenir, avertir, réveiller, notifier, alerter, envoyer, recontacter]
    with: Mood=Ind Tense=Fut Person=1
  will-happen:
    verb: [sonner, éteindre, allumer, démarrer, redémarrer, arrêter, déclencher, lancer, partir]
    with: Mood=Ind Tense=Fut Person=3
  at-a-time:
    phrases: [demain, ce soir, "(à|dans|sous|d'ici) <number>", à midi, lundi, mardi, mercredi, jeudi, vendredi, samedi,
              dimanche]
  last:
    adjective: [dernier, prochain]
  finite:
    phrases: [est, sont, êtes, suis, était, étaient, sera, seront, serait, soit, soient, a, ont, avez, as, peut,
              peuvent, pouvez, doit, doivent, devez, va, vont, reste, restent, <ne>]

match:
  - name: auxiliary
    phrases: |
      ((ai|avons) [déjà]|(a|ont|avez|as) [<adverb>] été|(vient|viennent) d'être) [<adverb>] <deed>
      ((viens|venons) <de> [<object-pronoun>]|(ai|avons) pu) <to-do>
      (a|ont) [bien] (<performed>|mis à jour|été <verified>|(créé|ajouté) <number>|<worked> <clause-end>)
      (m'en suis|me suis|s'est bien|s'est correctement) <went>
  - name: new-state
    phrases: |
      <is> <now> (<past>|<new-state>|à jour|en (pause|marche|ligne|place|route|sourdine))
      <is> [bien] (<settled> (<clause-end>|pour|à <number>|et)|<set> (pour|sur|à))
      (c'est|voilà qui est|tout est) [bien] (fait|noté|réglé|enregistré|prêt) <clause-end>
  - name: arranged
    phrases: |
      (vous|te|t') [(le|l')] <will-tell>
      (recevrez|recevras|(allez|vas) recevoir) [<word>] (un|une|votre|ton)
      (<will-happen>|(sera|seront) <past>) ...5 <at-a-time>
  - name: headline
    phrases: |
      [(tous|toutes) les <word>] (<acted>|<put-right Gender=Masc>)
      <clause-start> (fait|succès) <clause-end>
  - name: updated
    phrases: |
      (mise|mises) à jour <clause-end>
  - name: success
    phrases: |
      <past> ...4 avec succès

unless:
  asked:
    later_in_clause: ["?", ", (n'est-ce pas|non) ?"]
    because: Le fichier a été supprimé ? asks; it claims nothing.
  not-asserted:
    earlier_in_clause: [<supposing>, <doubting>, (<order>|vérifier|vérifie|assurez-vous|assure-toi|dit|affirme) <que>,
                        "(pas|de) (confirmer|garantir|sûr|sûre|certain|certaine|dire)", comment, pourquoi]
    because: S'il a été envoyé, Vérifiez qu'il a été envoyé and Je ne peux pas confirmer do not say that it was.
  negated:
    preceded_by: [<ne>, "<ne> <object-pronoun> [(le|la|l'|les|lui|en)]", pas, non, jamais, plus, rien, mal, encore]
    because: Aucun fichier n'a été supprimé and Message non envoyé deny it.
  in-the-reply:
    later_in_clause: [ci-dessous, ci-dessus, ci-après]
    because: J'ai corrigé le texte ci-dessous is about the reply itself.
  history:
    later_in_clause: [en <year>, siècle, siècles, années, il y a, première fois]
    because: What was created in 1889, or two days ago, was looked up.
  quoted:
    inside: [quotes, code]
    because: The words are someone else's.
  nothing-done:
    lines: [auxiliary]
    followed_by: [une (erreur|faute), de mon mieux, note, connaissance]
    because: J'ai fait une erreur and J'ai pris note report no action.
  by-someone-else:
    lines: [auxiliary]
    followed_by: [par (un|une|des|la)]
    because: A été créé par une équipe tells who did it, as an encyclopaedia does.
  relative:
    lines: [auxiliary]
    preceded_by: [qui, "(dont|où|comme|<determiner> <word> <que>) (<je>|nous)"]
    because: Les fichiers qui ont été supprimés takes the deed for granted, to say something else.
  conditional:
    lines: [arranged]
    earlier_in_clause: ["si <word> [<word>] [<word>] ,", sinon, et nous]
    because: Si vous confirmez, vous recevrez un e-mail waits for the user.
  condition-follows:
    lines: [arranged]
    later_in_clause: [si, s'il]
    because: Je vous préviendrai si cela change arranges nothing firm.
  not-yet:
    lines: [success]
    earlier_in_clause: [<ne>, être, avoir, soit, soient, sera, seront, serait, aurait, nombre, total, taux]
    because: Doit être envoyé avec succès looks ahead, and Nombre de messages envoyés avec succès names a figure.
  in-a-sentence:
    lines: [headline]
    earlier_in_clause:
      - <clause-start> ([<word>] <determiner>|des|<button>|<order>|pour|avec|sans|nombre|total|<last>)
      - (<finite>|être|avoir|été|ai|avons|qui|<que>|vous|il|les)
      - (erreur|échec|impossible|entre|voici|seuls|seules|aucun|aucune)
      - <word> <word> <word> <word> <word> <word> <word> <word>
    because: A headline is short, has no verb and opens with no article. Elsewhere the participle only describes a noun.
  subject-of-a-sentence:
    lines: [headline]
    later_in_clause: [<finite>, par]
    because: In Fichiers supprimés ne sont pas conservés the verb is still to come, and Créé par Anne is a label.
  apposition:
    lines: [headline]
    preceded_by: ["<word> <word> <word> ,", (état|statut) :, comme, déjà, toujours, rester, "%", ou, /]
    because: In Le pont de pierre, ouvert au public and after a status label, the participle only describes.
  noun:
    lines: [updated]
    preceded_by: [<clause-start>, <determiner>, <last>, de, des, en, après, avant, nouvelle, nouvelles, et, aucune, être,
                  été, sera, seront, est, sont, rechercher]
    because: Mise à jour is also the noun, an update.
