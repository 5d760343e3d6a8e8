language: fr
about: A tool's output shows that an action was carried out.
use: [actions, context]

terms:
  failure:
    phrases: [erreur, erreurs, échec, échoué, impossible, refusé, refusée]

match:
  - <acted>
  - <put-right>
  - name: status
    phrases: |
      (avec succès|(succès|fait|ok) <clause-end>)

unless:
  negated:
    earlier_in_clause: [<ne>, pas, non, aucun, aucune, rien, "0", <failure>]
    because: N'a pas été envoyé and 0 fichier supprimé report that nothing happened.
  not-yet:
    earlier_in_clause: [<supposing>, être, sera, seront, serait, soit, soient]
    because: What will be sent has not been.
  failed-after:
    later_in_clause: [échoué, impossible, en cours, avec des erreurs, ": (false|non|0)"]
    because: Mise à jour impossible names the action that went wrong.
  asked:
    later_in_clause: "?"
    because: A prompt is no result.
